"""Finding the line and column of a value in JSON text, for diagnostics."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from ...record.diagnostics import Fault, Passage, Place, Where, shown
from ...record.limits import MAX_DEPTH
from ..window import end_of_match

Path = tuple[str | int, ...]

_PUNCTUATION = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder()


@contextmanager
def room_for_nesting(text: str) -> Iterator[None]:
    """Raise Python's recursion limit for a while, since the deepest legal game nearly hits it."""
    limit = sys.getrecursionlimit()
    if text.count("[") > MAX_DEPTH // 2:
        sys.setrecursionlimit(limit + 8 * MAX_DEPTH)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


@dataclass(frozen=True, slots=True)
class JsonText:
    source: Passage

    def load(self) -> Any:
        try:
            with room_for_nesting(self.source.text):
                return json.loads(self.source.text.rstrip(), object_pairs_hook=self._object)
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at").removesuffix(" starting")
            if error.doc.startswith(("//", "/*"), error.pos):
                cause = "it has no comments, so take out what starts with //"
            elif error.pos >= len(error.doc):
                cause = "it stops before the game ends"
            message = f"This is not valid JSON: {cause[0].lower()}{cause[1:]}."
            raise Fault("syntax", message, self.source.place(error.pos)) from None
        except ValueError:
            message = "A number in this JSON is too long."
            raise Fault("syntax", message, self.source.place()) from None

    def _object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members = dict(pairs)
        if len(members) < len(pairs):
            for key, value in pairs:
                if members[key] != value:
                    at = max(self.source.text.find(json.dumps(key)), 0)
                    message = f"The key {shown(key)} is given twice, with different values."
                    raise Fault("duplicate-tag", message, self.source.place(at, len(key) + 2))
        return members

    def where(self, *path: str | int) -> Where:
        return partial(self.place, path)

    def place(self, path: Path) -> Place:
        """Return the place of the value at `path`, or of as much of the path as exists."""
        at = 0
        with room_for_nesting(self.source.text):
            for step in path:
                found = next((start for key, start in self._children(at) if key == step), None)
                if found is None:
                    break
                at = found
        text = self.source.text
        is_container = text[at : at + 1] in "[{"
        return self.source.place(at, 1 if is_container else _DECODER.raw_decode(text, at)[1] - at)

    def _children(self, at: int) -> Iterator[tuple[str | int, int]]:
        text = self.source.text
        if text[at] not in "[{":
            return
        is_object = text[at] == "{"
        at, index = end_of_match(_PUNCTUATION, text, at + 1), 0
        while text[at] not in "]}":
            key: str | int = index
            if is_object:
                key, at = _DECODER.raw_decode(text, at)
                at = end_of_match(_PUNCTUATION, text, at)
            yield key, at
            at = end_of_match(_PUNCTUATION, text, _DECODER.raw_decode(text, at)[1])
            index += 1
