"""What one move is worth beside the best, and which others would have done."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine.move import Move
from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from .kernel import WIN
from .scores import Score
from .searcher import Searcher

_DEPTHS_CONSULTED = 3
_TOLERANCE = 8  # points of winning chance; with fewer, deeper searches find good moves left out
_PROOF_NODES = 12_000_000  # for one mistake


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
    if not outlook.is_forced and len(recent) > 1:
        outlook = replace(outlook, value=(outlook.value + recent[1].played.value) // 2)
    return replace(min(informed, key=lambda verdict: verdict.loss), outlook=outlook)


def also_good(
    searcher: Searcher, ply: Ply, better: Turn, before: Score, after: Score, depth: int
) -> list[Move]:
    """Those within a few points of the better move, and nearer to it than to the one played."""
    played = (ply.move, state_after(ply))
    others = [turn for turn in searcher.turns(state_before(ply)) if turn not in (better, played)]

    def chance(turn: Turn) -> float:
        return steadied_score(searcher, turn, searcher.score(turn, depth)).chance

    best = 100 if before.is_won else chance(better)
    worst = after.chance if before.is_won or after.is_lost else chance(played)
    least = max(best - _TOLERANCE, (best + worst) / 2)
    floor = Score.unproven(least, before.color, before.rules).value
    good = [turn for turn in others if reaches(searcher, turn, depth, floor)]
    # Where the review proved more than that depth sees, the others get a deeper look, as far as
    # the nodes go.
    with searcher.within(_PROOF_NODES):
        if after.is_lost:
            for deeper in (depth + 1, depth + 3):
                for turn in good[::-1]:
                    if searcher.loses(turn, deeper):
                        good.remove(turn)
        if before.is_won and before.plies_left > depth:
            for turn in others:
                if turn not in good and searcher.wins(turn, depth + 2):
                    good.append(turn)
    return [turn[0] for turn in others if turn in good]


def reaches(searcher: Searcher, turn: Turn, depth: int, floor: int) -> bool:
    """By the mean of two depths, as a move's worth is steadied."""
    shallow = searcher.value(turn, depth - 1)
    if abs(shallow) >= WIN:
        return shallow > 0
    needed = 2 * floor - shallow
    return searcher.value(turn, depth, needed - 1, needed) >= needed


def steadied_score(searcher: Searcher, turn: Turn, score: Score) -> Score:
    if score.is_forced or score.depth < 2:
        return score
    return replace(score, value=(score.value + searcher.value(turn, score.depth - 1)) // 2)
