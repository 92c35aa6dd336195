"""Listening, and telling the organiser where."""

import os
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from .hall import Hall
from .routes import make_app

_EVERY_ADDRESS = ("0.0.0.0", "::", "")


def run_server(
    folder: str | os.PathLike[str],
    host: str | None,
    port: int,
    on_ready: Callable[[str, str | None], object] | None,
) -> None:
    family = socket.AF_INET6 if host and ":" in host else socket.AF_INET
    with socket.create_server(
        ("127.0.0.1" if host is None else host, port), family=family
    ) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        Path(folder).mkdir(parents=True, exist_ok=True)
        secret = None if host is None else secrets.token_urlsafe(16)
        machine = socket.gethostname()
        names = [] if host is None else [host, machine, f"{machine}.local"]
        app = make_app(Hall(Path(folder)), names, secret)
        shown = _own_address() if host in _EVERY_ADDRESS else host or "127.0.0.1"
        link = f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/"
        if on_ready:
            on_ready(link, secret and f"{link}#key={secret}")
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=2
        )
        uvicorn.Server(config).run([listener])


def _own_address() -> str:
    """The address that others on the network reach us at. Connecting by UDP sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()
