"""The pages, and the requests that they make."""

from collections.abc import Collection
from urllib.parse import quote, urlencode

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from ..engine.errors import UsageError
from ..files.snapshot import Slot
from ..formats.text.writer import write_game
from ..organising.folder import EventFolder
from ..record.ending import OPEN
from ..record.game import Game
from ..views import study
from ..views.rounds import score_sheets
from ..views.templates import render
from .addresses import Address, find, label_of
from .desk import Desk, Order
from .guard import Guard, Secrets, may_write
from .hall import Hall
from .overview import Overview
from .refusals import app_of
from .scorers import Scorers, Submission
from .shelf import NoSuchGameError
from .single_changes import Change, SingleChanges, Start
from .states import board_state, choice_scene, digest, summary
from .studying import study_routes
from .uploads import MOST_BYTES

_HOME = ("/", "Hall")


class BringBack(BaseModel):
    revision: str


class _Site:
    def __init__(self, hall: Hall, secrets: Secrets, links: dict[str, str]) -> None:
        self._hall = hall
        self._secrets = secrets
        self._desk = Desk(hall.shelf, hall.counting, links)
        self._overview = Overview(hall)
        self._scorers = Scorers(hall)
        self._single = SingleChanges(hall)
        self._folder = {"name": hall.shelf.folder.name, "id": digest(str(hall.shelf.folder))}

    def hall_page(self, _: Request) -> Response:
        return HTMLResponse(render("hall.html", folder=self._folder))

    def board_page(self, _: Request) -> Response:
        return HTMLResponse(render("board.html", folder=self._folder))

    def desk_page(self, _: Request) -> Response:
        return HTMLResponse(render("desk.html", folder=self._folder))

    def sheets_page(self, request: Request) -> Response:
        event = None if "blank" in request.query_params else self._hall.counting.event()
        return HTMLResponse(score_sheets(event.state if isinstance(event, EventFolder) else None))

    def desk(self, _: Request) -> Response:
        return JSONResponse(self._desk.state())

    async def order(self, request: Request) -> Response:
        order = Order.model_validate_json(await request.body())
        return JSONResponse(await run_in_threadpool(self._desk.carry_out, order))

    def game_page(self, request: Request) -> Response:
        game, slot = self._game(request), self._slot(request)
        place = digest([self._folder["id"], slot.likeness.id or slot.origin.file, label_of(slot)])
        setting = study.Setting(place, has_engine=game.result != OPEN)
        board = f"/board?{urlencode(Address.of(slot).query())}"
        page = study.page([study.article(game)], setting, home=_HOME, board=board)
        return HTMLResponse("".join(page))

    def study_page(self, _: Request) -> Response:
        setting = study.Setting(
            self._folder["id"], opens=MOST_BYTES, has_engine=True, is_linkable=False
        )
        return HTMLResponse("".join(study.page([], setting, home=_HOME)))

    def being_played(self) -> list[Game]:
        self._hall.shelf.is_read.wait()
        slots = (slot for file in self._hall.shelf.unsettled() for slot in file.playing)
        return [slot.content for slot in slots if isinstance(slot.content, Game)]

    def standings_page(self, _: Request) -> Response:
        return HTMLResponse(self._overview.standings())

    def download(self, request: Request) -> Response:
        name = quote(self._slot(request).origin.file.rpartition("/")[2], errors="replace")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
        return Response(write_game(self._game(request)), 200, headers, "application/octet-stream")

    def hall(self, request: Request) -> Response:
        query = request.query_params
        content = self._overview.hall(query.get("revision"), query.get("results"))
        return Response(content, 200 if content else 204, media_type="application/json")

    def access(self, request: Request) -> Response:
        return JSONResponse({"may_write": may_write(request.headers, self._secrets)})

    def game(self, request: Request) -> Response:
        query = request.query_params
        view = self._scorers.view(
            Address.in_query(query), query.get("phone", ""), query.get("known")
        )
        return JSONResponse(view) if view else Response(status_code=204)

    async def enter(self, request: Request) -> Response:
        submission = Submission.model_validate_json(await request.body())
        return JSONResponse(await run_in_threadpool(self._scorers.enter, submission))

    def names(self, _: Request) -> Response:
        return JSONResponse({"names": self._overview.names()})

    def twins(self, request: Request) -> Response:
        return JSONResponse({"games": self._overview.twins(dict(request.query_params))})

    def removed(self, _: Request) -> Response:
        slots = (slot for slot in self._hall.removed() if isinstance(slot.content, Game))
        return JSONResponse({"games": list(map(summary, slots))})

    async def bring_back(self, request: Request) -> Response:
        wanted = BringBack.model_validate_json(await request.body())
        await run_in_threadpool(self._hall.bring_back, wanted.revision)
        return await run_in_threadpool(self.removed, request)

    def choice(self, request: Request) -> Response:
        return JSONResponse(choice_scene(self._game(request), request.query_params.get("move", "")))

    def board(self, request: Request) -> Response:
        slot = self._slot(request)
        if request.query_params.get("revision") == slot.revision:
            return Response(status_code=204)
        return JSONResponse(board_state(slot))

    async def start(self, request: Request) -> Response:
        start = Start.model_validate_json(await request.body())
        return JSONResponse(board_state(await run_in_threadpool(self._single.start, start)))

    async def change(self, request: Request) -> Response:
        change = Change.model_validate_json(await request.body())
        address = Address.in_query(request.query_params)
        slot = await run_in_threadpool(self._single.change, address, change)
        return JSONResponse(board_state(slot))

    def _slot(self, request: Request) -> Slot:
        if not (slot := find(Address.in_query(request.query_params), self._hall.shelf)):
            raise NoSuchGameError
        return slot

    def _game(self, request: Request) -> Game:
        game = self._slot(request).content
        if not isinstance(game, Game):
            raise UsageError(str(game))
        return game


def make_app(
    hall: Hall, names: Collection[str], secrets: Secrets, links: dict[str, str]
) -> ASGIApp:
    site = _Site(hall, secrets, links)
    routes = [
        Route("/", site.hall_page),
        Route("/board", site.board_page),
        Route("/view", site.game_page),
        Route("/study", site.study_page),
        Route("/standings", site.standings_page),
        Route("/desk", site.desk_page),
        Route("/sheets", site.sheets_page),
        Route("/api/desk", site.desk),
        Route("/api/desk", site.order, methods=["POST"]),
        Route("/download", site.download),
        Route("/api/access", site.access),
        Route("/api/hall", site.hall),
        Route("/api/hall", site.start, methods=["POST"]),
        Route("/api/board", site.board),
        Route("/api/board", site.change, methods=["POST"]),
        Route("/api/choice", site.choice),
        Route("/api/game", site.game),
        Route("/api/game", site.enter, methods=["POST"]),
        Route("/api/names", site.names),
        Route("/api/twins", site.twins),
        Route("/api/removed", site.removed),
        Route("/api/removed", site.bring_back, methods=["POST"]),
        *study_routes(site.being_played),
    ]
    return Guard(app_of(routes), names, secrets)
