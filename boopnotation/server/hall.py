"""The served folder. Its files are the only store; what is held here only saves reading them."""

import re
import threading
import unicodedata
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from ..engine.errors import BoopError
from ..files.folders import files_in
from ..files.replacing import FileChangedError
from ..files.snapshot import Slot, Snapshot
from ..record import scoring
from ..record.game import Game

_REMEMBERED_REQUESTS = 10_000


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
        for path in files_in(self.folder)[0]:
            with suppress(NoSuchGameError, OSError):
                found.append(self.file(path.relative_to(self.folder).as_posix()))
        return found

    def file(self, name: str) -> Snapshot:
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
        if snapshot is None or stamp != known_stamp:
            snapshot = snapshot.afresh() if snapshot else Snapshot.read(path, name)
            self._files[name] = stamp, snapshot
        return snapshot

    def slot(self, name: str, number: int) -> Slot:
        return _slot(self.file(name), number)

    def start(self, tags: Mapping[str, str], request: str) -> Slot:
        """The request names the file, so a repeated one finds the game that it started."""
        game = scoring.started(tags)
        about = " ".join(game.tags.get(tag, "") for tag in ("Round", "Orange", "Gray"))
        letters = unicodedata.normalize("NFKD", about).encode("ascii", "ignore").decode()
        stem = "-".join(re.findall("[a-z0-9]+", letters.lower()))[:60] or "game"
        name = f"{'round-' * ('Round' in game.tags)}{stem}-{request[:8]}.boop"
        if not (self.folder / name).is_symlink():
            absent = Snapshot(self.folder / name, name, None)
            absent.rewrite(lambda now: now if now.data is not None else now.with_game(0, game))
        return self.slot(name, 1)

    def change(
        self, name: str, number: int, revision: str, request: str, change: Callable[[Game], Game]
    ) -> Slot:
        """Apply a change once, and only to the very game that its sender saw."""

        def changed(now: Snapshot) -> Snapshot:
            slot = _slot(now, number)
            if request in self._done:
                return now
            if slot.revision != revision or not isinstance(slot.content, Game):
                raise FileChangedError(
                    "The game had moved on. Check the last move before you go on."
                )
            return now.with_game(number - 1, change(slot.content))

        # A retry must wait for its first try, to learn that it is done.
        with self._writing.setdefault(self.file(name).name, threading.Lock()):
            snapshot = self.file(name).rewrite(changed)
            self._files[snapshot.name] = None, snapshot
            self._done.append(request)
        return _slot(snapshot, number)


def _slot(snapshot: Snapshot, number: int) -> Slot:
    if not 1 <= number <= len(snapshot.slots):
        raise NoSuchGameError
    return snapshot.slots[number - 1]
