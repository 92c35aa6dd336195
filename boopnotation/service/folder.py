"""An in-memory copy of the served folder's games. The files remain the only lasting store."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import BoopError
from ..files.folders import EVENT_FILE, is_record, is_shown, names_in, natural_order
from ..files.history import History, HistoryEntry, Replacement
from ..files.snapshot import Slot, Snapshot, lookalikes
from ..organising.confirmed import Ledger, text_of
from ..organising.losses import Loss, losses_of
from ..record.diagnostics import Diagnostic, Fault, Origin
from ..record.ending import OPEN
from ..record.game import Game
from ..record.words import game_details
from ..tournament.seating import round_file

_NO_SLOTS: list[Slot] = []


class NoSuchGameError(BoopError):
    def __init__(self) -> None:
        super().__init__("This game is no longer in the folder.")


class ListedFile:
    """One file's games, divided into unfinished and finished, with its problems and sort keys."""

    def __init__(self, snapshot: Snapshot, earlier: "ListedFile | None" = None) -> None:
        self.snapshot = snapshot
        self.stamp: object = None
        self.problems = list(snapshot.problems)
        self.playing: list[Slot] = []
        self.finished: list[Slot] = []
        self.order: dict[str, str] = {}  # the hall's sort key for each game, by revision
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


class FolderScan(NamedTuple):
    """The result of scanning the folder for changes.

    `changed` names the record files that seem to have changed. `others` has the stamp (inode, times
    and size) of every file that is no record.
    """

    changed: list[str]
    others: dict[str, object]
    errors: list[OSError]


class _ChangeCounts(NamedTuple):
    folder: int
    ledger: int


