"""Searching one position for its best lines."""

from contextlib import suppress

from ..engine.errors import UsageError, require
from ..engine.position import Position, state_of
from ..findings.analysis import Analysis, BestLine
from .kernel import MAX_DEPTH
from .searcher import OutOfTimeError, Ranking, Searcher, usual_depth

POSITION_DEPTH = 8


def check_effort(depth: int | None, time: float | None) -> None:
    require(depth, int | None, "A depth is a number of single moves")
    require(time, int | float | None, "A time is a number of seconds")
    if depth is not None and time is not None:
        raise UsageError("Give a depth or a time, not both.")
    if depth is not None and not 1 <= depth <= MAX_DEPTH:
        raise UsageError(f"The depth is from 1 to {MAX_DEPTH} single moves.")
    if time is not None and not 0 < time < 1e6:
        raise UsageError("The time is a number of seconds above 0 and below a million.")


def best_lines(position: Position, depth: int | None, time: float | None, lines: int) -> Analysis:
    check_effort(depth, time)
    require(lines, int, "lines is a number")
    if lines < 1:
        raise UsageError("The number of lines is at least 1.")
    if position.winner:
        return Analysis(position, 0, 0, ())
    searcher = Searcher(position.rules)
    rankings = searcher.deepen(state_of(position), lines)
    target = depth or (MAX_DEPTH if time else usual_depth(POSITION_DEPTH))

    def describe(ranking: Ranking) -> Analysis:
        best = []
        for turn, score in ranking.best:
            moves = tuple(move for move, _ in searcher.line(turn, score))
            best.append(BestLine(moves, score.evaluation(), round(score.orange_chance / 100, 3)))
        return Analysis(position, depth or ranking.depth, searcher.nodes, tuple(best))

    found = [describe(next(rankings))]  # so that there is an answer however short the time

    def deepen() -> None:
        if target == 1:
            return
        with suppress(OutOfTimeError):
            for ranking in rankings:
                is_last = ranking.depth == target or ranking.is_settled
                if is_last or time:
                    found.append(describe(ranking))
                if is_last:
                    return

    searcher.run(deepen, time)
    return found[-1]
