"""Comparing each move of a game with the best one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..engine.terms import Rules
from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from .kernel import MAX_DEPTH
from .scores import Score
from .searcher import OutOfTimeError, Searcher

DEFAULT_DEPTH = 7
# Points of winning chance lost, and the mark that it earns.
MARKS = ((15, "??"), (10, "?"), (5, "?!"))
BLUNDER = MARKS[0][0]


@dataclass(frozen=True)
class Verdict:
    """A move and the best one, scored for the mover by the same search."""

    played: Score
    best: Score
    better_line: list[Turn]

    @property
    def loss(self) -> float:
        return self.best.chance - self.played.chance

    @property
    def mark(self) -> str | None:
        return next((mark for least, mark in MARKS if self.loss >= least), None)


def judge_game(
    plies: Sequence[Ply], rules: Rules, depth: int | None, time: float | None
) -> list[Verdict]:
    """With a time, all moves are deepened together until it runs out."""
    searcher = Searcher(rules)
    judges = [_deepening(searcher, ply) for ply in plies]
    verdicts = [next(judge) for judge in judges]

    def deepen() -> None:
        with suppress(OutOfTimeError):
            for _ in range(1, depth or (MAX_DEPTH if time else DEFAULT_DEPTH)):
                for index, judge in enumerate(judges):
                    verdicts[index] = next(judge, verdicts[index])

    searcher.run(deepen, time)
    return verdicts


def _deepening(searcher: Searcher, ply: Ply) -> Iterator[Verdict]:
    turn = (ply.move, state_after(ply))
    for ranking in searcher.deepen(state_before(ply)):
        ((best_turn, best),) = ranking.best
        played = best if best_turn == turn else searcher.score(turn, ranking.depth)
        verdict = Verdict(played, best, [best_turn])
        if verdict.loss >= BLUNDER:
            verdict = replace(verdict, better_line=searcher.line(best_turn, best))
        yield verdict
        if ranking.is_settled and played.is_forced:
            return
