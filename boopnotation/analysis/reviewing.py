"""One account of a whole game, in which evaluations and marks agree."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from time import monotonic

from ..engine.move import Move
from ..engine.terms import Rules
from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from .forced_wins import ForcedWins
from .judging import also_good, verdicts_on
from .kernel import MAX_DEPTH
from .scores import Score
from .searcher import OutOfTimeError, Searcher, usual_depth

REVIEW_DEPTH = 6
# Points of winning chance lost, and the mark that it earns.
MARKS = ((15, "??"), (10, "?"), (5, "?!"))
BLUNDER, MISTAKE, INACCURACY = (least for least, _ in MARKS)

STILL_OPEN = 25  # the chance with which a game can still turn

_NODES = 100_000_000  # for a game of up to 60 moves, at the default depth
_GROWTH = 5  # of the nodes, with each further depth
_LINE_LENGTH = 4  # of a line that is not forced: its far end is mostly guesswork
_MARGIN = 0.5  # points, so that rounding an evaluation changes no mark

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
    was_open: bool = False  # a marked move of the side that ends worse, made with a real chance

    @property
    def loss(self) -> float:
        return self.before.chance - self.after.chance

    @property
    def mark(self) -> str | None:
        return mark_for(self.loss) if self.better else None


def mark_for(loss: float) -> str | None:
    return next((mark for least, mark in MARKS if loss >= least), None)


def judge_game(
    plies: Sequence[Ply], rules: Rules, depth: int | None, time: float | None, progress: Progress
) -> list[Judged]:
    review = _Review(Searcher(rules), plies, progress)
    review.search(depth or (MAX_DEPTH if time else usual_depth(REVIEW_DEPTH)), time)
    return review.searcher.run(review.account)


class _Review:
    def __init__(self, searcher: Searcher, plies: Sequence[Ply], progress: Progress) -> None:
        self.searcher, self._plies, self._progress = searcher, plies, progress
        self._judges = [verdicts_on(searcher, ply) for ply in plies]
        self._verdicts = [next(judge) for judge in self._judges]
        self._forced = ForcedWins(searcher, plies, self._verdicts, 1)
        self._depth, self._budget = 1, math.inf
        self._started, self._share = monotonic(), 0.0
        self._time: float | None = None

    def search(self, depth: int, time: float | None) -> None:
        self._time = time
        if not time:
            self._budget = (
                _NODES * max(len(self._plies) / 60, 1) * _GROWTH ** (depth - REVIEW_DEPTH)
            )
        with suppress(OutOfTimeError):
            self.searcher.run(lambda: self._deepen(depth), time and time / 3)
        self._forced = ForcedWins(self.searcher, self._plies, self._verdicts, self._depth)
        with suppress(OutOfTimeError):
            self.searcher.run(self._look_back, time and time * 2 / 3)

    def _tell(self) -> None:
        share = self.searcher.nodes / self._budget
        if self._time:
            share = (monotonic() - self._started) / self._time
        self._share = min(max(share, self._share), 1)
        self._progress(self._share)

    def _deepen(self, depth: int) -> None:
        """All moves together, so that a time may run out at any moment."""
        for reached in range(2, depth + 1):
            for at in reversed(range(len(self._plies))):
                self._verdicts[at] = next(self._judges[at], self._verdicts[at])
                self._tell()
            self._depth = reached

    def _look_back(self) -> None:
        """The time goes first to where the game was decided, then to blunders, then to chances."""
        forced, depth = self._forced, self._depth + 2
        self._budget = max(self._budget, 1.5 * self.searcher.nodes)
        each = self._budget / 5

        def look_for_wins(until_nodes: float) -> None:
            for at in self._by_promise():
                if self.searcher.nodes < until_nodes and forced.probe(at, depth, each):
                    forced.follow_back(depth, each)
                self._tell()

        forced.follow_back(depth, each)
        look_for_wins(0.6 * self._budget)
        self._look_again()
        forced.follow_back(depth, each)
        look_for_wins(self._budget)

    def _by_promise(self) -> list[int]:
        """The positions whose movers stand better, the best first."""
        chances = {at + 1: 100 - one.outlook.chance for at, one in enumerate(self._verdicts)}
        chances[0] = self._verdicts[0].best.chance
        return sorted((at for at in chances if chances[at] > 50), key=lambda at: -chances[at])

    def _look_again(self) -> None:
        """One move deeper at each blunder, the mildest first."""
        open_verdicts = {
            at: verdict
            for at, verdict in enumerate(self._verdicts)
            if verdict.loss >= BLUNDER and not {at, at + 1} & self._forced.fates.keys()
        }
        for at in sorted(open_verdicts, key=lambda at: open_verdicts[at].loss):
            if self.searcher.nodes < self._budget:
                self._verdicts[at] = next(self._judges[at], self._verdicts[at])
                self._forced.take_in(at, self._verdicts[at])
                self._tell()

    def account(self) -> list[Judged]:
        """From the end, since each evaluation has to fit the one after it."""
        end = self._forced.played(len(self._plies) - 1)
        after, judged = end or _bounded(self._verdicts[-1].outlook), []
        last = after
        for at in reversed(range(len(self._plies))):
            before, best = self._before(at, after)
            one = self._with_lines(at, before, after, best)
            ends_worse = (after.color is last.color) == (last.chance < 50)
            if one.mark and ends_worse and self._was_open(at, before):
                one = replace(one, was_open=True)
            judged.append(one)
            after = before.one_move_earlier()
        return judged[::-1]

    def _before(self, at: int, after: Score) -> tuple[Score, Turn | None]:
        verdict, forced = self._verdicts[at], self._forced
        if at in forced.fates:
            return forced.fates[at]
        if after.is_lost:
            if at not in forced.escapes:
                forced.find_escape(at)
            if at in forced.fates:
                return forced.fates[at]
            score, escape = forced.escapes[at]
            return _bounded(score), escape
        # Its own search says what the position is worth, as far as that fits this move's mark.
        own = 100 - self._verdicts[at - 1].outlook.chance if at else after.chance + verdict.loss
        edges = [-INACCURACY, INACCURACY, MISTAKE, BLUNDER, 100]
        band = sum(verdict.loss >= least for least, _ in MARKS)
        chance = min(max(own - after.chance, edges[band] + _MARGIN), edges[band + 1] - _MARGIN)
        return Score.unproven(after.chance + chance, after.color, after.rules), verdict.best_turn

    def _was_open(self, at: int, before: Score) -> bool:
        """A deeper search has to agree."""
        if before.is_forced or before.chance < STILL_OPEN:
            return before.is_won
        searcher, depth = self.searcher, min(self._depth, REVIEW_DEPTH) + 2
        least = Score.of_chance(STILL_OPEN, before.color, before.rules).value + 1
        turns = [self._verdicts[at].best_turn, *searcher.turns(state_before(self._plies[at]))]
        return any(searcher.value(turn, depth, least - 1, least) >= least for turn in turns)

    def _with_lines(self, at: int, before: Score, after: Score, best: Turn | None) -> Judged:
        ply, loss = self._plies[at], before.chance - after.chance
        if loss < INACCURACY:
            is_slower = before.is_won and after.is_won and after.plies_left > before.plies_left
            return Judged(before, after, [], [], best[0] if best and is_slower else None)
        if before.is_won:
            better = self._forced.line_from(at)
        else:
            better = self._plain_line(best) if best else []
        if loss < MISTAKE:
            return Judged(before, after, better, [])
        if ply.move.ends_game:
            refutation = []
        elif after.is_lost:
            refutation = self._forced.line_from(at + 1)
        else:
            refutation = self._plain_line((ply.move, state_after(ply)))[1:]
        depth = self._line_depth
        others = also_good(self.searcher, ply, better[0], before, after, depth) if better else []
        return Judged(before, after, better, refutation, also_good=others)

    @property
    def _line_depth(self) -> int:
        return max(min(self._depth, REVIEW_DEPTH), 2)

    def _plain_line(self, turn: Turn) -> list[Turn]:
        return self.searcher.line(turn, self.searcher.score(turn, self._line_depth))[:_LINE_LENGTH]


def _bounded(score: Score) -> Score:
    return Score.unproven(score.chance, score.color, score.rules)
