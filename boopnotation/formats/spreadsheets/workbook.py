"""Reading the games of an Excel workbook. Each worksheet is read as a CSV file would be."""

import datetime
import io
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, islice
from typing import Any, NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import ARC_STYLE

from ...record import limits
from ...record.diagnostics import Fault, Passage, Place, shown
from ...record.results import read_score
from ...record.tags import tag_key
from ...record.words import number_ranges
from ...record.written import WrittenGame
from ..window import Entry
from .headers import MOVES, SAMPLE_ROWS, Columns, find_header
from .reader import games_in_rows
from .rows import Row
from .score_sheet import ScoreSheet
from .table import TableRow
from .workbook_limits import MAX_PACKED, WorksheetFacts, check_book, damaged

# Apple's Numbers adds the table's name to the sheet's, as in `Players - Table 1`.
_PLAYERS_TITLE = re.compile(r"(?:players|participants|entrants)(?: - .*)?", re.IGNORECASE)
_SUMMARY_TITLE = re.compile(
    r"\W*(?:\w+ )?(?:summary|overview|read.?me|about|info(?:rmation)?|instructions|notes|cover"
    r"|contents|standings)\W*(?: first)?(?: - .*)?",
    re.IGNORECASE,
)
_EXAMPLES_TITLE = re.compile(r"\W*(?:read.?me|instructions|example)", re.IGNORECASE)
_NAMES_A_ROUND = re.compile(
    r"(?<![^\W_])(?:round|runde|rond[ea]|rnd|rd|r)[. _#-]*0*([0-9]+)(?![^\W_])"
    r"(?!\W*(?:(?:to|and|bis|und) *)?[0-9])",
    re.IGNORECASE,
)
_STRICT = {
    b"//purl.oclc.org/ooxml/%s/" % part: b"//schemas.openxmlformats.org/%s/2006/" % part
    for part in (b"spreadsheetml", b"officeDocument")
}
_CONTINUED = re.compile(r"(.+) \([0-9]+\)")
_DECIMALS = re.compile(r"0\.(0+)")
_MERGED_DOWN = re.compile(r"([A-Z]{1,3})([0-9]{1,7}):\1([0-9]{1,7})")
_MOST_MERGED = 20  # columns
_LONGEST_MERGED = 200  # characters, which are then repeated in every row

# Each row's number, and the text of its cells by column.
_RowTexts = Iterator[tuple[int, dict[int, str]]]


class _FilledCell(NamedTuple):
    text: str
    is_struck: bool


@dataclass(slots=True)
class InWorksheet:
    """A game found in a worksheet, whose faults are reported by cell and not by line."""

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
    sheets = worksheets(bytes(data))
    has_games = any(sheet.has_games for sheet in sheets)
    examples = [one for one in sheets if one.has_games and _EXAMPLES_TITLE.match(one.title)]
    has_others = any(sheet.has_games and sheet not in examples for sheet in sheets)
    for sheet in sheets:
        if has_others and sheet in examples:
            message = f"The sheet {shown(sheet.title)} seems to hold examples, so it is not read."
            yield Fault("not-a-game", message, hint="if its games are real, rename it")
        else:
            yield from _games_in(sheet, has_games)


