"""The best lines in one position."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from ..engine.errors import UsageError
from ..engine.move import Move
from ..engine.position import Position, state_of
from ..record.line import Evaluation
from .kernel import MAX_DEPTH
from .searcher import OutOfTimeError, Ranking, Searcher

DEFAULT_DEPTH = 8


@dataclass(frozen=True)
class BestLine:
    """Best play from a position, and what that position is worth if the line is chosen."""

    moves: tuple[Move, ...]
    evaluation: Evaluation
    chance: float  # that Orange wins, from 0 to 1


@dataclass(frozen=True)
class Analysis:
    position: Position
    depth: int
    nodes: int
    lines: tuple[BestLine, ...]


def check_effort(depth: int | None, time: float | None) -> None:
    if depth is not None and time is not None:
        raise UsageError("Give a depth or a time, not both.")
    if depth is not None and not 1 <= depth <= MAX_DEPTH:
        raise UsageError(f"The depth is from 1 to {MAX_DEPTH} single moves.")
    if time is not None and not 0 < time < 1e6:
        raise UsageError("The time is a number of seconds above 0 and below a million.")


def analyze(
    position: Position, *, depth: int | None = None, time: float | None = None, lines: int = 3
) -> Analysis:
    """The best lines, to a depth in single moves or for some seconds. A finished game has none."""
    check_effort(depth, time)
    if lines < 1:
        raise UsageError("The number of lines is at least 1.")
    if position.winner:
        return Analysis(position, 0, 0, ())
    searcher = Searcher(position.rules)
    rankings = searcher.deepen(state_of(position), lines)
    target = depth or (MAX_DEPTH if time else DEFAULT_DEPTH)

    def describe(ranking: Ranking) -> Analysis:
        best = tuple(_best_lines(searcher, ranking))
        return Analysis(position, depth or ranking.depth, searcher.nodes, best)

    found = [describe(next(rankings))]  # so that there is an answer however short the time

    def deepen() -> None:
        with suppress(OutOfTimeError):
            for ranking in rankings if target > 1 else ():
                is_last = ranking.depth == target or ranking.is_settled
                if is_last or time:
                    found.append(describe(ranking))
                if is_last:
                    return

    searcher.run(deepen, time)
    return found[-1]


def _best_lines(searcher: Searcher, ranking: Ranking) -> Iterable[BestLine]:
    for turn, score in ranking.best:
        moves = tuple(move for move, _ in searcher.line(turn, score))
        yield BestLine(moves, score.evaluation(), round(score.orange_chance / 100, 3))
