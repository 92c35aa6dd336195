"""The table of formats, and detecting a file's format. A format's code is imported when used."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path, PurePath
from pkgutil import resolve_name
from typing import IO, Any, cast

from ..engine.errors import UsageError
from ..engine.terms import listed
from ..formats.date_order import DateOrders, with_date_orders
from ..formats.decoding import BLOCK, Decoding, refuse_other_kinds
from ..formats.window import Entry, Window
from ..formats.writer import Writer
from ..record.diagnostics import Fault
from ..record.game import PlyNumber

_LEADING_SPACE = re.compile(r"\n+")


@dataclass(frozen=True)
class Format:
    """A file format, whose `writer` and `reader` are given as `module:name`.

    A binary format has a `signature`, and its reader takes blocks of bytes. Any other reader takes
    a `Window` of text that matches `opening`, and whether the file is named as this format; it
    gives None if the text is something else after all.
    """

    name: str
    extensions: tuple[str, ...]
    writer: str
    reader: str | None = None
    opening: str | None = None
    signature: bytes | None = None
    reads_back: bool = True  # whether what is written can be read as the same games
    is_picture: bool = False
    loss: str | None = None  # what its files hold besides games, and rewriting would lose

    def read(self, *content: Any) -> Iterator[Entry | Fault] | None:
        reader: Callable[..., Iterator[Entry | Fault] | None] = _imported(self.reader or "")
        return reader(*content)

    def is_in_name(self, file: str | PurePath) -> bool:
        return str(file).lower().endswith(self.extensions)


_JSON_OPENING = (
    r"\s*+(?:```\w*+\s*+)?(?://[^\n]*+\s*+){0,99}"
    r'(?:\[\s*+[\[{\]"]|\{\s*+"moves"'
    r'|\{\s*+["“][^"”\n]*+["”]\s*+:\s*+(?:["“{\[\d-]|null|true|false))'
)
_NO_TAG_OR_COMMENT = r'(?!\s*+(?:\[\w++ ++"|\{))'

OTHER_SPREADSHEETS = (".xls", ".ods", ".numbers")

TEXT = Format(
    "boop", (".boop", ".txt"), "formats.text.writer:TEXT", "formats.text.splitter:split_games"
)
FORMATS = [
    TEXT,
    Format(
        "json",
        (".json",),
        "formats.json.writer:JSON",
        "formats.json.splitter:split_games",
        _JSON_OPENING,
    ),
    Format("jsonl", (".jsonl", ".ndjson"), "formats.json.writer:JSON_LINES"),
    Format(
        "csv",
        (".csv", ".tsv"),
        "formats.spreadsheets.writer:GAMES",
        "formats.spreadsheets.reader:split_games",
        _NO_TAG_OR_COMMENT,
    ),
    Format(
        "xlsx",
        (".xlsx",),
        "formats.spreadsheets.workbook_writer:GAMES",
        "formats.spreadsheets.workbook:split_games",
        signature=b"PK\x03\x04",
        loss="its sheets, formulas and formatting would be lost",
    ),
    Format("moves-csv", (".moves-csv",), "formats.spreadsheets.writer:MOVES", reads_back=False),
    Format("html", (".html", ".htm"), "files.study_page:HTML", reads_back=False),
    Format("markdown", (".md", ".markdown"), "views.markdown:MARKDOWN", reads_back=False),
    Format("svg", (".svg",), "views.pictures:SVG", reads_back=False, is_picture=True),
    Format("png", (".png",), "views.bitmaps:PNG", reads_back=False, is_picture=True),
    Format("gif", (".gif",), "views.bitmaps:GIF", reads_back=False, is_picture=True),
]


def _imported(name: str) -> Any:
    return resolve_name(f"boopnotation.{name}")


def readable() -> list[Format]:
    return [format for format in FORMATS if format.reader]


def format_named(name: str, among: list[Format] = FORMATS) -> Format:
    for format in among:
        if format.name == name:
            return format
    raise UsageError(f"{name!r} is not one of {listed(format.name for format in among)}.")


def format_for(out: Path | None, to: str | None) -> Format:
    """Return the format named by `to`, or else the one that the extension of `out` stands for."""
    if to or not out or not out.suffix:
        return format_named(to or TEXT.name)
    for format in FORMATS:
        # The writer uses commas, so .tsv files can be read but not written.
        if format.is_in_name(out) and out.suffix.lower() != ".tsv":
            return format
    if out.suffix.lower() in OTHER_SPREADSHEETS:
        raise UsageError(f"Name {out} .xlsx or .csv instead; every spreadsheet opens those.")
    raise UsageError(f"The extension of {out} names no format: choose one with --to.")


def promises_no_text(file: Path) -> bool:
    """Say whether the file's extension is that of a readable format other than boop text."""
    return any(one.is_in_name(file) for one in FORMATS if one.reads_back and one is not TEXT)


