"""Ratings by Mark Glickman's Glicko-2, with each day of play as a rating period."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..findings.club import NOT_RATED, Rating, RatingAfter, Ratings
from ..record.dates import iso_date
from ..record.typography import name_key
from .notes import TableNotes
from .standings import Counted, Tally

_SCALE = 400 / math.log(10)  # points of Elo in one of log-odds
_MIDDLE = 1500
_UNKNOWN = 350 / _SCALE  # a newcomer's deviation, which no other's exceeds
_TAU = 0.5  # how fast volatility may change
_PRECISION = 1e-6
_SUREST = 20  # log-odds


class Strength(NamedTuple):
    """In log-odds, as the method reckons."""

    mean: float = 0
    deviation: float = _UNKNOWN
    volatility: float = 0.06

    @classmethod
    def of(cls, rating: float, deviation: float) -> "Strength":
        return cls((rating - _MIDDLE) / _SCALE, deviation / _SCALE)

    @property
    def on_elo_scale(self) -> tuple[float, float]:
        return _MIDDLE + self.mean * _SCALE, self.deviation * _SCALE

    def after_resting(self, periods: int) -> "Strength":
        grown = math.sqrt(self.deviation**2 + periods * self.volatility**2)
        return self._replace(deviation=min(grown, _UNKNOWN))

    def after_playing(self, games: Sequence[tuple["Strength", float]]) -> "Strength":
        """Each game is the opponent as the period began, and the points made against them."""
        information, surprises = [], []
        for opponent, points in games:
            weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / math.pi) ** 2)
            lead = min(max(weight * (self.mean - opponent.mean), -_SUREST), _SUREST)
            expected = 1 / (1 + math.exp(-lead))
            information.append(weight**2 * expected * (1 - expected))
            surprises.append(weight * (points - expected))
        # These sums are exact, so the order of the games cannot show in the last digit.
        variance, surprise = 1 / math.fsum(information), math.fsum(surprises)
        volatility = self._volatility(variance, variance * surprise)
        before = self._replace(volatility=volatility).after_resting(1).deviation
        deviation = 1 / math.sqrt(1 / before**2 + 1 / variance)
        return Strength(self.mean + deviation**2 * surprise, deviation, volatility)

    def _volatility(self, variance: float, gain: float) -> float:
        """The root of the method's equation, in the logarithm of its square, by halving."""
        start, spread = math.log(self.volatility**2), self.deviation**2 + variance

        def excess(guess: float) -> float:
            square = math.exp(guess)
            pull = square * (gain**2 - spread - square) / (2 * (spread + square) ** 2)
            return pull - (guess - start) / _TAU**2

        step = math.copysign(_TAU, excess(start))
        near, far = start, start + step
        while excess(far) * step > 0:
            near, far = far, far + step
        while abs(far - near) > _PRECISION:
            middle = (near + far) / 2
            near, far = (middle, far) if excess(middle) * step > 0 else (near, middle)
        return math.exp(near / 2)


def rate(tally: Tally, notes: TableNotes) -> tuple[Ratings, dict[str, list[RatingAfter]]]:
    """With each player's rating as a newcomer and after each day of play, by their key."""
    days: dict[str, list[Counted]] = defaultdict(list)
    for counted in tally.results:
        if what := why_unrated(counted):
            notes.note(counted.record.finding("not-counted", f"{NOT_RATED} {what}."))
        else:
            days[iso_date(counted.date) or ""].append(counted)

    last: dict[str, tuple[Strength, int]] = {}  # with the period after a player's last

    def strength(player: str, period: int) -> Strength:
        known, since = last.get(player, (Strength(), period))
        return known.after_resting(period - since)

    games = Counter[str]()
    histories: dict[str, list[RatingAfter]] = defaultdict(
        lambda: [RatingAfter("", *_rounded(Strength()))]
    )
    for period, day in enumerate(sorted(days)):
        present = {player for counted in days[day] for player in counted.points}
        before = {player: strength(player, period) for player in present}
        met = defaultdict(list)
        for counted in days[day]:
            one, other = counted.points
            met[one].append((before[other], counted.points[one]))
            met[other].append((before[one], counted.points[other]))
        for player, own in met.items():
            last[player] = before[player].after_playing(own), period + 1
            games[player] += len(own)
            histories[player].append(RatingAfter(day, *_rounded(last[player][0])))

    names = _usual_spellings(tally)
    rows = [
        Rating(names[player], *_rounded(strength(player, len(days))), games[player])
        for player in last
    ]
    rows.sort(key=lambda row: (-row.rating, name_key(row.name)))
    return Ratings(rows, notes.listed), histories


def _rounded(strength: Strength) -> tuple[int, int]:
    rating, deviation = strength.on_elo_scale
    return round(rating), round(deviation)


def why_unrated(counted: Counted) -> str | None:
    if len(counted.points) < 2:
        return "a bye"
    if counted.record.names_forfeit or not any(counted.points.values()):
        return "a forfeit"
    return None


def _usual_spellings(tally: Tally) -> dict[str, str]:
    """Not the first seen, as in a table, since that depends on the order of the files."""
    spellings = Counter(name for record in tally.records for name in record.names)
    rarest_first = sorted(sorted(spellings, reverse=True), key=spellings.__getitem__)
    return {name_key(name): name for name in rarest_first}
