"""The server's routes, the locks that order requests, and the task that watches the folder."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager
from typing import cast
from urllib.parse import quote

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from ..engine.errors import BoopError
from ..files.replacing import FileChangedError
from ..record.diagnostics import Fault
from ..service.folder import NoSuchGameError
from ..service.folder_questions import Download
from ..service.questions import Access, Service, reply_json
from ..service.study import reason_for
from .guard import Guard, Secrets, may_write, refusal

_ABOUT_FILES = ("read", "count", "write", "rewrite", "save")
_SEARCHES = ("lines", "move", "review", "repairs")
_ROUTES = {
    "GET /": "hallPage",
    "GET /board": "scorePage",
    "GET /view": "gamePage",
    "GET /study": "studyPage",
    "GET /standings": "standings",
    "GET /desk": "deskPage",
    "GET /sheets": "sheetsPage",
    "GET /download": "download",
    "GET /api/access": "access",
    "GET /api/hall": "hall",
    "POST /api/hall": "start",
    "GET /api/board": "board",
    "POST /api/board": "change",
    "GET /api/choice": "choice",
    "GET /api/game": "game",
    "POST /api/game": "submit",
    "GET /api/names": "names",
    "GET /api/twins": "twins",
    "GET /api/removed": "removed",
    "POST /api/removed": "bringBack",
    "POST /api/losses": "settle",
    "GET /api/desk": "desk",
    "POST /api/desk": "order",
    **{f"POST /api/study/{job}": job for job in (*_ABOUT_FILES, *_SEARCHES)},
}
# Questions that share a lock are answered one at a time. These are slow, and do not change the
# folder's games in memory, so they have locks of their own and scorers do not wait for them.
_OWN_LOCKS = dict.fromkeys((*_ABOUT_FILES, "studyPage"), "files") | {
    name: name for name in (*_SEARCHES, "order", "standings")
}
_FOLDER = "folder"
_SHORTEST_REST, _LONGEST_REST = 0.25, 2  # seconds between scans of the folder
_REST_PER_WORK = 30


def make_app(service: Service, names: Collection[str], secrets: Secrets) -> ASGIApp:
    dispatcher = _Dispatcher(service, secrets)
    routes = _ROUTES if service.games else _ROUTES | {"GET /": "studyPage"}
    refused = (BoopError, Fault, OSError, ValidationError, ClientDisconnect, HTTPException)
    app = Starlette(
        routes=[dispatcher.route(*pair) for pair in routes.items() if pair[1] in service.questions],
        exception_handlers=dict.fromkeys(refused, _refuse),
        lifespan=dispatcher.watching,
    )
    return Guard(app, names, secrets)


class _Dispatcher:
    def __init__(self, service: Service, secrets: Secrets) -> None:
        self._service, self._secrets = service, secrets
        self._locks: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._is_read = asyncio.Event()

    def route(self, route: str, name: str) -> Route:
        async def respond(request: Request) -> Response:
            if name == "access":
                return _response(Access(may_write=may_write(request.headers, self._secrets)))
            try:
                reply = await self._answer(name, request)
            finally:
                if name == "order":
                    await self._catch_up()
            return _download(cast(Download, reply)) if name == "download" else _response(reply)

        method, path = route.split()
        return Route(path, respond, methods=[method])

    async def _answer(self, name: str, request: Request) -> object:
        query = dict(request.query_params)
        asked: bytes | Mapping[str, object] = (
            await request.body() if request.method == "POST" else query
        )
        if name == "change":
            asked = {"link": query, "change": asked}
        is_public = not may_write(request.headers, self._secrets)
        await self._is_read.wait()
        async with self._locks[lock := _OWN_LOCKS.get(name, _FOLDER)]:
            if lock == _FOLDER:  # these are quick, and a thread would wait for the GIL at each read
                return self._service.answer(name, asked, is_public)
            if name in _SEARCHES and await request.is_disconnected():
                raise ClientDisconnect
            return await run_in_threadpool(self._service.answer, name, asked, is_public)

    @asynccontextmanager
    async def watching(self, _: Starlette) -> AsyncIterator[None]:
        """Scan the folder in the background while the app runs, so that no request has to."""

        async def watch() -> None:
            while True:
                start = time.process_time()
                try:
                    await self._catch_up()
                finally:
                    self._is_read.set()
                rest = (time.process_time() - start) * _REST_PER_WORK
                await asyncio.sleep(min(max(rest, _SHORTEST_REST), _LONGEST_REST))

        task = asyncio.create_task(watch())
        yield
        task.cancel()

    async def _catch_up(self) -> None:
        if games := self._service.games:
            async with self._locks["scanning"]:
                scan = await run_in_threadpool(games.folder.scan)
                async with self._locks[_FOLDER]:
                    await run_in_threadpool(games.folder.catch_up, scan)


def _response(reply: object) -> Response:
    if reply is None:
        return Response(status_code=204)
    if isinstance(reply, str):
        return HTMLResponse(reply)
    if isinstance(reply, bytes):
        return Response(reply, media_type="application/octet-stream")
    return Response(reply_json(reply), media_type="application/json")


def _download(file: Download) -> Response:
    name = quote(file["name"], errors="replace")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(file["text"], 200, headers, "application/octet-stream")


def _refuse(request: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(request, error.status_code, "There is no such page.")
    if isinstance(error, ValidationError | ClientDisconnect):
        return refusal(request, 400, "The request is not understood.")
    statuses = {NoSuchGameError: 404, FileChangedError: 409, OSError: 507}
    status = next((status for kind, status in statuses.items() if isinstance(error, kind)), 422)
    return refusal(request, status, reason_for(error))
