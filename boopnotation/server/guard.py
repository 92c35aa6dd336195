"""Who may ask for what: Host, Origin, the scorers' secret, and the size of a request."""

import hmac
import ipaddress
from collections.abc import Collection
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .refusals import refusal

STUDY_ROUTES = "/api/study/"  # in the hall they change nothing, and so are for spectators too
MAX_BODY = 64 * 1024
_MAX_WHOLE_FILE = 8192 * 1024

_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class Secrets(NamedTuple):
    """None on loopback, where whoever can connect may do everything."""

    scorers: str | None = None
    desk: str | None = None


class Guard:
    """Without a secret the server is on loopback, and answers only to loopback's names."""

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
        if refused := self._refusal(scope.get("method", ""), scope["path"], Headers(scope=scope)):
            app = response = refusal(HTTPConnection(scope), *refused)
            response.headers["Connection"] = "close"
        await app(scope, receive, send_with_headers)

    def _refusal(self, method: str, path: str, headers: Headers) -> tuple[int, str] | None:
        host = headers.get("host", "")
        if not self._is_ours(host):
            return 400, "This server does not answer to that name. Use the link that it printed."
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}".lower():
            return 403, "Requests from other sites are refused."
        is_desk = path.rstrip("/") == "/api/desk"
        if is_desk and not _holds(headers, self._secrets.desk):
            return 403, "The desk opens only by the organiser's link, which the server printed."
        if method in ("GET", "HEAD"):
            return None
        # Without a length, the size would only be known after reading it all.
        is_study = path.startswith(STUDY_ROUTES)
        most = _MAX_WHOLE_FILE if is_desk or is_study or path == "/api/game" else MAX_BODY
        length = headers.get("content-length", "")
        if "transfer-encoding" in headers or not length.isdigit() or int(length) > most:
            return 413, f"A request states its length, which is at most {most // 1024} KiB."
        if not (is_study or may_write(headers, self._secrets)):
            return 403, "Only scorers can change games. Open the organiser's link or QR code."
        if headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            return 415, "A request is JSON."
        return None

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at us, but cannot have an address for a name."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return (
                name in self._names or ipaddress.ip_address(name).is_loopback or any(self._secrets)
            )
        except ValueError:
            return False


def may_write(headers: Headers, secrets: Secrets) -> bool:
    return any(_holds(headers, secret) for secret in secrets)


def _holds(headers: Headers, secret: str | None) -> bool:
    given = headers.get("authorization", "").encode("latin-1")
    return not secret or hmac.compare_digest(given, f"Bearer {secret}".encode())
