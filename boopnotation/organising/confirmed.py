"""Each game's last confirmed version, by the history, and which files have lost something of it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol

from ..engine.errors import UsageError
from ..files.history import Entry, History, Version
from ..files.replacing import FileChangedError
from ..files.snapshot import LastSeen, Slot, Snapshot
from ..formats.text.writer import game_text
from ..record.diagnostics import Diagnostic, Fault, RecordError
from ..record.game import Game
from ..record.same_game import Outline, may_have_become
from ..record.words import counted, game_details, game_title
from .lost_parts import Part, lost_parts, with_parts

PUTTING_BACK = "`boop event restore` puts it back, and with --accept leaves the file as it is"


class Text:
    """One version of a game, which is read only if it has to be compared."""

    def __init__(self, text: str | None) -> None:
        self.text = text

    @cached_property
    def slot(self) -> Slot | None:
        data = (self.text or "").encode(errors="replace")
        return next(iter(Snapshot(Path(), "the history", data).slots), None)

    @property
    def game(self) -> Game | None:
        return self.slot.content if self.slot and isinstance(self.slot.content, Game) else None

    def is_start_of(self, later: "Text") -> bool:
        words = (self.text or "").split()[:-1]
        return (later.text or "").split()[: len(words)] == words


class Claim(NamedTuple):
    """A confirmed version. If the game went on from another, `parts` are what that one lacked."""

    confirmed: Text
    earlier: tuple[Text, ...]
    parts: frozenset[Part] | None = None

    def lost_in(self, now: Game | None) -> dict[Part, str]:
        lost = lost_parts(self.confirmed.game, self.earlier_games(), now)
        return {part: lost[part] for part in lost if self.parts is None or part in self.parts}

    def earlier_games(self) -> list[Game]:
        return [one.game for one in self.earlier if one.game]


@dataclass(eq=False)
class Trail:
    """One game through the history. `unmet` is what it had lost before its last version."""

    file: str
    last: Text
    earlier: tuple[Text, ...] = ()
    unmet: list[Claim] = field(default_factory=list)
    others: tuple[str, ...] = ()  # as in `LastSeen`

    @property
    def mark(self) -> str:
        return mark_of(self.file, self.last.text or self.latest.text, bool(self.last.text))

    @property
    def latest(self) -> Text:
        """Also of a game that has been removed."""
        return next((one for one in (self.last, *self.earlier[::-1]) if one.text), self.last)

    def is_last(self, slot: Slot | None) -> bool:
        if (slot and f"{slot.entry.source.text}\n") == self.last.text:
            return True
        return bool(slot and slot.content == self.last.game)

    def go_on(self, version: Version, is_settled: bool) -> None:
        after, made_from = Text(version.after), []
        if version.before not in (None, self.last.text):
            made_from = [Text(version.before)]
            claim = Claim(self.last, self.earlier)
            self.unmet.append(claim._replace(parts=frozenset(claim.lost_in(made_from[0].game))))
        self.unmet = [
            claim._replace(parts=frozenset(lost))
            for claim in (self.unmet if after.text and not is_settled else ())
            if (lost := claim.lost_in(after.game))
        ]
        self.earlier += tuple(one for one in (self.last, *made_from) if not one.is_start_of(after))
        self.file, self.last, self.others = version.file, after, version.others

    def ways_to_find(self) -> Iterator[LastSeen]:
        """An outdated save may have taken away all that the last version is known by."""
        for slot in filter(None, (one.slot for one in (self.latest, *self.earlier))):
            like = slot.outline
            yield LastSeen(self.file, 1, like.id, slot.revision, like, self.others)


class Repair(NamedTuple):
    """Of one game: as it is `now` in its `slot`, and with what it has lost put back."""

    trail: Trail
    slot: Slot | None
    now: Game | None
    restored: Game | None
    words: tuple[str, ...]

    def version(self, file: str, game: Game | None) -> Version:
        before, after = (game_text(one) if one else None for one in (self.now, game))
        before = before or (None if after else self.trail.last.text)  # to tell which has gone
        return Version(file, before, after, self.trail.mark, self.trail.others)


@dataclass(frozen=True)
class Loss:
    """Of one game, or of a file that is gone or back. `what` says it in plain words."""

    key: str
    title: str
    details: str
    what: str
    file: str
    repairs: tuple[Repair, ...]

    def note(self, file: str) -> Diagnostic:
        message = f"A save from elsewhere took back what had been entered. {self.what}"
        return Fault("taken-back", message, hint=PUTTING_BACK).diagnostic(file, None, self.title)

    def put_into(self, file: Snapshot) -> Snapshot:
        last_first = sorted(self.repairs, key=lambda one: -one.slot.origin.game if one.slot else 0)
        for _, slot, _, game, _ in last_first:
            at = slot.origin.game - 1 if slot else len(file.slots)
            if slot and [one.revision for one in file.slots[at : at + 1]] != [slot.revision]:
                raise FileChangedError("The game has just changed. Look, and try again.")
            if not game:
                file = file.without_game(at)
            elif slot or all(one.content != game for one in file.slots):
                file = file.with_game(at, game)
        return file

    def as_put_back(self) -> tuple[Version, ...]:
        return tuple(one.version(self.file, one.restored) for one in self.repairs)

    def as_accepted(self) -> tuple[Version, ...]:
        return tuple(one.version(self.file, one.now) for one in self.repairs)


def losses_with(keys: Iterable[str], losses: list[Loss]) -> list[Loss]:
    wanted = set(keys)
    if found := [loss for loss in losses if loss.key in wanted]:
        return found
    raise UsageError("That is settled already, or has changed since. Look again.")


class Files(Protocol):
    def slots_of(self, name: str) -> list[Slot] | None:
        """The same list for as long as the file is unchanged. None if it cannot be read."""

    def elsewhere(self, seen: LastSeen) -> Slot | None:
        """A game that has left its file."""


class _Compared(NamedTuple):
    slots: list[Slot] | None
    found: dict[Trail, Slot]
    losses: list[Loss]
    is_all_here: bool


class Ledger:
    """Follows a history as it grows. It counts its `changes`, and those `organised`."""

    def __init__(self, history: History) -> None:
        self.history, self.changes, self.organised = history, 0, 0
        self._start()

    def _start(self) -> None:
        self._resets, self._read = self.history.resets, 0
        self._by_mark: dict[str, Trail] = {}
        self._by_id: dict[str, list[Trail]] = defaultdict(list)  # or by file, without a GameId
        self._in_file: dict[str, dict[Trail, None]] = defaultdict(dict)
        self._compared: dict[str, _Compared] = {}
        self._said: dict[str, dict[frozenset[str], str]] = defaultdict(dict)
        self._repairs: dict[Trail, tuple[Slot | None, Repair | None]] = {}

    def follow(self) -> None:
        """The entries that its history has read since."""
        entries = self.history.entries
        has_undo = any(entry.is_undo for entry in entries[self._read :])
        if has_undo or self._resets != self.history.resets:
            self._start()
            self.changes += 1
            self.organised += 1
        for entry in _standing(entries[self._read :]):
            for version in entry.settles or entry.versions:
                self._take(version, entry)
            self.changes += 1
            if entry.change:
                self.organised += 1
                self._remember(entry)
        self._read = len(entries)

    def _remember(self, entry: Entry) -> None:
        self._said.pop(str(entry.pairs), None)
        for version in () if entry.pairs or entry.settles else entry.versions:
            for slot in filter(None, (Text(version.before).slot, Text(version.after).slot)):
                names = slot.outline.names
                self._said[names[3]][frozenset(names[:2])] = entry.change

    def last_change(self, game: Outline) -> str | None:
        """What the organiser last did to these players' board, since its round was paired."""
        return self._said.get(game.names[3], {}).get(frozenset(game.names[:2]))

    def _take(self, version: Version, entry: Entry) -> None:
        file, before, after = version.file, version.before, version.after
        if not version.follows and all(version.ids) and len({*version.ids}) > 1:
            self._take(Version(file, before, None), entry)
            return self._take(Version(file, None, after), entry)
        trail = self._trail_for(version, bool((entry.change and before) or version.follows))
        trail = trail or Trail(file, Text(before))
        self._by_mark.pop(trail.mark, None)
        for name in (trail.file, file):
            self._compared.pop(name, None)
        if trail.file != file:
            self._in_file[trail.file].pop(trail, None)
        trail.go_on(version, bool(entry.settles))
        self._repairs.pop(trail, None)
        self._by_mark[trail.mark], self._in_file[file][trail] = trail, None
        for id, text in zip(version.ids, (before, after), strict=True):
            if text and trail not in (namesakes := self._by_id[id or file]):
                namesakes.append(trail)
        return None

    def _trail_for(self, version: Version, may_be_known: bool) -> Trail | None:
        """The server names it. The organiser's changes only have the text that they found."""
        marks = version.follows, mark_of(version.file, version.before, True)
        if trail := next(filter(None, map(self._by_mark.get, marks)), None):
            return trail
        text = Text(version.before or version.after)
        for trail in self._by_id[max(version.ids) or version.file]:
            is_eligible = (may_be_known and trail.file == version.file) or not trail.last.text
            was, now = (trail.latest.slot, text.slot) if is_eligible else (None, None)
            if was and now and may_have_become(was.outline, now.outline):
                return trail
        return None

    def losses(self, files: Files) -> list[Loss]:
        self.follow()
        for name, trails in self._in_file.items():
            slots, known = files.slots_of(name), self._compared.get(name)
            if not (known and known.slots is slots and known.is_all_here):
                self._compared[name] = self._compare(name, list(trails), slots, files)
        return [loss for name in self._in_file for loss in self._compared[name].losses]

    def trail_of(self, slot: Slot) -> Trail | None:
        """As of the last `losses`."""
        home = self._compared.get(slot.origin.file)
        moved = (one for one in self._compared.values() if not one.is_all_here)
        pairs = (pair for one in (home, *moved) if one for pair in one.found.items())
        return next((trail for trail, own in pairs if own.origin == slot.origin), None)

    def slot_of(self, seen: LastSeen) -> Slot | None:
        """Of a game that has lost all that it was known by. As of the last `losses`."""
        has_twin = seen.revision in seen.others and not seen.id
        for trail in () if has_twin else self._by_id.get(seen.id or seen.file, ()):
            slots = [one.slot for one in (trail.last, *trail.earlier) if one.slot]
            if seen.among(slots) if seen.id else seen.like in [slot.outline for slot in slots]:
                return self._compared[trail.file].found.get(trail)
        return None

    def _compare(
        self, name: str, trails: list[Trail], slots: list[Slot] | None, files: Files
    ) -> _Compared:
        if slots is None:
            return _Compared(None, {}, [], True)
        by_text = {f"{slot.entry.source.text}\n": slot for slot in reversed(slots)}
        found = {one: by_text[one.last.text] for one in trails if one.last.text in by_text}
        unchanged = {slot.origin for slot in found.values()}
        free, is_all_here = [slot for slot in slots if slot.origin not in unchanged], True
        for trail in sorted((t for t in trails if t not in found), key=lambda t: not t.last.text):
            ways = trail.ways_to_find() if free else iter(())
            slot = next(filter(None, (seen.among(free) for seen in ways)), None)
            if slot:
                free = [one for one in free if one is not slot]
            elif trail.last.text:
                slot = next(map(files.elsewhere, trail.ways_to_find()), None)
                slot = slot if slot and slot.origin.file != name else None
                is_all_here = False
            if slot:
                found[trail] = slot
        repairs = list(filter(None, (self._repair(one, found.get(one)) for one in trails)))
        return _Compared(slots, found, list(map(_loss, _grouped(repairs, slots))), is_all_here)

    def _repair(self, trail: Trail, slot: Slot | None) -> Repair | None:
        if trail in self._repairs:
            was, repair = self._repairs[trail]
            if (was and was.revision) == (slot and slot.revision):
                return repair and repair._replace(slot=slot)
        self._repairs[trail] = slot, (repair := _repair(trail, slot))
        return repair


