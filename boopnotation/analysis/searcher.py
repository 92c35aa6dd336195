"""Asking the kernel about moves and positions, a slice of its work at a time.

Between slices Python is awake, so a limit needs no thread, and Ctrl-C is heard.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from time import monotonic
from typing import TYPE_CHECKING

from ..engine import rules
from ..engine.move import parts_of
from ..engine.state import State, mover
from ..engine.terms import Rules
from ..engine.turn import Turn, completions
from .compiler import module_text
from .kernel import ranking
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
from .scores import Score
from .weights import weights_for

if TYPE_CHECKING:
    from .compiled import Compiled

MAX_DEPTH = 63
ALL = LIST  # moves

EXPORTS = (ranking.begin_ranking, ranking.rank, is_decided, expected_move, after_move)
_SLICE = 400_000  # positions, about a tenth of a second
_SLOWEST = 1_500_000  # positions a second
_SHORTEST_SLICE = 3_000
_LONGEST_GUESS = 8  # single moves of a line that is not forced


def compiled_kernel() -> "Compiled":
    from .compiled import Compiled

    return Compiled(EXPORTS, ranking.END)


def kernel_module() -> bytes:
    """For `web/core/engine.ts`, which does in a browser what `Searcher` does here."""
    from wasmtime import wat2wasm

    text = module_text(
        EXPORTS, ranking.END, NODES=NODES, LAST_NODE=LAST_NODE, DEPTH=ranking.DEPTH,
        COUNT=ranking.COUNT, BEST=ranking.BEST, SCALE=SCALE, SCALE_UNIT=SCALE_UNIT, WIN=WIN,
        WON=WON, INFINITY=INFINITY, MOVES=MOVES, AS_CAT=AS_CAT, NO_MOVE=NO_MOVE,
        SURE=SURE, SLICE=_SLICE, LONGEST_GUESS=_LONGEST_GUESS,
    )  # fmt: skip
    return bytes(wat2wasm(text))


@dataclass(frozen=True)
class Ranking:
    """First moves, best first. Unless it `is_complete`, a limit ended it at this depth."""

    depth: int
    best: list[tuple[Turn, Score]]
    is_complete: bool


class Searcher:
    """Searches under one rule set, sharing a table. The same calls give the same answers."""

    def __init__(
        self, rule_set: Rules, weights: bytes | None = None, kernel: "Compiled | None" = None
    ) -> None:
        self.rules, self._kernel = rule_set, kernel or compiled_kernel()
        self._memory = self._kernel.memory
        self._kernel.load(weights or weights_for(rule_set))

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
        self._kernel.call(ranking.begin_ranking, state, _number(state, without))
        wanted = depth, min(count, ALL), above.value if above else -INFINITY, sure
        is_complete = False
        while not is_complete:
            left = min(last - self.nodes, (until - monotonic()) * _SLOWEST)
            if left <= 0 and memory[ranking.DEPTH]:
                break
            memory[LAST_NODE] = self.nodes + int(min(max(left, _SHORTEST_SLICE), _SLICE))
            is_complete = bool(self._kernel.call(ranking.rank, state, *wanted))
        best = [
            (_turn(state, listed % MOVES), Score(listed // MOVES, mover(state), self.rules))
            for listed in memory[ranking.BEST : ranking.BEST + memory[ranking.COUNT]]
        ]
        return Ranking(memory[ranking.DEPTH], best, is_complete)

    def is_decided(self, state: State, plies: int) -> bool:
        """Whether the player who would make the last of so many single moves wins by then."""
        while True:
            self._memory[LAST_NODE] = last = self.nodes + _SLICE
            is_so = self._kernel.call(is_decided, state, plies, 0)
            if self.nodes <= last:
                return bool(is_so)

    def line(self, turn: Turn, score: Score, depth: int) -> list[Turn]:
        """A move and the best play after it: to the end if that is forced."""
        if score.is_forced:
            return list(self._to_the_end(turn, score))
        line = [turn]
        while len(line) < min(depth, _LONGEST_GUESS):
            state = line[-1][1]
            reply = _turn(state, self._kernel.call(expected_move, state))
            if reply[0].ends_game:
                break
            line.append(reply)
        return line

    def _to_the_end(self, turn: Turn, score: Score) -> Iterator[Turn]:
        yield turn
        while not turn[0].ends_game:
            turn, score = self._proof(turn[1], score.plies_left - 1)
            yield turn

    def _proof(self, state: State, plies: int) -> tuple[Turn, Score]:
        """Of a game known to end within so many single moves. The table mostly still holds it."""
        for depth in range(max(min(plies, SURE), 1), MAX_DEPTH):
            ((turn, score),) = self.rank(state, depth, sure=plies if plies <= SURE else 0).best
            if score.is_forced and (score.plies_left <= plies or depth >= plies):
                break
        return turn, score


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
