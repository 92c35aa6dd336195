"""Reading a table with a row for each game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...record.diagnostics import Fault, Passage, shown
from ...record.tags import NAME, tag_key
from ...record.written import WrittenGame, WrittenTag
from ..decoding import undecoded
from ..text.assembly import heading_warning
from ..text.splitter import one_game
from .layout import MOVES, column_name
from .rows import Row
from .writer import GAME_COLUMNS, MOVE_COLUMNS

_TELLING = ("Orange", "Gray", "Result", "Termination", tag_key(MOVES))


def tag_name(cell: str) -> str:
    """The name of the tag that a label stands for: `Orange rating:` is OrangeRating."""
    if NAME.fullmatch(cell):
        return MOVES if cell.casefold() == "moves" else cell
    words = re.findall(r"\w+", cell[:100])
    return column_name(cell) or "".join(word[0].upper() + word[1:] for word in words)[:100]


def add_title(game: WrittenGame, row: Row) -> None:
    title = " ".join(row.cells.values())
    game.line.preface.append(title)
    game.warnings.append(heading_warning(title, row.source.place(0, len(row.source.text))))


@dataclass(slots=True)
class TableRow:
    names: list[str]
    row: Row
    titles: list[Row]

    @property
    def source(self) -> Passage:
        return self.row.source

    def written(self) -> WrittenGame:
        row = self.row
        named = {column: self.names[column] for column in row.cells if column < len(self.names)}
        moves = next((column for column, name in named.items() if name == MOVES), None)
        game = WrittenGame() if moves is None else one_game(row.passage(moves)).written()
        game.where = row.source.place
        game.tags[:0] = [
            WrittenTag(name, row.cells[column], row.where(column))
            for column, name in named.items()
            if column != moves
        ]
        own_preface, game.line.preface = game.line.preface, []
        for title in self.titles:
            add_title(game, title)
        game.line.preface += own_preface
        if len(named) < len(row.cells):
            column = max(row.cells)
            message = f"{shown(row.cells[column])} stands beyond the last column of the header."
            hint = "name its column, or put quotes round a cell that holds the separator"
            game = WrittenGame(fault=Fault("syntax", message, row.where(column)(), hint))
        for part in (*self.titles, row):
            if fault := part.fault or undecoded(part.source):
                return WrittenGame(fault=fault)
        return game


def table_games(titles: list[Row], header: Row, rows: Iterator[Row]) -> Iterator[TableRow | Fault]:
    if list(header.cells.values()) == list(MOVE_COLUMNS):
        message = "This is a table of moves, which is written for statistics and not read back."
        raise Fault("unreadable", message, header.source.place(), "read the records it came from")
    names = _names(header)
    for row in rows:
        # Files get concatenated, headers and byte-order marks and all.
        cells = _labels(row)
        if cells == _labels(header) or cells[: len(GAME_COLUMNS)] == list(GAME_COLUMNS):
            header, names = row, _names(row)
        elif _is_game(names, row):
            yield TableRow(names, row, titles)
            titles = []
        else:
            message = "This row holds too little to be a game, so it is not read."
            yield Fault("not-a-game", message, row.source.place(0, len(row.source.text)))


def _is_game(names: list[str], row: Row) -> bool:
    """Titles, totals and remarks are not."""
    telling = {column for column, name in enumerate(names) if tag_key(name) in _TELLING}
    is_title = len(row.cells) == 1 and len(telling) > 2 and min(row.cells) == 0
    if is_title and tag_key(names[0]) in ("Orange", "Gray"):
        return bool(row.fault)
    return bool(row.fault or not telling or telling & row.cells.keys())


def _labels(row: Row) -> list[str]:
    return [cell.strip('\ufeff"') for cell in row.cells.values()]


def _names(header: Row) -> list[str]:
    return [
        (tag_name(header.cells[column]) if column in header.cells else "") or f"Column{column + 1}"
        for column in range(max(header.cells) + 1)
    ]
