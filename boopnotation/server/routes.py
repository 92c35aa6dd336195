"""The pages, and the requests that they make."""

import datetime
from collections.abc import Collection
from typing import Annotated, Literal
from urllib.parse import quote

from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from ..engine.errors import BoopError, UsageError
from ..engine.terms import Rules
from ..files.replacing import FileChangedError
from ..files.snapshot import Slot
from ..formats.text.writer import write_game
from ..record import scoring
from ..record.diagnostics import RecordError
from ..record.game import Game
from ..views import viewer
from ..views.templates import render
from .guard import Guard, may_write
from .hall import Hall, NoSuchGameError
from .states import board_state, choice_scene, overviews

RequestId = Annotated[str, Field(pattern="^[0-9a-f]{8,64}$")]


class Start(BaseModel):
    request: RequestId
    tags: dict[str, str]


class Change(BaseModel):
    """`text` is the move, the comment or the result."""

    request: RequestId
    revision: str
    action: Literal["move", "undo", "comment", "finish"]
    text: str = ""
    termination: str | None = None

    def apply(self, game: Game) -> Game:
        if self.action == "move":
            return game.play(self.text)
        if self.action == "comment":
            return scoring.commented(game, self.text)
        if self.action == "finish":
            return scoring.finished(game, self.text, self.termination)
        return scoring.undone(game)


class _Site:
    def __init__(self, hall: Hall, secret: str | None) -> None:
        self._hall = hall
        self._secret = secret
        self._overview = overviews(hall)

    def hall_page(self, _: Request) -> Response:
        return HTMLResponse(render("hall.html", folder=self._hall.folder.name, rules=list(Rules)))

    def board_page(self, _: Request) -> Response:
        return HTMLResponse(render("board.html"))

    def viewer_page(self, request: Request) -> Response:
        return HTMLResponse("".join(viewer.page([viewer.game_json(self._game(request))], home="/")))

    def standings_page(self, _: Request) -> Response:
        return HTMLResponse(self._overview().standings)

    def download(self, request: Request) -> Response:
        name = quote(self._slot(request).origin.file.rpartition("/")[2], errors="replace")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
        return Response(write_game(self._game(request)), 200, headers, "application/octet-stream")

    def hall(self, request: Request) -> Response:
        overview = self._overview()
        if request.query_params.get("revision") == overview.revision:
            return Response(status_code=204)
        return Response(overview.json, media_type="application/json")

    def access(self, request: Request) -> Response:
        return JSONResponse({"may_write": may_write(request.headers, self._secret)})

    def choice(self, request: Request) -> Response:
        return JSONResponse(choice_scene(self._game(request), request.query_params.get("move", "")))

    def board(self, request: Request) -> Response:
        slot = self._slot(request)
        if request.query_params.get("revision") == slot.revision:
            return Response(status_code=204)
        return JSONResponse(board_state(slot))

    async def start(self, request: Request) -> Response:
        start = Start.model_validate_json(await request.body())
        tags = {"Date": datetime.date.today().isoformat()} | start.tags
        return JSONResponse(
            board_state(await run_in_threadpool(self._hall.start, tags, start.request))
        )

    async def change(self, request: Request) -> Response:
        change = Change.model_validate_json(await request.body())
        arguments = (*_address(request), change.revision, change.request, change.apply)
        return JSONResponse(board_state(await run_in_threadpool(self._hall.change, *arguments)))

    def _slot(self, request: Request) -> Slot:
        return self._hall.slot(*_address(request))

    def _game(self, request: Request) -> Game:
        game = self._slot(request).content
        if not isinstance(game, Game):
            raise UsageError(str(game))
        return game


def _address(request: Request) -> tuple[str, int]:
    number = request.query_params.get("game", "1")
    if not (number.isascii() and number.isdigit() and len(number) < 9):
        raise NoSuchGameError
    return request.query_params.get("file", ""), int(number)


def _refuse(_: Request, error: Exception) -> Response:
    status, message = 422, str(error)
    if isinstance(error, NoSuchGameError | FileChangedError):
        status = 404 if isinstance(error, NoSuchGameError) else 409
    elif isinstance(error, RecordError):
        message = error.diagnostic.message
    elif isinstance(error, OSError):
        status, message = 507, f"The server cannot use its folder: {error.strerror}."
    elif not isinstance(error, BoopError):
        status, message = 400, "The request is not understood."
    return JSONResponse({"error": message}, status)


def make_app(hall: Hall, names: Collection[str] = (), secret: str | None = None) -> ASGIApp:
    site = _Site(hall, secret)
    routes = [
        Route("/", site.hall_page),
        Route("/board", site.board_page),
        Route("/view", site.viewer_page),
        Route("/standings", site.standings_page),
        Route("/download", site.download),
        Route("/api/access", site.access),
        Route("/api/hall", site.hall),
        Route("/api/hall", site.start, methods=["POST"]),
        Route("/api/board", site.board),
        Route("/api/board", site.change, methods=["POST"]),
        Route("/api/choice", site.choice),
    ]
    refused = (BoopError, OSError, ValidationError, ClientDisconnect)
    app = Starlette(routes=routes, exception_handlers=dict.fromkeys(refused, _refuse))
    return Guard(app, names, secret)
