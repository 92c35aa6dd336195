"""Refusing files that are not Excel workbooks, or that would take minutes or gigabytes to open."""

import io
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from ...record.diagnostics import Fault
from ...record.limits import MIB

MAX_PACKED = 32 * MIB
MAX_UNPACKED = 128 * MIB
MAX_PARTS = 1000
MAX_ELEMENTS = 3_000_000  # XML elements; a cell with text takes three
MAX_OUTSIDE_CELLS = 200_000  # styles and the like, which are all held in memory
MAX_IN_A_ROW = 100_000
MAX_AREA = 50_000_000  # cells, the empty ones before the last of each row included

_EMPTY_ROW = 20  # a row takes as long to read as this many cells


@dataclass
class WorksheetFacts:
    """Details of a worksheet that openpyxl's streaming mode omits, such as merged cells."""

    merged: list[str] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    formulas: set[str] = field(default_factory=set)  # cells with a formula and no text result
    # Set in the workbook's main part, if no spreadsheet program has calculated and saved the file.
    asks_to_calculate: bool = False


@dataclass
class _XmlCounter:
    """An XML handler that counts a workbook's elements and raises a `Fault` if there are too many.

    It also collects the `WorksheetFacts` of the part being parsed.
    """

    elements: int = 0
    outside_cells: int = 0
    area: int = 0
    _depth: int = 0
    _row_depth: int = 0  # of the row or shared text that is open
    _row_start: int = 0
    _row: int = 0
    _cell: str = ""
    _kind: str = ""
    facts: WorksheetFacts = field(default_factory=WorksheetFacts)

    def start_part(self) -> None:
        self.facts = WorksheetFacts()
        self._depth = self._row_depth = self._row = 0

    def opened(self, name: str, attributes: dict[str, str]) -> None:
        self.elements += 1
        self._depth += 1
        name = name.rpartition(":")[2]
        if self._row_depth:
            if name == "c":
                self._cell, self._kind = attributes.get("r", ""), attributes.get("t", "")
            elif name == "f":
                self.facts.formulas.add(self._cell)
            elif name == "v" and self._kind == "str":
                self.facts.formulas.discard(self._cell)
            if self.elements - self._row_start > MAX_IN_A_ROW:
                raise too_large("has a row with too many cells")
        elif name in ("row", "si") and self._depth < 4:
            self._row_depth, self._row_start, self._cell = self._depth, self.elements, ""
            number = int(float(attributes.get("r", self._row + 1))) if name == "row" else self._row
            self.area += max(number - self._row, 0) * _EMPTY_ROW
            self._row = number
            if attributes.get("hidden") in ("1", "true"):
                self.facts.hidden_rows.add(number)
        else:
            self.outside_cells += 1
            if name == "mergeCell":
                self.facts.merged.append(attributes.get("ref", ""))
            elif name == "calcPr":
                self.facts.asks_to_calculate = attributes.get("fullCalcOnLoad") in ("1", "true")
        if self.elements > MAX_ELEMENTS or self.area > MAX_AREA:
            raise too_large("has too many cells")
        if self.outside_cells > MAX_OUTSIDE_CELLS:
            raise too_large("has too many styles, names or drawings")

    def closed(self, _: str) -> None:
        if self._depth == self._row_depth:
            self._row_depth = 0
            self.area += _column(self._cell)
        self._depth -= 1


def _column(cell: str) -> int:
    number = 0
    for letter in cell[:3].rstrip("0123456789").upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return abs(number)


def too_large(cause: str) -> Fault:
    return Fault("too-large", f"This workbook {cause}.", hint="use CSV, which may be of any size")


def damaged(cause: object) -> Fault:
    return Fault("unreadable", f"This workbook is damaged ({cause}).", hint="save it again")


def check_book(data: bytes) -> dict[str, WorksheetFacts]:
    """Raise a `Fault` if a workbook is damaged or too large, or else return each XML part's facts.

    No part is unpacked beyond the size that it declares.
    """
    if len(data) > MAX_PACKED:
        raise too_large(f"takes more than {MAX_PACKED // MIB} MiB")
    try:
        with ZipFile(io.BytesIO(data)) as book:
            _check_kind(book.namelist())
            parts = book.infolist()
            if len(parts) > MAX_PARTS:
                raise too_large(f"has more than {MAX_PARTS:,} parts")
            if sum(part.file_size for part in parts) > MAX_UNPACKED:
                raise too_large(f"takes more than {MAX_UNPACKED // MIB} MiB when unpacked")
            counter, facts = _XmlCounter(), {}
            for part in parts:
                with book.open(part) as stream:
                    _count_part(stream.read(part.file_size), counter)
                facts[part.filename] = counter.facts
            return facts
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise damaged(error) from None


def _check_kind(names: list[str]) -> None:
    if not any(name.startswith("xl/") and name.endswith(".xml") for name in names):
        kind = "an OpenDocument file, such as .ods" if "content.xml" in names else "a zip archive"
        hint = "save it as an Excel workbook (.xlsx) or as CSV; or, if it is a .zip, unpack it"
        raise Fault("unreadable", f"This is {kind}, not a record or a workbook.", hint=hint)


def _count_part(content: bytes, counter: _XmlCounter) -> None:
    def refuse_entities(*_: object) -> None:
        raise damaged("it defines XML entities")

    counter.start_part()
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = counter.opened, counter.closed
    parser.EntityDeclHandler = refuse_entities
    with suppress(expat.ExpatError):  # not every part is XML, and openpyxl reports damaged ones
        parser.Parse(content, True)