def _standing(entries: list[Entry]) -> Iterator[Entry]:
    """A loss is open again once its settling has been taken back."""
    changes: list[int] = []
    void = set[int]()
    for at, entry in enumerate(entries):
        if entry.is_undo and changes and entries[undone := changes.pop()].settles:
            void |= {undone, at}
        elif entry.change and not entry.is_undo:
            changes.append(at)
    return (entry for at, entry in enumerate(entries) if at not in void)


def _repair(trail: Trail, slot: Slot | None) -> Repair | None:
    if trail.is_last(slot) and not trail.unmet:
        return None
    if isinstance(now := slot.content if slot else None, Diagnostic):
        return None  # it is named as faulty
    game, words = now, dict[str, None]()
    for claim in (Claim(trail.last, trail.earlier), *reversed(trail.unmet)):
        if lost := claim.lost_in(game):
            words |= dict.fromkeys(lost.values())
            restored = claim.confirmed.game
            with suppress(RecordError):  # the others' changes do not fit it
                restored = with_parts(restored, claim.earlier_games(), game, lost)
            game = restored
    return Repair(trail, slot, now, game, tuple(words)) if words else None


def _grouped(repairs: list[Repair], slots: list[Slot]) -> list[list[Repair]]:
    """A file that is gone or back is one loss, and so are boards that took each other's places."""
    gone = [one for one in repairs if not one.slot]
    back = [one for one in repairs if not one.restored]
    if reseated := _players_in(gone) & _players_in(back):
        whole = [one for one in (*gone, *back) if reseated & _players_in([one])]
    else:
        whole = (back if len(back) == len(slots) else []) if slots else gone
    grouped = {one.trail for one in whole}
    return list(filter(None, [whole, *([one] for one in repairs if one.trail not in grouped)]))


