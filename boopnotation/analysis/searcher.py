"""Python's interface to the compiled search, which it runs in short slices.

Python has control between slices, so a time limit needs no thread, and Ctrl-C works.
"""

import math
import threading
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from ..engine import rules
from ..engine.move import Move, parts_of, square_of
from ..engine.state import State, mover, symmetries_of
from ..engine.terms import Rules
from ..engine.turn import Turn, common_name, completions
from .compiler import module_text
from .kernel import choosing, ranking
from .kernel.evaluation import SCALE, SCALE_UNIT
from .kernel.moves import (
    AS_CAT,
    CHOICE,
    INFINITY,
    LAST_NODE,
    LIST,
    MOVES,
    NO_MOVE,
    NODES,
    WIN,
    WON,
    after_move,
)
from .kernel.prover import is_decided
from .kernel.ranking import SURE
from .kernel.search import expected_move
from .levels import Level
from .scores import EngineScore
from .weights import weights_for

if TYPE_CHECKING:
    from .compiled import Compiled

MAX_DEPTH = 63
ALL = LIST  # a count that asks for every move

EXPORTS = (
    ranking.begin_ranking,
    ranking.rank,
    choosing.choose,
    is_decided,
    expected_move,
    after_move,
)
_SLICE = 400_000  # positions, about a tenth of a second
_SLOWEST = 1_500_000  # positions a second that a slow machine searches, to size a timed slice
_SHORTEST_SLICE = 3_000
_CHEAPLY_SURE = SURE - 4  # single moves that the prover can check at little cost
_LONGEST_GUESS = 8  # the most single moves in a line that is not a forced win or loss

_of_thread = threading.local()


def compiled_kernel() -> "Compiled":
    from .compiled import Compiled

    return Compiled(EXPORTS, choosing.END)


def kernel_module() -> bytes:
    """Return the kernel as WebAssembly for `web/core/engine.ts`, the browser's `Searcher`."""
    from wasmtime import wat2wasm

    text = module_text(
        EXPORTS, choosing.END, NODES=NODES, LAST_NODE=LAST_NODE, DEPTH=ranking.DEPTH,
        COUNT=ranking.COUNT, BEST=ranking.BEST, SCALE=SCALE, SCALE_UNIT=SCALE_UNIT, WIN=WIN,
        WON=WON, INFINITY=INFINITY, MOVES=MOVES, AS_CAT=AS_CAT, NO_MOVE=NO_MOVE,
        SURE=SURE, SLICE=_SLICE, LONGEST_GUESS=_LONGEST_GUESS, ALL=ALL,
        EARLIER=choosing.EARLIER, REMEMBERED=choosing.REMEMBERED, CHEAPLY_SURE=_CHEAPLY_SURE,
    )  # fmt: skip
    return bytes(wat2wasm(text))


def count_with_mirror_images(count: int, state: State) -> int:
    """Return how many moves to rank, so that `count` remain once mirror images are dropped."""
    # Of the best moves, all but the last may come with their mirror images.
    return (count - 1) * len(symmetries_of(state)) + 1


class RankedMove(NamedTuple):
    turn: Turn
    score: EngineScore

    @property
    def move(self) -> Move:
        return self.turn.move


@dataclass(frozen=True)
class Ranking:
    """A position's best moves, best first, as searched to `depth`.

    `is_complete` is False if a limit or an interruption ended the search early.
    """

    depth: int
    best: list[RankedMove]
    is_complete: bool

    @property
    def move(self) -> Move:
        return self.best[0].move

    def unmirrored(self, state: State) -> list[RankedMove]:
        """Return the ranked moves, without any that is a mirror image of an earlier move."""
        firsts: dict[Move, RankedMove] = {}
        for ranked in self.best:
            firsts.setdefault(common_name(ranked.move, state), ranked)
        return list(firsts.values())