class Worksheet:
    """One worksheet of an Excel workbook, read as rows of text.

    `header` says which row most likely heads its games, and is None if no heading is recognised.
    """

    def __init__(self, sheet: Any, facts: WorksheetFacts, is_calculated: bool) -> None:
        self._sheet, self._facts, self._is_calculated = sheet, facts, is_calculated
        self.title: str = sheet.title
        self.is_visible: bool = sheet.sheet_state == "visible"
        self.is_of_players = bool(_PLAYERS_TITLE.fullmatch(self.title.strip()))
        self.is_summary = bool(_SUMMARY_TITLE.fullmatch(self.title.strip()))
        self._struck: set[int] = set()
        self._partly_struck: set[int] = set()
        self._hidden: set[int] = set()
        self.sample = list(islice(self.rows(), SAMPLE_ROWS))
        self.header = find_header(self.sample, is_certain=True)

    @property
    def has_games(self) -> bool:
        """Return whether the worksheet is a score sheet or a table of games.

        Headings such as `Event` or `Winner` are not enough, since a summary has them too.
        """
        if not self.header or self.header.is_score_sheet:
            return bool(self.header)
        row = next(row for row in self.sample if row.source.line == self.header.line)
        names = set(map(tag_key, Columns.of(row).names))
        telling = names & {"Orange", "Gray", tag_key(MOVES)}
        return len(telling) > (1 if self.is_summary or self.is_of_players else 0)

    def rows(self) -> Iterator[Row]:
        """Yield the rows that are neither empty nor struck through."""
        rows = _rows_of(_filled_down(self._texts(), self._facts.merged))
        return (row for row in rows if row.source.line not in self._struck)

    def _texts(self) -> _RowTexts:
        for number, cells in _filled_cells(self._sheet, self._facts.formulas, self._is_calculated):
            struck = sum(cell.is_struck for cell in cells.values())
            if 2 * struck >= len(cells):
                self._struck.add(number)
            elif struck:
                self._partly_struck.add(number)
            elif number in self._facts.hidden_rows:
                self._hidden.add(number)
            yield number, {column: cell.text for column, cell in cells.items()}

    def unusual_rows(self) -> Iterator[Fault]:
        """Yield warnings about the struck-through and hidden rows among the rows read so far."""
        if self._struck:
            yield Fault("not-a-game", *self._about(self._struck, "struck through, and left out"))
        for numbers, how in (
            (self._partly_struck, "partly struck through"),
            (self._hidden, "hidden"),
        ):
            if numbers:
                about = self._about(numbers, f"{how}, and read all the same")
                yield Fault("doubtful-row", *about, "to leave a row out, strike all of it through")

    def _about(self, numbers: set[int], words: str) -> tuple[str, Place]:
        which, verb = ("Rows", "are") if len(numbers) > 1 else ("Row", "is")
        rows = f"{which} {number_ranges(numbers)} of the sheet {shown(self.title)}"
        return f"{rows} {verb} {words}.", Place(min(numbers))

    def uncalculated(self) -> Fault | None:
        """Return a warning if the worksheet has a formula that was never calculated, or None.

        Call this only after all rows have been read.
        """
        if not (formulas := self._facts.formulas):
            return None
        cell = min(formulas, key=lambda cell: (len(cell), cell))
        message = f"The formula in cell {cell[:12]} of the sheet {shown(self.title)} was "
        message += "never calculated, and reads as empty."
        return Fault("not-a-game", message, hint="open the workbook and save it again")


def worksheets(data: bytes) -> list[Worksheet]:
    facts = check_book(data)
    is_calculated = not any(part.asks_to_calculate for part in facts.values())
    try:
        sheets = _opened(data)
    except Exception as error:  # openpyxl raises whatever it runs into
        raise damaged(error.__cause__ or error) from None
    return [
        Worksheet(sheet, facts.get(sheet._worksheet_path, WorksheetFacts()), is_calculated)
        for sheet in sheets
    ]


def _opened(data: bytes) -> list[Any]:
    def load(data: bytes) -> list[Any]:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of features that we ignore
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        return book.worksheets

    with suppress(Exception):
        if sheets := load(data):  # openpyxl finds no sheets in Strict Open XML
            return sheets
    return load(_simplified(data))


def _simplified(data: bytes) -> bytes:
    """Return a copy of a workbook that openpyxl is more likely to open.

    The copy has the namespaces that openpyxl knows, and lacks the document properties and most
    styles, which openpyxl is strict about and we do not need.
    """
    simple = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as book, ZipFile(simple, "w") as copy:
        for name in dict.fromkeys(book.namelist()):
            content = book.read(name)
            for strict, usual in _STRICT.items():
                content = content.replace(strict, usual)
            if not name.startswith("docProps/"):
                copy.writestr(name, _plain_styles(content) if name == ARC_STYLE else content)
    return simple.getvalue()


def _plain_styles(styles: bytes) -> bytes:
    """Return a workbook's styles XML reduced to what we use: number formats and strikethrough."""
    try:
        old = ElementTree.fromstring(styles)
    except ElementTree.ParseError as error:
        raise ValueError(f"its styles cannot be read: {error}") from None
    new = ElementTree.Element("styleSheet")
    groups = {"numFmts": ("numFmtId", "formatCode"), "cellXfs": ("numFmtId", "fontId")}
    for group, keys in groups.items():
        kept = ElementTree.SubElement(new, group)
        for one in old.iterfind(f"{{*}}{group}/*"):
            ElementTree.SubElement(kept, one.tag, {key: one.get(key) or "0" for key in keys})
    fonts = ElementTree.SubElement(new, "fonts")
    for font in old.iterfind("{*}fonts/*"):
        ElementTree.SubElement(fonts, "font").extend(font.iterfind("{*}strike"))
    for group, item in (("fills", "fill"), ("borders", "border")):
        style = ElementTree.SubElement(ElementTree.SubElement(new, group), item)
        if item == "fill":
            ElementTree.SubElement(style, "patternFill")
    content: bytes = ElementTree.tostring(new)
    return content


