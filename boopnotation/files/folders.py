"""The files in a folder."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

EVENT_FILE = "event.toml"
SITE_MARK = ".boop-site"  # in a published site, whose games are copies


def is_event(folder: Path) -> bool:
    return (folder / EVENT_FILE).is_file()


def files_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its `.boop` files and its others, recursively. A folder that cannot be listed is an error."""

    def fail(error: OSError) -> None:
        raise error

    found = [folder / name for name in names_in(folder, fail)]
    found.sort(key=lambda path: [natural_order(part) for part in path.parts])
    records = [path for path in found if is_record(path.name)]
    return records, [path for path in found if not is_record(path.name)]


def names_in(folder: Path, on_error: Callable[[OSError], object]) -> Iterator[str]:
    """Of all its files, in no order, as `round1/a.boop`."""
    for parent, folders, names in os.walk(folder, onerror=on_error):
        if SITE_MARK in names and Path(parent) != folder:
            folders.clear()
            continue
        folders[:] = filter(is_shown, folders)
        within = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        yield from (within + name for name in names if is_shown(name))


def is_record(name: str) -> bool:
    return name[-5:].lower() == ".boop"


def is_shown(name: str) -> bool:
    """Not what synchronising, macOS and Office leave behind."""
    return not name.startswith((".", "~$"))


def natural_order(text: str) -> tuple[str, str]:
    """Round 2 before round 10."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), text), text
