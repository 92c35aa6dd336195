"""Searching one position for its best lines."""

import math
import threading
from time import monotonic
from typing import TYPE_CHECKING

from ..engine.errors import UsageError, require
from ..engine.position import Position, state_of
from ..findings.analysis import Analysis, BestLine
from .kernel.ranking import SURE
from .searcher import MAX_DEPTH, Searcher, compiled_kernel

if TYPE_CHECKING:
    from .compiled import Compiled

POSITION_DEPTH = 12

_of_thread = threading.local()


def _cleared_kernel() -> "Compiled":
    """Getting fresh memory from the system would take a fifth of a short search."""
    if not hasattr(_of_thread, "kernel"):
        _of_thread.kernel = compiled_kernel()
    kernel: Compiled = _of_thread.kernel
    kernel.clear()
    return kernel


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
    searcher = Searcher(position.rules, kernel=_cleared_kernel())
    until = monotonic() + time if time else math.inf
    # With little time, proving that nothing is missed would leave none for searching.
    sure = SURE if not time else SURE - 2 if time >= 0.5 else SURE - 4
    target = depth or (MAX_DEPTH if time else POSITION_DEPTH)
    ranking = searcher.rank(state_of(position), target, lines, sure=sure, until=until)
    best = []
    for turn, score in ranking.best:
        moves = tuple(move for move, _ in searcher.line(turn, score, ranking.depth))
        best.append(BestLine(moves, score.evaluation(), round(score.orange_chance / 100, 3)))
    return Analysis(position, depth or ranking.depth, searcher.nodes, tuple(best))
