"""The server of `boop study`: one page, for this computer only."""

import asyncio
import socket
import threading
import webbrowser
import zlib
from collections.abc import Callable
from pathlib import Path

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from ..analysis.searcher import compiled_search
from ..engine.errors import UsageError
from ..views.page_data import Problems
from ..views.study import Setting, article, game_data, page
from .guard import Guard, Secrets
from .listening import run_app
from .refusals import app_of
from .states import digest
from .studied_files import Changed, StudiedFiles
from .studying import AsciiResponse, job, study_routes
from .uploads import MOST_BYTES, game_of

_FIRST_PORT, _PORTS = 20_000, 10_000


class _Game(BaseModel):
    text: str
    file: str | None = None
    id: str = ""
    number: int | None = None


class _Games(BaseModel):
    place: str
    games: list[_Game]


class _Site:
    def __init__(self, files: StudiedFiles, named: list[Path]) -> None:
        self._files = files
        # Not of the files themselves, since a folder gains more.
        paths = [path.resolve() for path in named]
        self.place = digest(sorted({str(path.parent if paths[1:] else path) for path in paths}))

    def page(self, _: Request) -> Response:
        problems, paths = Problems(), self._files.paths
        articles = [article(*found) for found in self._files.read(problems)]
        setting = Setting(
            self.place,
            name=paths[0].stem if len(paths) == 1 else None,
            problems=problems.data(),
            opens=0 if paths else MOST_BYTES,
            saves=self._files.can_save(),
            has_engine=True,
            is_linkable=False,
        )
        return HTMLResponse("".join(page(articles, setting)))

    def save(self, asked: _Games) -> Response:
        if asked.place != self.place:
            raise UsageError("This page is of other files than the server now has open.")
        changes = [Changed(game_of(one.text), one.file, one.id, one.number) for one in asked.games]
        refusals, problems = self._files.save(changes), Problems()
        games = [game_data(*found) for found in self._files.read(problems)]
        return AsciiResponse({"refusals": refusals, "games": games, "problems": problems.data()})


def run_study(
    files: StudiedFiles,
    named: list[Path],
    port: int | None,
    open_browser: bool,
    on_ready: Callable[[str], object] | None,
) -> None:
    site = _Site(files, named)
    routes = [Route("/", site.page), job("save", _Games, site.save, asyncio.Lock())]
    with _listener(port, site.place) as listener:
        link = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        if on_ready:
            on_ready(link)
        threading.Thread(target=compiled_search, daemon=True).start()
        if open_browser:  # some hold on until they are closed
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
        run_app(Guard(app_of([*routes, *study_routes()]), [], Secrets()), listener)


def _listener(port: int | None, place: str) -> socket.socket:
    """A browser keeps unsaved work by address, so the same files get the same port each time."""
    usual = _FIRST_PORT + zlib.crc32(place.encode()) % _PORTS
    try:
        return socket.create_server(("127.0.0.1", usual if port is None else port))
    except OSError:
        if port is not None:
            raise
        return socket.create_server(("127.0.0.1", 0))
