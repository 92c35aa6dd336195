"""The served folder as it was last seen. Its files are the only store; this saves reading them."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from ..engine.errors import BoopError
from ..files.folders import is_record, is_shown, names_in, natural_order
from ..files.snapshot import Slot, Snapshot
from ..record.diagnostics import Diagnostic, Fault, Origin
from ..record.ending import OPEN
from ..record.game import Game
from ..record.words import game_details

_SHORTEST_REST = 0.25  # seconds between sweeps
_LONGEST_REST = 2
_REST_PER_WORK = 30


class NoSuchGameError(BoopError):
    def __init__(self) -> None:
        super().__init__("This game is no longer in the folder.")


class Listed:
    """One file's games, sorted as the hall shows them."""

    def __init__(self, snapshot: Snapshot, earlier: "Listed | None" = None) -> None:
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
        self.ids = {slot.likeness.id for slot in snapshot.slots} - {""}

    @cached_property
    def results(self) -> object:
        return [(slot.origin.game, slot.revision) for slot in self.finished]

    @cached_property
    def pairings(self) -> object:
        games = [(slot.likeness.names, bool(slot.likeness.squares)) for slot in self.playing]
        return games, self.problems


class Shelf:
    """Counts its changes, so that whoever shows it redoes only what they touch."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.changes = self.results_changes = self.table_changes = 0
        self.others: dict[str, object] = {}  # the stamps of files that are no records
        self.unreadable: list[Diagnostic] = []
        self.is_read = threading.Event()
        self._files: dict[str, Listed] = {}
        self._unsettled: dict[str, Listed] = {}
        self._with_id: dict[str, set[str]] = defaultdict(set)
        self._file_locks: dict[str, threading.Lock] = {}
        self._index_lock = threading.Lock()

    def files(self) -> list[Listed]:
        return list(self._files.values())

    def unsettled(self) -> list[Listed]:
        """The files with a game being played, or with a problem."""
        return list(self._unsettled.values())

    def last_seen(self, name: str) -> Listed | None:
        return self._files.get(name)

    def slot_at(self, origin: Origin) -> Slot | None:
        file = self._files.get(origin.file)
        return next(iter(file.snapshot.slots[origin.game - 1 :]), None) if file else None

    def names_with(self, id: str) -> list[str]:
        with self._index_lock:
            return sorted(self._with_id.get(id, ()))

    def file(self, name: str) -> Listed:
        """As it is now."""
        with self._held(name) as (path, name):
            stamp, known = _stamp(path), self._files.get(name)
            if not stamp or not path.is_file():
                self._put(name, None)
                raise NoSuchGameError
            if known and known.stamp == stamp:
                return known
            snapshot = known.snapshot.afresh() if known else Snapshot.read(path, name)
            listed = known if known and snapshot is known.snapshot else Listed(snapshot, known)
            listed.stamp = stamp
            self._put(name, listed)
            return listed

    def rewrite(self, name: str, change: Callable[[Snapshot], Snapshot]) -> Snapshot:
        """The file need not exist."""
        with self._held(name) as (path, name):
            known = self._files.get(name)
            snapshot = (known.snapshot if known else Snapshot(path, name, None)).rewrite(change)
            if not known or snapshot is not known.snapshot:
                self._put(name, None if snapshot.data is None else Listed(snapshot, known))
            return snapshot

    def sweep(self) -> None:
        """Notice what others have changed."""
        errors: list[OSError] = []
        names, root = set(names_in(self.folder, errors.append)), f"{self.folder}{os.sep}"
        others = {}
        for name in names | set(self._files):
            stamp, known = _stamp(root + name), self._files.get(name)
            if not is_record(name):
                others[name] = stamp
            elif not known or not stamp or known.stamp != stamp:
                try:
                    self.file(name)
                except NoSuchGameError:
                    continue
                except OSError as error:
                    errors.append(error)
        unreadable = sorted(map(_unreadable, errors), key=str)
        with self._index_lock:
            if (others, unreadable) != (self.others, self.unreadable):
                self.others, self.unreadable = others, unreadable
                self.table_changes += 1
                self.changes += 1

    def keep_fresh(self, stop: threading.Event) -> None:
        """For a thread of its own, so that no request pays for the size of the folder."""
        rest = 0.0
        while not stop.wait(rest):
            start = time.thread_time()
            try:
                self.sweep()
            finally:
                self.is_read.set()
            work = time.thread_time() - start
            rest = min(max(work * _REST_PER_WORK, _SHORTEST_REST), _LONGEST_REST)

    @contextmanager
    def _held(self, name: str) -> Iterator[tuple[Path, str]]:
        try:
            path = (self.folder / name).resolve()
            own_name = path.relative_to(self.folder).as_posix()
        except (ValueError, RuntimeError, OSError):
            raise NoSuchGameError from None
        if not is_record(own_name):
            raise NoSuchGameError
        with self._file_locks.setdefault(own_name, threading.Lock()):
            yield path, own_name

    def _put(self, name: str, now: Listed | None) -> None:
        before = self._files.get(name)
        if now is before or not all(map(is_shown, name.split("/"))):
            return
        with self._index_lock:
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
            self.results_changes += has_new_results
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
