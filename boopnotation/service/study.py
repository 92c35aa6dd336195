"""The answers to the study board's requests: reading files, converting games, and analysis."""

import io
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from pydantic import Base64Bytes, BaseModel, Field
from typing_extensions import TypedDict

from ..analysis.annotating import Annotator
from ..analysis.best_lines import best_lines
from ..analysis.levels import POSITION_DEPTH, level_numbered
from ..engine.errors import UsageError
from ..engine.symmetry import Symmetry
from ..files.formats import format_named, writer_of
from ..files.reading import Reading, ReadOptions
from ..files.sources import NamedBytes
from ..files.writing import write_stream
from ..organising.counting import counted_among
from ..playing.players import move_at_level
from ..record.diagnostics import Fault, Origin, RecordError
from ..record.game import Game, size_of
from ..record.limits import MAX_TEXT, MIB
from ..views.counted import Explored, explored
from ..views.page_data import (
    BestLines,
    GameRecord,
    ProblemList,
    Problems,
    analysis_json,
    record_data,
)
from ..views.study import GivenGame, game_data

OnProgress = Callable[[float], object]  # is called with the fraction of the work that is done


class Limits(NamedTuple):
    """The most bytes, games and moves that one request may hold."""

    bytes: int
    games: int
    moves: int


SERVED = Limits(MAX_TEXT, 5_000, 200_000)  # low enough to keep the server responsive
ON_DEVICE = Limits(64 * MIB, 50_000, 3_000_000)  # the app must be able to read all that it stores
_THINKING = 1.0  # seconds
_LONGEST_REVIEWED = 300  # plies
_OPENING = 6  # the first plies, which many games share


def sources_of(files: Iterable[tuple[str, bytes]], limits: Limits = SERVED) -> list[NamedBytes]:
    files = list(files)
    if sum(len(data) for _, data in files) > limits.bytes:
        raise _too_much(f"{limits.bytes // MIB} MiB")
    return [NamedBytes(data, name) for name, data in files]


def games_in(
    files: Iterable[tuple[str, bytes]],
    options: ReadOptions,
    limits: Limits = SERVED,
    progress: OnProgress = lambda _: None,
) -> Iterator[tuple[Game, Origin]]:
    def count(games: int, share: float | None) -> None:
        if games > limits.games:
            raise _too_much(f"{limits.games:,} games")
        progress(share or 0)

    reading, moves = Reading(sources_of(files, limits), {**options, "on_progress": count}), 0
    for game, origin in with_origins(reading):
        if (moves := moves + size_of(game).moves) > limits.moves:
            raise _too_much(f"{limits.moves:,} moves")
        yield game, origin


def with_origins(reading: Reading) -> Iterator[tuple[Game, Origin]]:
    return reading.map_with_origins(lambda game, origin: (game, origin))


def _as_file(text: str, name: str = "page.boop") -> list[tuple[str, bytes]]:
    """Wrap text that a page wrote as a list of one file."""
    return [(name, text.encode(errors="replace"))]


def game_of(text: str) -> Game:
    game, *others = (game for game, _ in games_in(_as_file(text), {}))
    if others:
        raise UsageError("This request takes one game.")
    return game


def _too_much(limit: str) -> UsageError:
    return UsageError(f"That is too large: a page can send {limit}. `boop convert` takes more.")


class SentFile(BaseModel):
    name: str
    data: Base64Bytes


class SentFiles(BaseModel):
    files: list[SentFile]


class TextRequest(BaseModel):
    text: str


class Conversion(TextRequest):
    to: Literal["json", "xlsx", "csv", "html"]


class LinesRequest(TextRequest):
    """A request for the best lines. Without a depth, the search takes one second."""

    depth: int | None = Field(None, ge=1, le=POSITION_DEPTH)
    count: int = Field(3, ge=1)


class MoveRequest(TextRequest):
    """A request for the computer's move at the end of a game."""

    level: float
    seed: int


class ChosenMove(TypedDict):
    move: str


class Opened(TypedDict):
    games: list[GivenGame]
    problems: Problems


class Reviewed(TypedDict):
    record: GameRecord


class ExplorerCounts(TypedDict):
    games: list[Explored]


class RecordAnswers:
    def __init__(self, limits: Limits, progress: OnProgress) -> None:
        self._games_in = partial(games_in, limits=limits, progress=progress)

    def read(self, asked: SentFiles) -> Opened:
        problems = ProblemList()
        files = ((file.name, file.data) for file in asked.files)
        found = self._games_in(files, {"on_diagnostic": problems.add})
        games = [game_data(game, origin.file, origin.game) for game, origin in found]
        return Opened(games=games, problems=problems.data())

    def count(self, asked: TextRequest) -> ExplorerCounts:
        """Return how the opening explorer is to count each game of the text, in order."""
        found = self._games_in(_as_file(asked.text), {"on_diagnostic": lambda _: None})
        by_number = {origin.game: one for origin, one in counted_among(found).items()}
        numbers = range(1, max(by_number, default=0) + 1)
        return ExplorerCounts(games=[explored(by_number.get(number)) for number in numbers])

    def write(self, asked: Conversion) -> bytes:
        writer, file = writer_of(format_named(asked.to)), io.BytesIO()
        games = (game for game, _ in self._games_in(_as_file(asked.text), {}))
        write_stream(file, writer.join(map(writer.render, games)))
        return file.getvalue()


class EngineAnswers:
    """The answers to requests for analysis. A game still being played on this server is refused."""

    def __init__(self, being_played: Callable[[], Iterable[Game]], progress: OnProgress) -> None:
        self._being_played, self._progress = being_played, progress

    def lines(self, asked: LinesRequest) -> BestLines:
        time = None if asked.depth else _THINKING
        return analysis_json(best_lines(self._game(asked).position, asked.depth, time, asked.count))

    def move(self, asked: MoveRequest) -> ChosenMove:
        level = level_numbered(asked.level)
        return ChosenMove(move=str(move_at_level(self._game(asked), level, asked.seed)))

    def review(self, asked: TextRequest) -> Reviewed:
        game = self._game(asked)
        if len(game.plies) > _LONGEST_REVIEWED:
            raise UsageError(f"Past {_LONGEST_REVIEWED} moves, use `boop annotate`.")
        reviewed = Annotator(None, None, False, False).annotated(game, self._progress)
        return Reviewed(record=record_data(reviewed))

    def _game(self, asked: TextRequest) -> Game:
        game = game_of(asked.text)
        if _follows_any(game, self._being_played()):
            raise UsageError("This game is still being played here, so the engine is off.")
        return game


def _follows_any(game: Game, being_played: Iterable[Game]) -> bool:
    """Return whether a game seems to copy one that is being played, in any orientation.

    That is so if it ends at the live game's position, or if it passes through a position that the
    live game reached after its opening.
    """
    # Positions are compared as text, which leaves out the rule set.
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
    """Return why a request was refused, in words for the person who made it."""
    if isinstance(error, RecordError):
        return error.diagnostic.message
    if isinstance(error, OSError):
        return f"The server cannot use its files: {error.strerror}."
    return error.message if isinstance(error, Fault) else str(error)
