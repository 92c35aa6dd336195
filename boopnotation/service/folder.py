"""The served folder as it was last seen, and its table. Its files are the only store."""

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import BoopError
from ..files.folders import (
    EVENT_FILE,
    Exports,
    is_list_of_results,
    is_record,
    is_shown,
    names_in,
    natural_order,
)
from ..files.history import Entry, History, Version
from ..files.snapshot import LastSeen, Slot, Snapshot
from ..findings.counted import CountedRecord
from ..findings.standings import Standings
from ..formats.text.writer import game_text
from ..organising.confirmed import Ledger, Loss, Trail
from ..organising.counting import count
from ..organising.folder import (
    EventFolder,
    RecordAsRead,
    entry_of,
    faulty_entry,
    read_entries,
    settings_in,
)
from ..organising.season import Season
from ..record.diagnostics import Diagnostic, Fault, Origin, RecordError
from ..record.ending import OPEN
from ..record.game import Game
from ..record.words import game_details
from ..tournament.notes import TableNotes
from ..tournament.records import Record, faulty_record, record_of
from ..tournament.seating import round_of_file
from ..tournament.standings import Tally, rank_players

_NO_SLOTS: list[Slot] = []


class NoSuchGameError(BoopError):
    def __init__(self) -> None:
        super().__init__("This game is no longer in the folder.")


class ListedFile:
    """One file's games, sorted as the hall shows them."""

    def __init__(self, snapshot: Snapshot, earlier: "ListedFile | None" = None) -> None:
        self.snapshot = snapshot
        self.stamp: object = None
        self.problems = list(snapshot.problems)
        self.playing: list[Slot] = []
        self.finished: list[Slot] = []
        self.order: dict[str, str] = {}  # by revision
        known = earlier.order if earlier else {}
        for slot in snapshot.slots:
            if isinstance(game := slot.content, Game):
                (self.playing if game.result == OPEN else self.finished).append(slot)
                order = known.get(slot.revision) or natural_order(game_details(game))[0]
                self.order[slot.revision] = order
            else:
                self.problems.append(game)
        self.revisions = {slot.revision for slot in snapshot.slots}
        self.ids = {slot.outline.id for slot in snapshot.slots} - {""}

    @cached_property
    def results(self) -> object:
        return [(slot.origin.game, slot.revision) for slot in self.finished]

    @cached_property
    def pairings(self) -> object:
        games = [(slot.outline.names, bool(slot.outline.squares)) for slot in self.playing]
        return games, self.problems


class Look(NamedTuple):
    changed: list[str]
    others: dict[str, object]
    errors: list[OSError]


