"""What operating systems need for a file to be read, replaced and safely on the drive."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

Value = TypeVar("Value")

# Seconds between tries, about two in all. Elsewhere a refusal is final.
_PAUSES = [0.002, 0.005, 0.01, 0.02, *[0.05] * 40] if sys.platform == "win32" else []


def patiently(action: Callable[[], Value]) -> Value:
    """Windows refuses to replace a file that a virus scanner or a reader has open, and to open one
    that is being replaced."""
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
    with suppress(OSError):  # not every system can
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
