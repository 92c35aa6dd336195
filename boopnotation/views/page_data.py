"""The JSON data that web pages get for positions, games and diagnostics.

The pages' TypeScript types are generated from these classes.
"""

from collections import Counter
from typing import Literal, cast

from typing_extensions import TypedDict

from ..engine.position import Position, state_of
from ..engine.squares import NAMES, names_in, squares_in
from ..engine.state import occupied, winning_pieces
from ..engine.terms import Color
from ..findings.analysis import Analysis
from ..record.diagnostics import Diagnostic, Severity, place_of, within_game
from ..record.game import Game, line_of
from ..record.line import NO_NOTES, Evaluation, Ply, Variation, notes_of
from ..record.words import describe_ply

Figure = Literal["orange-kitten", "orange-cat", "gray-kitten", "gray-cat"]
_MOST_SHOWN = 50  # problems of each severity


class Pools(TypedDict):
    """Each player's pieces off the bed, as a number of kittens and a number of cats."""

    orange: tuple[int, int]
    gray: tuple[int, int]


class PositionScene(TypedDict):
    pieces: dict[str, Figure]
    pools: Pools
    turn: Color | None
    winning: tuple[str, ...]


class PlyScene(PositionScene):
    """A move and the position after it, as a page draws them.

    Each of the `boops` is a piece's square, its new square unless it falls off, and the piece.
    """

    notation: str
    placed: tuple[str, Figure]
    boops: list[tuple[str, str | None, Figure]]
    removed: list[str]
    words: str


class Worth(TypedDict):
    score: float | None
    win_in: int | None


class MoveWithNotes(TypedDict):
    notation: str
    mark: str | None
    comments: tuple[str, ...]
    clock: float | None
    eval: Worth | None


class WrittenMove(MoveWithNotes):
    variations: list["Line"]


class Line(TypedDict):
    preface: tuple[str, ...]
    moves: list[WrittenMove]


class TerseMove(MoveWithNotes):
    variations: list["TerseLine"]


class TerseLine(TypedDict):
    """A line of moves in which a move without notes is just its notation, as a string."""

    preface: tuple[str, ...]
    moves: list[TerseMove | str]


class Heading(TypedDict):
    tags: dict[str, str]
    setup: PositionScene | None
    first_number: int


class GameRecord(Heading, Line):
    """A game's tags, moves and notes, without anything that follows from the rules.

    Apart from `setup`, this is JSON that `boop` can read.
    """


class TerseRecord(Heading, TerseLine):
    pass


class Problem(TypedDict):
    severity: Severity
    game: int | None
    headline: str
    subject: str  # the headline for a player, without the line of the file
    excerpt: str
    offset: int
    width: int
    message: str
    hint: str | None
    scene: PositionScene | None


class Problems(TypedDict):
    shown: list[Problem]
    errors: int
    warnings: int


class BestLine(TypedDict):
    moves: list[str]
    eval: Worth
    chance: float


class BestLines(TypedDict):
    position: str
    depth: int
    nodes: int
    lines: list[BestLine]


def _figure(*color_and_piece: str) -> Figure:
    return cast(Figure, "-".join(color_and_piece))


def position_scene(position: Position) -> PositionScene:
    state = state_of(position)
    squares = (NAMES[square] for square in squares_in(occupied(state)))
    orange, gray = map(position.pool, Color)
    return PositionScene(
        pieces={square: _figure(*position.piece_at(square) or ()) for square in squares},
        pools=Pools(orange=(orange.kittens, orange.cats), gray=(gray.kittens, gray.cats)),
        turn=None if position.winner else position.turn,
        winning=names_in(winning_pieces(state)),
    )


def ply_scene(ply: Ply) -> PlyScene:
    return {
        **position_scene(ply.position),
        "notation": str(ply.move),
        "placed": (ply.move.square, _figure(ply.color, ply.move.piece)),
        "boops": [(one.origin, one.target, _figure(one.color, one.piece)) for one in ply.boops],
        "removed": [square for group in ply.move.removals for square in group],
        "words": " ".join(describe_ply(ply)),
    }


def record_data(game: Game) -> GameRecord:
    return {**_heading(game), **_line(line_of(game))}


def terse_record(game: Game) -> TerseRecord:
    return {**_heading(game), **_terse_line(line_of(game))}


def _heading(game: Game) -> Heading:
    setup = position_scene(game.start) if "Position" in game.tags else None
    return Heading(tags=dict(game.tags), setup=setup, first_number=game.first_number)


def _line(line: Variation) -> Line:
    moves: list[WrittenMove] = [
        {**_notes(ply), "variations": list(map(_line, ply.variations))} for ply in line.plies
    ]
    return Line(preface=line.preface, moves=moves)


def _terse_line(line: Variation) -> TerseLine:
    moves: list[TerseMove | str] = [
        str(ply.move)
        if notes_of(ply) is NO_NOTES
        else {**_notes(ply), "variations": list(map(_terse_line, ply.variations))}
        for ply in line.plies
    ]
    return TerseLine(preface=line.preface, moves=moves)


def _notes(ply: Ply) -> MoveWithNotes:
    worth = _worth(ply.evaluation) if ply.evaluation else None
    return MoveWithNotes(
        notation=str(ply.move), mark=ply.mark, comments=ply.comments, clock=ply.clock, eval=worth
    )


def _worth(evaluation: Evaluation) -> Worth:
    return Worth(score=evaluation.score, win_in=evaluation.win_in)


def analysis_json(analysis: Analysis) -> BestLines:
    lines = [
        BestLine(moves=list(map(str, one.moves)), eval=_worth(one.evaluation), chance=one.chance)
        for one in analysis.lines
    ]
    position = str(analysis.position)
    return BestLines(position=position, depth=analysis.depth, nodes=analysis.nodes, lines=lines)


class ProblemList:
    """A collector that counts diagnostics, and keeps the first few of each severity for a page."""

    def __init__(self) -> None:
        self._shown: list[Diagnostic] = []
        self._counts = Counter[str]()

    def add(self, diagnostic: Diagnostic) -> None:
        self._counts[diagnostic.severity] += 1
        if self._counts[diagnostic.severity] <= _MOST_SHOWN:
            self._shown.append(diagnostic)

    def data(self) -> Problems:
        shown = map(_problem, sorted(self._shown, key=lambda one: one.severity != "error"))
        errors, warnings = self._counts["error"], self._counts["warning"]
        return Problems(shown=list(shown), errors=errors, warnings=warnings)


def _problem(diagnostic: Diagnostic) -> Problem:
    place, position = place_of(diagnostic), diagnostic.position
    where = f"{diagnostic.file}, line {diagnostic.line}"
    return Problem(
        severity=diagnostic.severity,
        game=diagnostic.game,
        headline=f"{where}: {diagnostic.severity}{within_game(diagnostic)}",
        subject=diagnostic.severity.title() + (within_game(diagnostic) or f" in {diagnostic.file}"),
        excerpt=place.excerpt,
        offset=place.offset,
        width=place.width,
        message=diagnostic.message,
        hint=diagnostic.hint,
        scene=position_scene(position) if position else None,
    )
