"""Converting the search's values to scores, winning chances and numbers of moves to a win."""

import math
from dataclasses import dataclass

from ..engine.terms import Color, Rules
from ..findings.analysis import log_odds_per_cat
from ..record.line import Evaluation
from .kernel.moves import WIN, WON
from .weights import cats_per_value

_SUREST = 99.9  # the greatest winning chance without a proof


@dataclass(frozen=True)
class EngineScore:
    """The value that the search gives a position, from the side of `color`, the player to move."""

    value: int
    color: Color
    rules: Rules

    @classmethod
    def of_chance(cls, chance: float, color: Color, rules: Rules) -> "EngineScore":
        """Return the unforced score that is nearest to a winning chance, given in percent."""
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
        """Return the most single moves that remain until a forced win or loss."""
        return WON - abs(self.value)

    @property
    def moves_left(self) -> int:
        """Return the most moves that the winner still needs to complete a forced win."""
        return max((self.plies_left + self.is_won) // 2, 1)

    @property
    def cats(self) -> float:
        """Return the score as `[%eval]` shows it, to two decimals.

        It is rounded as records write it, so that marks agree with a record's evaluations.
        """
        return round(self.value * cats_per_value(self.rules), 2)

    @property
    def chance(self) -> float:
        """Return the player's chance of winning, from 0 to 100."""
        if self.is_forced:
            return 100.0 if self.is_won else 0.0
        chance = 100 / (1 + math.exp(-log_odds_per_cat(self.rules) * self.cats))
        return min(max(chance, 100 - _SUREST), _SUREST)

    @property
    def orange_chance(self) -> float:
        return self.chance if self.color is Color.ORANGE else 100 - self.chance

    @property
    def percent(self) -> int:
        """Return the winning chance as a whole percentage, which is 0 or 100 only if proven."""
        return round(self.chance if self.is_forced else min(max(self.chance, 1), 99))

    def ending_in(self, plies: int) -> "EngineScore":
        """Return the same forced win or loss, but ending after `plies` single moves."""
        return EngineScore(WON - plies if self.is_won else plies - WON, self.color, self.rules)

    def for_opponent(self) -> "EngineScore":
        """Return the score from the opponent's side, one single move later."""
        return EngineScore(-self.value - self.is_won + self.is_lost, self.color.other, self.rules)

    def one_move_earlier(self) -> "EngineScore":
        return EngineScore(-self.value + self.is_won - self.is_lost, self.color.other, self.rules)

    def evaluation(self) -> Evaluation:
        sign = 1 if self.color is Color.ORANGE else -1
        if not self.is_forced:
            return Evaluation(score=sign * self.cats + 0.0)
        return Evaluation(win_in=(sign if self.is_won else -sign) * self.moves_left)
