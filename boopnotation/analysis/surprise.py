"""Estimating how likely a person is to play a move, from a search of depth 1."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

from ..engine.move import Move
from ..engine.state import State, rules_of
from .scores import EngineScore
from .searcher import ALL, Searcher

_SHARPNESS = 6.0  # log-odds of choosing a move, for each cat that it is worth in a level game
_RANDOM_SHARE = 0.1  # the share of moves taken to be chosen blindly
_DECISIVE = 12  # the score, in cats, that a forced win counts as


def _perceived(score: EngineScore) -> float:
    """Compress large scores, since players who are far ahead or behind choose with less care."""
    return math.asinh(math.copysign(_DECISIVE, score.value) if score.is_forced else score.cats)


def surprises() -> Callable[[State, Move], float]:
    """Return a function that gives minus the logarithm of a legal move's probability.

    The search's kernel is loaded only when the function is first called.
    """
    searcher_for = cache(Searcher)

    @lru_cache(maxsize=4096)
    def in_position(state: State) -> dict[Move, float]:
        worths = {
            move: _perceived(score)
            for (move, _), score in searcher_for(rules_of(state)).rank(state, 1, ALL, sure=0).best
        }
        best = max(worths.values())
        weights = {move: math.exp(_SHARPNESS * (worth - best)) for move, worth in worths.items()}
        total = sum(weights.values())
        return {
            move: -math.log((1 - _RANDOM_SHARE) * weight / total + _RANDOM_SHARE / len(weights))
            for move, weight in weights.items()
        }

    return lambda state, move: in_position(state)[move]
