"""The served folder. Its files are the only store; what is held here only saves reading them."""

import re
import threading
import unicodedata
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from ...engine.errors import BoopError
from ...formats.folders import records_in
from ...record.game import Game
from .. import changes
from ..snapshot import FileChangedError, Slot, Snapshot

_REMEMBERED_REQUESTS = 10_000
_ATTEMPTS = 20


class NoSuchGameError(BoopError):
    def __init__(self) -> None:
        super().__init__("This game is no longer in the folder.")


class Hall:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._files: dict[str, tuple[object, Snapshot]] = {}
        self._done: deque[str] = deque(maxlen=_REMEMBERED_REQUESTS)
        self._writing: dict[str, threading.Lock] = {}

    def files(self) -> list[Snapshot]:
        """Every record in the folder, as it is now."""
        found = []
        for path in records_in(self.folder):
            with suppress(NoSuchGameError, OSError):
                found.append(self.file(path.relative_to(self.folder).as_posix()))
        return found

    def file(self, name: str, distrust_times: bool = False) -> Snapshot:
        try:
            path = (self.folder / name).resolve()
            is_ours = path.is_relative_to(self.folder) and path.suffix.lower() == ".boop"
            if not is_ours or not path.is_file():
                raise NoSuchGameError
            status = path.stat()
        except (ValueError, RuntimeError, OSError):
            raise NoSuchGameError from None
        name = path.relative_to(self.folder).as_posix()
        stamp = (status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size)
        known_stamp, snapshot = self._files.get(name, (None, None))
        if snapshot is None or stamp != known_stamp or distrust_times:
            data = path.read_bytes()
            if snapshot is None or data != snapshot.data:
                snapshot = Snapshot(path, name, data)
            self._files[name] = stamp, snapshot
        return snapshot

    def slot(self, name: str, number: int) -> Slot:
        return _slot(self.file(name), number)

    def start(self, tags: Mapping[str, str], request: str) -> Slot:
        """The request names the file, so a repeated one finds the game that it started."""
        game = changes.started(tags)
        about = " ".join(game.tags.get(tag, "") for tag in ("Round", "Orange", "Gray"))
        letters = unicodedata.normalize("NFKD", about).encode("ascii", "ignore").decode()
        stem = "-".join(re.findall("[a-z0-9]+", letters.lower()))[:60] or "game"
        name = f"{'round-' * ('Round' in game.tags)}{stem}-{request[:8]}.boop"
        if not (self.folder / name).is_symlink():
            with suppress(FileChangedError):
                Snapshot(self.folder / name, name, None).with_game(0, game)
        return self.slot(name, 1)

    def change(
        self, name: str, number: int, revision: str, request: str, change: Callable[[Game], Game]
    ) -> Slot:
        """Apply a change once, and only to the very game that its sender saw."""
        # A retry must wait for its first try, to learn that it is done.
        with self._writing.setdefault(self.file(name).name, threading.Lock()):
            return self._change(name, number, revision, request, change)

    def _change(
        self, name: str, number: int, revision: str, request: str, change: Callable[[Game], Game]
    ) -> Slot:
        for _ in range(_ATTEMPTS):
            snapshot = self.file(name, distrust_times=True)
            slot = _slot(snapshot, number)
            if request in self._done:
                return slot
            if slot.revision != revision or not isinstance(slot.content, Game):
                break
            try:
                changed = snapshot.with_game(number - 1, change(slot.content))
            except FileChangedError:
                continue  # perhaps only in another of the file's games
            self._files[snapshot.name] = None, changed
            self._done.append(request)
            return changed.slots[number - 1]
        raise FileChangedError("The game had moved on. Check the last move before you go on.")


def _slot(snapshot: Snapshot, number: int) -> Slot:
    if not 1 <= number <= len(snapshot.slots):
        raise NoSuchGameError
    return snapshot.slots[number - 1]
