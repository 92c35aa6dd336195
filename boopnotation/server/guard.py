"""Access control for the server: checks of a request's Host, Origin, secret and size.

A folder's secrets are kept in the user's settings, never among the records.
"""

import hashlib
import hmac
import ipaddress
import os
import re
import warnings
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from secrets import token_urlsafe
from typing import NamedTuple
from urllib.parse import urlsplit

from platformdirs import user_config_path
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..files.replacing import Target
from ..service.questions import Refusal
from ..views.templates import render

_STUDY_ROUTES = "/api/study/"  # under `boop serve` these change nothing, so spectators may use them
MAX_BODY = 64 * 1024
_MAX_WHOLE_FILE = 8192 * 1024

_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class Secrets(NamedTuple):
    """The secrets in the scorers' link and the organiser's link.

    Both are None if no host was named. The server is then on loopback, and anyone may do anything.
    """

    scorers: str | None = None
    desk: str | None = None


class Guard:
    """ASGI middleware that refuses requests which are not allowed, and adds security headers.

    Without secrets the server is on loopback, and answers only to loopback's host names.
    """

    def __init__(self, app: ASGIApp, names: Collection[str], secrets: Secrets) -> None:
        self._app = app
        self._names = {"localhost", *(name.lower() for name in names)}
        self._secrets = secrets

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http" and (
            refused := self._refusal(scope["method"], scope["path"], Headers(scope=scope))
        ):
            app = response = refusal(HTTPConnection(scope), *refused)
            response.headers["Connection"] = "close"
        await app(scope, receive, send_with_headers)

    def _refusal(self, method: str, path: str, headers: Headers) -> tuple[int, str] | None:
        """Return the HTTP status and message that refuse a request, or None to allow it."""
        host = headers.get("host", "")
        if not self._is_own_host(host):
            return 400, "This server does not answer to that name. Use the link that it printed."
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}".lower():
            return 403, "Requests from other sites are refused."
        is_desk = path.rstrip("/") == "/api/desk"
        if is_desk and not _has_secret(headers, self._secrets.desk):
            return 403, "The desk opens only by the organiser's link, which the server printed."
        if method in ("GET", "HEAD"):
            return None
        # Without a length, the size would only be known after reading it all.
        is_study = path.startswith(_STUDY_ROUTES)
        most = _MAX_WHOLE_FILE if is_desk or is_study or path == "/api/game" else MAX_BODY
        length = headers.get("content-length", "")
        if "transfer-encoding" in headers or not length.isdigit() or int(length) > most:
            return 413, f"A request states its length, which is at most {most // 1024} KiB."
        if not (is_study or may_write(headers, self._secrets)):
            return 403, "Only scorers can change games. Open the organiser's link or QR code."
        if headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            return 415, "A request is JSON."
        return None

    def _is_own_host(self, host: str) -> bool:
        """Return whether a Host header names this server, as a defence against DNS rebinding.

        Another site can point its own name at this server, but its name cannot be an IP address. So
        a server with secrets accepts any IP address.
        """
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return (
                name in self._names or ipaddress.ip_address(name).is_loopback or any(self._secrets)
            )
        except ValueError:
            return False


def refusal(request: HTTPConnection, status: int, message: str) -> Response:
    """Return an error response: JSON for a script, or a page with a link onward for a person."""
    path = request.scope["path"]
    is_for_script = path == "/download" and "text/html" not in request.headers.get("accept", "")
    if is_for_script or path.startswith("/api/"):
        return JSONResponse(Refusal(error=message), status)
    return HTMLResponse(render("refusal.html", message=message), status)


def may_write(headers: Headers, secrets: Secrets) -> bool:
    return any(_has_secret(headers, secret) for secret in secrets)


def _has_secret(headers: Headers, secret: str | None) -> bool:
    given = headers.get("authorization", "").encode("latin-1")
    return not secret or hmac.compare_digest(given, f"Bearer {secret}".encode())


def secret_of(folder: Path, whose: str, renew: bool) -> str:
    """Return the folder's stored secret for scorers or for the desk.

    A new secret is made and stored if there is none, or if `renew` is set.
    """
    name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
    path = user_config_path("boopnotation", appauthor=False) / "secrets" / f"{name}-{whose}"
    with suppress(OSError, UnicodeError):
        if not renew and re.fullmatch(r"[\w-]{22}", kept := path.read_text("ascii")):
            return kept
    secret = token_urlsafe(16)
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with Target(path).replacing() as stream:
            stream.write(secret.encode())
        path.chmod(0o600)
    except OSError as error:
        message = f"The links cannot be kept in {path.parent} ({error.strerror}), "
        warnings.warn(f"{message}so a restart will change them.", RuntimeWarning, stacklevel=1)
    return secret
