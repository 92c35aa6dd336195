"""Replacing a file so that, whatever happens, it is either the old one or the new one."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(
    path: Path, guard: AbstractContextManager[object] | None = None
) -> Iterator[BinaryIO]:
    """A stream whose bytes take the file's place, on disk, if the block ends without an error.

    A symbolic link is followed, and permissions are kept. A device or a pipe is just written to.
    `guard` is entered just for the moment of replacing, and may still refuse.
    """
    if path.exists() and not path.is_file():
        with path.open("wb") as device:
            yield device
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with draft.open("xb") as stream:
            _copy_permissions(target, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        with guard or nullcontext():
            draft.replace(target)
        _sync_folder(target.parent)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError) and error.filename in (None, str(draft)):
            error.filename, error.filename2 = str(path), None
        raise


def _copy_permissions(original: Path, draft: Path) -> None:
    if not original.exists():
        return
    status = original.stat()
    if hasattr(os, "chown"):
        with suppress(PermissionError):
            os.chown(draft, status.st_uid, status.st_gid)
    with suppress(PermissionError):  # memory sticks have no permissions to keep
        draft.chmod(stat.S_IMODE(status.st_mode))


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # not every system can
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
