"""Splitting CSV text into rows and cells with their places, which the `csv` module lacks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ...record import limits
from ...record.diagnostics import Fault, Passage, Where
from ..window import Window, any_number_of, note_passed_over

# Quotes are doubled, so a row may take twice the text that it holds.
_MAX_ROW = 2 * limits.MAX_TEXT + 1024
_QUOTED = any_number_of('[^"]++|""')
_GUARDED = re.compile(r"'+[=+\-@]")
_LINE_END = re.compile("\n")


@dataclass(slots=True)
class Row:
    """One row of a spreadsheet.

    `cells` maps the column of each non-empty cell to its text, and `starts` to its offset in
    `source`.
    """

    source: Passage
    cells: dict[int, str]
    starts: dict[int, int]
    fault: Fault | None = None

    def where(self, column: int) -> Where:
        return partial(self.source.place, self.starts[column], len(self.cells[column]))

    def passage(self, column: int) -> Passage:
        place = self.where(column)()
        return Passage(self.cells[column], place.line, place.column)


def read_rows(window: Window, separator: str) -> Iterator[Row]:
    """Yield each non-empty row of CSV text."""
    gap = re.escape(separator)
    cell = re.compile(rf' *+(?:"({_QUOTED})" *+(?=[{gap}\n]|\Z)|([^{gap}\n]*+))({gap}*+)')
    # The lines of a Markdown code fence count as empty.
    empty_rows = re.compile(rf"(?:(?:```[a-z]*+)?[{gap} \t]*+(?:\n|\Z)){{1,999}}")
    while True:
        window.skip(empty_rows)
        if window.at_end():
            return
        row = _read_row(window, cell)
        if row.cells or row.fault:
            yield row


def _read_row(window: Window, cell: re.Pattern[str]) -> Row:
    cells, starts, end, unclosed = _scan(window.text, window.at, cell)
    if (unclosed is not None or end == len(window.text)) and window.want(_MAX_ROW + 1):
        cells, starts, end, unclosed = _scan(window.text, window.at, cell)
    row = Row(window.take_passage(end), cells, starts)
    too_wide = len(row.source.text) > _MAX_ROW or len(cells) > limits.MAX_TAGS
    if too_wide or limits.exceeds("".join(cells.values()), limits.MAX_TEXT):
        window.skip_to(_LINE_END)
        fault = limits.too_long(limits.MAX_TEXT, row.source.place())
        if len(cells) > limits.MAX_TAGS:
            fault = limits.too_many_parts(row.source.place())
        source = Passage("", row.source.line, row.source.column)
        return Row(source, {}, {}, note_passed_over(fault, source.line, window.line))
    if unclosed is not None:
        message = "This quote opens a cell, and no quote closes it."
        hint = 'end the cell with ", and double any quote inside it'
        row.fault = Fault("syntax", message, row.source.place(unclosed), hint)
    return row


def _scan(
    text: str, start: int, cell: re.Pattern[str]
) -> tuple[dict[int, str], dict[int, int], int, int | None]:
    """Scan one CSV row. Return its cells, their offsets, its end, and any open quote's offset."""
    cells, starts, column, end, unclosed = {}, {}, 0, start, None
    for match in cell.finditer(text, start):
        quoted, bare, separators = match.groups()
        if quoted is None and bare.startswith('"') and bare.count('"') % 2 and unclosed is None:
            unclosed = match.start(2) - start
        value = (bare if quoted is None else quoted.replace('""', '"')).strip()
        if value:
            cells[column] = value[1:] if _GUARDED.match(value) else value
            starts[column] = match.start(2 if quoted is None else 1) - start
        column += len(separators)
        end = match.end()
        if not separators or text.startswith("\n", end) or len(cells) > limits.MAX_TAGS:
            break
    return cells, starts, end, unclosed
