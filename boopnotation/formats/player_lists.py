"""A list of players: a name to a line, or a column of a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..record.diagnostics import Fault, RecordError, shown
from ..record.typography import keyword
from .decoding import Decoding
from .event_file import MAX_PLAYERS
from .spreadsheets.rows import Row, read_rows
from .window import Window

_NAME = re.compile(r"(?:(?:player|participant|entrant|full|your)(?:'?s)? ?)?(?:names?)?")
_FIRST = re.compile(r"(?:first|given|fore) ?name")
_LAST = re.compile(r"(?:last|family|sur) ?name")
_LISTED = re.compile(r"\A(?:[0-9]{1,4}[.)]|[-*•]) +")
_NO_NAME = re.compile(r"[0-9.,/: -]+|.*@.*\..*")


class PlayerList(NamedTuple):
    """`columns` are offered instead of `names`, if it is in doubt which of them has the players."""

    names: list[str]
    columns: list[str]
    warning: str | None  # as of a guessed encoding


def read_players(data: bytes, file: str, column: str | None = None) -> PlayerList:
    """`column` is one of those that were offered."""
    try:
        return PlayerList(read_names(data, file.lower().endswith((".csv", ".tsv"))), [], None)
    except Fault as fault:
        raise RecordError(fault.diagnostic(file)) from None


def read_names(data: bytes, is_spreadsheet: bool) -> list[str]:
    """Raises a fault. In plain text, a comma is part of a name."""
    if data.startswith(b"PK\x03\x04"):
        from .spreadsheets.workbook import rows_of_players

        return _names_in(rows_of_players(data))
    text = "".join(Decoding(iter([data])))
    separator = max("\t;," if is_spreadsheet else "\t", key=text.count)
    if not is_spreadsheet:
        text = re.sub("(?m)^ *#.*", "", text)
    return _names_in(read_rows(Window([re.sub("^sep=.", "", text)]), separator))


def _names_in(all_rows: Iterator[Row]) -> list[str]:
    rows = list(islice(all_rows, 2 * MAX_PLAYERS))
    if fault := next((row.fault for row in rows if row.fault), None):
        raise fault
    for at, header in enumerate(rows[:10]):
        if columns := _name_columns(header):
            below = [row for row in rows[at + 1 :] if row.cells != header.cells]
            return [_name(row, columns) for row in below if row.cells.keys() & {*columns}]
    filled = {
        column for row in rows for column, cell in row.cells.items() if not _NO_NAME.fullmatch(cell)
    }
    if len(filled) > 1:
        row = next((row for row in rows if len(row.cells) > 1), rows[0])
        message = f"It is not clear which column has the names, as in {shown(row.source.text)}."
        raise Fault("syntax", message, row.source.place(), "head that column with Name")
    return [_name(row, list(filled)) for row in rows if row.cells.keys() & filled]


def _name_columns(header: Row) -> list[int]:
    def headed(pattern: re.Pattern[str]) -> list[int]:
        labels = ((at, keyword(cell[:40]).replace("_", " ")) for at, cell in header.cells.items())
        return [at for at, label in labels if pattern.fullmatch(label.rstrip(":.") or "?")][:1]

    given = headed(_FIRST)
    if family := headed(_LAST):
        return (given or headed(_NAME)) + family
    return given + headed(_NAME)


def _name(row: Row, columns: list[int]) -> str:
    return _LISTED.sub("", " ".join(row.cells[at] for at in columns if at in row.cells))
