"""The result of a match between two programs, and the rating difference that the result implies."""

import math
from dataclasses import dataclass, field

from ..record.game import Game

_DEVIATIONS = 1.96  # 95% of a normal distribution lies within this many standard deviations
_FAULTS = ("time", "forfeit")


def _rating_difference(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def fault_in(game: Game) -> str | None:
    """Return why a program lost the game on time or by forfeit, or None if neither did."""
    return game.plies[-1].comments[-1] if game.termination in _FAULTS else None


@dataclass(frozen=True)
class MatchResult:
    """The result of a match between two programs, from the first program's point of view.

    `players`, `seconds` and `faults` each hold one value for each program.
    """

    players: tuple[str, str]
    games: tuple[Game, ...] = field(repr=False)
    seconds: tuple[float, float] = field(compare=False)  # the average time for a move
    seed: int

    def _lost_by(self, player: str) -> list[Game]:
        decided = ((game, game.winner) for game in self.games)
        return [game for game, won in decided if won and game.tags[won.other.title()] == player]

    @property
    def wins(self) -> int:
        return len(self._lost_by(self.players[1]))

    @property
    def losses(self) -> int:
        return len(self._lost_by(self.players[0]))

    @property
    def draws(self) -> int:
        return len(self.games) - self.wins - self.losses

    @property
    def faults(self) -> tuple[int, int]:
        """The number of games that each program lost on time, by a crash or by an illegal move."""
        one, other = (
            sum(bool(fault_in(game)) for game in self._lost_by(name)) for name in self.players
        )
        return one, other

    @property
    def score(self) -> float:
        """The first program's share of the points, from 0 to 1."""
        return (self.wins + self.draws / 2) / len(self.games) if self.games else 0.5

    @property
    def rating_difference(self) -> float:
        """The first program's lead in Elo points, which is infinite if one side won every game."""
        return _rating_difference(self.score)

    @property
    def rating_range(self) -> tuple[float, float]:
        """The 95% confidence interval (Wilson's) of the first program's lead in Elo points."""
        count, score, prior = len(self.games), self.score, _DEVIATIONS**2
        middle = (count * score + prior / 2) / (count + prior)
        reach = _DEVIATIONS * math.sqrt(count * score * (1 - score) + prior / 4) / (count + prior)
        low, high = middle - reach if score > 0 else 0, middle + reach if score < 1 else 1
        return _rating_difference(low), _rating_difference(high)