class Searcher:
    """The engine for one rule set, with a transposition table that its searches share.

    The same sequence of calls gives the same answers.
    """

    def __init__(
        self, rule_set: Rules, weights: bytes | None = None, kernel: "Compiled | None" = None
    ) -> None:
        self.rules, self._kernel = rule_set, kernel or compiled_kernel()
        self._memory = self._kernel.memory
        self._kernel.load(weights or weights_for(rule_set))

    @classmethod
    def of_thread(cls, rule_set: Rules, remembers: bool = False) -> "Searcher":
        """Return this thread's searcher, with its transposition table emptied unless `remembers`.

        Each thread reuses one searcher, since new memory costs a fifth of a short search's time.
        """
        known: Searcher | None = getattr(_of_thread, "searcher", None)
        if known and remembers and known.rules is rule_set:
            return known
        if known:
            known._kernel.clear()
        _of_thread.searcher = searcher = cls(rule_set, kernel=known._kernel if known else None)
        return searcher

    @property
    def nodes(self) -> int:
        """Return how many positions have been searched so far."""
        return self._memory[NODES]

    def rank(
        self,
        state: State,
        depth: int,
        count: int = 1,
        *,
        without: Turn | None = None,
        above: EngineScore | None = None,
        sure: int = SURE,
        nodes: float = math.inf,
        until: float = math.inf,
    ) -> Ranking:
        """Search a position to `depth`, and return its `count` best moves.

        The search stops early after `nodes` positions, or at the time `until` on the monotonic
        clock, but always completes depth 1. The move `without` is left out. With `above`, only
        moves that score more are returned, and their scores are not exact. No win or loss within
        `sure` single moves is missed, if `depth` is as great.
        """
        memory, last = self._memory, self.nodes + nodes
        memory[ranking.COUNT] = 0  # or an interruption here would find the last position's moves
        self._kernel.call(ranking.begin_ranking, state, _move_number(state, without))
        wanted = depth, min(count, ALL), above.value if above else -INFINITY, sure
        is_complete = False
        while not is_complete:
            left = min(last - self.nodes, (until - monotonic()) * _SLOWEST)
            if left <= 0 and memory[ranking.DEPTH]:
                break
            memory[LAST_NODE] = self.nodes + int(min(max(left, _SHORTEST_SLICE), _SLICE))
            is_complete = bool(self._kernel.call(ranking.rank, state, *wanted))
        return self.ranking_so_far(state, is_complete)

    def rank_in_time(self, state: State, seconds: float, count: int = 1) -> Ranking:
        # With little time, proving that nothing is missed would leave none for searching.
        sure = SURE - 2 if seconds >= 0.5 else _CHEAPLY_SURE
        return self.rank(state, MAX_DEPTH, count, sure=sure, until=monotonic() + seconds)

    def ranking_so_far(self, state: State, is_complete: bool = False) -> Ranking:
        """Return what the latest `rank` of this state has found, even if it was interrupted."""
        memory = self._memory
        best = [
            RankedMove(
                _turn(state, listed % MOVES), EngineScore(listed // MOVES, mover(state), self.rules)
            )
            for listed in memory[ranking.BEST : ranking.BEST + memory[ranking.COUNT]]
        ]
        return Ranking(memory[ranking.DEPTH], best, is_complete)

    def choose(self, state: State, played: Sequence[Turn], level: Level, seed: int) -> Turn:
        """Return the move that a computer level plays in `state`. `played` are the moves so far."""
        self.rank(state, level.depth, level.ranks)
        earlier = array("q", chain(*(after for _, after in played[-choosing.REMEMBERED :])))
        self._memory[choosing.EARLIER : choosing.EARLIER + len(earlier)] = earlier
        last_square = square_of(played[-1].move) if played else NO_MOVE
        how = level.notices, level.misjudges, last_square, seed % (1 << 32)
        return _turn(state, self._kernel.call(choosing.choose, state, *how))

    def is_decided(self, state: State, plies: int) -> bool:
        """Return whether a win can be forced within `plies` single moves.

        The win is for the player to move if `plies` is odd, and for the opponent if it is even.
        """
        while True:
            self._memory[LAST_NODE] = last = self.nodes + _SLICE
            is_so = self._kernel.call(is_decided, state, plies, 0)
            if self.nodes <= last:
                return bool(is_so)

    def line(self, turn: Turn, score: EngineScore, depth: int) -> tuple[list[Turn], EngineScore]:
        """Return the line of best play that starts with a move, and the line's score.

        A forced line goes to the end of the game. If it proves a quicker end than `score`, the
        score that is returned says so.
        """
        if score.is_forced:
            line = self._forced_line(turn, score.plies_left)
            return line, score.ending_in(len(line))
        line = [turn]
        while len(line) < min(depth, _LONGEST_GUESS):
            state = line[-1].after
            reply = _turn(state, self._kernel.call(expected_move, state))
            if reply.move.ends_game:
                break
            line.append(reply)
        return line, score

    def _forced_line(self, turn: Turn, plies: int) -> list[Turn]:
        """Return a forced line from a move to the end of the game, against the toughest defence.

        The line has at most `plies` moves. The search may overstate how long a defence holds, so
        each defence that might be the toughest is tried.
        """
        toughest: list[Turn] = []
        for reply, score in () if turn.move.ends_game else self._proofs(turn.after, plies - 1):
            if score.plies_left > len(toughest):
                toughest = max(toughest, self._forced_line(reply, score.plies_left), key=len)
        if len(toughest) <= SURE < plies - 1:  # short enough after all for the quickest to be sure
            return self._forced_line(turn, len(toughest) + 1)
        return [turn, *toughest]

    def _proofs(self, state: State, plies: int) -> list[RankedMove]:
        """Return the winner's best move, or the loser's defences, in a win forced in `plies`.

        Within `SURE` single moves, only the toughest defence is returned. The transposition table
        mostly still holds the proof.
        """
        count, sure = (1, _CHEAPLY_SURE) if plies % 2 else (ALL, 0)
        if plies <= SURE:
            count, sure = 1, plies
        for depth in range(max(min(plies, SURE), 1), MAX_DEPTH):
            best = self.rank(state, depth, count, sure=sure).best
            score = best[0].score
            if score.is_forced and (score.plies_left <= plies or depth >= plies):
                break
        return best


def _turn(state: State, move: int) -> Turn:
    after, _ = after_move(state, move)
    turns = completions(state, move % AS_CAT, bool(move & AS_CAT))
    return next(turn for turn in turns if turn.after == after)


def _move_number(state: State, turn: Turn | None) -> int:
    if not turn:
        return NO_MOVE
    square, as_cat, *_ = parts_of(turn.move)
    choice = rules.FIRST_CHOICE
    while (played := rules.play(*state, square, as_cat, choice))[0] != turn.after:
        choice = played[-1]
    return choice * CHOICE + AS_CAT * as_cat + square