def _games_in(sheet: Worksheet, book_has_games: bool) -> Iterator[Entry | Fault]:
    is_aside, title = sheet.is_summary or sheet.is_of_players, shown(sheet.title)
    header = sheet.header if sheet.has_games or not book_has_games else None
    if not header and is_aside:
        return
    if sheet.sample and (not header or not sheet.is_visible):
        reason = "is hidden" if header else "has no header that is known"
        yield Fault("not-a-game", f"The sheet {title} {reason}, so it is not read.")
        return
    if header:
        rounds = set(_NAMES_A_ROUND.findall(sheet.title))
        for item in games_in_rows(sheet.rows(), header, rounds.pop() if len(rounds) == 1 else None):
            if isinstance(item, Fault):
                item.message += f" (Sheet {title}.)"
                yield item
            else:
                yield InWorksheet(item, sheet.title)
        yield from sheet.unusual_rows()
    if fault := sheet.uncalculated():
        yield fault


def _rows_of(rows: _RowTexts) -> Iterator[Row]:
    continues: dict[int, int] = {}
    for number, texts in rows:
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
    """Map each overflow column, such as `Moves (2)`, to the column whose text it continues."""
    columns = {name.casefold(): column for column, name in header.items()}
    stems = ((column, _CONTINUED.fullmatch(name.casefold())) for column, name in header.items())
    return {column: columns[stem[1]] for column, stem in stems if stem and stem[1] in columns}


def _filled_down(rows: _RowTexts, merged: list[str]) -> _RowTexts:
    """Yield the rows with the text of each vertically merged cell repeated in all of its rows.

    A round's number is often merged in this way.
    """
    starting = defaultdict(list)
    for span in filter(None, map(_MERGED_DOWN.fullmatch, merged)):
        starting[int(span[2])].append((column_index_from_string(span[1]) - 1, int(span[3])))
    held: dict[int, tuple[str, int]] = {}
    for number, texts in rows:
        held = {column: (text, last) for column, (text, last) in held.items() if last >= number}
        for column, last in starting.get(number, ()):
            text = texts.get(column, "")
            # A score merged beside the games of a match is the total, so it is not repeated.
            if (
                0 < len(text) <= _LONGEST_MERGED
                and len(held) < _MOST_MERGED
                and not read_score(text)
            ):
                held[column] = text, last
        yield number, {column: text for column, (text, _) in held.items()} | texts


def _filled_cells(
    worksheet: Any, formulas: set[str], is_calculated: bool
) -> Iterator[tuple[int, dict[int, _FilledCell]]]:
    """Yield each row's number and its filled cells, by column.

    Calculated cells are removed from `formulas`, which leaves the formulas that have no value, or
    only a placeholder 0.
    """
    worksheet.reset_dimensions()  # programs often state the dimensions wrongly
    try:
        for number, cells in enumerate(_quietly(worksheet.iter_rows()), 1):
            filled = [(column, cell) for column, cell in enumerate(cells) if cell.value is not None]
            if formulas:
                if not is_calculated:
                    filled = [
                        (column, cell)
                        for column, cell in filled
                        if cell.value != 0 or cell.coordinate not in formulas
                    ]
                formulas.difference_update(cell.coordinate for _, cell in filled)
            if filled:
                yield (
                    number,
                    {
                        column: _FilledCell(_text(cell.value, cell.number_format), _is_struck(cell))
                        for column, cell in filled
                    },
                )
    except Exception as error:
        raise damaged(error) from None


def _is_struck(cell: Any) -> bool:
    with suppress(IndexError):  # some programs name a font that the book lacks
        return bool(cell.font.strike)
    return False


def _quietly(rows: Iterator[Any]) -> Iterable[Any]:
    while True:
        with warnings.catch_warnings(action="ignore"):
            some = list(islice(rows, 50))
        if not some:
            return
        yield from some


def _text(value: object, number_format: str | None) -> str:
    """Return a cell's value as text, keeping its shown decimals so that round 1.10 is not 1.1."""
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
