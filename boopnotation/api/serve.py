"""Serving a folder of games."""

import os
from collections.abc import Callable

from ..engine.errors import require


def serve(
    folder: str | os.PathLike[str],
    *,
    host: str | None = None,
    port: int = 8000,
    on_ready: Callable[[str, str | None], object] | None = None,
) -> None:
    """Record and follow the folder's games in a browser, until interrupted.

    Without a host only this machine can connect. `on_ready` gets the link for everyone and, with
    a host, the secret one for scorers.
    """
    require(folder, str | os.PathLike, "serve takes the path of a folder")
    from ..server.listening import run_server

    run_server(folder, host, port, on_ready)
