"""The games of an Excel workbook. Each sheet is read as a CSV file would be."""

import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter

from ...record.diagnostics import Fault, Passage, Place, shown
from ...record.written import WrittenGame
from ..window import Entry
from .layout import SAMPLE_ROWS, find_header
from .reader import games_in_rows
from .rows import Row
from .score_sheet import ScoreSheet
from .table import TableRow
from .workbook_cells import rows_of
from .workbook_limits import MAX_PACKED, SheetFacts, check_book, damaged

_OF_PLAYERS = ("players", "participants", "entrants")
_NAMES_A_ROUND = re.compile(r"(?:round|rd|r)\.? *([0-9]+)", re.IGNORECASE)


@dataclass(slots=True)
class InSheet:
    """A game in a workbook, whose places are cells."""

    entry: TableRow | ScoreSheet
    sheet: str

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
        above = row.source.text.split("\n")[: max(place.line - row.source.line, 0)]
        at = sum(len(line) + 1 for line in above) + place.column - 1
        column = max((column for column, start in row.starts.items() if start <= at), default=0)
        fault.place = Place(row.source.line, column + 1, place.excerpt, place.offset, place.width)
        cell = f"{get_column_letter(column + 1)}{row.source.line}"
        fault.message += f" (Sheet {shown(self.sheet)}, cell {cell}.)"


def split_games(blocks: Iterator[bytes | str]) -> Iterator[Entry | Fault]:
    data = bytearray()
    for block in blocks:
        data += block.encode() if isinstance(block, str) else block
        if len(data) > MAX_PACKED:
            break
    for sheet, facts in _sheets(bytes(data)):
        yield from _games_in_sheet(sheet, facts)


def rows_of_players(data: bytes) -> Iterator[Row]:
    """Of the sheet that is named for them, or else of the first."""
    sheets = [pair for pair in _sheets(data) if pair[0].sheet_state == "visible"]
    named = [pair for pair in sheets if pair[0].title.strip().lower() in _OF_PLAYERS]
    return chain.from_iterable(rows_of(*pair) for pair in (named or sheets)[:1])


def _sheets(data: bytes) -> list[tuple[Any, SheetFacts]]:
    facts = check_book(data)
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that are of no concern here
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets: list[Any] = book.worksheets
    except Exception as error:  # openpyxl raises whatever it runs into
        raise damaged(error) from None
    return [(sheet, facts.get(sheet._worksheet_path, SheetFacts())) for sheet in sheets]


def _games_in_sheet(sheet: Any, facts: SheetFacts) -> Iterator[Entry | Fault]:
    rows = rows_of(sheet, facts)
    sample = list(islice(rows, SAMPLE_ROWS))
    header = find_header(sample, is_certain=True)
    if not header and sheet.title.strip().lower() in (*_OF_PLAYERS, "standings"):
        return
    if sample and (not header or sheet.sheet_state != "visible"):
        reason = "is hidden" if header else "has no header that is known"
        yield Fault("not-a-game", f"The sheet {shown(sheet.title)} {reason}, so it is not read.")
    elif header:
        named = _NAMES_A_ROUND.fullmatch(sheet.title.strip())
        all_rows = chain(sample, rows)
        for item in games_in_rows(all_rows, header, named[1] if named else None):
            if isinstance(item, Fault):
                item.message += f" (Sheet {shown(sheet.title)}.)"
            yield item if isinstance(item, Fault) else InSheet(item, sheet.title)
        if facts.formulas:
            cell = min(facts.formulas, key=lambda cell: (len(cell), cell))
            message = f"The formula in cell {cell[:12]} of the sheet {shown(sheet.title)} was "
            message += "never calculated, and reads as empty."
            yield Fault("not-a-game", message, hint="open the workbook and save it again")
