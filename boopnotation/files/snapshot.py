"""A file as it was read, in which games can be replaced while all other bytes stay."""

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
    """One game of a file, sound or faulty, which is read only as far as it is asked about."""

    entry: Entry
    origin: Origin
    date_orders: DateOrders

    @cached_property
    def content(self) -> Game | Diagnostic:
        """Return the game, or what is wrong with it."""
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
        """Keep what was worked out of the same text, unless it names a place."""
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
        return self.entry.list_heading if isinstance(self.entry, GameText) else ""

    def holds(self, game: Game, written: str) -> bool:
        """Say whether what was written for a game is read as that game, and as nothing more."""
        is_headed = self.round_above or self.list_heading
        return self.entry.source.text == written and (not is_headed or self.content == game)

    @cached_property
    def revision(self) -> str:
        text = ascii(self.round_above + self.entry.source.text)
        return hashlib.sha256(text.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class GameKey:
    """What finds a game again for saving: its GameId, or else its exact text.

    A game without a GameId is also found `like` it was, if no other game resembled it.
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
        """Return the game among these. If there is any doubt, a person has to be asked."""
        with_id = [slot for slot in slots if self.id and slot.outline.id == self.id]
        found = [slot for slot in with_id or slots if slot.revision == self.revision]
        if not found:
            free = with_id or [slot for slot in slots if not (self.id and slot.outline.id)]
            alike = [slot for slot in free if self.like and resembles(self.like, slot.outline)]
            found = alike if len(alike) == 1 else with_id
        at_its_place = (slot for slot in found if slot.origin.game == self.game)
        return next(at_its_place, found[0] if found else None)


def lookalikes(own: Slot, beside: Iterable[Slot]) -> list[Slot]:
    others = (slot for slot in beside if slot.origin != own.origin)
    return [slot for slot in others if resembles(own.outline, slot.outline)]


class Snapshot:
    """A file's bytes and games. `data` is None if it is not there, and messages call it `name`."""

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
        """Return the file as it is on disk now."""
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

    def text(self) -> str:
        """Return the file's text, or raise an error if it cannot be changed without guessing."""
        if self._format is TEXT:
            with suppress(UnicodeError):
                return exact_text(self.data or b"")
        raise UsageError(
            f"{self.name} is not boop text in UTF-8, so games cannot be recorded in it. "
            "`boop convert` makes such a file."
        )

    def with_game(self, index: int, game: Game) -> "Snapshot":
        """Return the file with a game in the slot at `index`, or after the last slot."""
        self.text()
        return self.with_games({min(index, len(self.slots)): game})

    def with_slot(self, index: int, game: Game | None) -> "Snapshot":
        """Return the file with a game in the slot at `index`, or with None without that slot."""
        return self.with_game(index, game) if game else self.without_game(index)

    def with_games(self, games: Mapping[int, Game]) -> "Snapshot":
        """Return the file with games in the slots at their indexes, and every other byte kept.

        In text, games with an index past the last slot are added.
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
        """Return the file's text, with any bytes of an old encoding kept as surrogates."""
        if self._format in (TEXT, format_named("json")):
            with suppress(UnicodeError):
                return exact_text(self.data or b"", "surrogateescape")
        raise UsageError("Only in text and JSON can one game be changed and the rest be left.")

    def _written(self, index: int, game: Game) -> str:
        """Return a game's text. A list's first keeps the heading that gives the others a round."""
        heading = self.slots[index].list_heading if index < len(self.slots) else ""
        try:
            if heading and heading.partition(":")[2].strip() == game.tags.get("Round"):
                return f"{heading}\n\n{write_game(game.with_tags(Round=None))}".removesuffix("\n")
            render = write_game if self._format is TEXT else writer_of(format_named("json")).render
            return render(game).removesuffix("\n")
        except Fault as fault:
            raise RecordError(fault.diagnostic(self.name)) from None

    def with_only(self, games: list[Game]) -> "Snapshot":
        """Return a file of just these games. With no games, it does not exist."""
        return self._with_data("\n".join(map(write_game, games)).encode() or None)

    def without_game(self, index: int) -> "Snapshot":
        """Return the file without one game. If nothing else is left in it, it does not exist."""
        text = self.text()
        start, end = _span(_line_starts(text), self.slots[index])
        text = text[:start] + text[end:].lstrip("\r\n")
        changed = self._with_data(encoded_like(self.data or b"", text) if text.strip() else None)
        self._check_others([index], changed.slots, True)
        return changed

    def _check_others(self, changed: Container[int], others: list[Slot], is_done: bool) -> None:
        """Check that the file still reads as the same games, but for the `changed` slots."""
        before = [slot.revision for at, slot in enumerate(self.slots) if at not in changed]
        if not is_done or [slot.revision for slot in others] != before:
            raise UsageError(
                f"The game would run together with other text in {self.name}. "
                "Tidy the file with `boop check` and `boop fmt`, or record in a new one."
            )


def _line_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in _LINE_END.finditer(text))]


def _span(line_starts: list[int], slot: Slot) -> tuple[int, int]:
    source = slot.entry.source
    start = line_starts[source.line - 1] + source.column - 1
    *whole_lines, last_line = source.text.split("\n")
    last_start = line_starts[source.line - 1 + len(whole_lines)] if whole_lines else start
    return start, last_start + len(last_line)
