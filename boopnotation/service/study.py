"""What the study board asks: to read, to write other formats, and to search."""

import io
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from pydantic import Base64Bytes, BaseModel
from typing_extensions import TypedDict

from ..analysis.annotating import Annotator
from ..analysis.best_lines import best_lines
from ..engine.errors import UsageError
from ..engine.symmetry import Symmetry
from ..files.formats import format_named, writer_of
from ..files.reading import Reading, ReadOptions
from ..files.sources import NamedBytes
from ..files.writing import write_stream
from ..record.diagnostics import Fault, Origin, RecordError
from ..record.game import Game, size_of
from ..record.limits import MAX_TEXT, MIB
from ..views.page_data import (
    BestLines,
    GameRecord,
    ProblemList,
    Problems,
    analysis_json,
    record_data,
)
from ..views.study import GivenGame, game_data

MOST_BYTES = MAX_TEXT
_MOST_GAMES = 5_000
_MOST_MOVES = 200_000
_THINKING = 1.0  # seconds
_LONGEST_REVIEWED = 300  # single moves
_OPENING = 6  # single moves that many games share


def games_in(
    files: Iterable[tuple[str, bytes]], options: ReadOptions
) -> Iterator[tuple[Game, Origin]]:
    """Within limits that leave the server free."""
    files = list(files)
    if sum(len(data) for _, data in files) > MOST_BYTES:
        raise _too_much(f"{MOST_BYTES // MIB} MiB")

    def count(games: int, _: float | None) -> None:
        if games > _MOST_GAMES:
            raise _too_much(f"{_MOST_GAMES:,} games")

    sources, moves = [NamedBytes(data, name) for name, data in files], 0
    for game, origin in with_origins(Reading(sources, {**options, "on_progress": count})):
        if (moves := moves + size_of(game).moves) > _MOST_MOVES:
            raise _too_much(f"{_MOST_MOVES:,} moves")
        yield game, origin


def with_origins(reading: Reading) -> Iterator[tuple[Game, Origin]]:
    return reading.map_with_origins(lambda game, origin: (game, origin))


def games_of(text: str) -> Iterator[Game]:
    """Of what a page itself wrote."""
    return (game for game, _ in games_in([("page.boop", text.encode(errors="replace"))], {}))


def game_of(text: str) -> Game:
    game, *others = games_of(text)
    if others:
        raise UsageError("This request takes one game.")
    return game


def _too_much(limit: str) -> UsageError:
    return UsageError(f"That is too large: a page can send {limit}. `boop convert` takes more.")


class File(BaseModel):
    name: str
    data: Base64Bytes


class Files(BaseModel):
    files: list[File]


class GameText(BaseModel):
    text: str


class Conversion(GameText):
    to: Literal["json", "xlsx", "csv"]


class Opened(TypedDict):
    games: list[GivenGame]
    problems: Problems


class Reviewed(TypedDict):
    record: GameRecord


def read(asked: Files) -> Opened:
    problems = ProblemList()
    files = ((file.name, file.data) for file in asked.files)
    found = games_in(files, {"on_diagnostic": problems.add})
    games = [game_data(game, origin.file, origin.game) for game, origin in found]
    return Opened(games=games, problems=problems.data())


def write(asked: Conversion) -> bytes:
    writer, file = writer_of(format_named(asked.to)), io.BytesIO()
    write_stream(file, writer.join(map(writer.render, games_of(asked.text))))
    return file.getvalue()


class Engine:
    """It is off for the games that are `being_played` here."""

    def __init__(self, being_played: Callable[[], Iterable[Game]]) -> None:
        self._being_played = being_played

    def lines(self, asked: GameText) -> BestLines:
        return analysis_json(best_lines(self._game(asked).position, None, _THINKING, 3))

    def review(self, asked: GameText) -> Reviewed:
        game = Annotator(None, None, False, False).annotated(self._game(asked))
        return Reviewed(record=record_data(game))

    def _game(self, asked: GameText) -> Game:
        game = game_of(asked.text)
        if len(game.plies) > _LONGEST_REVIEWED:
            raise UsageError(f"Past {_LONGEST_REVIEWED} moves, use `boop annotate` or `analyze`.")
        if _follows_any(game, self._being_played()):
            raise UsageError("This game is still being played here, so the engine is off.")
        return game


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


def reason_for(error: Exception) -> str:
    """Why a request was refused, for the person who made it."""
    if isinstance(error, RecordError):
        return error.diagnostic.message
    if isinstance(error, OSError):
        return f"The server cannot use its files: {error.strerror}."
    return error.message if isinstance(error, Fault) else str(error)
