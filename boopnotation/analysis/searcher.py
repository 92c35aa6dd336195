"""Asking the kernel about moves and positions, a slice of its work at a time.

Between slices Python is awake, so a limit needs no thread, and Ctrl-C is heard.
"""

import math
import threading
from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from time import monotonic
from typing import TYPE_CHECKING

from ..engine import rules
from ..engine.move import Move, parts_of
from ..engine.state import State, mover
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
from .scores import Score
from .weights import weights_for

if TYPE_CHECKING:
    from .compiled import Compiled

MAX_DEPTH = 63
ALL = LIST  # moves

EXPORTS = (
    ranking.begin_ranking,
    ranking.rank,
    choosing.choose,
    is_decided,
    expected_move,
    after_move,
)
_SLICE = 400_000  # positions, about a tenth of a second
_SLOWEST = 1_500_000  # positions a second
_SHORTEST_SLICE = 3_000
_CHEAPLY_SURE = SURE - 4  # single moves, within which missing no win costs little
_LONGEST_GUESS = 8  # single moves of a line that is not forced

_of_thread = threading.local()


def compiled_kernel() -> "Compiled":
    from .compiled import Compiled

    return Compiled(EXPORTS, choosing.END)


def kernel_module() -> bytes:
    """For `web/core/engine.ts`, which does in a browser what `Searcher` does here."""
    from wasmtime import wat2wasm

    text = module_text(
        EXPORTS, choosing.END, NODES=NODES, LAST_NODE=LAST_NODE, DEPTH=ranking.DEPTH,
        COUNT=ranking.COUNT, BEST=ranking.BEST, SCALE=SCALE, SCALE_UNIT=SCALE_UNIT, WIN=WIN,
        WON=WON, INFINITY=INFINITY, MOVES=MOVES, AS_CAT=AS_CAT, NO_MOVE=NO_MOVE,
        SURE=SURE, SLICE=_SLICE, LONGEST_GUESS=_LONGEST_GUESS, ALL=ALL,
        EARLIER=choosing.EARLIER, REMEMBERED=choosing.REMEMBERED, CHEAPLY_SURE=_CHEAPLY_SURE,
    )  # fmt: skip
    return bytes(wat2wasm(text))


@dataclass(frozen=True)
class Ranking:
    """First moves, best first. Unless it `is_complete`, a limit ended it at this depth."""

    depth: int
    best: list[tuple[Turn, Score]]
    is_complete: bool

    @property
    def move(self) -> Move:
        (move, _), _ = self.best[0]
        return move

    def unmirrored(self, state: State) -> list[tuple[Turn, Score]]:
        """Return the moves, with only the first of any that mirror each other in this state."""
        firsts: dict[Move, tuple[Turn, Score]] = {}
        for turn, score in self.best:
            firsts.setdefault(common_name(turn[0], state), (turn, score))
        return list(firsts.values())


