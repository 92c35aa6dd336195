"""Searching one position for its best lines."""

from ..engine.errors import Interrupted, UsageError, require
from ..engine.position import Position, state_of
from ..engine.turn import Turn
from ..findings.analysis import Analysis, BestLine
from .levels import POSITION_DEPTH
from .scores import EngineScore
from .searcher import MAX_DEPTH, Ranking, Searcher, count_with_mirror_images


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
    # Only a search to a depth must be repeatable, so a timed search may build on earlier ones.
    searcher = Searcher.of_thread(position.rules, remembers=time is not None)
    state, nodes_before = state_of(position), searcher.nodes
    count = count_with_mirror_images(lines, state)

    def analysis(ranking: Ranking, depth: int) -> Analysis:
        found = [
            searcher.line(turn, score, ranking.depth)
            for turn, score in ranking.unmirrored(state)[:lines]
        ]
        best = tuple(_best_line(*line) for line in sorted(found, key=lambda line: -line[1].value))
        return Analysis(position, depth, searcher.nodes - nodes_before, best)

    try:
        if time:
            ranking = searcher.rank_in_time(state, time, count)
        else:
            ranking = searcher.rank(state, depth or POSITION_DEPTH, count)
    except KeyboardInterrupt:
        ranking = searcher.ranking_so_far(state)
        raise Interrupted(analysis(ranking, ranking.depth)) from None
    return analysis(ranking, depth or ranking.depth)


def _best_line(turns: list[Turn], score: EngineScore) -> BestLine:
    moves = tuple(move for move, _ in turns)
    return BestLine(moves, score.evaluation(), round(score.orange_chance / 100, 3))
