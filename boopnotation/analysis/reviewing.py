"""Judging every move of a game, so that the evaluations and the marks agree.

The game is searched backwards from its end. A position is worth the better of two scores: what the
game's move turned out to be worth, and the best other move. So all that the game itself showed is
known at earlier positions, and a move's loss is how much better the best other move was.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from time import monotonic

from ..engine.move import Move
from ..engine.state import winner
from ..engine.terms import Rules
from ..engine.turn import Turn
from ..record.line import Ply, state_after, state_before
from .kernel.moves import WON
from .scores import EngineScore
from .searcher import ALL, MAX_DEPTH, Searcher
from .tactics import graduated, replies, winning_move, wins

REVIEW_DEPTH = 9
# The least loss of winning chance, in percentage points, that earns each mark.
MARKS = ((15, "??"), (10, "?"), (5, "?!"))
BLUNDER, MISTAKE, INACCURACY = (least for least, _ in MARKS)

_SURE = 5  # single moves within which no win is missed
_SECOND_LOOK = 3  # the most extra depth for searching a position again before marking a move
# The most positions to search in a second look, or for a weak move's good alternatives. Each depth
# beyond the default doubles it.
_NODES = 240_000
_LINE = 2  # the length, in single moves, of a line that is not a forced win or loss
_ONLY_BY = 15  # points of winning chance by which an only good move beats the next
_ONLY_MOVE_CHANCES = (30, 65)  # the least for an only good move, and the most for the next best
# The most points of winning chance by which a good move may trail the best. With fewer, the review
# leaves out moves that deeper searches find to be good.
_TOLERANCE = 8
_SEARCH_SHARE = 0.75  # of the time allowed. The rest is for finding the other good moves

OnProgress = Callable[[float], object]


@dataclass(frozen=True)
class Judgement:
    """The engine's verdict on a move: the mover's score before and after, and lines to show why."""

    before: EngineScore
    after: EngineScore
    better: Sequence[Turn] = ()
    refutation: Sequence[Turn] = ()  # the moves after this one
    also_good: Sequence[Move] = ()  # other good moves, the likeliest first; not for an inaccuracy
    quicker: Move | None = None  # a quicker win, if the move played delays a win at little cost
    is_only_good_move: bool = False
    misses_win: bool = False  # another move would have won at once

    @property
    def loss(self) -> float:
        """Return the points of winning chance that the move loses.

        Missing a win in one move counts as at least a mistake, however well the player stands.
        """
        loss = self.before.chance - self.after.chance
        return max(loss, MISTAKE) if self.misses_win else loss

    @property
    def is_weak(self) -> bool:
        return self.loss >= INACCURACY

    @property
    def mark(self) -> str | None:
        return "!" if self.is_only_good_move else mark_for(self.loss)


@dataclass(frozen=True)
class _Alternative:
    """The best move in a position, other than the move that was played."""

    turn: Turn
    score: EngineScore
    depth: int
    line: list[Turn]  # empty for a forced line until it is needed, since those are slow to find


def mark_for(loss: float) -> str | None:
    return next((mark for least, mark in MARKS if loss >= least), None)


def _nodes_for(depth: int) -> int:
    return _NODES << max(depth - REVIEW_DEPTH, 0)


def judge_game(
    plies: Sequence[Ply], rules: Rules, depth: int | None, time: float | None, progress: OnProgress
) -> list[Judgement]:
    review, start = _Reviewer(Searcher(rules), plies), monotonic()
    if time:
        depth = 1
        review.search(depth, lambda _: None, start)
        while depth < MAX_DEPTH and review.search(
            depth + 1,
            lambda _: progress((monotonic() - start) / time),
            start + _SEARCH_SHARE * time,
        ):
            depth += 1
    else:
        review.search(depth := depth or REVIEW_DEPTH, progress)
    return review.judgements(depth, start + time if time else math.inf)


class _Reviewer:
    """The searches that judge one game's moves.

    Throughout, `at` is the index of the position after that many single moves.
    """

    def __init__(self, searcher: Searcher, plies: Sequence[Ply]) -> None:
        self._searcher, self._plies = searcher, plies
        self._states = [*map(state_before, plies), state_after(plies[-1])]
        self._alternatives: dict[int, _Alternative] = {}

    def search(self, depth: int, progress: OnProgress, until: float = math.inf) -> bool:
        """Search every position of the game, from the last. Return False if the time ran out.

        Positions that were not reached then keep the results of any earlier search.
        """
        played = None
        for at in reversed(range(len(self._states))):
            if not winner(self._states[at]):
                self._search_position(at, depth, until)
            if played and (
                self._score_at(at, played).chance - played.chance >= INACCURACY
                or self._is_only_good_move(at, played)
            ):
                # The game's move has the benefit of hindsight, which the others may lack.
                self._search_position(
                    at,
                    min(depth + min(_SECOND_LOOK, depth // 2), MAX_DEPTH),
                    until,
                    _nodes_for(depth),
                )
            if depth > 1 and monotonic() > until:
                return False
            played = self._score_at(at, played).one_move_earlier()
            progress(1 - at / len(self._states))
        return True

    def _search_position(self, at: int, depth: int, until: float, nodes: float = math.inf) -> None:
        searcher, known = self._searcher, self._alternatives.get(at)
        ranking = searcher.rank(
            self._states[at], depth, without=self._turn(at), sure=_SURE, nodes=nodes, until=until
        )
        is_deeper = not known or ranking.is_complete or ranking.depth > known.depth
        for turn, score in ranking.best if is_deeper else ():
            line = [] if score.is_forced else searcher.line(turn, score, _LINE)[0]
            if not known or score.is_forced or not known.score.is_forced:
                self._alternatives[at] = _Alternative(turn, score, ranking.depth, line)

    def _is_only_good_move(self, at: int, played: EngineScore) -> bool:
        """Return whether the move played was the only good move, and was not an obvious move."""
        ply, other = self._plies[at], self._alternatives.get(at)
        least, most = _ONLY_MOVE_CHANCES
        if not other or other.score.chance > min(played.chance - _ONLY_BY, most):
            return False
        is_forced_on_them = other.score.is_lost and other.score.plies_left <= 2
        if played.chance < least or is_forced_on_them or wins(ply) or graduated(ply):
            return False
        obvious = self._searcher.rank(self._states[at], 1, sure=1).best[0].turn
        return obvious != self._turn(at)

    def _turn(self, at: int) -> Turn | None:
        return Turn(self._plies[at].move, self._states[at + 1]) if at < len(self._plies) else None

    def _score_at(self, at: int, played: EngineScore | None) -> EngineScore:
        other = self._alternatives.get(at)
        if other and (not played or other.score.value > played.value):
            return other.score
        if played:
            return played
        color = self._plies[-1].color.other
        return EngineScore(
            WON if winner(self._states[at]) is color else -WON, color, self._searcher.rules
        )

    def _scores(self) -> dict[int, EngineScore]:
        scores = {len(self._plies): self._score_at(len(self._plies), None)}
        for at in reversed(range(len(self._plies))):
            scores[at] = self._score_at(at, scores[at + 1].one_move_earlier())
        return scores

    def _settled_scores(self) -> dict[int, EngineScore]:
        """Return every position's score, after working out the lines that the review will show.

        A forced line may prove a quicker end, so this repeats until the scores stop changing.
        """
        earlier: dict[int, EngineScore] = {}
        scores = self._scores()
        while scores != earlier:
            for at in range(len(self._plies)):
                if self._scored(at, scores).is_weak:
                    self._best_play(at, scores)
                    self._best_play(at + 1, scores)
            earlier, scores = scores, self._scores()
        return scores

    def judgements(self, depth: int, until: float) -> list[Judgement]:
        scores = self._settled_scores()
        judged = [self._judged(at, scores, depth, until) for at in range(len(self._plies))]
        # One idea may take several moves, so only the first of a player's run gets a `!`.
        return [
            replace(one, is_only_good_move=False)
            if at > 1 and judged[at - 2].is_only_good_move
            else one
            for at, one in enumerate(judged)
        ]

    def _scored(self, at: int, scores: dict[int, EngineScore]) -> Judgement:
        before, after = scores[at], scores[at + 1].one_move_earlier()
        could_win = before.is_won and winning_move(self._states[at]) is not None
        return Judgement(before, after, misses_win=could_win and not wins(self._plies[at]))

    def _judged(
        self, at: int, scores: dict[int, EngineScore], depth: int, until: float
    ) -> Judgement:
        judged = self._scored(at, scores)
        before, after = judged.before, judged.after
        if judged.is_weak:
            better, refutation = self._best_play(at, scores), self._best_play(at + 1, scores)
            good = self._good_moves(at, judged, depth, until) if judged.loss >= MISTAKE else []
            others = [move for move in good if move != better[0].move]
            return replace(judged, better=better, refutation=refutation, also_good=others)
        if before.is_won and (not after.is_won or after.plies_left > before.plies_left + 1):
            return replace(judged, quicker=self._alternatives[at].turn.move)
        return replace(judged, is_only_good_move=self._is_only_good_move(at, after))

    def _good_moves(self, at: int, judged: Judgement, depth: int, until: float) -> list[Move]:
        """Return the good alternatives to a weak move, with those likeliest to be played first."""
        state, before = self._states[at], judged.before
        if judged.misses_win:
            return [ply.move for ply in replies(state) if wins(ply)]
        least = before.chance - min(_TOLERANCE, judged.loss / 2)
        ranking = self._searcher.rank(
            state, depth, ALL, without=self._turn(at), sure=_SURE, nodes=_nodes_for(depth),
            until=until, above=EngineScore.of_chance(least, before.color, before.rules),
        )  # fmt: skip
        good = {turn for turn, _ in ranking.best}
        in_order = self._searcher.rank(state, min(depth, 3), ALL, sure=1, until=until).best
        return [ranked.move for ranked in in_order if ranked.turn in good]

    def _best_play(self, at: int, scores: dict[int, EngineScore]) -> list[Turn]:
        """Return the best line from a position, following the game while its moves were best."""
        line: list[Turn] = []
        while turn := self._turn(at):
            if scores[at] != scores[at + 1].one_move_earlier():
                break
            line.append(turn)
            at += 1
        return line + self._line_of(at) if at in self._alternatives else line

    def _line_of(self, at: int) -> list[Turn]:
        """Return the line that starts with the best move other than the move played."""
        if not (other := self._alternatives[at]).line:
            line, score = self._searcher.line(other.turn, other.score, _LINE)
            self._alternatives[at] = other = replace(other, line=line, score=score)
        return other.line
