"""The records in a folder."""

import os
from pathlib import Path


def records_in(folder: Path) -> list[Path]:
    """Its `.boop` files, recursively, sorted. A folder that cannot be listed is an error."""

    def fail(error: OSError) -> None:
        raise error

    return sorted(
        Path(parent, name)
        for parent, _, names in os.walk(folder, onerror=fail)
        for name in names
        # macOS leaves a binary ._name beside each file that it copies to a memory stick.
        if name.lower().endswith(".boop") and not name.startswith("._")
    )
