"""Reading the games of a spreadsheet, which is either a table of games or one score sheet."""

from collections.abc import Iterator
from itertools import chain

from ...record import limits
from ...record.diagnostics import Fault
from ..window import Entry, Window
from .headers import Header, find_layout
from .rows import Row, read_rows
from .score_sheet import ScoreSheet
from .table import TableRow, table_games

_MAX_SCORE_SHEET_ROWS = 5 * limits.MAX_MOVES


def split_games(window: Window, is_named: bool) -> Iterator[Entry | Fault] | None:
    if not (layout := find_layout(window, is_named)):
        return None
    window.take(window.at + layout.skip)
    return games_in_rows(read_rows(window, layout.separator), layout.header)


def games_in_rows(
    rows: Iterator[Row], layout: Header, round: str | None = None
) -> Iterator[ScoreSheet | TableRow | Fault]:
    """Yield the games in a spreadsheet's rows, and faults for rows that are not read.

    In a table of games, `round` is the Round of the games that state none.
    """
    above = []
    for header in rows:
        if header.source.line >= layout.line:
            break
        above.append(header)
    else:
        return
    if header.fault:
        raise header.fault
    if layout.is_score_sheet:
        yield _score_sheet(above, header, rows)
    else:
        yield from table_games(above, header, rows, round)


def _score_sheet(above: list[Row], header: Row, rows: Iterator[Row]) -> ScoreSheet:
    below: list[Row] = []
    size = sum(len(row.source.text) for row in chain(above, [header]))
    for row in rows:
        below.append(row)
        size += len(row.source.text) + 1
        if size > limits.MAX_TEXT or len(below) > _MAX_SCORE_SHEET_ROWS:
            place = row.source.place()
            fault = limits.too_many_moves(place)
            if size > limits.MAX_TEXT:
                fault = limits.too_long(limits.MAX_TEXT, place)
            return ScoreSheet(above, header, [Row(row.source, {}, {}, fault)])
    return ScoreSheet(above, header, below)
