"""Reading a spreadsheet that is a score sheet: one game, with a pair of moves in each row."""

import re
from dataclasses import dataclass
from itertools import pairwise

from ...record import limits
from ...record.dates import looks_like_date
from ...record.diagnostics import Fault, Passage, Place, Where, shown
from ...record.line import Variation
from ...record.results import spelt_result
from ...record.tags import NAME, tag_key
from ...record.typography import keyword
from ...record.written import (
    Aside,
    Verdict,
    Weight,
    Written,
    WrittenGame,
    WrittenLine,
    WrittenNotes,
    WrittenTag,
)
from ..decoding import undecoded
from ..text.parser import MISTYPED
from ..text.patterns import VERDICT, mostly_moves
from ..text.splitter import one_game
from .headers import color_and_player, color_columns, column_name, tag_name
from .rows import Row
from .table import add_title, warn_of_dated_round

_ROW_NUMBER = re.compile(r"([0-9]{1,7})(?:[.)]|[.,]0+)?")
_COMMENTS_HEADING = re.compile("comment(?:s|ary)?|annotations?", re.IGNORECASE)
_LEFT_EMPTY = ("-", "--", "...", "…")
_BEYOND_ANY_COLUMN = 1 << 30


@dataclass(slots=True)
class ScoreSheet:
    above: list[Row]
    header: Row
    below: list[Row]

    @property
    def source(self) -> Passage:
        return self.header.source

    @property
    def rows(self) -> list[Row]:
        return [*self.above, self.header, *self.below]

    def written(self) -> WrittenGame:
        reader = _ScoreSheetReader(self.header)
        try:
            for row in self.rows:
                if fault := row.fault or undecoded(row.source):
                    raise fault
            for row in self.above:
                if not reader.read_tags(row, only_known=False):
                    add_title(reader.game, row)
            reader.read_header()
            for row in _in_one_block(self.header, self.below, reader.columns):
                reader.read_row(row)
        except Fault as fault:
            reader.game.fault = fault
        warn_of_dated_round(reader.game)
        return reader.game


class _ScoreSheetReader:
    def __init__(self, header: Row) -> None:
        self._header = header
        self.columns = color_columns(header) or (0, 1)
        self._cells: list[tuple[Row, int]] = []  # where each move stands
        self._number = 0
        line = WrittenLine(move_place=self._place, number_place=self._place)
        self.game = WrittenGame(line=line, where=header.source.place, verify=self._verify_colors)

    def _place(self, index: int) -> Place:
        row, column = self._cells[index]
        return row.where(column)()

    def _color(self, column: int) -> str:
        return color_and_player(self._header.cells[column])[0] or ""

    def read_tags(self, row: Row, only_known: bool) -> bool:
        """Add a row of `name, value` pairs to the game's tags. Return False for any other row."""
        columns, cells = list(row.cells), list(row.cells.values())
        if len(cells) == 1:
            name, _, value = cells[0].partition(":")
            cells, columns = [name, value], columns * 2
            only_known = True
        note = None
        if len(cells) > 1 and len(cells) % 2 and all(map(column_name, cells[:-1:2])):
            note = None if column_name(cells[-1]) or color_columns(row) else cells.pop()
        names = cells[::2]
        is_own_tag = len(cells) == 2 and not only_known and NAME.fullmatch(names[0].rstrip(": "))
        if len(cells) % 2 or not (is_own_tag or all(map(column_name, names))):
            return False
        for name, value, column in zip(names, cells[1::2], columns[1::2], strict=False):
            tag = WrittenTag(column_name(name) or tag_name(name), value, row.where(column))
            self.game.tags.append(tag)
        if note:
            self.game.line.preface.append(Aside(note))
        return True

    def read_header(self) -> None:
        first, header, tags = self.columns[0], self._header, self.game.tags
        if self._color(first) == "Gray" or any(tag_key(tag.name) == "First" for tag in tags):
            tags.append(WrittenTag("First", self._color(first), header.where(first)))
        for column in self.columns:
            _, player = color_and_player(header.cells[column])
            tags.append(WrittenTag(self._color(column), player, header.where(column)))

    def read_row(self, row: Row) -> None:
        if color_columns(row):
            # On a new page of a printed sheet the header is repeated, and the numbers go on.
            if row.cells == self._header.cells and min(row.cells) < self.columns[0]:
                return
            message = "A second score sheet starts here, and a file holds one."
            raise Fault("syntax", message, row.source.place(), "save each game in its own file")
        if self.read_tags(row, only_known=True):
            return
        self._number += 1
        for column, cell in row.cells.items():
            number = _ROW_NUMBER.fullmatch(keyword(cell[:20]))
            if column < self.columns[0] and number:
                self._number = int(number[1])
            elif keyword(cell[:20]) in _LEFT_EMPTY:
                continue
            elif self._is_result(cell, column):
                self._end(cell, row.where(column))
            elif (
                column in self.columns
                and not mostly_moves(cell.split()[0])
                and VERDICT.fullmatch(cell)
            ):
                who = self._color(column) if cell.lower().startswith("resign") else ""
                self.game.said.append(Verdict(cell, row.where(column), Weight.BINDING, who))
            elif column in self.columns:
                self._read_move(row, column)
            elif column not in self._header.cells and mostly_moves(cell):
                message = f"{shown(cell)} looks like a move, but is in neither player's column."
                raise Fault("syntax", message, row.where(column)(), "put two moves in each row")
            elif column > self.columns[0]:
                is_meant = _COMMENTS_HEADING.fullmatch(self._header.cells.get(column, ""))
                self._add_comments([cell if is_meant else Aside(cell)])
            else:
                hint = "numbers go in this column, and notes to the right of the moves"
                raise Fault("syntax", f"{shown(cell)} is not a number.", row.where(column)(), hint)

    def _is_result(self, cell: str, column: int) -> bool:
        if column > self.columns[0] and column not in self.columns:
            heading = self._header.cells.get(column)
            return column_name(heading) == "Result" if heading else bool(spelt_result(cell))
        return bool(spelt_result(cell)) or looks_like_date(cell)

    def _end(self, result: str, where: Where) -> None:
        if self.game.result:
            self.game.tags.append(WrittenTag("Result", *self.game.result))
        self.game.result = Written(result, where)

    def _read_move(self, row: Row, column: int) -> None:
        cell, line = one_game(row.passage(column)).written(), self.game.line
        if cell.fault and MISTYPED.fullmatch(row.cells[column]):
            # Left for the replay to report, so that diff and repair see the rest.
            cell = WrittenGame(line=WrittenLine([row.cells[column]], [""]))
        if cell.fault:
            raise cell.fault
        if len(cell.line.moves) > 1 or cell.tags or cell.line.spare_numbers:
            message = f"{shown(row.cells[column])} is not one move."
            raise Fault("syntax", message, row.where(column)(), "give each move its own cell")
        self._add_comments(cell.line.preface)
        if cell.line.moves:
            if self.game.said or (self.game.result and self.game.result.text != "*"):
                message = "A move comes after the game's result."
                raise Fault("move-after-end", message, row.where(column)())
            if len(line.moves) == limits.MAX_MOVES:
                raise limits.too_many_moves(row.where(column)())
            self._cells.append((row, column))
            dots = "." if column == self.columns[0] else "..."
            line.numbers.append(cell.line.numbers[0] or f"{self._number}{dots}")
            line.moves += cell.line.moves
            if cell.line.notes:
                line.notes[len(line.moves) - 1] = cell.line.notes[0]
        self.game.warnings += cell.warnings
        self.game.said += cell.said
        if cell.result:
            self._end(*cell.result)

    def _add_comments(self, comments: list[str]) -> None:
        line = self.game.line
        if not line.moves:
            line.preface += comments
        elif comments:
            line.notes.setdefault(len(line.moves) - 1, WrittenNotes()).comments += comments

    def _verify_colors(self, _: dict[str, str], line: Variation) -> None:
        for ply, (row, column) in zip(line.plies, self._cells, strict=True):
            if ply.color.title() != self._color(column):
                message = f"It is {ply.color.title()}'s turn, but the move is in the other column."
                raise Fault("wrong-move-number", message, row.where(column)(), position=ply.before)


