"""Reading a spreadsheet that has one game in each row."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from ...engine.terms import Color
from ...record.dates import looks_like_date
from ...record.diagnostics import Fault, Passage, shown
from ...record.game import Game
from ...record.results import without_forfeit
from ...record.tags import tag_key
from ...record.validation import validate
from ...record.written import Aside, Verdict, Weight, WrittenGame, WrittenTag
from ..decoding import undecoded
from ..text.assembly import heading_warning
from ..text.splitter import one_game
from .headers import MOVES, Columns
from .rows import Row
from .writer import GAME_COLUMNS, MOVE_COLUMNS

_ROUND_HEADING = re.compile(r"round *: *(.+)", re.IGNORECASE)
_IN_PARTS = re.compile(r"[0-9]{1,2}[-.][0-9]+[-.][0-9]")  # round, board and game
_TELLS_A_RESULT = re.compile(r"\b(?:bye|wins|won|beats?)\b", re.IGNORECASE)
_GAME_TAGS = ("Orange", "Gray", "Result", "Termination", tag_key(MOVES))


def add_title(game: WrittenGame, row: Row) -> None:
    title = " ".join(row.cells.values())
    game.line.preface.append(Aside(title))
    game.warnings.append(heading_warning(title, row.source.whole()))


def warn_of_dated_round(game: WrittenGame) -> None:
    for name, value, where in game.tags:
        if tag_key(name) == "Round" and looks_like_date(value) and not _IN_PARTS.fullmatch(value):
            message = f"The Round {shown(value)} looks like a number such as 1.2 or 1-2 "
            message += "that a spreadsheet turned into a date."
            hint = "format the column as text and type it again"
            game.warnings.append(Fault("dated-round", message, where(), hint))


@dataclass(slots=True)
class TableRow:
    columns: Columns
    row: Row
    titles: list[Row]
    round: WrittenTag | None  # from a heading row above, such as `Round: 2`

    @property
    def source(self) -> Passage:
        return self.row.source

    @property
    def rows(self) -> list[Row]:
        return [*self.titles, self.row]

    @property
    def is_export(self) -> bool:
        return tuple(self.columns.names[: len(GAME_COLUMNS)]) == GAME_COLUMNS

    def written(self) -> WrittenGame:
        row, names = self.row, self.columns.names
        named = {column: names[column] for column in row.cells if column < len(names)}
        moves = next((column for column, name in named.items() if name == MOVES), None)
        game = WrittenGame() if moves is None else one_game(row.passage(moves)).written()
        game.where = row.source.place
        game.tags[:0] = [
            WrittenTag(name, row.cells[column], row.where(column))
            for column, name in named.items()
            if column != moves
        ]
        if self.round and not any(tag_key(tag.name) == "Round" for tag in game.tags):
            game.tags.append(self.round)
        if self.columns.is_winner_first:
            _assign_colors(game)
        game.said += self._verdicts()
        _defer_bare_forfeit(game)
        warn_of_dated_round(game)
        own_preface, game.line.preface = game.line.preface, []
        for title in self.titles:
            add_title(game, title)
        game.line.preface += own_preface
        if len(named) < len(row.cells):
            column = max(row.cells)
            message = f"{shown(row.cells[column])} stands beyond the last column of the header."
            hint = "name its column, or put quotes round a cell that holds the separator"
            game = WrittenGame(fault=Fault("syntax", message, row.where(column)(), hint))
        for part in self.rows:
            if fault := part.fault or undecoded(part.source):
                return WrittenGame(fault=fault)
        return game

    def _verdicts(self) -> Iterator[Verdict]:
        row, weight = self.row, Weight.ASIDE if self.columns.has_result else Weight.LOOSE
        for columns in self.columns.verdicts:
            if filled := [column for column in columns if column in row.cells]:
                text = ":".join(row.cells.get(column, "") for column in columns)
                yield Verdict(text, row.where(filled[0]), weight, self.columns.names[filled[0]])


def _assign_colors(game: WrittenGame) -> None:
    """Assign colors to the players of a game from a table headed Winner and Loser.

    The winner is Orange unless the moves show that Gray won. If the moves show no winner, the
    colors are tagged as unknown.
    """
    seats = {tag.name: at for at, tag in enumerate(game.tags) if tag.name in ("Orange", "Gray")}
    if len(seats) < 2:
        return
    color = None
    with suppress(Fault):
        color = Game(validate(game, [])).winner if game.line.moves else None
    if color is Color.GRAY:
        for name, at in zip(reversed(seats), seats.values(), strict=True):
            game.tags[at] = game.tags[at]._replace(name=name)
    elif not color:
        winner = game.tags[seats["Orange"]]
        game.tags.append(WrittenTag("Colors", "unknown", winner.where))
        if not any(
            tag_key(tag.name) == "Result" and without_forfeit(tag.value) for tag in game.tags
        ):
            game.said.append(Verdict("1-0", winner.where, Weight.LOOSE, "Winner"))


def _defer_bare_forfeit(game: WrittenGame) -> None:
    """Let the other columns say who won, if the Result only notes a forfeit, such as `w/o`."""
    results = [tag for tag in game.tags if tag_key(tag.name) == "Result"]
    if game.said and len(results) == 1 and not without_forfeit(results[0].value):
        game.tags.remove(tag := results[0])
        game.said = [verdict._replace(weight=Weight.LOOSE) for verdict in game.said]
        game.said.append(Verdict(tag.value, tag.where, Weight.BINDING, tag.name))


def table_games(
    titles: list[Row], header: Row, rows: Iterator[Row], named_round: str | None
) -> Iterator[TableRow | Fault]:
    if list(header.cells.values()) == list(MOVE_COLUMNS):
        message = "This is a table of moves, which is written for statistics and not read back."
        raise Fault("unreadable", message, header.source.place(), "read the records it came from")
    columns = Columns.of(header)
    yield from columns.unread(header)
    round = WrittenTag("Round", named_round) if named_round else None
    if titles and (heading := _round_heading(titles[-1])):
        round, titles = heading, titles[:-1]
    for title in titles:
        if _may_be_result(columns, title):
            message = "This row stands above the header, so it is a title and not a result."
            yield Fault("unread-result", message, title.source.whole())
    for row in rows:
        # Files get concatenated, headers and all.
        cells = list(row.cells.values())
        if cells == list(header.cells.values()) or cells[: len(GAME_COLUMNS)] == list(GAME_COLUMNS):
            header, columns = row, Columns.of(row)
        elif heading := _round_heading(row):
            round = heading
        elif _is_game(columns, row):
            yield TableRow(columns, row, titles, round)
            titles = []
        else:
            message = "This row holds too little to be a game, so it is not read."
            is_round = row.source.text.lower().lstrip('",;\t').startswith("round")
            hint = "to head the rows below, write it as Round: 2" if is_round else None
            yield Fault("not-a-game", message, row.source.whole(), hint)


def _round_heading(row: Row) -> WrittenTag | None:
    """Return a Round tag if the row is a heading such as `Round: 2`, in one cell or two."""
    heading = _ROUND_HEADING.fullmatch(" ".join(row.cells.values())) if len(row.cells) < 3 else None
    return WrittenTag("Round", heading[1], row.source.place) if heading else None


def _may_be_result(columns: Columns, title: Row) -> bool:
    filled = {tag_key(name) for at, name in enumerate(columns.names) if at in title.cells}
    is_like_row = len(filled) > 2 and filled >= {"Orange", "Gray"}
    return is_like_row or bool(_TELLS_A_RESULT.search(title.source.text))


def _is_game(columns: Columns, row: Row) -> bool:
    """Return whether a table's row is a game, and not a title, a total or a remark."""
    names = columns.names
    telling = {column for column, name in enumerate(names) if tag_key(name) in _GAME_TAGS}
    expected = len(telling) + len(columns.verdicts) + columns.is_winner_first
    is_title = len(row.cells) == 1 and expected > 2 and min(row.cells) == 0
    is_total = next(iter(row.cells.values()), "").lower().rstrip("s:") in ("total", "sum")
    if (is_title or is_total) and tag_key(names[0]) in ("Orange", "Gray"):
        return bool(row.fault)
    return bool(row.fault or not telling or telling & row.cells.keys())
