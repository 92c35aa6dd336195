"""What the study board asks of any server: to read, to write other formats, and to search."""

import asyncio
import io
import json
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar

from pydantic import Base64Bytes, BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..analysis.annotating import Annotator
from ..analysis.best_lines import best_lines
from ..engine.errors import UsageError
from ..engine.symmetry import Symmetry
from ..files.formats import format_named, writer_of
from ..files.writing import write_stream
from ..record.game import Game
from ..views.page_data import Problems, record_data
from ..views.reports import analysis_json
from ..views.study import game_data
from .guard import STUDY_ROUTES
from .uploads import game_of, games_in, games_of

Body = TypeVar("Body", bound=BaseModel)

_THINKING = 1.0  # seconds
_LONGEST_REVIEWED = 300  # single moves
_OPENING = 6  # single moves that many games share


class _File(BaseModel):
    name: str
    data: Base64Bytes


class _Files(BaseModel):
    files: list[_File]


class _Text(BaseModel):
    text: str


class _Conversion(_Text):
    to: Literal["json", "xlsx", "csv"]


class AsciiResponse(JSONResponse):
    """A faulty record may hold what UTF-8 cannot."""

    def render(self, content: object) -> bytes:
        return json.dumps(content, separators=(",", ":")).encode()


def job(name: str, body: type[Body], work: Callable[[Body], Response], turn: asyncio.Lock) -> Route:
    """Jobs that share a `turn` run one at a time, and hold no thread while they wait."""

    async def answer(request: Request) -> Response:
        asked = body.model_validate_json(await request.body())
        async with turn:
            if await request.is_disconnected():
                raise ClientDisconnect
            return await run_in_threadpool(work, asked)

    return Route(STUDY_ROUTES + name, answer, methods=["POST"])


def study_routes(being_played: Callable[[], Iterable[Game]] = tuple) -> list[Route]:
    def for_engine(asked: _Text) -> Game:
        game = game_of(asked.text)
        if len(game.plies) > _LONGEST_REVIEWED:
            raise UsageError(f"Past {_LONGEST_REVIEWED} moves, use `boop annotate` or `analyze`.")
        if _follows_any(game, being_played()):
            raise UsageError("This game is still being played here, so the engine is off.")
        return game

    def lines(asked: _Text) -> Response:
        found = best_lines(for_engine(asked).position, None, _THINKING, 3)
        return JSONResponse(analysis_json(found))

    def review(asked: _Text) -> Response:
        game = Annotator(None, None, False, False).annotated(for_engine(asked))
        return JSONResponse({"record": record_data(game)})

    converting = asyncio.Lock()
    return [
        job("read", _Files, _read, converting),
        job("write", _Conversion, _write, converting),
        job("lines", _Text, lines, asyncio.Lock()),
        job("review", _Text, review, asyncio.Lock()),
    ]


def _follows_any(game: Game, being_played: Iterable[Game]) -> bool:
    """Whether it stands where one of them does, or has been where one has since its opening."""
    # As text, which leaves out the rule set.
    positions = [game.start, *(ply.position for ply in game.plies)]
    turned = [
        {str(position.transform(symmetry)) for symmetry in Symmetry} for position in positions
    ]
    passed = set().union(*turned)
    return any(
        str(live.position) in turned[-1]
        or any(str(ply.position) in passed for ply in live.plies[_OPENING:])
        for live in being_played
        if live.plies
    )


def _read(asked: _Files) -> Response:
    problems = Problems()
    games = games_in(((file.name, file.data) for file in asked.files), problems)
    return AsciiResponse({"games": list(map(game_data, games)), "problems": problems.data()})


def _write(asked: _Conversion) -> Response:
    writer, file = writer_of(format_named(asked.to)), io.BytesIO()
    write_stream(file, writer.join(map(writer.render, games_of(asked.text))))
    return Response(file.getvalue(), media_type="application/octet-stream")