class ServedFolder:
    """A folder's games, held in memory, with counters of changes by which replies are cached.

    `changes` goes up with any change, and `table_changes` with any that may affect the standings.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder.resolve()
        self.changes = self.table_changes = 0
        self.others: dict[str, object] = {}  # the stamps of files that are no records
        self.unreadable: list[Diagnostic] = []
        self._files: dict[str, ListedFile] = {}
        self._playing_or_faulty: dict[str, ListedFile] = {}
        self._with_id: dict[str, set[str]] = defaultdict(set)
        self.history = History(self.path)
        self.ledger = Ledger(self.history)
        self.losses: list[Loss] = []  # as of the last `update_losses`
        self._compared: _ChangeCounts | None = None  # as of the last `update_losses`
        self._unread: set[Path] = set()
        self._desk_changes = -1

    @property
    def is_event(self) -> bool:
        """Return whether the folder holds an event, even if its `event.toml` has been deleted."""
        is_paired = self.ledger.has_paired and round_file(1) in self._files
        return EVENT_FILE in self.others or is_paired

    def files(self) -> list[ListedFile]:
        return list(self._files.values())

    def playing_or_faulty(self) -> list[ListedFile]:
        """Return the files with a game being played, or with a problem."""
        return list(self._playing_or_faulty.values())

    def last_seen(self, name: str) -> ListedFile | None:
        return self._files.get(name)

    def slot_at(self, origin: Origin) -> Slot | None:
        file = self._files.get(origin.file)
        return next(iter(file.snapshot.slots[origin.game - 1 :]), None) if file else None

    def games(self) -> Iterator[tuple[Slot, Game]]:
        slots = (slot for file in self.files() for slot in file.snapshot.slots)
        return ((slot, slot.content) for slot in slots if isinstance(slot.content, Game))

    def slots_in(self, name: str) -> list[Slot]:
        """Return a file's games as they are on disk now, or none if there is no such file."""
        with suppress(NoSuchGameError):
            return self.file(name).snapshot.slots
        return []

    def names_with(self, id: str) -> list[str]:
        return sorted(self._with_id.get(id, ()))

    def file(self, name: str) -> ListedFile:
        """Return a file's games, reading the file again if it has changed on disk."""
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
        """Apply a change to a file, which need not exist yet, and return the file as written."""
        path, name = self._located(name)
        known = self._files.get(name)
        if not known and "/" in name:
            path.parent.mkdir(parents=True, exist_ok=True)
        snapshot = (known.snapshot if known else Snapshot(path, name, None)).rewrite(change)
        if not known or snapshot is not known.snapshot:
            self._put(name, None if snapshot.data is None else ListedFile(snapshot, known))
        return snapshot

    def scan(self) -> FolderScan:
        """Find the files whose times or sizes have changed.

        This alters nothing in memory, so it can run while requests are being answered.
        """
        errors: list[OSError] = []
        names, root = set(names_in(self.path, errors.append)), f"{self.path}{os.sep}"
        changed, others = [], {}
        for name in names | set(self._files):
            stamp, known = _stamp(root + name), self._files.get(name)
            if not is_record(name):
                others[name] = stamp
            elif not known or not stamp or known.stamp != stamp:
                changed.append(name)
        return FolderScan(changed, others, errors)

    def catch_up(self, scan: FolderScan | None = None) -> None:
        """Read again the files and the history that other programs have changed."""
        changed, others, errors = scan or self.scan()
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
        self._compared = self._compared or _ChangeCounts(-1, -1)
        self.update_losses()

    def update_losses(self) -> None:
        """Update `losses`: what the history has confirmed, but the files as last seen lack."""
        if not self._compared:
            return self.catch_up()
        if self._compared.folder != self.changes:
            self.history.catch_up()  # the organiser may have made the change
        desk_changes = self.ledger.desk_changes
        self.ledger.follow()
        if self._compared != _ChangeCounts(self.changes, self.ledger.changes):
            before, self.losses = self.losses, losses_of(self.ledger.games_behind(self))
            old, new = ([(loss.key, loss.what) for loss in own] for own in (before, self.losses))
            if old != new or desk_changes != self.ledger.desk_changes:
                self.table_changes += 1
                self.changes += 1
            self._compared = _ChangeCounts(self.changes, self.ledger.changes)
        return None

    def catch_up_with_desk(self) -> None:
        """Read the organiser's latest changes now, without waiting for the next scan."""
        self.history.catch_up()
        self.update_losses()
        if self._desk_changes != self.ledger.desk_changes:
            self.catch_up()
            self._desk_changes = self.ledger.desk_changes

    def slots_of(self, name: str) -> list[Slot] | None:
        """Return a file's games as they were last seen, or None if the file could not be read."""
        if file := self._files.get(name):
            return file.snapshot.slots
        is_unread = any((self.path / name).is_relative_to(one) for one in self._unread)
        return None if is_unread else _NO_SLOTS

    def confirm(self, before: Slot | None, after: Slot | None) -> None:
        """Add a scorer's save to the history.

        The save is already on disk, and stands even if the history cannot be written.
        """
        own, was, now = next(filter(None, (after, before))), text_of(before), text_of(after)
        trail, others = self.ledger.trails.get(own.outline.id), list[str]()
        if trail and now and trail.last.version.text == was:
            was = None
        elif before and not before.outline.id:
            alike = lookalikes(before, self.slots_of(own.origin.file) or ())
            others = [slot.revision for slot in alike[:1]]
        entry = HistoryEntry(1, (Replacement(own.origin.file, was, now, (*others,)),))
        try:
            self.history.append(entry)
        except OSError:
            self.history.entries.append(entry)  # so that at least this process knows
        self.update_losses()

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
        """Replace or remove a file in memory, and update the indexes and the change counters."""
        before = self._files.get(name)
        if now is before or not all(map(is_shown, name.split("/"))):
            return
        ids_before, ids_now = (one.ids if one else set() for one in (before, now))
        for id in ids_before - ids_now:
            self._with_id[id].remove(name)
        for id in ids_now - ids_before:
            self._with_id[id].add(name)
        is_listed = now and (now.playing or now.problems)
        for index, kept in ((self._files, now), (self._playing_or_faulty, is_listed and now)):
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
