"""One account of a whole game, in which evaluations and marks agree.

It is worked out from the end. A position is worth the better of two things: what the game's move
turned out to be worth, and the best other move. So all that the game itself showed is known
earlier, and a move loses what the best other one was better.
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
from .scores import Score
from .searcher import ALL, MAX_DEPTH, Searcher
from .tactics import graduated, replies, winning_move, wins

REVIEW_DEPTH = 9
# Points of winning chance lost, and the mark that it earns.
MARKS = ((15, "??"), (10, "?"), (5, "?!"))
BLUNDER, MISTAKE, INACCURACY = (least for least, _ in MARKS)

_SURE = 5  # single moves
_SECOND_LOOK = 3  # further single moves
_NODES = 240_000  # for one second look at the default depth, and twice as many for each further
_LINE = 2  # single moves of a line that is not forced
_ONLY_BY = 15  # points of winning chance by which an only good move beats the next
_IN_DOUBT = (30, 65)  # it keeps at least the one chance, and the next has at most the other
_TOLERANCE = 8  # points of winning chance; with fewer, deeper searches find good moves left out
_SEARCHING = 0.75  # of a given time. The rest is for the moves that are also good

Progress = Callable[[float], object]


@dataclass(frozen=True)
class Judged:
    """The mover's score before and after a move, and the lines that explain its mark."""

    before: Score
    after: Score
    better: Sequence[Turn] = ()
    refutation: Sequence[Turn] = ()  # the moves after this one
    also_good: Sequence[Move] = ()  # as the better move, the likeliest first; not for an inaccuracy
    quicker: Move | None = None  # where the move played puts a win off, at little cost
    is_only_good_move: bool = False
    misses_win: bool = False  # in one move

    @property
    def loss(self) -> float:
        """Return the points lost. To miss a win in one is a mistake, however well one stands."""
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
            if played and (
                self._worth(at, played).chance - played.chance >= INACCURACY
                or self._is_a_find(at, played)
            ):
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
            line = [] if score.is_forced else searcher.line(turn, score, _LINE)[0]
            if not known or score.is_forced or not known.score.is_forced:
                self._alternatives[at] = _Alternative(turn, score, ranking.depth, line)

    def _is_a_find(self, at: int, played: Score) -> bool:
        """Whether the game's move was the only good one, and not the first that a player sees."""
        ply, other = self._plies[at], self._alternatives.get(at)
        least, most = _IN_DOUBT
        if not other or other.score.chance > min(played.chance - _ONLY_BY, most):
            return False
        is_forced_on_them = other.score.is_lost and other.score.plies_left <= 2
        if played.chance < least or is_forced_on_them or wins(ply) or graduated(ply):
            return False
        at_a_glance = self._searcher.rank(self._states[at], 1, sure=1).best[0][0]
        return at_a_glance != self._turn(at)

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

    def _worths(self) -> dict[int, Score]:
        worths = {len(self._plies): self._worth(len(self._plies), None)}
        for at in reversed(range(len(self._plies))):
            worths[at] = self._worth(at, worths[at + 1].one_move_earlier())
        return worths

    def _settled_worths(self) -> dict[int, Score]:
        """Work out the lines that will be shown, since a forced one may prove a quicker end."""
        earlier: dict[int, Score] = {}
        worths = self._worths()
        while worths != earlier:
            for at in range(len(self._plies)):
                if self._scored(at, worths).is_weak:
                    self._best_play(at, worths)
                    self._best_play(at + 1, worths)
            earlier, worths = worths, self._worths()
        return worths

    def account(self, depth: int, until: float) -> list[Judged]:
        worths = self._settled_worths()
        judged = [self._judged(at, worths, depth, until) for at in range(len(self._plies))]
        # One idea may take several moves, and is praised at its first.
        return [
            replace(one, is_only_good_move=False)
            if at > 1 and judged[at - 2].is_only_good_move
            else one
            for at, one in enumerate(judged)
        ]

    def _scored(self, at: int, worths: dict[int, Score]) -> Judged:
        before, after = worths[at], worths[at + 1].one_move_earlier()
        could_win = before.is_won and winning_move(self._states[at]) is not None
        return Judged(before, after, misses_win=could_win and not wins(self._plies[at]))

    def _judged(self, at: int, worths: dict[int, Score], depth: int, until: float) -> Judged:
        judged = self._scored(at, worths)
        before, after = judged.before, judged.after
        if judged.is_weak:
            better, refutation = self._best_play(at, worths), self._best_play(at + 1, worths)
            good = self._good(at, judged, depth, until) if judged.loss >= MISTAKE else []
            others = [move for move in good if move != better[0][0]]
            return replace(judged, better=better, refutation=refutation, also_good=others)
        if before.is_won and (not after.is_won or after.plies_left > before.plies_left + 1):
            return replace(judged, quicker=self._alternatives[at].turn[0])
        return replace(judged, is_only_good_move=self._is_a_find(at, after))

    def _good(self, at: int, judged: Judged, depth: int, until: float) -> list[Move]:
        """Return the moves that would have done in a weak one's place, the likeliest first."""
        state, before = self._states[at], judged.before
        if judged.misses_win:
            return [ply.move for ply in replies(state) if wins(ply)]
        least = before.chance - min(_TOLERANCE, judged.loss / 2)
        ranking = self._searcher.rank(
            state, depth, ALL, without=self._turn(at), sure=_SURE, nodes=_nodes_for(depth),
            until=until, above=Score.of_chance(least, before.color, before.rules),
        )  # fmt: skip
        good = {turn for turn, _ in ranking.best}
        in_order = self._searcher.rank(state, min(depth, 3), ALL, sure=1, until=until).best
        return [turn[0] for turn, _ in in_order if turn in good]

    def _best_play(self, at: int, worths: dict[int, Score]) -> list[Turn]:
        """As the game went, for as long as that was best."""
        line: list[Turn] = []
        while turn := self._turn(at):
            if worths[at] != worths[at + 1].one_move_earlier():
                break
            line.append(turn)
            at += 1
        return line + self._line_of(at) if at in self._alternatives else line

    def _line_of(self, at: int) -> list[Turn]:
        """Return the line of the best move other than the game's."""
        if not (other := self._alternatives[at]).line:
            line, score = self._searcher.line(other.turn, other.score, _LINE)
            self._alternatives[at] = other = replace(other, line=line, score=score)
        return other.line