class Searcher:
    """Searches under one rule set, sharing a table. The same calls give the same answers."""

    def __init__(
        self, rule_set: Rules, weights: bytes | None = None, kernel: "Compiled | None" = None
    ) -> None:
        self.rules, self._kernel = rule_set, kernel or compiled_kernel()
        self._memory = self._kernel.memory
        self._kernel.load(weights or weights_for(rule_set))

    @classmethod
    def of_thread(cls, rule_set: Rules, remembers: bool = False) -> "Searcher":
        """Return this thread's searcher, whose table is emptied unless it `remembers`.

        There is one for each thread, since fresh memory would take a fifth of a short search.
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
        """Positions visited so far."""
        return self._memory[NODES]

    def rank(
        self,
        state: State,
        depth: int,
        count: int = 1,
        *,
        without: Turn | None = None,
        above: Score | None = None,
        sure: int = SURE,
        nodes: float = math.inf,
        until: float = math.inf,
    ) -> Ranking:
        """The `count` best moves. `until` is on the monotonic clock, and depth 1 is always done."""
        memory, last = self._memory, self.nodes + nodes
        memory[ranking.COUNT] = 0  # or an interruption here would find the last position's moves
        self._kernel.call(ranking.begin_ranking, state, _number(state, without))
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
            (_turn(state, listed % MOVES), Score(listed // MOVES, mover(state), self.rules))
            for listed in memory[ranking.BEST : ranking.BEST + memory[ranking.COUNT]]
        ]
        return Ranking(memory[ranking.DEPTH], best, is_complete)

    def choose(self, state: State, played: Sequence[Turn], level: Level, seed: int) -> Turn:
        """Return the move that a level makes in a state, which the `played` moves led to."""
        self.rank(state, level.depth, level.ranks)
        earlier = array("q", chain(*(after for _, after in played[-choosing.REMEMBERED :])))
        self._memory[choosing.EARLIER : choosing.EARLIER + len(earlier)] = earlier
        last_square = parts_of(played[-1][0])[0] if played else NO_MOVE
        how = level.notices, level.misjudges, last_square, seed % (1 << 32)
        return _turn(state, self._kernel.call(choosing.choose, state, *how))

    def is_decided(self, state: State, plies: int) -> bool:
        """Whether the player who would make the last of so many single moves wins by then."""
        while True:
            self._memory[LAST_NODE] = last = self.nodes + _SLICE
            is_so = self._kernel.call(is_decided, state, plies, 0)
            if self.nodes <= last:
                return bool(is_so)

    def line(self, turn: Turn, score: Score, depth: int) -> tuple[list[Turn], Score]:
        """Return a move with the best play after it, and its score.

        A forced line goes to the end. It may prove a quicker end than `score`, which then changes.
        """
        if score.is_forced:
            line = self._to_the_end(turn, score.plies_left)
            return line, score.ending_in(len(line))
        line = [turn]
        while len(line) < min(depth, _LONGEST_GUESS):
            state = line[-1][1]
            reply = _turn(state, self._kernel.call(expected_move, state))
            if reply[0].ends_game:
                break
            line.append(reply)
        return line, score

    def _to_the_end(self, turn: Turn, plies: int) -> list[Turn]:
        """Return a line that is as long as its proof, and no longer than `plies`.

        The search may overstate how long a defence holds, so each that might be toughest is tried.
        """
        toughest: list[Turn] = []
        for reply, score in () if turn[0].ends_game else self._proofs(turn[1], plies - 1):
            if score.plies_left > len(toughest):
                toughest = max(toughest, self._to_the_end(reply, score.plies_left), key=len)
        if len(toughest) <= SURE < plies - 1:  # short enough after all for the quickest to be sure
            return self._to_the_end(turn, len(toughest) + 1)
        return [turn, *toughest]

    def _proofs(self, state: State, plies: int) -> list[tuple[Turn, Score]]:
        """Return the winner's best move, or the loser's defences, in a game that ends in `plies`.

        The table mostly still holds the proof.
        """
        count, sure = (1, _CHEAPLY_SURE) if plies % 2 else (ALL, 0)
        if plies <= SURE:
            count, sure = 1, plies
        for depth in range(max(min(plies, SURE), 1), MAX_DEPTH):
            best = self.rank(state, depth, count, sure=sure).best
            _, score = best[0]
            if score.is_forced and (score.plies_left <= plies or depth >= plies):
                break
        return best


def _turn(state: State, move: int) -> Turn:
    after, _ = after_move(state, move)
    turns = completions(state, move % AS_CAT, bool(move & AS_CAT))
    return next(turn for turn in turns if turn[1] == after)


def _number(state: State, turn: Turn | None) -> int:
    if not turn:
        return NO_MOVE
    square, as_cat, *_ = parts_of(turn[0])
    choice = rules.FIRST_CHOICE
    while (played := rules.play(*state, square, as_cat, choice))[0] != turn[1]:
        choice = played[-1]
    return choice * CHOICE + AS_CAT * as_cat + square
