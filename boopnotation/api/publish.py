"""An event's website."""

import os
from pathlib import Path
from typing import Unpack

from ..engine.errors import require
from ..files.reading import ReadOptions
from ..organising.folder import read_event
from ..organising.site import write_site


def publish(
    folder: str | os.PathLike[str], site: str | os.PathLike[str], **options: Unpack[ReadOptions]
) -> Path:
    """Write an event's pages and games into the folder `site`, and return its first page."""
    for path in (folder, site):
        require(path, str | os.PathLike, "publish takes the paths of two folders")
    return write_site(read_event(Path(folder), options), Path(site))
