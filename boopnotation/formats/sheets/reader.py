"""The games of a spreadsheet, in either form."""

from collections.abc import Iterator
from itertools import chain

from ...record import limits
from ...record.diagnostics import Fault
from ..window import Entry, Window
from .layout import Layout, find_layout
from .rows import Row, read_rows
from .score_sheet import ScoreSheet
from .table import table_games

_MAX_SHEET_ROWS = 5 * limits.MAX_MOVES


def split_games(window: Window, is_named: bool) -> Iterator[Entry | Fault] | None:
    layout = find_layout(window, is_named)
    return _games(window, layout) if layout else None


def _games(window: Window, layout: Layout) -> Iterator[Entry | Fault]:
    window.take(window.at + layout.skip)
    rows = read_rows(window, layout.separator)
    above = []
    for header in rows:
        if header.source.line >= layout.header_line:
            break
        above.append(header)
    else:
        return
    if header.fault:
        raise header.fault
    if layout.is_score_sheet:
        yield _score_sheet(above, header, rows)
    else:
        yield from table_games(above, header, rows)


def _score_sheet(above: list[Row], header: Row, rows: Iterator[Row]) -> ScoreSheet:
    below: list[Row] = []
    size = sum(len(row.source.text) for row in chain(above, [header]))
    for row in rows:
        below.append(row)
        size += len(row.source.text) + 1
        if size > limits.MAX_TEXT or len(below) > _MAX_SHEET_ROWS:
            place = row.source.place()
            fault = limits.too_many_moves(place)
            if size > limits.MAX_TEXT:
                fault = limits.too_long(limits.MAX_TEXT, place)
            return ScoreSheet(above, header, [Row(row.source, {}, {}, fault)])
    return ScoreSheet(above, header, below)
