"""One account of a whole game, in which evaluations and marks agree.

It is worked out from the end. A position is worth the better of two things: what the game's move
turned out to be worth, and the best other move. So all that the game itself showed is known
earlier, and a move loses what the best other one was better.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import monotonic

from ..engine.move import Move
from ..engine.state import winner
from ..engine.terms import Rules
from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from .kernel.moves import WON
from .scores import Score
from .searcher import ALL, MAX_DEPTH, Searcher

REVIEW_DEPTH = 8
# Points of winning chance lost, and the mark that it earns.
MARKS = ((15, "??"), (10, "?"), (5, "?!"))
BLUNDER, MISTAKE, INACCURACY = (least for least, _ in MARKS)

_SURE = 5  # single moves
_SECOND_LOOK = 3  # further single moves
_NODES = 300_000  # for one second look at the default depth, and twice as many for each further
_LINE_LENGTH = 4  # of a line that is not forced: its far end is mostly guesswork
_TOLERANCE = 8  # points of winning chance; with fewer, deeper searches find good moves left out
_SEARCHING = 0.75  # of a given time. The rest is for lines

Progress = Callable[[float], object]


@dataclass(frozen=True)
class Judged:
    """The mover's score before and after a move. A mistake has its lines, and a slip the better."""

    before: Score
    after: Score
    better: list[Turn]
    refutation: list[Turn]  # the moves after this one
    quicker: Move | None = None  # where the move played keeps a win, and may put it off
    also_good: Sequence[Move] = ()  # as the better move of a mistake

    @property
    def loss(self) -> float:
        return self.before.chance - self.after.chance

    @property
    def mark(self) -> str | None:
        return mark_for(self.loss)


@dataclass(frozen=True)
class _Alternative:
    """The best move of a position other than the game's."""

    turn: Turn
    score: Score
    depth: int
    line: list[Turn]  # unless it is forced, which takes longer to work out


def mark_for(loss: float) -> str | None:
    return next((mark for least, mark in MARKS if loss >= least), None)


def _nodes_for(depth: int) -> int:
    return _NODES << max(depth - REVIEW_DEPTH, 0)


def judge_game(
    plies: Sequence[Ply], rules: Rules, depth: int | None, time: float | None, progress: Progress
) -> list[Judged]:
    review, start = _Review(Searcher(rules), plies), monotonic()
    if time:
        depth = 1
        review.search(depth, lambda _: None, start)
        while depth < MAX_DEPTH and review.search(
            depth + 1, lambda _: progress((monotonic() - start) / time), start + _SEARCHING * time
        ):
            depth += 1
    else:
        review.search(depth := depth or REVIEW_DEPTH, progress)
    return review.account(depth, start + time if time else math.inf)


class _Review:
    """Position `at` is the one before the game's move of that index, or the last."""

    def __init__(self, searcher: Searcher, plies: Sequence[Ply]) -> None:
        self._searcher, self._plies = searcher, plies
        self._states = [*map(state_before, plies), state_after(plies[-1])]
        self._alternatives: dict[int, _Alternative] = {}

    def search(self, depth: int, progress: Progress, until: float = math.inf) -> bool:
        """False if the time ran out. What an earlier search found then stays for the rest."""
        played = None
        for at in reversed(range(len(self._states))):
            if not winner(self._states[at]):
                self._look(at, depth, until)
            if played and self._worth(at, played).chance - played.chance >= INACCURACY:
                # The game's move has the benefit of hindsight, which the others may lack.
                self._look(
                    at,
                    min(depth + min(_SECOND_LOOK, depth // 2), MAX_DEPTH),
                    until,
                    _nodes_for(depth),
                )
            if depth > 1 and monotonic() > until:
                return False
            played = self._worth(at, played).one_move_earlier()
            progress(1 - at / len(self._states))
        return True

    def _look(self, at: int, depth: int, until: float, nodes: float = math.inf) -> None:
        searcher, known = self._searcher, self._alternatives.get(at)
        ranking = searcher.rank(
            self._states[at], depth, without=self._turn(at), sure=_SURE, nodes=nodes, until=until
        )
        is_deeper = not known or ranking.is_complete or ranking.depth > known.depth
        for turn, score in ranking.best if is_deeper else ():
            line = [] if score.is_forced else searcher.line(turn, score, _LINE_LENGTH)
            if not known or score.is_forced or not known.score.is_forced:
                self._alternatives[at] = _Alternative(turn, score, ranking.depth, line)

    def _turn(self, at: int) -> Turn | None:
        return (self._plies[at].move, self._states[at + 1]) if at < len(self._plies) else None

    def _worth(self, at: int, played: Score | None) -> Score:
        other = self._alternatives.get(at)
        if other and (not played or other.score.value > played.value):
            return other.score
        if played:
            return played
        color = self._plies[-1].color.other
        return Score(
            WON if winner(self._states[at]) is color else -WON, color, self._searcher.rules
        )

    def account(self, depth: int, until: float) -> list[Judged]:
        worths = {len(self._plies): self._worth(len(self._plies), None)}
        for at in reversed(range(len(self._plies))):
            worths[at] = self._worth(at, worths[at + 1].one_move_earlier())
        return [self._judged(at, worths, depth, until) for at in range(len(self._plies))]

    def _judged(self, at: int, worths: dict[int, Score], depth: int, until: float) -> Judged:
        before, after = worths[at], worths[at + 1].one_move_earlier()
        loss = before.chance - after.chance
        if loss < INACCURACY:
            is_slower = after.is_won and after.plies_left > before.plies_left + 1
            return Judged(
                before, after, [], [], self._alternatives[at].turn[0] if is_slower else None
            )
        better = self._best_play(at, worths)
        if loss < MISTAKE:
            return Judged(before, after, better, [])
        refutation = self._best_play(at + 1, worths)
        least = max(before.chance - _TOLERANCE, before.chance - loss / 2)
        good = self._searcher.rank(
            self._states[at], depth, ALL, without=self._turn(at), sure=_SURE,
            nodes=_nodes_for(depth), until=until,
            above=Score.of_chance(least, before.color, before.rules),
        )  # fmt: skip
        return Judged(
            before,
            after,
            better,
            refutation if after.is_forced else refutation[: _LINE_LENGTH - 1],
            also_good=[turn[0] for turn, _ in good.best if turn != better[0]],
        )

    def _best_play(self, at: int, worths: dict[int, Score]) -> list[Turn]:
        """As the game went, for as long as that was best."""
        line: list[Turn] = []
        while turn := self._turn(at):
            if worths[at] != worths[at + 1].one_move_earlier():
                break
            line.append(turn)
            at += 1
        if other := self._alternatives.get(at):
            line += other.line or self._searcher.line(other.turn, other.score, _LINE_LENGTH)
        return line
