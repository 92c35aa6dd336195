"""Rating the players on the Elo scale, from one fit of all the games that count."""

import datetime
import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ..findings.club import NOT_RATED, Rating, RatingOn, Ratings
from ..findings.counted import CountedResult
from ..record.dates import DateOrder, iso_date, possible_dates
from ..record.diagnostics import Diagnostic, Fault, Place
from ..record.results import is_placeholder
from ..record.typography import name_key
from .counted import ambiguous_date_error
from .notes import TableNotes
from .standings import Tally
from .strengths import DRIFT, ELO, NEWCOMER, DatedResult, Strength, fit_strengths

_MIDDLE = 1500
_ORDERS = (DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST, DateOrder.YEAR_FIRST)


class RatingResult(NamedTuple):
    """The result of rating the players: the ratings, their history, and the results used.

    `histories` has each player's rating on each day of play, keyed by the key of the player's name.
    """

    ratings: Ratings
    histories: dict[str, list[RatingOn]]
    results: list[CountedResult]


def rate(tally: Tally, notes: TableNotes) -> RatingResult:
    """Rate the players. Raise a `RecordError` if an ambiguous date changes the ratings."""
    results = []
    for result in tally.results:
        if what := _why_unrated(result):
            notes.note(_finding(result, f"{NOT_RATED} {what}.", tally.names))
        else:
            results.append(result)
    names = _usual_spellings(tally)
    unsettled = next((one for one in results if possible_dates(one.date)[1:]), None)
    first, *others = (_rate(results, order, names) for order in _ORDERS[: 3 if unsettled else 1])
    if unsettled and any(other.ratings != first.ratings for other in others):
        raise ambiguous_date_error(unsettled.date, unsettled.origin, "the ratings")
    return first._replace(ratings=Ratings(first.ratings, notes.listed))


def _rate(results: list[CountedResult], order: DateOrder, names: Mapping[str, str]) -> RatingResult:
    """Rate the players, reading ambiguous dates in the given order of day, month and year.

    An undated game counts as played on the earliest day.
    """
    days = {date: _day_of(date, order) for date in {result.date for result in results}}
    known = set(filter(None, days.values())) or {1}
    first_day, last_day = min(known), max(known)
    strengths = fit_strengths(
        _dated_result(result, days[result.date] or first_day) for result in results
    )
    games = Counter(player for result in results for player, _ in result.points)
    rows = []
    for player, own in strengths.items():
        day, mean, variance = own[-1]
        now = _on_elo_scale(Strength(last_day, mean, variance + DRIFT * (last_day - day)))
        rows.append(Rating(names[player], *now, games[player]))
    rows.sort(key=lambda row: (row.provisional, -row.rating, name_key(row.name)))
    dates = {day: iso_date(date) or "" for date, day in sorted(days.items())}
    histories = {
        player: [RatingOn(dates.get(one.day, ""), *_on_elo_scale(one)) for one in own]
        for player, own in strengths.items()
    }
    return RatingResult(Ratings(rows), histories, results)


def _dated_result(result: CountedResult, day: int) -> DatedResult:
    (player, points), (opponent, _) = result.points
    return DatedResult(day, player, opponent, points)


def _day_of(text: str, order: DateOrder) -> int | None:
    """Return a date's ordinal day number, or None. A bare month or year stands for its middle."""
    if not (dates := possible_dates(text, order) or possible_dates(text)):
        return None
    middle = {len("2026"): "-07-01", len("2026-12"): "-15"}.get(len(dates[0]), "")
    return datetime.date.fromisoformat(dates[0] + middle).toordinal()


def _on_elo_scale(strength: Strength) -> tuple[int, int]:
    deviation = math.sqrt(min(strength.variance, NEWCOMER))
    return round(_MIDDLE + strength.mean * ELO), round(deviation * ELO)


def _why_unrated(result: CountedResult) -> str | None:
    if len(result.points) < 2:
        return "a bye"
    if result.is_forfeit or not any(points for _, points in result.points):
        return "a forfeit"
    if any(is_placeholder(player) for player, _ in result.points):
        return "a name in it is only a placeholder"
    return None


def _finding(result: CountedResult, message: str, names: Mapping[str, str]) -> Diagnostic:
    origin, players = result.origin, " – ".join(names[player] for player, _ in result.points)
    fault = Fault("not-counted", message, Place(origin.line))
    return fault.diagnostic(origin.file, origin.game, players)


def _usual_spellings(tally: Tally) -> dict[str, str]:
    """Return the commonest spelling of each player's name, keyed by the name's key.

    Taking the first spelling seen would make the answer depend on the order of the files.
    """
    spellings = Counter(name for record in tally.records for name in record.names)
    rarest_first = sorted(sorted(spellings, reverse=True), key=spellings.__getitem__)
    return {name_key(name): name for name in rarest_first}
