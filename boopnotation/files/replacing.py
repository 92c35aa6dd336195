"""Writing a user's file safely: atomically, and only if nobody else has changed it meanwhile."""

import errno
import hashlib
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeVar

from ..engine.errors import BoopError

Value = TypeVar("Value")

# Seconds between tries on Windows, about two in all. On other systems a refusal is final.
_PAUSES = [0.002, 0.005, 0.01, 0.02, *[0.05] * 40] if sys.platform == "win32" else []
_POLL = 0.005
_LONGEST_HELD = 10.0  # seconds; after that, the check before renaming still guards the file
_BUSY = (errno.EACCES, errno.EAGAIN, errno.EBUSY)
_MOST_HASHED = 8 << 20  # bytes; a larger file is too slow to write to keep its modified time


def patiently(action: Callable[[], Value]) -> Value:
    """Run a file operation, retrying for about two seconds if Windows denies it.

    Windows refuses to replace a file that a virus scanner or a reader has open, and to open one
    that is being replaced.
    """
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # not on every file system
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # not every system can sync a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def copy_permissions(original: Path, draft: Path) -> None:
    if not original.exists():
        return
    status = original.stat()
    if hasattr(os, "chown"):
        with suppress(PermissionError):
            os.chown(draft, status.st_uid, status.st_gid)
    with suppress(PermissionError):  # memory sticks have no permissions to keep
        draft.chmod(stat.S_IMODE(status.st_mode))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for the lock on a resolved path, which need not exist, and hold it during the block.

    The lock is on a file beside the path, since on an SMB drive a locked file cannot be read again.
    """
    # A long name is cut short, and a digest keeps it apart from others that begin alike.
    rest = hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16] if path.name[50:] else ""
    beside = path.with_name(f".{path.name[:50]}{rest}.lock")
    with ExitStack() as held:
        try:
            held.enter_context(_system_lock(beside))
        except (OSError, NotImplementedError):
            with suppress(OSError):  # nothing can be written here, and writing will say so
                held.enter_context(_claim(beside.with_suffix(".claim")))
        yield


@contextmanager
def _system_lock(path: Path) -> Iterator[None]:
    """Hold an operating system lock, freed if the process dies. Raise if the drive has no locks."""
    if sys.platform == "win32":
        from filelock import FileLock  # slow to import

        with FileLock(path).acquire(poll_interval=_POLL):
            yield
        return
    descriptor, deadline = None, time.monotonic() + _LONGEST_HELD
    while descriptor is None:
        try:
            descriptor = _flocked(path)
        except OSError as error:
            # SMB refuses instead of waiting.
            may_pass = error.errno in _BUSY and os.access(path.parent, os.W_OK)
            if not may_pass or time.monotonic() > deadline:
                raise
            time.sleep(_POLL)
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()
        os.close(descriptor)


def _flocked(path: Path) -> int | None:
    """Lock a lock file and return its descriptor, or None if the last holder deleted the file."""
    import fcntl

    with ExitStack() as attempt:
        try:
            descriptor = os.open(path, os.O_CREAT | os.O_RDWR, 0o666)  # NFS needs write access
        except PermissionError:  # the lock file is another user's
            descriptor = os.open(path, os.O_CREAT | os.O_RDONLY, 0o666)
        attempt.callback(os.close, descriptor)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        except OSError as error:
            if error.errno not in _BUSY:
                path.unlink(missing_ok=True)
            raise
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(descriptor), path.stat()):
                attempt.pop_all()
                return descriptor
    return None


@contextmanager
def _claim(path: Path) -> Iterator[None]:
    """Hold a lock by creating a folder, which works on any drive.

    A lock folder that stays unchanged for too long was left by a dead writer, and is removed.
    """
    made, since = None, time.monotonic()
    while True:
        with suppress(FileExistsError):
            path.mkdir()
            break
        with suppress(FileNotFoundError):
            if (stamp := path.stat().st_mtime_ns) != made:  # the drive's clock may not be ours
                made, since = stamp, time.monotonic()
            elif time.monotonic() - since > _LONGEST_HELD:
                path.rmdir()
        time.sleep(_POLL)
    try:
        yield
    finally:
        with suppress(OSError):
            path.rmdir()


class FileChangedError(BoopError):
    """The error raised when a file is not written because someone changed it after it was read."""


class FileFingerprint(NamedTuple):
    """A file's modification time, size and digest, compared to detect that the file changed.

    The time reveals a change that was undone, and the digest a change that a coarse clock hides.
    """

    modified: int
    size: int
    digest: bytes


def file_fingerprint(path: Path) -> FileFingerprint | None:
    if not path.is_file():
        return None
    status, digest = path.stat(), b""
    if status.st_size <= _MOST_HASHED:
        with suppress(PermissionError):
            digest = hashlib.sha256(patiently(path.read_bytes)).digest()
    return FileFingerprint(status.st_mtime_ns, status.st_size, digest)


class Target:
    """A file to be overwritten, but only if nobody else has changed it since this was created.

    Create the target before reading the file.
    """

    def __init__(self, path: Path, is_locked: bool = False) -> None:
        self.path = path
        self.real_path = Path(os.path.realpath(path))
        self.version = file_fingerprint(path)
        self._is_locked = is_locked

    @classmethod
    @contextmanager
    def held(cls, path: Path) -> Iterator["Target"]:
        """Yield a `Target` whose file is locked against our other writers until the block ends.

        Use this only for quick changes, since the other writers wait.
        """
        with locked(Path(os.path.realpath(path))):
            yield cls(path, is_locked=True)

    @contextmanager
    def replacing(self) -> Iterator[BinaryIO]:
        """Yield a stream whose bytes replace the file on disk if the block ends without an error.

        A symbolic link is followed, and permissions are kept. A device or a pipe is written to.
        """
        if self.path.exists() and not self.path.is_file():
            with self.path.open("wb") as device:
                yield device
            return
        file = self.real_path
        draft = file.with_name(f".{file.name[:40]}.{os.urandom(4).hex()}.tmp")
        try:
            if file.exists() and not os.access(file, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            with draft.open("xb") as stream:
                copy_permissions(file, draft)
                yield stream
                stream.flush()
                sync(stream.fileno())
            written = file_fingerprint(draft)
            with nullcontext() if self._is_locked else locked(file):
                patiently(partial(self._swap, draft))
            self.version = written
            sync_folder(file.parent)
        except BaseException as error:
            with suppress(OSError):
                draft.unlink()
            if isinstance(error, OSError) and error.filename in (None, str(draft)):
                error.filename, error.filename2 = str(self.path), None
            raise

    def remove(self) -> None:
        """Delete the file, or raise an error if someone changed it. Needs a target from `held`."""
        self._check_unchanged()
        patiently(self.real_path.unlink)
        sync_folder(self.real_path.parent)

    def _swap(self, draft: Path) -> None:
        self._check_unchanged()
        draft.replace(self.real_path)

    def _check_unchanged(self) -> None:
        if file_fingerprint(self.real_path) != self.version:
            raise FileChangedError(f"{self.path} was changed by someone else.")
