"""Telling a file's format from its content, and finding its games."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO, cast

from ..formats.decoding import BLOCK, Decoding
from ..formats.window import Entry, Window
from ..record.diagnostics import Fault
from .formats import TEXT, Format, format_named, readable

_LEADING_SPACE = re.compile(r"[\n\ufeff]+")


class Contents:
    """A file's games, each found but not yet parsed, and the faults of the file as a whole."""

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
        self._name = name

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
            if not found:
                hint = "a record can be as short as: 1. c3 d4"
                yield Fault("no-game", "The file holds no game.", hint=hint)
        except Fault as fault:
            yield fault

    def characters_read(self) -> int:
        return self._window.passed + self._window.at

    def _items(self) -> Iterator[Entry | Fault]:
        asked = self.format
        for format in [asked] if asked else readable():
            if format.signature and (asked or self._starts_with(format.signature)):
                self.format = format
                return format.read(self._blocks) or iter(())
        window = self._window
        window.skip(_LEADING_SPACE)
        window.column = 1  # a byte-order mark takes no room
        for format in [asked] if asked else self._guesses():
            items = format.read(window, bool(asked) or format.is_in_name(self._name))
            if items is not None:
                self.format = format
                return items
        hint = "give it a row with Orange and Gray above the moves"
        raise Fault("no-game", "The spreadsheet has no header that is known.", hint=hint)

    def _starts_with(self, signature: bytes) -> bool:
        return isinstance(self._first, bytes) and self._first.startswith(signature)

    def _guesses(self) -> Iterator[Format]:
        window = self._window
        yield from (one for one in readable() if one.opening and one.opens(window.text, window.at))
        yield TEXT
