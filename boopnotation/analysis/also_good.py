"""The other moves that would have done, where a mistake has a better one."""

from ..engine.move import Move
from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from .hindsight import steadied_score
from .kernel import WIN
from .scores import Score
from .searcher import Searcher

_TOLERANCE = 8  # points of winning chance; with fewer, deeper searches find good moves left out
_PROOF_NODES = 12_000_000  # for one mistake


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
        for deeper in (depth + 1, depth + 3) if after.is_lost else ():
            for turn in good[::-1]:
                if searcher.loses(turn, deeper):
                    good.remove(turn)
        for turn in others if before.is_won and before.plies_left > depth else ():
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
