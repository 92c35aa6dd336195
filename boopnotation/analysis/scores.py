"""What the search's values mean to a player."""

import math
from dataclasses import dataclass

from ..engine.terms import Color, Rules
from ..findings.analysis import log_odds_per_cat
from ..record.line import Evaluation
from .kernel.moves import WIN, WON
from .weights import cats_per_value

_SUREST = 99.9  # the chance of what is not proven


@dataclass(frozen=True)
class Score:
    """A value of the search for `color`, the player to move."""

    value: int
    color: Color
    rules: Rules

    @classmethod
    def of_chance(cls, chance: float, color: Color, rules: Rules) -> "Score":
        """As near to that chance as a score can be without a proof."""
        chance = min(max(chance, 100 - _SUREST), _SUREST)
        cats = math.log(chance / (100 - chance)) / log_odds_per_cat(rules)
        return cls(round(cats / cats_per_value(rules)), color, rules)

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
        """How long a forced game lasts, at most."""
        return WON - abs(self.value)

    @property
    def moves_left(self) -> int:
        """Return how many moves the winner of a forced game still needs, at most."""
        return max((self.plies_left + self.is_won) // 2, 1)

    @property
    def cats(self) -> float:
        """Rounded as it is written, so that marks agree with the evaluations in a record."""
        return round(self.value * cats_per_value(self.rules), 2)

    @property
    def chance(self) -> float:
        """Of winning, in points from 0 to 100."""
        if self.is_forced:
            return 100.0 if self.is_won else 0.0
        chance = 100 / (1 + math.exp(-log_odds_per_cat(self.rules) * self.cats))
        return min(max(chance, 100 - _SUREST), _SUREST)

    @property
    def orange_chance(self) -> float:
        return self.chance if self.color is Color.ORANGE else 100 - self.chance

    @property
    def percent(self) -> int:
        """The chance as it is said: only what is proven is 0 or 100."""
        return round(self.chance if self.is_forced else min(max(self.chance, 1), 99))

    def ending_in(self, plies: int) -> "Score":
        """Return the same forced outcome, after so many single moves."""
        return Score(WON - plies if self.is_won else plies - WON, self.color, self.rules)

    def for_opponent(self) -> "Score":
        """The same outcome, seen after one more move."""
        return Score(-self.value - self.is_won + self.is_lost, self.color.other, self.rules)

    def one_move_earlier(self) -> "Score":
        return Score(-self.value + self.is_won - self.is_lost, self.color.other, self.rules)

    def evaluation(self) -> Evaluation:
        sign = 1 if self.color is Color.ORANGE else -1
        if not self.is_forced:
            return Evaluation(score=sign * self.cats + 0.0)
        return Evaluation(win_in=(sign if self.is_won else -sign) * self.moves_left)
