"""How likely a sensible player is to make a move, judged at a glance and without compiling."""

from functools import lru_cache
from math import exp, log

from ..engine.move import Move
from ..engine.state import State, mover, rules_of, winner
from ..engine.turn import legal_turns
from ..findings.analysis import fit_for
from .kernel import leaf_value
from .scores import ONE_CAT

_SHARPNESS = 4.0  # log-odds of choosing a move, for each unit of log-odds of winning with it
_CAPRICE = 0.15  # the share of moves taken to be chosen blindly
_DECISIVE = 12 * ONE_CAT


def surprise(state: State, move: Move) -> float:
    """Minus the logarithm of a legal move's probability."""
    return _surprises(state)[move]


@lru_cache(maxsize=4096)
def _surprises(state: State) -> dict[Move, float]:
    fit = fit_for(rules_of(state))
    values = {}
    for move, after in legal_turns(state):
        if move.ends_game:
            values[move] = _DECISIVE * (1 if winner(after) is mover(state) else -1)
        else:
            values[move] = max(-leaf_value(fit.weights, *after), -_DECISIVE)
    best, scale = max(values.values()), _SHARPNESS * fit.log_odds_per_cat / ONE_CAT
    weights = {move: exp(scale * (value - best)) for move, value in values.items()}
    total = sum(weights.values())
    return {
        move: -log((1 - _CAPRICE) * weight / total + _CAPRICE / len(weights))
        for move, weight in weights.items()
    }
