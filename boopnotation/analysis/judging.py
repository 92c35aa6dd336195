"""Comparing each move of a game with the best one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from ..engine.terms import Rules
from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from .kernel import MAX_DEPTH
from .scores import Score
from .searcher import OutOfTimeError, Searcher, usual_depth

DEFAULT_DEPTH = 6
# Points of winning chance lost, and the mark that it earns.
MARKS = ((15, "??"), (10, "?"), (5, "?!"))
BLUNDER = MARKS[0][0]

_DEPTHS_CONSULTED = 3
_SECOND_LOOK_NODES = 120_000_000  # for one game, so that a wild one takes no longer than others


@dataclass(frozen=True)
class Verdict:
    """A move and the best one, scored for the mover by one search. `outlook` is what is shown."""

    played: Score
    best: Score
    better_line: list[Turn]
    outlook: Score

    @property
    def loss(self) -> float:
        return self.best.chance - self.played.chance

    @property
    def mark(self) -> str | None:
        return next((mark for least, mark in MARKS if self.loss >= least), None)


def judge_game(
    plies: Sequence[Ply], rules: Rules, depth: int | None, time: float | None
) -> list[Verdict]:
    """All moves are deepened together, so that a time may run out at any moment."""
    searcher = Searcher(rules)
    judges = [_deepening(searcher, ply) for ply in plies]
    verdicts = [next(judge) for judge in judges]

    def deepen() -> None:
        for _ in range(1, depth or (MAX_DEPTH if time else usual_depth(DEFAULT_DEPTH))):
            for index, judge in enumerate(judges):
                verdicts[index] = next(judge, verdicts[index])
        limit = searcher.nodes + _SECOND_LOOK_NODES
        for index in _doubtful(verdicts):
            if searcher.nodes < limit:
                verdicts[index] = next(judges[index], verdicts[index])

    with suppress(OutOfTimeError):
        searcher.run(deepen, time)
    return verdicts


def _doubtful(verdicts: list[Verdict]) -> list[int]:
    """Moves worth one more ply: those that the reply refutes, then blunders, mildest first."""
    refuted = [
        index
        for index, (move, reply) in enumerate(pairwise(verdicts))
        if reply.best.is_forced and not move.played.is_forced
    ]
    blunders = [n for n, move in enumerate(verdicts) if move.loss >= BLUNDER and n not in refuted]
    return refuted + sorted(blunders, key=lambda index: verdicts[index].loss)


def _deepening(searcher: Searcher, ply: Ply) -> Iterator[Verdict]:
    turn = (ply.move, state_after(ply))
    recent: list[Verdict] = []
    for ranking in searcher.deepen(state_before(ply)):
        ((best_turn, best),) = ranking.best
        played = best if best_turn == turn else searcher.score(turn, ranking.depth)
        verdict = Verdict(played, best, [best_turn], played)
        if verdict.loss >= BLUNDER:
            verdict = replace(verdict, better_line=searcher.line(best_turn, best))
        recent = [verdict, *recent[: _DEPTHS_CONSULTED - 1]]
        yield _steadied(recent)
        if ranking.is_settled and played.is_forced:
            return


def _steadied(recent: list[Verdict]) -> Verdict:
    """Scores swing with the depth, towards whoever moves last. `recent` starts at the deepest.

    So a move's worth is the mean of two depths, and its loss the least of several. A depth too
    shallow to see a forced win has no say.
    """
    deepest = recent[0]
    proven = (deepest.best.is_forced, deepest.played.is_forced)
    informed = [one for one in recent if (one.best.is_forced, one.played.is_forced) == proven]
    outlook = deepest.played
    if not outlook.is_forced and recent[1:]:
        outlook = replace(outlook, value=(outlook.value + recent[1].played.value) // 2)
    return replace(min(informed, key=lambda verdict: verdict.loss), outlook=outlook)
