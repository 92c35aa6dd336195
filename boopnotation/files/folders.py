"""Listing a folder's files, and telling which folders are events."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from .whole_changes import INTENT_FILE, clear_up_after_kill

EVENT_FILE = "event.toml"
SITE_MARK = ".boop-site"  # marks a published site, whose games are only copies
LEFT_BY_SYSTEMS = ("__MACOSX", "desktop.ini", "Thumbs.db")


def is_event(folder: Path) -> bool:
    return (folder / EVENT_FILE).is_file()


def events_around(path: Path) -> list[Path]:
    """Return the event folders that contain a file, the innermost first."""
    return [folder for folder in (path.parent.resolve() / path.name).parents if is_event(folder)]


def is_listed_in(folder: Path, path: Path) -> bool:
    """Return whether a listing of the folder would include this path below it.

    A listing leaves out hidden files, files left by the system, and published sites.
    """
    within = path.relative_to(folder)
    is_in_site = any((folder / inner / SITE_MARK).exists() for inner in within.parents[:-1])
    return all(map(is_shown, within.parts)) and not is_in_site


def files_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """Return two sorted lists: the `.boop` files below a folder, and all other files.

    A folder that cannot be read raises an error.
    """

    def fail(error: OSError) -> None:
        raise error

    found = [folder / name for name in names_in(folder, fail)]
    found.sort(key=lambda path: [natural_order(part) for part in path.parts])
    records = [path for path in found if is_record(path.name)]
    return records, [path for path in found if not is_record(path.name)]


def names_in(folder: Path, on_error: Callable[[OSError], object]) -> list[str]:
    """Return the relative paths of the files below a folder, such as `round1/a.boop`, unsorted.

    Hidden files and published sites are left out. An interrupted change to several files is rolled
    back or finished first, so that the listing never shows half a change.
    """
    found: list[str] = []
    for parent, folders, names in os.walk(folder, onerror=on_error):
        if SITE_MARK in names and Path(parent) != folder:
            folders.clear()
            continue
        if INTENT_FILE in names:
            try:
                clear_up_after_kill(Path(parent))
                _, folders[:], names = next(os.walk(parent))
            except OSError as error:
                on_error(error)
        folders[:] = filter(is_shown, folders)
        within = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        found += (within + name for name in names if is_shown(name))
    return found


def is_record(name: str) -> bool:
    return name[-5:].lower() == ".boop"


def is_shown(name: str) -> bool:
    """Return whether a file name is neither hidden nor left behind by the system or by Office."""
    return not name.startswith((".", "~$")) and name not in LEFT_BY_SYSTEMS


def natural_order(text: str) -> tuple[str, str]:
    """Return a key that sorts round 2 before round 10."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), text), text