class ServedFolder:
    """Counts its changes, so that whoever shows it redoes only what they touch."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.resolve()
        self.changes = self.table_changes = 0
        self.others: dict[str, object] = {}  # the stamps of files that are no records
        self.unreadable: list[Diagnostic] = []
        self._files: dict[str, ListedFile] = {}
        self._unsettled: dict[str, ListedFile] = {}
        self._with_id: dict[str, set[str]] = defaultdict(set)
        self.history = History(self.path)
        self.ledger = Ledger(self.history)
        self.losses: list[Loss] = []  # as of the last `compare`
        self._compared: tuple[int, int] | None = None
        self._unread: set[Path] = set()

    def files(self) -> list[ListedFile]:
        return list(self._files.values())

    def unsettled(self) -> list[ListedFile]:
        """The files with a game being played, or with a problem."""
        return list(self._unsettled.values())

    def last_seen(self, name: str) -> ListedFile | None:
        return self._files.get(name)

    def slot_at(self, origin: Origin) -> Slot | None:
        file = self._files.get(origin.file)
        return next(iter(file.snapshot.slots[origin.game - 1 :]), None) if file else None

    def games(self) -> Iterator[tuple[Slot, Game]]:
        slots = (slot for file in self.files() for slot in file.snapshot.slots)
        return ((slot, slot.content) for slot in slots if isinstance(slot.content, Game))

    def slots_in(self, name: str) -> list[Slot]:
        with suppress(NoSuchGameError):
            return self.file(name).snapshot.slots
        return []

    def names_with(self, id: str) -> list[str]:
        return sorted(self._with_id.get(id, ()))

    def file(self, name: str) -> ListedFile:
        """As it is now."""
        path, name = self._located(name)
        stamp, known = _stamp(path), self._files.get(name)
        if not stamp or not path.is_file():
            self._put(name, None)
            raise NoSuchGameError
        if known and known.stamp == stamp:
            return known
        snapshot = known.snapshot.afresh() if known else Snapshot.read(path, name)
        listed = known if known and snapshot is known.snapshot else ListedFile(snapshot, known)
        listed.stamp = stamp
        self._put(name, listed)
        return listed

    def rewrite(self, name: str, change: Callable[[Snapshot], Snapshot]) -> Snapshot:
        """The file need not exist."""
        path, name = self._located(name)
        known = self._files.get(name)
        if not known and "/" in name:
            path.parent.mkdir(parents=True, exist_ok=True)
        snapshot = (known.snapshot if known else Snapshot(path, name, None)).rewrite(change)
        if not known or snapshot is not known.snapshot:
            self._put(name, None if snapshot.data is None else ListedFile(snapshot, known))
        return snapshot

    def look(self) -> Look:
        """At the files' times and sizes. It changes nothing, so it need not wait its turn."""
        errors: list[OSError] = []
        names, root = set(names_in(self.path, errors.append)), f"{self.path}{os.sep}"
        changed, others = [], {}
        for name in names | set(self._files):
            stamp, known = _stamp(root + name), self._files.get(name)
            if not is_record(name):
                others[name] = stamp
            elif not known or not stamp or known.stamp != stamp:
                changed.append(name)
        return Look(changed, others, errors)

    def catch_up(self, look: Look | None = None) -> None:
        """With what others have changed."""
        changed, others, errors = look or self.look()
        for name in changed:
            try:
                self.file(name)
            except NoSuchGameError:
                continue
            except OSError as error:
                errors.append(error)
        unreadable = sorted(map(_unreadable, errors), key=str)
        if (others, unreadable) != (self.others, self.unreadable):
            self.others, self.unreadable = others, unreadable
            self.table_changes += 1
            self.changes += 1
        self._unread = {Path(error.filename or "") for error in errors}
        self.history.catch_up()
        self._compared = self._compared or (-1, -1)
        self.compare()

    def compare(self) -> None:
        """The files, as they were last seen, with the history."""
        if not self._compared:
            return self.catch_up()
        if self._compared[0] != self.changes:
            self.history.catch_up()  # the organiser may have made the change
        organised = self.ledger.organised
        self.ledger.follow()
        if self._compared != (self.changes, self.ledger.changes):
            before, self.losses = self.losses, self.ledger.losses(self)
            keys = [[loss.key for loss in losses] for losses in (before, self.losses)]
            if keys[0] != keys[1] or organised != self.ledger.organised:
                self.table_changes += 1
                self.changes += 1
            self._compared = self.changes, self.ledger.changes
        return None

    def slots_of(self, name: str) -> list[Slot] | None:
        if file := self._files.get(name):
            return file.snapshot.slots
        is_unread = any((self.path / name).is_relative_to(one) for one in self._unread)
        return None if is_unread else _NO_SLOTS

    def elsewhere(self, seen: LastSeen) -> Slot | None:
        if round_of_file(seen.file) and EVENT_FILE in self.others:
            return None  # a backup does not stand in for it
        if seen.id:
            files = [self._files[name] for name in self.names_with(seen.id) if name != seen.file]
        else:
            files = [file for file in self.files() if seen.revision in file.revisions]
        return seen.among([slot for file in files for slot in file.snapshot.slots])

    def confirm(self, trail: Trail | None, before: Slot | None, after: Slot | None) -> None:
        """A scorer's save, which is on disk. `trail` is the game's so far."""
        was, now = (
            game_text(slot.content) if slot and isinstance(slot.content, Game) else None
            for slot in (before, after)
        )
        own = next(filter(None, (after, before)))
        file = own.origin.file
        others = LastSeen.of(own, self.slots_of(file) or ()).others
        is_last = trail and now and trail.last.text == was
        version = Version(file, None if is_last else was, now, trail.mark if trail else "", others)
        self.record(Entry((version,)))

    def record(self, entry: Entry) -> None:
        self.history.append_or_hold(entry)
        self.compare()

    def _located(self, name: str) -> tuple[Path, str]:
        try:
            path = (self.path / name).resolve()
            own_name = path.relative_to(self.path).as_posix()
        except (ValueError, RuntimeError, OSError):
            raise NoSuchGameError from None
        if not is_record(own_name):
            raise NoSuchGameError
        return path, own_name

    def _put(self, name: str, now: ListedFile | None) -> None:
        before = self._files.get(name)
        if now is before or not all(map(is_shown, name.split("/"))):
            return
        ids_before, ids_now = (one.ids if one else set() for one in (before, now))
        for id in ids_before - ids_now:
            self._with_id[id].remove(name)
        for id in ids_now - ids_before:
            self._with_id[id].add(name)
        is_unsettled = now and (now.playing or now.problems)
        for index, kept in ((self._files, now), (self._unsettled, is_unsettled and now)):
            if kept:
                index[name] = kept
            else:
                index.pop(name, None)
        has_new_results = (before.results if before else []) != (now.results if now else [])
        has_same_pairings = before and now and before.pairings == now.pairings
        self.table_changes += has_new_results or not has_same_pairings
        self.changes += 1


def _stamp(path: Path | str) -> object:
    with suppress(OSError):
        status = os.stat(path)  # noqa: PTH116 - making a Path takes longer than this
        return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size
    return None


def _unreadable(error: OSError) -> Diagnostic:
    fault = Fault("unreadable", f"This cannot be read: {error.strerror}.")
    return fault.diagnostic(Path(error.filename or "").name)


