"""Opening the servers' sockets, running them, and finding the links at which they are reached."""

import ipaddress
import os
import re
import socket
import threading
import webbrowser
import zlib
from collections.abc import Callable
from pathlib import Path

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from ..service.questions import Service
from ..service.studied_files import StudiedFiles
from .guard import Secrets, secret_of
from .routes import make_app

_STUDY_PORTS = range(20_000, 30_000)
EVERY_ADDRESS = ("0.0.0.0", "::", "")
_HOME = re.compile(r"192\.168\.|172\.20\.10\.")  # typical of routers and phones' hotspots
_VIRTUAL = re.compile(r"^(?:u?tun|tap|wg|docker|br-|vir|vm|vbox|veth)|vpn|virtual|tailscale", re.I)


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
        # Set before any connection is accepted. Without it, each reply would wait 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        Path(folder).mkdir(parents=True, exist_ok=True)
        kept = (secret_of(Path(folder), whose, new_secret) for whose in Secrets._fields)
        secrets = Secrets() if host is None else Secrets(*kept)
        machine = socket.gethostname()
        names = [] if host is None else [host, machine, f"{machine}.local"]
        shown = next(iter(own_addresses())) if host in EVERY_ADDRESS else host or "127.0.0.1"
        link = f"http://{f'[{shown}]' if ':' in shown else shown}:{listener.getsockname()[1]}/"
        secret_link = secrets.scorers and f"{link}#key={secrets.scorers}"
        service = Service(Path(folder), {"scorers": secret_link or link, "spectators": link})
        if on_ready:
            on_ready(link, secret_link)
        if on_desk:
            on_desk(f"{link}desk#desk={secrets.desk}" if secrets.desk else f"{link}desk")
        _run(make_app(service, names, secrets), listener)


def run_study(
    files: StudiedFiles,
    port: int | None,
    open_browser: bool,
    on_ready: Callable[[str], object] | None,
) -> None:
    """Serve the study board for some files, to this computer only, until interrupted."""
    with _study_listener(port, files.place) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        link = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        if on_ready:
            on_ready(link)
        if open_browser:  # in a thread, since some browsers block until they are closed
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        _run(make_app(Service(studied=files), [], Secrets()), listener)


def _study_listener(port: int | None, place: str) -> socket.socket:
    """Return a listening socket, by default on the same port for the same files, if that is free.

    The port matters because a browser keeps unsaved work under the page's address.
    """
    usual = _STUDY_PORTS[zlib.crc32(place.encode()) % len(_STUDY_PORTS)]
    try:
        return socket.create_server(("127.0.0.1", usual if port is None else port))
    except OSError:
        if port is not None:
            raise
        return socket.create_server(("127.0.0.1", 0))


def _run(app: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app, log_level="error", lifespan="on", ws="none", timeout_graceful_shutdown=2
    )
    uvicorn.Server(config).run([listener])


def own_addresses() -> dict[str, str]:
    """Return this computer's IPv4 addresses with their adapters' names, best for phones first.

    Only private addresses are listed if there are any. With no address, the host name is given.
    """
    found = {
        address.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not ipaddress.ip_address(address.ip).is_loopback
    }
    private = list(filter(_is_private, found)) or list(found)
    private.sort(
        key=lambda address: (bool(_VIRTUAL.search(found[address])), not _HOME.match(address))
    )
    return {address: found[address] for address in private} or {socket.gethostname(): ""}


def _is_private(address: str) -> bool:
    parsed = ipaddress.ip_address(address)
    return not (parsed.is_global or parsed.is_link_local)
