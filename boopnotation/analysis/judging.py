"""Comparing each move of a game with the best one, each by a search of its own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from .scores import Score
from .searcher import Searcher

_DEPTHS_CONSULTED = 3


@dataclass(frozen=True)
class Verdict:
    """A move and the best one, scored for the mover. `outlook` is the move's steadied worth."""

    played: Score
    best: Score
    best_turn: Turn
    outlook: Score

    @property
    def loss(self) -> float:
        return self.best.chance - self.played.chance


def verdicts_on(searcher: Searcher, ply: Ply) -> Iterator[Verdict]:
    """One for each depth, until looking deeper can change nothing."""
    turn = (ply.move, state_after(ply))
    recent: list[Verdict] = []
    for ranking in searcher.deepen(state_before(ply)):
        ((best_turn, best),) = ranking.best
        played = best if best_turn == turn else searcher.score(turn, ranking.depth)
        recent = [Verdict(played, best, best_turn, played), *recent[: _DEPTHS_CONSULTED - 1]]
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
