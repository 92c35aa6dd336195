"""The cells of a workbook's sheet, as the text that a person sees in them."""

import datetime
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from typing import Any

from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from ...record import limits
from ...record.diagnostics import Passage, Place
from ...record.match_score import read_score
from .rows import Row
from .workbook_limits import SheetFacts, damaged

_CONTINUED = re.compile(r"(.+) \([0-9]+\)")
_DECIMALS = re.compile(r"0\.(0+)")
_MERGED_DOWN = re.compile(r"([A-Z]{1,3})([0-9]{1,7}):\1([0-9]{1,7})")
_MOST_MERGED = 20  # columns
_LONGEST_MERGED = 200  # characters, which are then repeated in every row

Texts = Iterator[tuple[int, dict[int, str]]]


def rows_of(sheet: Any, facts: SheetFacts) -> Iterator[Row]:
    """Leaves in `facts.formulas` those that have no value."""
    continues: dict[int, int] = {}
    for number, texts in _filled_down(_texts(sheet, facts.formulas), facts.merged):
        for column, first in continues.items():
            texts[first] = texts.get(first, "") + texts.pop(column, "")
        if not continues and "Moves" in texts.values():
            continues = _continuations(texts)
            texts = {column: text for column, text in texts.items() if column not in continues}
        cells = {column: text.strip() for column, text in sorted(texts.items()) if text.strip()}
        source = Passage("  ".join(cells.values()), number)
        starts = accumulate((len(text) + 2 for text in cells.values()), initial=0)
        if limits.exceeds("".join(cells.values()), limits.MAX_TEXT):
            yield Row(Passage("", number), {}, {}, limits.too_long(limits.MAX_TEXT, Place(number)))
        elif cells:
            yield Row(source, cells, dict(zip(cells, starts, strict=False)))


def _continuations(header: dict[int, str]) -> dict[int, int]:
    """For a column such as `Moves (2)`, the one whose text it goes on with."""
    columns = {name.casefold(): column for column, name in header.items()}
    stems = ((column, _CONTINUED.fullmatch(name.casefold())) for column, name in header.items())
    return {column: columns[stem[1]] for column, stem in stems if stem and stem[1] in columns}


def _filled_down(rows: Texts, merged: list[str]) -> Texts:
    """A cell merged down a column, as a round's number often is, stands in each of its rows."""
    starting = defaultdict(list)
    for span in filter(None, map(_MERGED_DOWN.fullmatch, merged)):
        starting[int(span[2])].append((column_index_from_string(span[1]) - 1, int(span[3])))
    held: dict[int, tuple[str, int]] = {}
    for number, texts in rows:
        held = {column: (text, last) for column, (text, last) in held.items() if last >= number}
        for column, last in starting.get(number, ()):
            text = texts.get(column, "")
            # A score beside the games of a match is of them all, and not of each.
            if (
                0 < len(text) <= _LONGEST_MERGED
                and len(held) < _MOST_MERGED
                and not read_score(text)
            ):
                held[column] = text, last
        yield number, {column: text for column, (text, _) in held.items()} | texts


def _texts(sheet: Any, formulas: set[str]) -> Texts:
    sheet.reset_dimensions()  # which programs often state wrongly
    try:
        for number, cells in enumerate(_quietly(sheet.iter_rows()), 1):
            filled = [(column, cell) for column, cell in enumerate(cells) if cell.value is not None]
            if formulas:
                formulas.difference_update(cell.coordinate for _, cell in filled)
            if texts := {column: _text(cell.value, cell.number_format) for column, cell in filled}:
                yield number, texts
    except Exception as error:
        raise damaged(error) from None


def _quietly(rows: Iterator[Any]) -> Iterable[Any]:
    while True:
        with warnings.catch_warnings(action="ignore"):
            some = list(islice(rows, 50))
        if not some:
            return
        yield from some


def _text(value: object, number_format: str | None) -> str:
    """As the cell shows it, so that round 1.10 is not round 1.1."""
    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n")
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    decimals = _DECIMALS.fullmatch(number_format or "")
    if decimals and round(value, len(decimals[1])) == value:
        return f"{value:.{len(decimals[1])}f}"
    return f"{value:.15g}"
