"""Zipping an event's folder or a website, and unzipping an event."""

import io
import stat
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

from ..engine.errors import UsageError
from ..record.limits import MIB
from .folders import EVENT_FILE, LEFT_BY_SYSTEMS, is_shown

MOST_UNPACKED = 64 * MIB
_MOST_FILES = 5_000
_READABLE_BY_ALL = stat.S_IFREG | 0o644
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name, time.localtime()[:6])
            member.external_attr = _READABLE_BY_ALL << 16  # or a web server could not serve it
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def zipped_folder(folder: Path) -> bytes:
    paths = filter(Path.is_file, sorted(folder.rglob("*")))
    return zipped({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})


def unzip_event(data: bytes, folder: Path) -> None:
    """Unpack a zipped event into `folder`, writing only plain files and nothing outside it.

    The event may be at the top of the zip or in a subfolder.
    """
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for name, member in _members(archive).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(archive.read(member))  # at most its declared size
    except UsageError:
        raise
    except (*_DAMAGE, OSError):
        raise UsageError("That is no zip, or it is damaged or has a password.") from None


def _members(archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """Return the event's files in a zip by their paths within the event, or refuse the zip."""
    members = [one for one in archive.infolist() if not one.filename.endswith(("/", "\\"))]
    if len(members) > _MOST_FILES or sum(one.file_size for one in members) > MOST_UNPACKED:
        limit = f"{_MOST_FILES:,} files and {MOST_UNPACKED // MIB} MiB"
        raise UsageError(f"That zip is too large: an event may unpack to {limit}.")
    found = {}
    for member in members:
        path = PureWindowsPath(_name_of(member))  # it accepts both kinds of slash
        if path.anchor or ".." in path.parts:
            raise UsageError(f"That zip has a name that leads outside it: {member.filename[:80]}")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UsageError("That zip is compressed in an unusual way. Make an ordinary one.")
        if {*path.parts}.isdisjoint(LEFT_BY_SYSTEMS):
            found[PurePosixPath(*path.parts)] = member
    events = [path.parent for path in found if path.name == EVENT_FILE]
    if not events:
        raise UsageError(f"That zip has no {EVENT_FILE}, so it is no event. It may be a website.")
    top = min(events, key=lambda path: len(path.parts))
    for name in found:
        if not name.is_relative_to(top) and is_shown(name.name):
            raise UsageError(f"That zip holds more than one event's folder: {name} lies outside.")
    return {path.relative_to(top): one for path, one in found.items() if path.is_relative_to(top)}


def _name_of(member: zipfile.ZipInfo) -> str:
    """Return a zip member's name, repairing macOS's unflagged UTF-8 and decomposed accents."""
    with suppress(UnicodeError):
        return unicodedata.normalize("NFC", member.filename.encode("cp437").decode())
    return member.filename
