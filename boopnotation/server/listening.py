"""Listening, and telling the organiser where."""

import os
import socket
import threading
from collections.abc import Callable
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from .guard import Secrets
from .hall import Hall
from .networks import EVERY_ADDRESS, own_addresses
from .routes import make_app
from .secret import secret_of


def run_server(
    folder: str | os.PathLike[str],
    host: str | None,
    port: int,
    new_secret: bool,
    on_ready: Callable[[str, str | None], object] | None,
    on_desk: Callable[[str], object] | None,
) -> None:
    family = socket.AF_INET6 if host and ":" in host else socket.AF_INET
    with socket.create_server(
        ("127.0.0.1" if host is None else host, port),
        family=family,
        dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
    ) as listener:
        Path(folder).mkdir(parents=True, exist_ok=True)
        kept = (secret_of(Path(folder), whose, new_secret) for whose in Secrets._fields)
        secrets = Secrets() if host is None else Secrets(*kept)
        machine = socket.gethostname()
        names = [] if host is None else [host, machine, f"{machine}.local"]
        hall, stop = Hall(Path(folder)), threading.Event()
        shown = next(iter(own_addresses())) if host in EVERY_ADDRESS else host or "127.0.0.1"
        link = f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/"
        secret_link = secrets.scorers and f"{link}#key={secrets.scorers}"
        app = make_app(hall, names, secrets, {"scorers": secret_link or link, "spectators": link})
        if on_ready:
            on_ready(link, secret_link)
        if on_desk:
            on_desk(f"{link}desk#desk={secrets.desk}" if secrets.desk else f"{link}desk")
        threading.Thread(target=hall.shelf.keep_fresh, args=(stop,), daemon=True).start()
        try:
            run_app(app, listener)
        finally:
            stop.set()


def run_app(app: ASGIApp, listener: socket.socket) -> None:
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app, log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=2
    )
    uvicorn.Server(config).run([listener])
