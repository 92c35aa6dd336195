"""Opening games on the study board."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Unpack

from ..engine.errors import UsageError
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source, parts_of


def study(
    source: Source = (),
    *,
    port: int | None = None,
    open_browser: bool = True,
    on_ready: Callable[[str], object] | None = None,
    **options: Unpack[ReadOptions],
) -> None:
    """Study files in a browser on this machine, with the engine, until interrupted.

    The page saves changes to the files, and shows their faults. `on_ready` gets its link.
    """
    from ..server.studied_files import StudiedFiles
    from ..server.study_site import run_study

    options["on_diagnostic"] = options.get("on_diagnostic") or (lambda _: None)
    reading = Reading(parts := parts_of(source), options)
    reading.take_each_file_once()
    paths = [file for file in reading.files if isinstance(file, Path) and file.is_file()]
    if paths != reading.files:
        raise UsageError("study saves to what it opens, so it takes files or a folder by name.")
    sum(reading.map(bool))  # what cannot be read is said before a browser opens
    named = [Path(part) for part in parts if isinstance(part, str | os.PathLike)]
    run_study(StudiedFiles(paths, options), named, port, open_browser, on_ready)
