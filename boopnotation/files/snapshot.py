"""A snapshot of a file of games, in which single games can be replaced and all other bytes kept."""

import hashlib
import io
import re
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from ..engine.errors import UsageError
from ..formats.date_order import DateOrders, with_settled_date
from ..formats.decoding import encoded_like, exact_text
from ..formats.text.parser import GameText
from ..formats.text.writer import write_game
from ..formats.window import Entry
from ..record.diagnostics import Diagnostic, Fault, Origin, RecordError
from ..record.game import Game
from ..record.same_game import Outline, resembles
from ..record.tags import players_in
from ..record.validation import validate
from .formats import TEXT, Contents, format_named, writer_of
from .replacing import FileChangedError, Target
from .whole_changes import content_of

_LINE_END = re.compile("\r\n?|\n")
_ATTEMPTS = 20


@dataclass
class Slot:
    """One game in a file, valid or faulty, which is parsed and validated only on demand."""

    entry: Entry
    origin: Origin
    date_orders: DateOrders

    @cached_property
    def content(self) -> Game | Diagnostic:
        """Return the validated game, or the diagnostic that says why it is invalid."""
        written = with_settled_date(self.entry.written(), self.date_orders)
        try:
            return Game(validate(written, []))
        except Fault as fault:
            return fault.diagnostic(self.origin.file, self.origin.game, players_in(written.tags))

    @property
    def game(self) -> Game | None:
        return self.content if isinstance(self.content, Game) else None

    @cached_property
    def outline(self) -> Outline:
        return Outline.of(self.entry.written())

    def take_over(self, earlier: "Slot") -> None:
        """Reuse the cached game and outline of an earlier slot that has the same text.

        A cached diagnostic is not reused, because its line numbers may have changed.
        """
        known = vars(earlier)
        if isinstance(known.get("content"), Game) and earlier.date_orders == self.date_orders:
            self.content = earlier.content
        if "outline" in known:
            self.outline = earlier.outline

    @property
    def round_above(self) -> str:
        """Return the round that a heading above the game gives it, or ""."""
        entry = self.entry
        return entry.round.value if isinstance(entry, GameText) and entry.round else ""

    @property
    def list_heading(self) -> str:
        """Return the `Round:` line above a list of results if this game is its first, or ""."""
        return self.entry.list_heading if isinstance(self.entry, GameText) else ""

    def holds(self, game: Game, written: str) -> bool:
        """Return whether this slot has exactly the text `written` and reads back as `game`."""
        is_headed = self.round_above or self.list_heading
        return self.entry.source.text == written and (not is_headed or self.content == game)

    @cached_property
    def revision(self) -> str:
        """Return a digest of the game's text and round heading, which changes with any edit."""
        text = ascii(self.round_above + self.entry.source.text)
        return hashlib.sha256(text.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class GameKey:
    """A key that finds a game again in a changed file: by its GameId, or else by its exact text.

    An edited game without a GameId is found by its earlier outline, `like`. That is None if another
    game resembled it.
    """

    file: str = ""
    game: int = 1
    id: str = ""
    revision: str = ""
    like: Outline | None = None

    @classmethod
    def of(cls, own: Slot, beside: Iterable[Slot] = ()) -> Self:
        like = None if lookalikes(own, beside) else own.outline
        return cls(own.origin.file, own.origin.game, own.outline.id, own.revision, like)

    def among(self, slots: list[Slot]) -> Slot | None:
        """Return the slot that holds this key's game, or None if that is missing or uncertain."""
        with_id = [slot for slot in slots if self.id and slot.outline.id == self.id]
        found = [slot for slot in with_id or slots if slot.revision == self.revision]
        if not found:
            free = with_id or [slot for slot in slots if not (self.id and slot.outline.id)]
            alike = [slot for slot in free if self.like and resembles(self.like, slot.outline)]
            found = alike if len(alike) == 1 else with_id
        at_its_place = (slot for slot in found if slot.origin.game == self.game)
        return next(at_its_place, found[0] if found else None)


def lookalikes(own: Slot, beside: Iterable[Slot]) -> list[Slot]:
    """Return the other games in `beside` that could be mistaken for the game `own`."""
    others = (slot for slot in beside if slot.origin != own.origin)
    return [slot for slot in others if resembles(own.outline, slot.outline)]


class Snapshot:
    """A file's bytes and games at the time when the file was read.

    `data` is None if the file does not exist. `name` is what messages call the file.
    """

    def __init__(self, path: Path, name: str, data: bytes | None) -> None:
        self.path, self.name, self.data = path, name, data
        self.slots: list[Slot] = []
        self.problems: list[Diagnostic] = []
        contents = Contents(io.BytesIO(data or b""), name)
        for item, _, date_orders in contents.with_date_orders():
            if not isinstance(item, Fault):
                origin = Origin(name, item.source.line, len(self.slots) + 1, name)
                self.slots.append(Slot(item, origin, date_orders))
            elif item.code != "no-game":
                self.problems.append(item.diagnostic(name))
        self._format = contents.format

    @classmethod
    def read(cls, path: Path, name: str) -> "Snapshot":
        return cls(path, name, content_of(path))

    def afresh(self) -> "Snapshot":
        """Return a snapshot of the file as it is on disk now."""
        data = content_of(self.path)
        return self if data == self.data else self._with_data(data)

    def _with_data(self, data: bytes | None) -> "Snapshot":
        changed = Snapshot(self.path, self.name, data)
        earlier = {slot.revision: slot for slot in self.slots}
        for slot in changed.slots:
            if slot.revision in earlier:
                slot.take_over(earlier[slot.revision])
        return changed

    def rewrite(self, change: Callable[["Snapshot"], "Snapshot"]) -> "Snapshot":
        """Read the file again under its lock, apply `change`, and write and return the result.

        A text editor takes no lock, so if an editor saves meanwhile, `change` is called again.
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

    def text(self) -> str:
        """Return the file's text, or raise an error unless it is boop text in Unicode."""
        if self._format is TEXT:
            with suppress(UnicodeError):
                return exact_text(self.data or b"")
        raise UsageError(
            f"{self.name} is not boop text in UTF-8, so games cannot be recorded in it. "
            "`boop convert` makes such a file."
        )

    def with_game(self, index: int, game: Game) -> "Snapshot":
        """Return a snapshot with the game at `index` replaced, or appended if past the end."""
        self.text()
        return self.with_games({min(index, len(self.slots)): game})

    def with_slot(self, index: int, game: Game | None) -> "Snapshot":
        """Return a snapshot with the game at `index` replaced, or removed if `game` is None."""
        return self.with_game(index, game) if game else self.without_game(index)

    def with_games(self, games: Mapping[int, Game]) -> "Snapshot":
        """Return a snapshot with the games at these indexes replaced, and all other bytes kept.

        In a text file, games with an index past the last slot are appended.
        """
        if not games:
            return self
        text = self._loose_text()
        line_end = "\r\n" if "\r\n" in text else "\n"
        written = {index: self._written(index, games[index]) for index in sorted(games)}
        pieces, done, starts = [], 0, _line_starts(text)
        for index, own in written.items():
            if index < len(self.slots):
                start, end = _span(starts, self.slots[index])
                pieces += [text[done:start], own.replace("\n", line_end)]
                done = end
        text = "".join([*pieces, text[done:]])
        if added := [f"{own}\n" for index, own in written.items() if index >= len(self.slots)]:
            ends = len(_LINE_END.findall(text[len(text.rstrip("\r\n")) :]))
            gap = "\n" * max(2 - ends, 0) if text else ""
            text += (gap + "\n".join(added)).replace("\n", line_end)

        changed = self._with_data(encoded_like(self.data or b"", text))
        own_slots = {at: slot for at, slot in enumerate(changed.slots) if at in games}
        are_there = len(own_slots) == len(games) and all(
            slot.holds(games[at], written[at]) for at, slot in own_slots.items()
        )
        others = [slot for at, slot in enumerate(changed.slots) if at not in games]
        self._check_others(games, others, are_there)
        for at, slot in own_slots.items():
            slot.content = games[at]
        return changed

    def _loose_text(self) -> str:
        """Return the file's text, with any bytes that cannot be decoded kept as surrogates."""
        if self._format in (TEXT, format_named("json")):
            with suppress(UnicodeError):
                return exact_text(self.data or b"", "surrogateescape")
        raise UsageError("Only in text and JSON can one game be changed and the rest be left.")

    def _written(self, index: int, game: Game) -> str:
        """Return the text to write for a game at `index`, in the file's format.

        The first game of a list of results keeps the heading that gives the other games their
        round.
        """
        heading = self.slots[index].list_heading if index < len(self.slots) else ""
        try:
            if heading and heading.partition(":")[2].strip() == game.tags.get("Round"):
                return f"{heading}\n\n{write_game(game.with_tags(Round=None))}".removesuffix("\n")
            render = write_game if self._format is TEXT else writer_of(format_named("json")).render
            return render(game).removesuffix("\n")
        except Fault as fault:
            raise RecordError(fault.diagnostic(self.name)) from None

    def with_only(self, games: list[Game]) -> "Snapshot":
        """Return a snapshot of only these games. With no games, writing it deletes the file."""
        return self._with_data("\n".join(map(write_game, games)).encode() or None)

    def without_game(self, index: int) -> "Snapshot":
        """Return a snapshot without the game at `index`. Writing an empty one deletes the file."""
        text = self.text()
        start, end = _span(_line_starts(text), self.slots[index])
        text = text[:start] + text[end:].lstrip("\r\n")
        changed = self._with_data(encoded_like(self.data or b"", text) if text.strip() else None)
        self._check_others([index], changed.slots, True)
        return changed

    def _check_others(self, changed: Container[int], others: list[Slot], is_written: bool) -> None:
        """Raise an error unless an edit succeeded and left all the file's other games unchanged."""
        before = [slot.revision for at, slot in enumerate(self.slots) if at not in changed]
        if not is_written or [slot.revision for slot in others] != before:
            raise UsageError(
                f"The game would run together with other text in {self.name}. "
                "Tidy the file with `boop check` and `boop fmt`, or record in a new one."
            )


def _line_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in _LINE_END.finditer(text))]


def _span(line_starts: list[int], slot: Slot) -> tuple[int, int]:
    """Return the start and end offsets of a game in its file's text."""
    source = slot.entry.source
    start = line_starts[source.line - 1] + source.column - 1
    *whole_lines, last_line = source.text.split("\n")
    last_start = line_starts[source.line - 1 + len(whole_lines)] if whole_lines else start
    return start, last_start + len(last_line)
