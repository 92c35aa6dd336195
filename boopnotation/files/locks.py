"""Keeping our other processes and threads from replacing a file."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for the lock on a real path, which need not exist. A process that dies lets go."""
    with ExitStack() as held:
        if not _lock_in_place(path, held):
            _lock_beside(path, held)
        yield


def _lock_in_place(path: Path, held: ExitStack) -> bool:
    """Lock the file itself, or its folder until it exists, which leaves nothing behind."""
    if sys.platform == "win32":
        return False
    import fcntl

    while True:
        subject = path if path.exists() else path.parent
        with ExitStack() as attempt:
            try:
                descriptor = os.open(subject, os.O_RDONLY)
                attempt.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                # Whoever had the lock before may have put another file in this one's place.
                now = (path if path.exists() else path.parent).stat()
            except OSError:  # as on some network drives
                return False
            if os.path.samestat(os.fstat(descriptor), now):
                held.push(attempt.pop_all())
                return True


def _lock_beside(path: Path, held: ExitStack) -> None:
    from filelock import FileLock  # slow to import

    lock = FileLock(path.with_name(f".{path.name[:100]}.lock"))
    with suppress(NotImplementedError):  # no locks at all: the last look still guards the file
        held.enter_context(lock.acquire(poll_interval=0.005))