def _players_in(repairs: list[Repair]) -> set[str]:
    slots = filter(None, (one.trail.latest.slot for one in repairs))
    return {name for slot in slots for name in slot.outline.names[:2] if name}


def _loss(repairs: list[Repair]) -> Loss:
    first = repairs[0]
    game = first.restored or first.now or Game()
    file = first.slot.origin.file if first.slot else first.trail.file
    what = " ".join(first.words)
    loss = Loss("", game_title(game), game_details(game), what, file, tuple(repairs))
    if repairs[1:]:
        games = [one.restored for one in repairs if one.restored] or [Game()] * len(repairs)
        shared = set.intersection(*(set(game_details(one).split(" · ")) for one in games))
        if first.slot:
            what = "They had been removed, and are back."
        elif repairs[-1].slot:
            what = "An earlier pairing is back instead."
            if moves := sum(len(one.plies) for one in games):
                what += f" What was played is gone: {counted(moves, 'move')}."
        else:
            what = "They are all gone."
        title = f"{counted(len(games), 'game')}, from {loss.title} on" if games[1:] else loss.title
        details = " · ".join(part for part in loss.details.split(" · ") if part in shared)
        loss = replace(loss, title=title, details=details, what=what)
    oldest = first.trail.unmet[0].confirmed if first.trail.unmet else first.trail.latest
    return replace(loss, key=mark_of(file, oldest.text, loss.what))


def mark_of(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