def writer_of(format: Format, ply: PlyNumber | None = None) -> Writer:
    writer: Writer = _imported(format.writer)
    if format.is_picture:
        return replace(writer, render=partial(writer.render, ply=ply))
    if ply is not None:
        message = f"A ply picks the position of a picture; {format.name} holds whole games."
        raise UsageError(message)
    return writer


def _guesses(window: Window) -> Iterator[Format]:
    for format in readable():
        if format.opening and re.compile(format.opening).match(window.text, window.at):
            yield format
    yield TEXT


class Contents:
    """An iterable of a file's unparsed games, and of `Fault`s that belong to no one game."""

    def __init__(
        self,
        stream: IO[bytes] | IO[str],
        name: str = "",
        format: str | None = None,
        encoding: str | None = None,
    ) -> None:
        self.format = None if format is None else format_named(format, readable())
        self._first = stream.read(BLOCK)
        rest = iter(partial(stream.read, BLOCK), self._first[:0])
        self._blocks = cast(Iterator[bytes | str], chain([self._first], rest))
        self._decoding = Decoding(self._blocks, encoding)
        self._window = Window(self._decoding)
        self._name, self._is_named_text = name, bool(encoding)

    def __iter__(self) -> Iterator[Entry | Fault]:
        found = warned = False
        try:
            for item in self._items():
                if self._decoding.guess and not warned:
                    warned = True
                    yield self._decoding.guess
                found = found or not isinstance(item, Fault)
                yield item
            if self._decoding.guess and not warned:
                yield self._decoding.guess
            if self._decoding.refusal:
                yield self._decoding.refusal
            elif not found:
                hint = "a record can be as short as: 1. c3 d4"
                if format_named("csv").is_in_name(Path(self._name)):
                    hint = "a list needs a first row such as: Round,Orange,Gray,Result"
                yield Fault("no-game", "The file holds no game.", hint=hint)
        except Fault as fault:
            yield fault

    def with_date_orders(self) -> Iterator[tuple[Entry | Fault, int, DateOrders]]:
        """Yield each item, the characters read up to it, and the orders of the file's dates."""
        return with_date_orders((item, self._window.passed + self._window.at) for item in self)

    def _items(self) -> Iterator[Entry | Fault]:
        asked, window = self.format, self._window
        start = self._first if isinstance(self._first, bytes) else b""
        for format in [asked] if asked else readable():
            if format.signature and (asked or start.startswith(format.signature)):
                self.format = format
                return format.read(self._blocks) or iter(())
        if isinstance(self._first, bytes) and not self._is_named_text:
            refuse_other_kinds(self._first)
        window.skip(_LEADING_SPACE)
        for format in [asked] if asked else _guesses(window):
            items = format.read(window, bool(asked) or format.is_in_name(self._name))
            if items is not None:
                self.format = format
                return items
        hint = "give it a row with Orange and Gray above the moves"
        raise Fault("no-game", "The spreadsheet has no header that is known.", hint=hint)
