"""What the search's values mean to a player, and how likely they make a move."""

import math
from dataclasses import dataclass
from functools import lru_cache

from ..engine.move import Move
from ..engine.state import State, mover, rules_of, winner
from ..engine.terms import Color, Rules
from ..engine.turn import legal_turns
from ..findings.analysis import fit_for
from ..record.line import Evaluation
from .kernel import WIN, leaf_value

ONE_CAT = 1000
_SUREST = 99.5  # the chance of what is not proven
_SHARPNESS = 4.0  # log-odds of choosing a move, for each unit of log-odds of winning with it
_CAPRICE = 0.15  # the share of moves taken to be chosen blindly
_DECISIVE = 12 * ONE_CAT


@dataclass(frozen=True)
class Score:
    """A value for `color`, the player to move, from a search of `depth` single moves."""

    value: int
    depth: int
    color: Color
    rules: Rules

    @classmethod
    def of_chance(cls, chance: float, color: Color, rules: Rules) -> "Score":
        log_odds = math.log(chance / (100 - chance))
        return cls(round(ONE_CAT * log_odds / fit_for(rules).log_odds_per_cat), 0, color, rules)

    @classmethod
    def unproven(cls, chance: float, color: Color, rules: Rules) -> "Score":
        """As near to that chance as a score can be without a proof."""
        return cls.of_chance(min(max(chance, 100 - _SUREST), _SUREST), color, rules)

    @property
    def is_won(self) -> bool:
        return self.value >= WIN

    @property
    def is_lost(self) -> bool:
        return self.value <= -WIN

    @property
    def is_forced(self) -> bool:
        return abs(self.value) >= WIN

    @property
    def plies_left(self) -> int:
        """How long a forced game lasts."""
        return self.depth - (abs(self.value) - WIN) + 1

    @property
    def chance(self) -> float:
        """Of winning, in points from 0 to 100."""
        if self.is_forced:
            return 100.0 if self.is_won else 0.0
        return 100 / (1 + math.exp(-fit_for(self.rules).log_odds_per_cat * self.value / ONE_CAT))

    @property
    def orange_chance(self) -> float:
        return self.chance if self.color is Color.ORANGE else 100 - self.chance

    @property
    def percent(self) -> int:
        """The chance as it is said: only what is proven is 0 or 100."""
        return round(self.chance if self.is_forced else min(max(self.chance, 1), 99))

    def for_opponent(self) -> "Score":
        """The same outcome, seen after one more move."""
        return Score(-self.value, self.depth - 1, self.color.other, self.rules)

    def one_move_earlier(self) -> "Score":
        return Score(-self.value, self.depth + 1, self.color.other, self.rules)

    def evaluation(self) -> Evaluation:
        sign = 1 if self.color is Color.ORANGE else -1
        if not self.is_forced:
            return Evaluation(score=round(sign * self.value / ONE_CAT, 2) + 0.0)
        if self.value > 0:
            return Evaluation(win_in=sign * ((self.plies_left + 1) // 2))
        return Evaluation(win_in=-sign * max(self.plies_left // 2, 1))


def surprise(state: State, move: Move) -> float:
    """Minus the logarithm of a legal move's probability, judged without compiling."""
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
    weights = {move: math.exp(scale * (value - best)) for move, value in values.items()}
    total = sum(weights.values())
    return {
        move: -math.log((1 - _CAPRICE) * weight / total + _CAPRICE / len(weights))
        for move, weight in weights.items()
    }