@dataclass(frozen=True)
class Others:
    """What the files that are no records hold."""

    entries: list[RecordAsRead]
    notes: list[Diagnostic]
    exports: Exports


class Counting:
    def __init__(self, folder: ServedFolder) -> None:
        self._folder = folder
        self._event: tuple[int, EventFolder | Diagnostic | None] = (-1, None)
        self._others: tuple[object, Others] | None = None
        self._records: dict[tuple[Origin, str], Record] = {}  # by place and revision
        self._in_season = lru_cache(1)(self._in_season_now)

    def event(self) -> EventFolder | Diagnostic | None:
        """Or else the mistake in its file, or None for an ordinary folder."""
        if EVENT_FILE not in self._folder.others:
            return None
        if self._event[0] != (changes := self._folder.table_changes):
            self._event = changes, self._event_now()
        return self._event[1]

    def table(self) -> Standings:
        if isinstance(event := self.event(), EventFolder):
            return event.public_state().table
        if event:
            return Standings((), [event])
        if self._has_events():
            return self._season("match")[0]
        entries, notes = self._entries(is_event=False)
        return rank_players((record for record, _ in entries), "match", None, notes)

    def counted(self, slots: Collection[Slot]) -> list[CountedRecord | None]:
        """Return how the count sees each of these sound games; None if it does not count."""
        if isinstance(event := self.event(), EventFolder):
            counted, root = event.state.counted, ""
        elif self._has_events() and not event:
            counted, root = (
                self._in_season(self._folder.table_changes),
                f"{self._folder.path}{os.sep}",
            )
        else:
            counted, root = self._among_their_players(slots), ""
        by_place = {(Path(origin.file), origin.game): one for origin, one in counted.items()}
        return [by_place.get((Path(root + slot.origin.file), slot.origin.game)) for slot in slots]

    def _in_season_now(self, _: int) -> dict[Origin, CountedRecord]:
        try:
            return self._season("game")[1].counted()
        except (BoopError, OSError):  # the standings say what is wrong
            return {}

    def _among_their_players(self, slots: Collection[Slot]) -> dict[Origin, CountedRecord]:
        """Only the same players' records can change a game's result, so no others are counted."""
        pairs = {frozenset(slot.outline.names[:2]) for slot in slots}
        known, self._records = self._records, {}
        for slot, game in self._folder.games():
            if frozenset(slot.outline.names[:2]) in pairs:
                key = slot.origin, slot.revision
                self._records[key] = known.get(key) or record_of(game, slot.origin)
        return count(Season.in_source(()), self._records.values(), TableNotes())[1].counted()

    def _has_events(self) -> bool:
        return any(name.endswith(f"/{EVENT_FILE}") for name in self._folder.others)

    def _season(self, by: str) -> tuple[Standings, Tally]:
        season, notes = Season.in_source(self._folder.path), TableNotes()
        reading = season.reading({"on_diagnostic": notes.report})
        return count(season, reading.map_with_origins(record_of, salvage=faulty_record), notes, by)

    def _event_now(self) -> EventFolder | Diagnostic | None:
        try:
            settings = settings_in(self._folder.path)
        except RecordError as error:
            return replace(error.diagnostic, file=EVENT_FILE)
        except (BoopError, OSError):  # it is being replaced, and will be noticed again
            return None
        return EventFolder.of(
            self._folder.path,
            settings,
            *self._entries(is_event=True),
            self._folder.history,
            self._folder.path,
            self._folder.losses,
        )

    def _entries(self, is_event: bool) -> tuple[list[RecordAsRead], TableNotes]:
        others, notes = self._others_now(is_event), TableNotes()
        entries, exported, problems = [], set[str](), [*self._folder.unreadable, *others.notes]
        for file in sorted(self._folder.files(), key=lambda one: natural_order(one.snapshot.name)):
            problems += file.snapshot.problems
            for slot in file.snapshot.slots:
                if isinstance(game := slot.content, Game):
                    entries.append(entry_of(game, slot.origin))
                    exported.update(others.exports.starting_with(game))
                else:
                    entries.append(faulty_entry(slot.entry.written(), game, slot.origin))
        for warning in others.exports.not_read(exported):
            name = Path(warning.file or "").relative_to(self._folder.path).as_posix()
            problems.append(replace(warning, file=name))
        for problem in problems:
            notes.note(problem)
        return entries + others.entries, notes

    def _others_now(self, is_event: bool) -> Others:
        stamps = self._folder.others
        if not self._others or self._others[0] != stamps:
            paths = [self._folder.path / name for name in sorted(stamps) if name != EVENT_FILE]
            lists = [path for path in paths if is_event and is_list_of_results(path)]
            notes = TableNotes()
            entries = read_entries(lists, {}, notes)
            exports = Exports(path for path in paths if path not in lists)
            self._others = stamps, Others(entries, notes.listed, exports)
        return self._others[1]
