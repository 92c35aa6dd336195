"""Tracking each game's confirmed versions in the history, to find files that have lost something.

A version is confirmed once a scorer's save or an organiser's change has put it in the history.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Protocol

from ..files.folders import EVENT_FILE
from ..files.history import History, HistoryEntry, Replacement, key_of
from ..files.snapshot import GameKey, Slot
from ..formats.text.writer import game_text
from ..record.ending import OPEN
from ..record.same_game import Outline
from ..tournament.seating import round_of_file
from .versions import Version, game_falls_behind, settings_fall_behind

DeskAnswer = Literal["open", "granted", "declined"]


class Confirmed(NamedTuple):
    """A version of a game or of `event.toml` that the history confirms, with earlier versions."""

    version: Version
    earlier: tuple[Version, ...] = ()


@dataclass(eq=False)
class Trail:
    """The confirmed versions that the history holds for one game, or for `event.toml`.

    `last` is the latest. `written_over` keeps each confirmed version that the file had already lost
    when it was saved again.
    """

    id: str
    file: str
    last: Confirmed
    written_over: list[Confirmed] = field(default_factory=list)
    first_key: GameKey | None = None  # finds the game as it was before it had a GameId
    last_scored: Version | None = None  # the last version that was scored on a phone

    def lost_in(self, present: Version) -> list[Confirmed]:
        """Return the confirmed versions that `present` has lost something of, the latest first."""
        return self._missing_from(present, [self.last, *self.written_over])

    def _missing_from(self, present: Version, confirmed: list[Confirmed]) -> list[Confirmed]:
        falls_behind = settings_fall_behind if self.file == EVENT_FILE else game_falls_behind
        return [
            one
            for one in confirmed
            if present.text != one.version.text and falls_behind(present, *one)
        ]

    def add_write(self, write: Replacement, is_settled: bool) -> None:
        """Make a write from the history the latest confirmed version."""
        after, (last, earlier) = Version(write.after), self.last
        found = [] if write.before in (None, last.text) else [Version(write.before)]
        lost = self.lost_in(found[0]) if found else self.written_over
        passed = [one for one in (last, *found) if one.text]
        if write.file != EVENT_FILE:  # an earlier stage of the same game adds nothing
            passed = [one for one in passed if not one.is_start_of(after)]
        self.file, self.last = write.file, Confirmed(after, (*earlier, *passed))
        still_open = [] if is_settled else lost
        self.written_over = self._missing_from(after, still_open)

    def is_last(self, slot: Slot) -> bool:
        return text_of(slot) == self.last.version.text


def text_of(slot: Slot | None) -> str | None:
    return game_text(slot.game) if slot and slot.game else None


class Behind(NamedTuple):
    """A game, or `event.toml`, whose present version lacks something that the history confirmed."""

    trail: Trail
    confirmed: list[Confirmed]
    present: Version
    slot: Slot | None = None

    @property
    def file(self) -> str:
        return self.slot.origin.file if self.slot else self.trail.file


class Request(NamedTuple):
    """A change that a scorer was not allowed to save, with the organiser's answer to it."""

    write: Replacement
    answer: DeskAnswer = "open"

    @property
    def key(self) -> str:
        return key_of("request", self.write.ids, self.write.after)


class RecordFiles(Protocol):
    """Access to the games in a folder's files, so that they can be compared with its history."""

    @property
    def is_event(self) -> bool: ...

    def slots_of(self, name: str) -> list[Slot] | None:
        """Return a file's games, or None if the file cannot be read.

        Returning the same list object while the file is unchanged saves comparing it again.
        """

    def names_with(self, id: str) -> list[str]:
        """Return the names of the files that hold a game with this GameId."""


class _Compared(NamedTuple):
    slots: list[Slot] | None
    found: dict[str, Slot]
    behind: list[Behind]
    is_all_here: bool


