"""A file as it was read, in which one game can be replaced while all other bytes stay."""

import hashlib
import io
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..engine.errors import UsageError
from ..formats.decoding import marked_encoding
from ..formats.text.parser import GameText
from ..formats.text.writer import write_game
from ..formats.window import Entry
from ..record.diagnostics import Diagnostic, Fault, Origin, RecordError
from ..record.game import Game
from ..record.tags import players_in
from ..record.validation import validate
from .formats import TEXT, Contents
from .likeness import Likeness
from .replacing import FileChangedError, Target, patiently

_LINE_END = re.compile("\r\n|\r|\n")
_ATTEMPTS = 20


@dataclass
class Slot:
    entry: Entry
    origin: Origin

    @cached_property
    def content(self) -> Game | Diagnostic:
        """The game, or what is wrong with it."""
        written = self.entry.written()
        try:
            return Game(validate(written, []))
        except Fault as fault:
            players = players_in(tag[:2] for tag in written.tags)
            return fault.diagnostic(self.origin.file, self.origin.game, players)

    @cached_property
    def likeness(self) -> Likeness:
        return Likeness.of(self.entry.written())

    def take_over(self, earlier: "Slot") -> None:
        """Keep what was worked out of the same text, unless it names a place."""
        known = vars(earlier)
        if isinstance(known.get("content"), Game):
            self.content = earlier.content
        if "likeness" in known:
            self.likeness = earlier.likeness

    @property
    def round_above(self) -> str:
        """Of a heading that it stands below."""
        entry = self.entry
        return entry.round.value if isinstance(entry, GameText) and entry.round else ""

    @cached_property
    def revision(self) -> str:
        text = ascii(self.round_above + self.entry.source.text)
        return hashlib.sha256(text.encode()).hexdigest()[:16]


class Snapshot:
    """`data` is None for a file that does not exist yet. `name` is what messages call it."""

    def __init__(self, path: Path, name: str, data: bytes | None) -> None:
        self.path, self.name, self.data = path, name, data
        self.slots: list[Slot] = []
        self.problems: list[Diagnostic] = []
        contents = Contents(io.BytesIO(data or b""), name)
        for item in contents:
            if not isinstance(item, Fault):
                self.slots.append(
                    Slot(item, Origin(name, item.source.line, len(self.slots) + 1, name))
                )
            elif item.code != "no-game":
                self.problems.append(item.diagnostic(name))
        self._format = contents.format

    @classmethod
    def read(cls, path: Path, name: str) -> "Snapshot":
        return cls(path, name, _bytes_of(path))

    def afresh(self) -> "Snapshot":
        """The file as it is now."""
        data = _bytes_of(self.path)
        return self if data == self.data else self._with_data(data)

    def _with_data(self, data: bytes | None) -> "Snapshot":
        changed = Snapshot(self.path, self.name, data)
        earlier = {slot.revision: slot for slot in self.slots}
        for slot in changed.slots:
            if slot.revision in earlier:
                slot.take_over(earlier[slot.revision])
        return changed

    def rewrite(self, change: Callable[["Snapshot"], "Snapshot"]) -> "Snapshot":
        """Apply a change to the file as it is now, on disk, while our other writers wait.

        An editor does not wait, so the change may be asked for again.
        """
        for _ in range(_ATTEMPTS):
            with Target.held(self.path) as target:
                now = self.afresh()
                changed = change(now)
                with suppress(FileChangedError):
                    if changed is not now and changed.data is None:
                        target.remove()
                    elif changed is not now:
                        with target.replacing() as stream:
                            stream.write(changed.data or b"")
                    return changed
        raise FileChangedError(f"{self.name} keeps being changed elsewhere; nothing was saved.")

    def text(self) -> tuple[str, str]:
        """The file's text and encoding, if it can be changed without guessing."""
        data = self.data or b""
        encoding = marked_encoding(data)
        if self._format is TEXT and (encoding != "utf-8" or b"\0" not in data[:4]):
            with suppress(UnicodeDecodeError):
                return data.decode(encoding), encoding
        raise UsageError(
            f"{self.name} is not boop text in UTF-8, so games cannot be recorded in it. "
            "`boop convert` makes such a file."
        )

    def with_game(self, index: int, game: Game) -> "Snapshot":
        """With a game in a slot, or after the last."""
        try:
            canonical = write_game(game).removesuffix("\n")
        except Fault as fault:
            raise RecordError(fault.diagnostic(self.name)) from None
        text, encoding = self.text()
        line_end = "\r\n" if "\r\n" in text else "\n"
        written = canonical.replace("\n", line_end)
        if index < len(self.slots):
            start, end = _span(text, self.slots[index])
            text = text[:start] + written + text[end:]
        else:
            ends = len(_LINE_END.findall(text[len(text.rstrip("\r\n")) :]))
            text += (
                line_end * (max(2 - ends, 0) if text.strip("\ufeff") else 0) + written + line_end
            )
        changed = self._with_data(text.encode(encoding))
        others = [slot for at, slot in enumerate(changed.slots) if at != index]
        is_there = (
            index < len(changed.slots) and changed.slots[index].entry.source.text == canonical
        )
        if is_there and changed.slots[index].round_above:
            is_there = changed.slots[index].content == game
        self._check_others(index, others, is_there)
        changed.slots[index].content = game
        return changed

    def with_only(self, games: list[Game]) -> "Snapshot":
        """With none, the file goes."""
        return self._with_data("\n".join(map(write_game, games)).encode() or None)

    def without_game(self, index: int) -> "Snapshot":
        """The file goes too, if nothing else is in it."""
        text, encoding = self.text()
        start, end = _span(text, self.slots[index])
        text = text[:start] + text[end:].lstrip("\r\n")
        changed = self._with_data(text.encode(encoding) if text.strip("\ufeff \t\r\n") else None)
        self._check_others(index, changed.slots, True)
        return changed

    def _check_others(self, index: int, others: list[Slot], is_done: bool) -> None:
        """Check that the file still reads as the same games, but for the one at `index`."""
        before = [slot.revision for at, slot in enumerate(self.slots) if at != index]
        if not is_done or [slot.revision for slot in others] != before:
            raise UsageError(
                f"The game would run together with other text in {self.name}. "
                "Tidy the file with `boop check` and `boop fmt`, or record in a new one."
            )


def _bytes_of(path: Path) -> bytes | None:
    try:
        return patiently(path.read_bytes)
    except FileNotFoundError:
        return None


def _span(text: str, slot: Slot) -> tuple[int, int]:
    source = slot.entry.source
    line_starts = [int(text.startswith("\ufeff")), *(end.end() for end in _LINE_END.finditer(text))]
    start = line_starts[source.line - 1] + source.column - 1
    *whole_lines, last_line = source.text.split("\n")
    last_start = line_starts[source.line - 1 + len(whole_lines)] if whole_lines else start
    return start, last_start + len(last_line)