def _in_one_block(header: Row, below: list[Row], columns: tuple[int, int]) -> list[Row]:
    """Return a score sheet's rows with side-by-side blocks of moves stacked in playing order."""
    further = _block_offsets(header, below, columns)
    if not further:
        return below
    rows = [row for row in below if row.cells != header.cells]
    of_moves = [row for row in rows if not _holds_tags(row)]
    edges = pairwise([0, *(min(header.cells) + shift for shift in further), _BEYOND_ANY_COLUMN])
    parts = (
        _moved_left(row, range(*edge), shift)
        for shift, edge in zip([0, *further], edges, strict=True)
        for row in of_moves
    )
    return [*(part for part in parts if part.cells), *filter(_holds_tags, rows)]


def _holds_tags(row: Row) -> bool:
    return bool(column_name(next(iter(row.cells.values()), "").split(":")[0]))


def _moved_left(row: Row, block: range, shift: int) -> Row:
    own = [at for at in row.cells if at in block]
    cells = {at - shift: row.cells[at] for at in own}
    return Row(row.source, cells, {at - shift: row.starts[at] for at in own})


def _block_offsets(header: Row, below: list[Row], columns: tuple[int, int]) -> list[int]:
    """Return how many columns each further block of moves lies to the right of the first block.

    A score sheet may have several blocks side by side. The further blocks may be headed with the
    players' names and not their colors.
    """
    first, second = columns
    shifts = [0]
    for column in list(header.cells)[:50]:
        shift = column - first
        if column <= second + shifts[-1] or second + shift not in header.cells:
            continue
        labels = [color_and_player(header.cells[at + shift])[0] for at in columns]
        has_colors = labels == [color_and_player(header.cells[at])[0] for at in columns]
        cells = [
            row.cells[at + shift] for row in below for at in columns if at + shift in row.cells
        ]
        has_moves = len(cells) > 1 and all(map(mostly_moves, cells[:2]))
        number = min(header.cells)
        is_numbered = number < first and header.cells.get(number + shift) == header.cells[number]
        if has_colors or (is_numbered and has_moves):
            shifts.append(shift)
    return shifts[1:]
