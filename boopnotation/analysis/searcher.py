"""Driving the kernel: deepening, the choice among first moves, lines, and keeping to time."""

import threading
import warnings
from array import array
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from typing import TypeVar

from ..engine.state import State, mover, rules_of, winner
from ..engine.terms import Rules
from ..engine.turn import Turn, legal_turns
from ..findings.analysis import fit_for
from . import kernel
from .kernel import INFINITY, MAX_DEPTH, WIN
from .scores import Score
from .waiting import wait_for

Value = TypeVar("Value")

SLOW_SEARCH = (
    "The search is slow here, because numba is not installed, and it looks three moves less deep "
    "unless it is given a depth."
)
_NO_LIMIT = 1 << 62
_TABLE_ENTRIES = 1 << 19
_loaded: list[Callable[..., int]] = []


class OutOfTimeError(Exception):
    pass


class OutOfNodesError(Exception):
    """Unlike a time, a number of positions runs out at the same place in every run."""


def in_background(work: Callable[[], Value]) -> "Future[Value]":
    """Compiled code ignores Ctrl-C, so it runs on another thread while this one waits."""
    future: Future[Value] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def can_compile() -> bool:
    """Some computers have no build of numba."""
    return find_spec("numba") is not None


def usual_depth(compiled: int) -> int:
    """Plain Python is some 250 times slower, which three single moves less make up for."""
    return compiled if can_compile() else compiled - 3


def compiled_search(on_compile: Callable[[], object] | None = None) -> Callable[..., int]:
    if not can_compile():
        warnings.warn(SLOW_SEARCH, RuntimeWarning, stacklevel=1)
        return kernel.search
    if not _loaded:
        from .compiled import load

        loading = in_background(lambda: load(on_compile or (lambda: None)))
        wait_for(loading)
        _loaded.append(loading.result())
    return _loaded[0]


@dataclass(frozen=True)
class Ranking:
    """The best first moves at one depth, best first, each with its exact score."""

    depth: int
    best: list[tuple[Turn, Score]]

    @property
    def is_settled(self) -> bool:
        """Whether looking deeper can change nothing."""
        return all(score.is_forced and score.plies_left <= self.depth for _, score in self.best)


class Searcher:
    """Searches under one rule set, sharing a table. The same calls give the same answers."""

    def __init__(
        self,
        rules: Rules,
        search: Callable[..., int] | None = None,
        weights: Sequence[int] | None = None,
    ) -> None:
        self._search = search or compiled_search()
        self._memory = memory = array("q", [0]) * (kernel.TABLE + kernel.ENTRY * _TABLE_ENTRIES)
        weights = fit_for(rules).weights if weights is None else weights
        memory[: len(weights)] = array("q", weights)
        memory[kernel.LAST_NODE] = _NO_LIMIT
        memory[kernel.TABLE_MASK] = _TABLE_ENTRIES - 1

    @property
    def nodes(self) -> int:
        """Positions visited so far."""
        return self._memory[kernel.NODES]

    def run(self, work: Callable[[], Value], seconds: float | None = None) -> Value:
        """Do some searching. After `seconds`, each search in it raises `OutOfTimeError`."""
        future = in_background(work)
        try:
            wait_for(future, seconds)
        finally:
            self._memory[kernel.STOP] = 1
        wait_for(future)
        self._memory[kernel.STOP] = 0
        return future.result()

    def value(self, turn: Turn, depth: int, alpha: int = -INFINITY, beta: int = INFINITY) -> int:
        """What a move is worth to the player who makes it, counting it as the first of `depth`."""
        move, after = turn
        if move.ends_game:
            return -(WIN + depth) if winner(after) is mover(after) else WIN + depth
        value = -self._search(self._memory, *after, depth - 1, -beta, -alpha)
        if self._memory[kernel.STOP]:
            raise OutOfTimeError
        if self.nodes > self._memory[kernel.LAST_NODE]:
            raise OutOfNodesError
        return value

    @contextmanager
    def within(self, nodes: float) -> Iterator[None]:
        """The block is left once it has visited so many more positions."""
        self._memory[kernel.LAST_NODE] = int(min(self.nodes + nodes, _NO_LIMIT))
        try:
            yield
        except OutOfNodesError:
            pass
        finally:
            self._memory[kernel.LAST_NODE] = _NO_LIMIT

    def wins(self, turn: Turn, depth: int) -> bool:
        """Whether a move is proven to win. This is far quicker than finding its value."""
        return self.value(turn, depth, WIN - 1, WIN) >= WIN

    def loses(self, turn: Turn, depth: int) -> bool:
        return self.value(turn, depth, -WIN, 1 - WIN) <= -WIN

    def quickest(self, turn: Turn, depth: int) -> Score:
        """The score of a move that is known to win, or to lose, within a depth."""
        for shallow in range(2 - depth % 2, depth + 1, 2):
            if self.wins(turn, shallow):
                return _score(turn, self.value(turn, shallow, WIN - 1, INFINITY), shallow)
            if self.loses(turn, shallow):
                return _score(turn, self.value(turn, shallow, -INFINITY, 1 - WIN), shallow)
        raise AssertionError("The move was proven at this depth.")

    def score(self, turn: Turn, depth: int) -> Score:
        return _score(turn, self.value(turn, depth), depth)

    def rank(self, turns: list[Turn], depth: int, count: int = 1) -> Ranking:
        """The `count` best of `turns`, which are reordered to help the next depth."""
        best: list[tuple[int, Turn]] = []
        for turn in turns:
            floor = best[-1][0] if len(best) == count else -INFINITY
            if floor == -INFINITY or self.value(turn, depth, floor, floor + 1) > floor:
                best.append((self.value(turn, depth, floor), turn))
                best = sorted(best, key=lambda entry: -entry[0])[:count]
        leaders = [turn for _, turn in best]
        turns[:] = leaders + [turn for turn in turns if turn not in leaders]
        return Ranking(depth, [(turn, _score(turn, value, depth)) for value, turn in best])

    def turns(self, state: State) -> list[Turn]:
        """The legal moves, the best at a glance first."""
        return sorted(legal_turns(state), key=lambda turn: -self.value(turn, 1))

    def deepen(self, state: State, count: int = 1) -> Iterator[Ranking]:
        """A ranking at each depth in turn."""
        turns = self.turns(state)
        for depth in range(1, MAX_DEPTH + 1):
            yield self.rank(turns, depth, count)

    def line(self, turn: Turn, score: Score) -> list[Turn]:
        """A move and the best play after it, as far as its search saw."""
        line = [turn]
        with suppress(OutOfTimeError):
            while not line[-1][0].ends_game:
                score = score.for_opponent()
                if score.depth < 1 and not score.is_forced:
                    break
                line.append(self.reply(line[-1][1], score))
        return line

    def reply(self, state: State, score: Score) -> Turn:
        """A move that is worth what the position is known to be worth."""
        turns = self.turns(state)
        if score.depth < 1:
            return turns[0]
        floor = score.value - 1
        return next(
            turn for turn in turns if self.value(turn, score.depth, floor, floor + 1) > floor
        )


def _score(turn: Turn, value: int, depth: int) -> Score:
    after = turn[1]
    return Score(value, depth, mover(after).other, rules_of(after))
