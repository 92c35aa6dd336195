"""Changing several files of a folder and its history together: all of them, or none.

The intent is written first, and each file's old content is kept beside it. Removing the intent
makes the change final. Whoever finds an intent that is still there drops its change.
"""

import errno
import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from .replacing import Target, copy_permissions, locked, patiently, sync, sync_folder

HISTORY_FILE = ".history.jsonl"
INTENT_FILE = ".intent.json"


def is_inside(name: str) -> bool:
    """Say whether a name from a folder on is a possible one, and stays within that folder."""
    path = Path(name)
    is_possible = name.isprintable() and all(len(os.fsencode(one)) < 256 for one in path.parts)
    return bool(path.parts) and is_possible and not path.anchor and ".." not in path.parts


def append_to_history(folder: Path, line: str, is_durable: bool = True) -> None:
    # The first line end cuts off what a killed writer may have left.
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


@dataclass
class _Intent:
    """A change under way: each file's digests before and after it, and its line of history."""

    files: dict[str, tuple[str, str]]
    history_size: int
    line: str

    def drop(self, folder: Path) -> None:
        """Put every file back. That only renames and truncates, so a full disk cannot stop it."""
        for name, (before, after) in self.files.items():
            path = Path(os.path.realpath(folder / name))
            if _digest(content_of(path)) == after:
                patiently(partial(_old_copy(path).replace, path) if before else path.unlink)
                sync_folder(path.parent)
        if _size_of_history(folder) > self.history_size:
            os.truncate(folder / HISTORY_FILE, self.history_size)
        self.end(folder)

    def end(self, folder: Path) -> None:
        (folder / INTENT_FILE).unlink(missing_ok=True)
        sync_folder(folder)
        for name in self.files:
            with suppress(OSError):
                _old_copy(Path(os.path.realpath(folder / name))).unlink()


def _digest(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()


def _old_copy(path: Path) -> Path:
    return path.with_name(f".{_digest(os.fsencode(path.name))[:16]}.before")


def _size_of_history(folder: Path) -> int:
    path = folder / HISTORY_FILE
    return path.stat().st_size if path.is_file() else 0


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    """Keep other changes to the folder waiting, after clearing up one that was cut off."""
    with locked(folder.resolve() / INTENT_FILE):
        if data := content_of(folder / INTENT_FILE):
            _clear_up(folder, _read_intent(data))
        yield


def clear_up_after_kill(folder: Path) -> None:
    """Wait for a change that is under way, or clear up one that was cut off."""
    if (folder / INTENT_FILE).exists():
        with holding(folder):
            pass


def _read_intent(data: bytes) -> _Intent:
    from pydantic import TypeAdapter  # slow to import

    with suppress(ValueError):
        intent = TypeAdapter(_Intent).validate_json(data, strict=True)
        if all(map(is_inside, intent.files)) and intent.history_size >= 0:
            return intent
    return _Intent({}, 1 << 62, "")  # not one of ours, so there is nothing to take back


def _clear_up(folder: Path, intent: _Intent) -> None:
    """Drop the change, unless a person has edited one of its files since.

    That edit may build on the change, so the change is then recorded. Whatever the files lack of
    it is shown as a loss.
    """
    digests = ((_digest(content_of(folder / name)), own) for name, own in intent.files.items())
    if all(now in own for now, own in digests):
        return intent.drop(folder)
    if (
        intent.line
        and intent.line.encode()
        not in (content_of(folder / HISTORY_FILE) or b"")[intent.history_size :]
    ):
        append_to_history(folder, intent.line)
    return intent.end(folder)


@dataclass
class _Staged:
    target: Target
    before: bytes | None
    after: bytes | None


class WholeChange:
    """New contents for a folder's files, which are written only by `commit`.

    A file is locked against our other writers from when it is first read.
    """

    def __init__(self, folder: Path, locks: ExitStack) -> None:
        self.folder, self._locks = folder, locks
        self._files: dict[str, _Staged] = {}

    def read(self, name: str) -> bytes | None:
        """Return the file's content as this change would leave it."""
        if name not in self._files:
            (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            target = self._locks.enter_context(Target.held(path))
            self._files[name] = _Staged(target, content := content_of(path), content)
        return self._files[name].after

    def write(self, name: str, content: bytes | None) -> None:
        """Give the file a new content, or with None remove it."""
        path = self.folder / name
        if self.read(name) != content and path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        self._files[name].after = content

    def commit(self, line: str) -> None:
        """Write the files, and add a line to the history. After an error, nothing has changed."""
        changed = {name: one for name, one in self._files.items() if one.before != one.after}
        digests = {name: (_digest(one.before), _digest(one.after)) for name, one in changed.items()}
        intent = _Intent(digests, _size_of_history(self.folder), line)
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


def _replace(file: _Staged) -> None:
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
