"""Atomic changes to several files of a folder and to its history: all are written, or none.

An intent file that describes the change is written first, and each file's old content is kept
beside it. Removing the intent file makes the change final. A process that finds a leftover intent
file rolls its change back or finishes it.
"""

import base64
import errno
import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from .replacing import Target, copy_permissions, locked, patiently, sync, sync_folder

HISTORY_FILE = ".history.jsonl"
INTENT_FILE = ".intent.json"


def is_inside(name: str) -> bool:
    """Return whether a relative path is a valid name that cannot lead outside its base folder."""
    path = Path(name)
    is_possible = "\0" not in name and all(len(os.fsencode(one)) < 256 for one in path.parts)
    return bool(path.parts) and is_possible and not path.anchor and ".." not in path.parts


def append_to_history(folder: Path, line: str, is_durable: bool = True) -> None:
    # The leading newline ends any partial line that a killed writer left.
    data, path = f"\n{line}\n".encode(), folder / HISTORY_FILE
    with path.open("ab", buffering=0) as stream:
        if stream.write(data) != len(data):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))
        if is_durable:
            sync(stream.fileno())


def content_of(path: Path) -> bytes | None:
    """Return a file's bytes, or None if there is no such file."""
    try:
        return patiently(path.read_bytes)
    except FileNotFoundError:
        return None


class _FileState(NamedTuple):
    path: Path
    old_digest: str  # empty if the change creates the file
    new_content: bytes | None  # None if the change deletes the file
    digest_on_disk: str


@dataclass
class _Intent:
    """The stored description of a change to several files, with the line for the history.

    `files` gives for each file the digest of its old content, and its new content in base 64, or
    None if the file is to be deleted. `history_size` is the history's size before the change.
    """

    files: dict[str, tuple[str, str | None]]
    history_size: int
    line: str

    def _states(self, folder: Path) -> Iterator[_FileState]:
        for name, (before, after) in self.files.items():
            path = Path(os.path.realpath(folder / name))
            content = None if after is None else base64.b64decode(after)
            yield _FileState(path, before, content, _digest(content_of(path)))

    def can_be_dropped(self, folder: Path) -> bool:
        """Return whether the change can be rolled back without losing a person's later edit."""
        for path, before, after, now in self._states(folder):
            is_new, has_old = now == _digest(after), _old_copy(path).exists()
            # With no old copy, the change never reached the file, so an edit to it is safe.
            can_go_back = is_new == has_old if before else is_new
            if now != before and not can_go_back:
                return False
        return True

    def drop(self, folder: Path) -> None:
        """Roll the change back, restoring each file's old content and the history.

        This only renames, deletes and truncates, so a full disk cannot stop it.
        """
        for path, before, after, now in self._states(folder):
            if now == _digest(after):
                patiently(partial(_old_copy(path).replace, path) if before else path.unlink)
                sync_folder(path.parent)
        if _size_of_history(folder) > self.history_size:
            os.truncate(folder / HISTORY_FILE, self.history_size)
        self.end(folder)

    def finish(self, folder: Path) -> None:
        """Finish the interrupted change, skipping any file that a person has edited meanwhile."""
        for path, before, after, now in self._states(folder):
            if now == before and after is None:
                path.unlink(missing_ok=True)
            elif now == before and after is not None:
                _write(path, after)
        added = (content_of(folder / HISTORY_FILE) or b"")[self.history_size :]
        if self.line.encode() not in added:
            append_to_history(folder, self.line)
        self.end(folder)

    def end(self, folder: Path) -> None:
        """Make the present state of the files final: delete the intent and the old copies."""
        (folder / INTENT_FILE).unlink(missing_ok=True)
        sync_folder(folder)
        for name in self.files:
            with suppress(OSError):
                _old_copy(Path(os.path.realpath(folder / name))).unlink()


def _digest(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()


def _as_text(content: bytes | None) -> str | None:
    return None if content is None else base64.b64encode(content).decode()


def _old_copy(path: Path) -> Path:
    return path.with_name(f".{_digest(os.fsencode(path.name))[:16]}.before")


def _size_of_history(folder: Path) -> int:
    path = folder / HISTORY_FILE
    return path.stat().st_size if path.is_file() else 0


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Lock a folder against other changes during the block.

    An earlier change that was interrupted is first rolled back or finished.
    """
    with locked(folder.resolve() / INTENT_FILE):
        if (data := content_of(folder / INTENT_FILE)) is not None:
            intent = _read_intent(data)
            # An edit that was made since may build on the change, which then has to be finished.
            (intent.drop if intent.can_be_dropped(folder) else intent.finish)(folder)
        yield


def clear_up_after_kill(folder: Path) -> None:
    """Wait for a running change to the folder, or roll back or finish an interrupted change."""
    if (folder / INTENT_FILE).exists():
        with holding(folder):
            pass


def _read_intent(data: bytes) -> _Intent:
    from pydantic import TypeAdapter  # slow to import

    with suppress(ValueError):
        intent = TypeAdapter(_Intent).validate_json(data, strict=True)
        for _, content in intent.files.values():
            base64.b64decode(content or "")
        if all(map(is_inside, intent.files)) and intent.history_size >= 0:
            return intent
    return _Intent({}, 1 << 62, "")  # not an intent that we wrote, so nothing is rolled back


@dataclass
class _StagedFile:
    target: Target
    before: bytes | None
    after: bytes | None


class WholeChange:
    """A set of pending changes to a folder's files, which `commit` writes all together.

    Each file is locked against our other writers from when it is first read.
    """

    def __init__(self, folder: Path, locks: ExitStack) -> None:
        self.folder, self._locks = folder, locks
        self._files: dict[str, _StagedFile] = {}

    def read(self, name: str) -> bytes | None:
        """Return the file's content as this change would leave it."""
        if name not in self._files:
            (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            target = self._locks.enter_context(Target.held(path))
            self._files[name] = _StagedFile(target, content := content_of(path), content)
        return self._files[name].after

    def write(self, name: str, content: bytes | None) -> None:
        """Set the content that `commit` will write to a file. None deletes the file."""
        path = self.folder / name
        if self.read(name) != content and path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        self._files[name].after = content

    def commit(self, line: str) -> None:
        """Write the files, and add a line to the history. After an error, nothing has changed."""
        changed = {name: one for name, one in self._files.items() if one.before != one.after}
        for file in changed.values():  # a leftover old copy would be taken for this change's
            _old_copy(file.target.real_path).unlink(missing_ok=True)
        files = {name: (_digest(one.before), _as_text(one.after)) for name, one in changed.items()}
        intent = _Intent(files, _size_of_history(self.folder), line)
        try:
            _write(self.folder / INTENT_FILE, json.dumps(asdict(intent)).encode())
            for file in changed.values():
                _replace(file)
            if line:
                append_to_history(self.folder, line)
            intent.end(self.folder)
        except BaseException:
            with suppress(OSError):  # whoever next opens the folder tries again
                if (self.folder / INTENT_FILE).exists():
                    intent.drop(self.folder)
            raise


def _write(path: Path, content: bytes) -> None:
    with Target(path, is_locked=True).replacing() as stream:
        stream.write(content)


def _replace(file: _StagedFile) -> None:
    path = file.target.real_path
    if file.before is not None:
        _write(_old_copy(path), file.before)
        copy_permissions(path, _old_copy(path))
    if file.after is None:
        return file.target.remove()
    with file.target.replacing() as stream:
        stream.write(file.after)
    return None


@contextmanager
def whole_change(folder: Path) -> Iterator[WholeChange]:
    with holding(folder), ExitStack() as locks:
        yield WholeChange(folder, locks)
