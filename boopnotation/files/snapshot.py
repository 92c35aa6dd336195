"""A file as it was read, in which games can be replaced while all other bytes stay."""

import hashlib
import io
import re
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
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
from ..record.same_game import Outline, may_have_become
from ..record.tags import players_in
from ..record.validation import validate
from .formats import TEXT, Contents, format_named, writer_of
from .replacing import FileChangedError, Target, patiently

_LINE_END = re.compile("\r\n?|\n")
_ATTEMPTS = 20
_MOST_OTHERS = 50


@dataclass
class Slot:
    entry: Entry
    origin: Origin
    date_orders: DateOrders

    @cached_property
    def content(self) -> Game | Diagnostic:
        """The game, or what is wrong with it."""
        written = with_settled_date(self.entry.written(), self.date_orders)
        try:
            return Game(validate(written, []))
        except Fault as fault:
            return fault.diagnostic(self.origin.file, self.origin.game, players_in(written.tags))

    @cached_property
    def outline(self) -> Outline:
        return Outline.of(self.entry.written())

    @cached_property
    def label(self) -> str:
        """Tells copies of a GameId apart."""
        return hashlib.sha256(ascii(self.outline.names).encode()).hexdigest()[:8]

    def take_over(self, earlier: "Slot") -> None:
        """Keep what was worked out of the same text, unless it names a place."""
        known = vars(earlier)
        if isinstance(known.get("content"), Game) and earlier.date_orders == self.date_orders:
            self.content = earlier.content
        if "outline" in known:
            self.outline = earlier.outline

    @property
    def round_above(self) -> str:
        """Of a heading that it stands below."""
        entry = self.entry
        return entry.round.value if isinstance(entry, GameText) and entry.round else ""

    @property
    def list_heading(self) -> str:
        return self.entry.list_heading if isinstance(self.entry, GameText) else ""

    def holds(self, game: Game, written: str) -> bool:
        """Whether what was written for a game is read as that game, and as nothing more."""
        is_headed = self.round_above or self.list_heading
        return self.entry.source.text == written and (not is_headed or self.content == game)

    @cached_property
    def revision(self) -> str:
        text = ascii(self.round_above + self.entry.source.text)
        return hashlib.sha256(text.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class LastSeen:
    """Enough of a game to find it again after others' changes. Its place alone proves nothing.

    `others` marks the games that were there beside it, and might be taken for it once it is gone.
    """

    file: str = ""
    game: int = 1
    id: str = ""
    revision: str = ""
    like: Outline | None = None
    others: tuple[str, ...] = ()

    @classmethod
    def of(cls, own: Slot, beside: Iterable[Slot] = ()) -> Self:
        like = own.outline
        others = (
            slot.revision if slot.outline.names == like.names else slot.label
            for slot in beside
            if may_have_become(like, slot.outline)
            and (slot.revision != own.revision or not (like.id or slot.origin == own.origin))
        )
        marks = tuple(islice(others, _MOST_OTHERS))
        return cls(own.origin.file, own.origin.game, like.id, own.revision, like, marks)

    def among(self, slots: list[Slot]) -> Slot | None:
        like = self.like
        with_id = [slot for slot in slots if self.id and slot.outline.id == self.id]
        unchanged = [slot for slot in with_id or slots if slot.revision == self.revision]
        if self.revision in self.others:  # it had a twin
            unchanged = [slot for slot in unchanged if slot.origin.game == self.game]
        if unchanged or not like:
            return self._at_its_place(unchanged or with_id)
        changed = [
            slot
            for slot in with_id or slots
            if may_have_become(like, slot.outline)
            and {slot.revision, slot.label}.isdisjoint(self.others)
        ]
        marks = (mark for slot in slots for mark in (slot.revision, slot.label))
        if not with_id and len(changed) <= len({*self.others}.difference(marks)):
            return None  # each may be one of the others, changed too
        changed = _preferring(lambda slot: slot.outline.names == like.names, changed)
        changed = _preferring(lambda slot: slot.outline.squares.startswith(like.squares), changed)
        return self._at_its_place(changed) if with_id or len(changed) == 1 else None

    def _at_its_place(self, equals: list[Slot]) -> Slot | None:
        return next(iter(_preferring(lambda slot: slot.origin.game == self.game, equals)), None)


def _preferring(fits: Callable[[Slot], bool], slots: list[Slot]) -> list[Slot]:
    return list(filter(fits, slots)) or slots


class Snapshot:
    """`data` is None for a file that does not exist yet. `name` is what messages call it."""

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

    def text(self) -> str:
        """If the file can be changed without guessing."""
        if self._format is TEXT:
            with suppress(UnicodeError):
                return exact_text(self.data or b"")
        raise UsageError(
            f"{self.name} is not boop text in UTF-8, so games cannot be recorded in it. "
            "`boop convert` makes such a file."
        )

    def with_game(self, index: int, game: Game) -> "Snapshot":
        """With a game in a slot, or after the last."""
        self.text()
        return self.with_games({min(index, len(self.slots)): game})

    def with_games(self, games: Mapping[int, Game]) -> "Snapshot":
        """By their slots. In text, those past the last are added. Any other byte stays."""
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
        """Bytes of an old encoding stand for themselves."""
        if self._format in (TEXT, format_named("json")):
            with suppress(UnicodeError):
                return exact_text(self.data or b"", "surrogateescape")
        raise UsageError("Only in text and JSON can one game be changed and the rest be left.")

    def _written(self, index: int, game: Game) -> str:
        """The first game of a list keeps the heading that gives the others their round."""
        heading = self.slots[index].list_heading if index < len(self.slots) else ""
        try:
            if heading and heading.partition(":")[2].strip() == game.tags.get("Round"):
                return f"{heading}\n\n{write_game(game.with_tags(Round=None))}".removesuffix("\n")
            render = write_game if self._format is TEXT else writer_of(format_named("json")).render
            return render(game).removesuffix("\n")
        except Fault as fault:
            raise RecordError(fault.diagnostic(self.name)) from None

    def with_only(self, games: list[Game]) -> "Snapshot":
        """With none, the file goes."""
        return self._with_data("\n".join(map(write_game, games)).encode() or None)

    def without_game(self, index: int) -> "Snapshot":
        """The file goes too, if nothing else is in it."""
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


def _bytes_of(path: Path) -> bytes | None:
    try:
        return patiently(path.read_bytes)
    except FileNotFoundError:
        return None


def _line_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in _LINE_END.finditer(text))]


def _span(line_starts: list[int], slot: Slot) -> tuple[int, int]:
    source = slot.entry.source
    start = line_starts[source.line - 1] + source.column - 1
    *whole_lines, last_line = source.text.split("\n")
    last_start = line_starts[source.line - 1 + len(whole_lines)] if whole_lines else start
    return start, last_start + len(last_line)
