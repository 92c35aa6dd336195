"""The library functions that start the two web servers, `serve` and `study`."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Unpack

from ..engine.errors import UsageError, require
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source, single_sources


def serve(
    folder: str | os.PathLike[str],
    *,
    host: str | None = None,
    port: int = 8000,
    new_secret: bool = False,
    on_ready: Callable[[str, str | None], object] | None = None,
    on_desk: Callable[[str], object] | None = None,
) -> None:
    """Run a web server for recording and following a folder's games, until interrupted.

    Without a host only this machine can connect. `on_ready` gets the link for everyone and, with a
    host, the secret one for scorers, which stays the same unless a `new_secret` is asked for.
    `on_desk` then gets the organiser's own link.
    """
    require(folder, str | os.PathLike, "serve takes the path of a folder")
    if new_secret and host is None:
        raise UsageError("Only a server with a host has a secret: add --host 0.0.0.0.")
    from ..server.listening import run_server

    run_server(folder, host, port, new_secret, on_ready, on_desk)


def on_each_network(link: str, host: str | None) -> dict[str, str]:
    """Return a server's link for each address that it listens on, mapped to the network's name."""
    from ..server.listening import EVERY_ADDRESS, own_addresses

    if host not in EVERY_ADDRESS:
        return {link: ""}
    rest = link.rpartition(":")[2]
    return {f"http://{address}:{rest}": name for address, name in own_addresses().items()}


def study(
    source: Source = (),
    *,
    port: int | None = None,
    open_browser: bool = True,
    on_ready: Callable[[str], object] | None = None,
    **options: Unpack[ReadOptions],
) -> None:
    """Study files in a browser on this machine, with the engine, until interrupted.

    The page saves changes to the files, and shows any errors in their notation. `on_ready` is
    called with the page's link.
    """
    from ..server.listening import run_study
    from ..service.studied_files import StudiedFiles

    options["on_diagnostic"] = options.get("on_diagnostic") or (lambda _: None)
    reading = Reading(parts := single_sources(source), options)
    reading.take_each_file_once()
    paths = [file for file in reading.files if isinstance(file, Path) and file.is_file()]
    if paths != reading.files:
        raise UsageError("study saves to what it opens, so it takes files or a folder by name.")
    sum(reading.map(bool))  # report unreadable input before a browser opens
    named = [Path(part) for part in parts if isinstance(part, str | os.PathLike)]
    run_study(StudiedFiles(paths, options, named), port, open_browser, on_ready)
