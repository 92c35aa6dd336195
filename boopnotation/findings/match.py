"""How a match between two programs went, and what that says of their strengths."""

import math
from dataclasses import dataclass, field

from ..record.game import Game

_DEVIATIONS = 1.96  # 95% of a normal distribution lies within so many
_FAULTS = ("time", "forfeit")


def _rating_difference(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def fault_in(game: Game) -> str | None:
    """Return why a player forfeited a game of a match, if one did."""
    return game.plies[-1].comments[-1] if game.termination in _FAULTS else None


@dataclass(frozen=True)
class MatchResult:
    """A match as the first player sees it. Each pair has one value for each player."""

    players: tuple[str, str]
    games: tuple[Game, ...] = field(repr=False)
    seconds: tuple[float, float] = field(compare=False)  # for a move, on average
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
        """The games that each player lost by being late, crashing or giving no legal move."""
        one, other = (
            sum(bool(fault_in(game)) for game in self._lost_by(name)) for name in self.players
        )
        return one, other

    @property
    def score(self) -> float:
        """The share of the points, from 0 to 1."""
        return (self.wins + self.draws / 2) / len(self.games) if self.games else 0.5

    @property
    def rating_difference(self) -> float:
        """The lead in Elo points, which is infinite if one player won every game."""
        return _rating_difference(self.score)

    @property
    def rating_range(self) -> tuple[float, float]:
        """The bounds within which the true lead lies, with 95% confidence (Wilson's interval)."""
        count, score, prior = len(self.games), self.score, _DEVIATIONS**2
        middle = (count * score + prior / 2) / (count + prior)
        reach = _DEVIATIONS * math.sqrt(count * score * (1 - score) + prior / 4) / (count + prior)
        low, high = middle - reach if score > 0 else 0, middle + reach if score < 1 else 1
        return _rating_difference(low), _rating_difference(high)
