"""Telling a file's format from its content, and finding its games."""

import re
from collections.abc import Iterator
from typing import IO

from ..engine.errors import UsageError
from ..record.diagnostics import Fault
from .decoding import Decoding
from .text import splitter as text
from .window import Entry, Window

FORMATS = ("boop", "json", "csv")
DATA_EXTENSIONS = (".json", ".jsonl", ".ndjson", ".csv", ".tsv")  # which promise no boop text

_LEADING_SPACE = re.compile(r"[\n\ufeff]+")
_JSON = re.compile(
    r"[\s\ufeff]*+(?:```\w*+\s*+)?"
    r'(?:\[\s*+[\[{\]"]|\{\s*+"moves"'
    r'|\{\s*+["“][^"”\n]*+["”]\s*+:\s*+(?:["“{\[\d-]|null|true|false))'
)
_TEXT = re.compile(r'[\s\ufeff]*+(?:\[\w++ ++"|\{)')


class Contents:
    """A file's games, each found but not yet parsed, and the faults of the file as a whole."""

    def __init__(
        self,
        stream: IO[bytes] | IO[str],
        name: str = "",
        format: str | None = None,
        encoding: str | None = None,
    ) -> None:
        if format not in (None, *FORMATS):
            raise UsageError(f"{format!r} is not a format that is read: boop, json or csv.")
        self._decoding = Decoding(stream, encoding)
        self._window = Window(self._decoding)
        self._name = name
        self.format = format

    def __iter__(self) -> Iterator[Entry | Fault]:
        found = warned = False
        try:
            for item in self._items(self._window):
                if self._decoding.guess and not warned:
                    warned = True
                    yield self._decoding.guess
                found = found or not isinstance(item, Fault)
                yield item
            if self._decoding.guess and not warned:
                yield self._decoding.guess
            if not found:
                hint = "a record can be as short as: 1. c3 d4"
                yield Fault("no-game", "The file holds no game.", hint=hint)
        except Fault as fault:
            yield fault

    def characters_read(self) -> int:
        return self._window.passed + self._window.at

    def _items(self, window: Window) -> Iterator[Entry | Fault]:
        """Readers are imported as they are needed, to keep the command quick to start."""
        window.skip(_LEADING_SPACE)
        window.column = 1  # a byte-order mark takes no room
        if self.format == "json" or (not self.format and _JSON.match(window.text, window.at)):
            from .json import splitter as json

            self.format = "json"
            return json.split_games(window)
        if self.format == "csv" or (not self.format and not _TEXT.match(window.text, window.at)):
            from .sheets import reader as sheets
            from .sheets.layout import find_layout

            is_certain = self.format == "csv" or self._name.lower().endswith((".csv", ".tsv"))
            if layout := find_layout(window, is_certain):
                self.format = "csv"
                return sheets.split_games(window, layout)
            if self.format:
                hint = "give it a row with Orange and Gray above the moves"
                raise Fault("no-game", "The spreadsheet has no header that is known.", hint=hint)
        self.format = "boop"
        return text.split_games(window)
