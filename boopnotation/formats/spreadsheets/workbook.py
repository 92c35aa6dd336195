"""The games of an Excel workbook. Each worksheet is read as a CSV file would be."""

import datetime
import io
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.utils.escape import unescape

from ...record import limits
from ...record.diagnostics import Fault, Passage, Place, shown
from ...record.results import read_score
from ...record.written import WrittenGame
from ..window import Entry
from .headers import SAMPLE_ROWS, find_header
from .reader import games_in_rows
from .rows import Row
from .score_sheet import ScoreSheet
from .table import TableRow
from .workbook_limits import MAX_PACKED, WorksheetFacts, check_book, damaged

_OF_PLAYERS = ("players", "participants", "entrants")
_NAMES_A_ROUND = re.compile(r"(?:round|rd|r)\.? *([0-9]+)", re.IGNORECASE)
_CONTINUED = re.compile(r"(.+) \([0-9]+\)")
_DECIMALS = re.compile(r"0\.(0+)")
_MERGED_DOWN = re.compile(r"([A-Z]{1,3})([0-9]{1,7}):\1([0-9]{1,7})")
_MOST_MERGED = 20  # columns
_LONGEST_MERGED = 200  # characters, which are then repeated in every row

Texts = Iterator[tuple[int, dict[int, str]]]


@dataclass(slots=True)
class InWorksheet:
    """A game in a workbook, whose places are cells."""

    entry: TableRow | ScoreSheet
    worksheet: str

    @property
    def source(self) -> Passage:
        return self.entry.source

    @property
    def is_export(self) -> bool:
        return isinstance(self.entry, TableRow) and self.entry.is_export

    def written(self) -> WrittenGame:
        game = self.entry.written()
        game.relocate = self._relocate
        return game

    def _relocate(self, fault: Fault) -> None:
        place = fault.place
        rows = [row for row in self.entry.rows if row.source.line <= place.line]
        row = rows[-1] if rows else self.entry.rows[0]
        at = row.source.index_of(place)
        column = max((column for column, start in row.starts.items() if start <= at), default=0)
        fault.place = Place(row.source.line, column + 1, place.excerpt, place.offset, place.width)
        cell = f"{get_column_letter(column + 1)}{row.source.line}"
        fault.message += f" (Sheet {shown(self.worksheet)}, cell {cell}.)"


def split_games(blocks: Iterator[bytes | str]) -> Iterator[Entry | Fault]:
    data = bytearray()
    for block in blocks:
        data += block.encode() if isinstance(block, str) else block
        if len(data) > MAX_PACKED:
            break
    for worksheet, facts in _worksheets(bytes(data)):
        yield from _games_in_worksheet(worksheet, facts)


def rows_of_players(data: bytes) -> Iterator[Row]:
    """Of the worksheet that is named for them, or else of the first."""
    worksheets = [pair for pair in _worksheets(data) if pair[0].sheet_state == "visible"]
    named = [pair for pair in worksheets if pair[0].title.strip().lower() in _OF_PLAYERS]
    return chain.from_iterable(_rows_of(*pair) for pair in (named or worksheets)[:1])


def _worksheets(data: bytes) -> list[tuple[Any, WorksheetFacts]]:
    facts = check_book(data)
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that are of no concern here
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        worksheets: list[Any] = book.worksheets
    except Exception as error:  # openpyxl raises whatever it runs into
        raise damaged(error) from None
    return [
        (worksheet, facts.get(worksheet._worksheet_path, WorksheetFacts()))
        for worksheet in worksheets
    ]


def _games_in_worksheet(worksheet: Any, facts: WorksheetFacts) -> Iterator[Entry | Fault]:
    rows = _rows_of(worksheet, facts)
    sample = list(islice(rows, SAMPLE_ROWS))
    header, title = find_header(sample, is_certain=True), shown(worksheet.title)
    if not header and worksheet.title.strip().lower() in (*_OF_PLAYERS, "standings"):
        return
    if sample and (not header or worksheet.sheet_state != "visible"):
        reason = "is hidden" if header else "has no header that is known"
        yield Fault("not-a-game", f"The sheet {title} {reason}, so it is not read.")
    elif header:
        named = _NAMES_A_ROUND.fullmatch(worksheet.title.strip())
        all_rows = chain(sample, rows)
        for item in games_in_rows(all_rows, header, named[1] if named else None):
            if isinstance(item, Fault):
                item.message += f" (Sheet {title}.)"
                yield item
            else:
                yield InWorksheet(item, worksheet.title)
        if facts.formulas:
            cell = min(facts.formulas, key=lambda cell: (len(cell), cell))
            message = f"The formula in cell {cell[:12]} of the sheet {title} was "
            message += "never calculated, and reads as empty."
            yield Fault("not-a-game", message, hint="open the workbook and save it again")


def _rows_of(worksheet: Any, facts: WorksheetFacts) -> Iterator[Row]:
    """Leaves in `facts.formulas` those that have no value."""
    continues: dict[int, int] = {}
    for number, texts in _filled_down(_texts(worksheet, facts.formulas), facts.merged):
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


def _texts(worksheet: Any, formulas: set[str]) -> Texts:
    worksheet.reset_dimensions()  # which programs often state wrongly
    try:
        for number, cells in enumerate(_quietly(worksheet.iter_rows()), 1):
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