class Ledger:
    """An index of a history: each game's saved versions, and scorers' requests for approval.

    It is updated as the history grows. `changes` goes up with every entry that is read, and
    `desk_changes` only with entries that concern the organiser.
    """

    def __init__(self, history: History) -> None:
        self.history, self.changes, self.desk_changes = history, 0, 0
        self._start()

    def _start(self) -> None:
        self._resets, self._read = self.history.resets, 0
        self.has_paired = False
        self.trails: dict[str, Trail] = {}  # by GameId, or for event.toml by its file name
        self.requests: dict[tuple[str, str], Request] = {}  # the latest, by GameId and asker
        self._in_file: dict[str, dict[str, Trail]] = defaultdict(dict)
        self._compared: dict[str, _Compared] = {}
        self._last_changes: dict[str, dict[frozenset[str], str]] = defaultdict(dict)

    def follow(self) -> None:
        """Process the history entries that are new since the last call."""
        entries = self.history.entries
        has_undo = any(entry.is_undo for entry in entries[self._read :])
        if has_undo or self._resets != self.history.resets:
            self._start()
            self.changes += 1
            self.desk_changes += 1
        for entry in _in_force(entries[self._read :]):
            is_of_request = self._follow_requests(entry)
            is_settled = bool(entry.settles) or entry.set_aside == EVENT_FILE
            settings = [Replacement(EVENT_FILE, *entry.settings)] if entry.settings else []
            for write in entry.settles or (*entry.versions, *settings):
                # A phone may go on scoring an unfinished game once the desk grants its request.
                goes_on = is_of_request and (write.after or "").endswith("\n*\n")
                self._follow_write(write, is_settled, is_scored=goes_on or not entry.change)
            self.changes += 1
            self.has_paired |= bool(entry.pairs)
            self.desk_changes += bool(entry.change or is_of_request)
            if entry.change:
                self._remember_change(entry)
        self._read = len(entries)

    def _follow_requests(self, entry: HistoryEntry) -> bool:
        """Update the scorers' requests from a history entry, and return whether any changed.

        An entry may make a request, answer a request, or be a save that makes a request obsolete.
        """
        before = dict(self.requests)
        for asked, request in before.items():
            saves = () if entry.change else (Version(write.after) for write in entry.versions)
            if request.key == entry.set_aside:
                answer: DeskAnswer = "granted" if entry.versions else "declined"
                self.requests[asked] = request._replace(answer=answer)
            elif request.write.after and any(map(Version(request.write.after).is_start_of, saves)):
                del self.requests[asked]
        if entry.request:
            (was, id), request = entry.request.ids, Request(entry.request)
            self.requests[id or was or request.key, entry.asker] = request
        return self.requests != before

    def _remember_change(self, entry: HistoryEntry) -> None:
        self._last_changes.pop(str(entry.pairs), None)
        for write in () if entry.pairs or entry.settles else entry.versions:
            for slot in filter(None, (Version(write.before).slot, Version(write.after).slot)):
                self._last_changes[slot.outline.round][slot.outline.players] = entry.change

    def last_change(self, game: Outline) -> str | None:
        """Return the description of the organiser's last change to a game's board, if any.

        Only changes since the round was paired count.
        """
        return self._last_changes.get(game.round, {}).get(game.players)

    def _follow_write(self, write: Replacement, is_settled: bool, is_scored: bool) -> None:
        was, id = (EVENT_FILE, EVENT_FILE) if write.file == EVENT_FILE else write.ids
        if was and id and was != id:  # a new board, or a pasted game that a phone gave its own id
            if not is_scored:
                self._follow_write(Replacement(write.file, write.before), is_settled, is_scored)
            write, was = Replacement(write.file, None, write.after), ""
        if is_settled and not (was or id):
            was = self._id_named_by(write.follows)
        if not (id := id or was):
            return  # a game without a GameId is not followed
        if not (trail := self.trails.get(id)):
            trail = Trail(id, write.file, Confirmed(first := Version(write.before)))
            if not was and (slot := first.slot):
                like = None if write.others else slot.outline
                trail.first_key = GameKey(write.file, 1, id, slot.revision, like)
        if trail.file != write.file:  # otherwise it keeps its place in the list of losses
            self._in_file[trail.file].pop(id, None)
            self._compared.pop(trail.file, None)
        trail.add_write(write, is_settled)
        if is_scored and not is_settled:
            trail.last_scored = trail.last.version
        self.trails[id] = self._in_file[trail.file][id] = trail
        self._compared.pop(trail.file, None)

    def _id_named_by(self, follows: str) -> str:
        """Return the GameId that a write's `follows` field refers to, or "" if none is known.

        Version 1.2 stored a digest of the game's last text there, and not the GameId.
        """
        if follows in self.trails:
            return follows
        marks = {key_of(t.file, t.last.version.text, True): id for id, t in self.trails.items()}
        return marks.get(follows, "")

    def was_scored(self, slot: Slot) -> bool:
        """Return whether a game was scored on a phone, and has no result from anywhere else."""
        trail, game = self.trails.get(slot.outline.id), slot.game
        if not (trail and game):  # without a history, any unfinished game with a GameId counts
            return bool(slot.outline.id and game and game.result == OPEN)
        if not (scored := trail.last_scored):
            return False
        return game.result == OPEN or bool(scored.game and scored.game.result == game.result)

    def is_given_up(self, slot: Slot) -> bool:
        """Return whether the history records this game as removed, although a file has it again."""
        trail = self.trails.get(slot.outline.id)
        return bool(trail and not trail.last.version.text)

    def games_behind(self, files: RecordFiles) -> list[Behind]:
        """Return the games for which the files have lost something that the history confirmed.

        Such a game is outdated in its file, is missing, or is back after it was removed.
        """
        self.follow()
        names = [name for name in self._in_file if name != EVENT_FILE]
        for name in names:
            slots, known = files.slots_of(name), self._compared.get(name)
            if not (known and known.slots is slots and known.is_all_here):
                self._compared[name] = self._compare(name, slots, files)
        return [one for name in names for one in self._compared[name].behind]

    def settings_behind(self, text: str) -> list[Behind]:
        """Return `event.toml` as outdated if this text of it lacks something that was confirmed.

        This does not call `follow`, since the server counts the standings in another thread.
        """
        trail, present = self.trails.get(EVENT_FILE), Version(text)
        return [Behind(trail, lost, present)] if trail and (lost := trail.lost_in(present)) else []

    def slot_of(self, id: str) -> Slot | None:
        """Return where `games_behind` last found a game, even if the game has lost its GameId."""
        compared = self._compared.get(self.trails[id].file) if id in self.trails else None
        return compared.found.get(id) if compared else None

    def id_of(self, slot: Slot) -> str:
        """Return a game's GameId, or the GameId it had before an outdated save removed the tag."""
        if slot.outline.id or not (compared := self._compared.get(slot.origin.file)):
            return slot.outline.id
        return next((id for id, one in compared.found.items() if one.origin == slot.origin), "")

    def _compare(self, name: str, slots: list[Slot] | None, files: RecordFiles) -> _Compared:
        compared = _Compared(slots, {}, [], True)
        if slots is None:
            return compared
        by_text = {f"{slot.entry.source.text}\n": slot for slot in reversed(slots)}
        for id, trail in self._in_file[name].items():
            last = trail.last.version
            exact = by_text.get(last.text or "")
            slot = exact or _found(trail, slots)
            if last.text and not slot:
                compared = compared._replace(is_all_here=False)
                # A backup does not stand in for a round's own file.
                if not (files.is_event and round_of_file(name)):
                    moved = (files.slots_of(other) or [] for other in files.names_with(id))
                    slot = _found(trail, [one for own in moved for one in own])
            if slot:
                compared.found[id] = slot
            present = last if exact else Version(text_of(slot))
            is_faulty = slot and not present.text  # a faulty game is reported as faulty, not lost
            if not is_faulty and (lost := trail.lost_in(present)):
                compared.behind.append(Behind(trail, lost, present, slot))
        return compared


def _found(trail: Trail, slots: list[Slot]) -> Slot | None:
    with_id = [slot for slot in slots if slot.outline.id == trail.id]
    if with_id:
        last = trail.last.version.slot if with_id[1:] else None
        return GameKey.of(last).among(with_id) if last else with_id[0]
    last, key = trail.last.version.slot, trail.first_key
    if last and not (key and last.outline.id):
        key = replace(GameKey.of(last), id=trail.id)
    return (key if last else replace(key, like=None)).among(slots) if key else None


def _in_force(entries: list[HistoryEntry]) -> Iterator[HistoryEntry]:
    """Yield the history's entries, leaving out undone answers to losses and requests.

    Those losses and requests then count as open again.
    """
    changes: list[int] = []
    void = set[int]()
    for at, entry in enumerate(entries):
        if entry.is_undo and changes:
            undone = changes.pop()
            if entries[undone].settles or entries[undone].set_aside:
                void |= {undone, at}
        elif entry.change and not entry.is_undo:
            changes.append(at)
    return (entry for at, entry in enumerate(entries) if at not in void)
