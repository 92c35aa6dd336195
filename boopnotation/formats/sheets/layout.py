"""Recognising a spreadsheet: its separator, its header, and which of the two forms it has."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise

from ..text.prose import count_words, mostly_moves
from ..window import AHEAD, Window
from .columns import MOVES, column_name, names_players
from .rows import Row, read_rows

_SEPARATOR_LINE = re.compile(r'[\s\ufeff]*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_NOTATION = re.compile(r'\[\w+ +["“]|\{|1[.)] *[a-f][1-6]', re.IGNORECASE)
SAMPLE_ROWS = 200


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    is_score_sheet: bool
    strength: int  # how strongly the row suggests that it is one


@dataclass(frozen=True, slots=True)
class Layout:
    separator: str
    header: Header
    skip: int  # the length of a `sep=` line


def color_and_player(cell: str) -> tuple[str | None, str]:
    """What a score sheet's heading names: `Gray`, or `Gray (Bo)`."""
    label, _, player = cell.removesuffix(")").partition("(")
    return column_name(label), player.strip()


def color_columns(row: Row) -> tuple[int, int] | None:
    """The columns of Orange and Gray in playing order, if the row could head a score sheet."""
    names = {column: color_and_player(cell)[0] for column, cell in islice(row.cells.items(), 50)}
    known = [column for column, name in names.items() if name]
    for first, second in pairwise(known[:3]):
        is_early = first in list(names)[:2]
        if is_early and {names[first], names[second]} == {"Orange", "Gray"}:
            return (
                None
                if MOVES in [names[later] for later in known if later > first]
                else (first, second)
            )
    return None


def find_layout(window: Window, is_certain: bool) -> Layout | None:
    """The layout of the text ahead. If it `is_certain` to be a sheet, one known column will do."""
    window.want(2 * AHEAD)
    sample = window.text[window.at : window.at + 2 * AHEAD]
    declared = _SEPARATOR_LINE.match(sample)
    skip = declared.end() if declared else 0
    first_line = window.line + sample.count("\n", 0, skip)
    found = []
    for separator in declared[1] if declared else sorted(",;\t", key=sample.count, reverse=True):
        rows = read_rows(Window([sample[skip:]], first_line), separator)
        if header := find_header(list(islice(rows, SAMPLE_ROWS)), is_certain or bool(declared)):
            found.append(Layout(separator, header, skip))
    return max(found, key=lambda layout: layout.header.strength, default=None)


def find_header(rows: list[Row], is_certain: bool) -> Header | None:
    best = None
    for index, row in enumerate(rows):
        if _NOTATION.match(row.source.text.lstrip()):
            break
        columns = color_columns(row)
        if columns and _is_tag_row(row, columns, rows[index + 1 :]):
            continue
        if columns and _heads_moves(row, columns, rows[index + 1 :]):
            return Header(row.source.line, True, 100)
        names = [column_name(cell) for cell in islice(row.cells.values(), 50)]
        strength = len(set(names) - {None})
        if is_certain or strength or len(row.cells) > 2:
            strength += 2 * names_players(row)
        is_best = best is None or best.strength < min(strength, 3)
        if strength >= (1 if is_certain else 2) and is_best:
            best = Header(row.source.line, False, strength)
        if columns or MOVES in names[1:]:
            break
    return best


def _is_tag_row(row: Row, columns: tuple[int, int], below: list[Row]) -> bool:
    """`Orange, Ana, Gray, Bo` above the real header."""
    has_cell_between = any(columns[0] < column < columns[1] for column in row.cells)
    return has_cell_between and any(
        color_columns(later) and later.cells != row.cells for later in below
    )


def _heads_moves(header: Row, columns: tuple[int, int], below: list[Row]) -> bool:
    rows = [row for row in below if not column_name(next(iter(row.cells.values()), ""))]
    cells = [row.cells[column] for row in rows for column in columns if column in row.cells]
    words = [cell for cell in cells if any(count_words(cell))]
    if not words:
        # An empty score sheet, unless the header also names what only a table of games has.
        return sum(map(bool, map(column_name, header.cells.values()))) == len(columns)
    # A column of numbers that is no tag tips the balance.
    is_numbered = min(header.cells) < columns[0] and not column_name(
        header.cells[min(header.cells)]
    )
    return 2 * sum(map(mostly_moves, words)) + is_numbered > len(words)
