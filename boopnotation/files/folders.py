"""The files in a folder."""

import os
import re
from pathlib import Path


def files_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its `.boop` files and its others, recursively. A folder that cannot be listed is an error."""

    def fail(error: OSError) -> None:
        raise error

    found = []
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = filter(_is_shown, folders)
        found += [Path(parent, name) for name in filter(_is_shown, names)]
    found.sort(key=lambda path: [natural_order(part) for part in path.parts])
    records = [path for path in found if path.suffix.lower() == ".boop"]
    return records, [path for path in found if path.suffix.lower() != ".boop"]


def _is_shown(name: str) -> bool:
    """Not what synchronising, macOS and Office leave behind."""
    return not name.startswith((".", "~$"))


def natural_order(text: str) -> tuple[str, str]:
    """Round 2 before round 10."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), text), text
