"""Working out, from a counted match, which result each of its games and records gets."""

from collections.abc import Iterator

from ..engine.terms import listed
from ..findings.counted import Basis, CountedRecord, CountedResult
from ..record.dates import possible_dates
from ..record.diagnostics import Fault, Origin, Place, RecordError, shown
from ..record.ending import OPEN
from ..record.results import result_of_score
from .games import MergedGame
from .matches import Match, fits_within, games_in_score
from .records import Points, Record


def results_by_game(match: Match) -> Iterator[CountedResult]:
    """Yield the result of each game of a match, then any results that only its score implies."""
    for game in _games_that_count(match):
        if points := game.points:
            yield _result(points, game)
    if match.score:
        yield from (_result(points, match.score) for points in _results_only_in_score(match))


def _result(points: Points, game: MergedGame) -> CountedResult:
    record = game.deciding[0]
    return CountedResult(tuple(points.items()), record.origin, record.names_forfeit, game.when)


def _games_that_count(match: Match) -> list[MergedGame]:
    """Return the match's games whose own results count: no match score overrules or doubts them."""
    if not match.score:
        return match.games
    singles = [game for game in match.games if game is not match.score]
    stand = None not in match.results and fits_within(singles, match.score.points or {})
    return singles if stand else []


def _results_only_in_score(match: Match) -> list[Points]:
    """Return the game results that the match score implies beyond the recorded games that count."""
    if not match.score or None in match.results:
        return []
    played = [game.points for game in _games_that_count(match) if game.points]
    score = match.score.points or {}
    return games_in_score({key: score[key] - sum(one[key] for one in played) for key in score})


def counted_records(match: Match) -> Iterator[CountedRecord]:
    """Yield each record of the match, with the result that counts for its game."""
    for game, points in _points_of_games(match).items():
        is_disputed = game.is_disputed or bool(match.score and None in match.results)
        needed, date = game.needed, game.when
        with_moves = [one for one in game.records if one.squares and not one.flaw]
        fullest = max(
            with_moves,
            key=lambda one: (one.points == points, len(one.squares), one.is_ruling),
            default=None,
        )
        source = game if points == game.points else match.score
        is_forfeit = bool(points and source and source.deciding[0].names_forfeit)
        for record in game.records:
            basis: Basis = "elsewhere" if points else "dispute" if is_disputed else "overruled"
            if record.points == points and not is_disputed:
                basis = "record"
            yield CountedRecord(
                record.origin,
                record.names,
                _result_for(record, points),
                basis,
                has_the_moves=record is fullest,
                is_needed=record in needed,
                date=record.when if record.date else date,
                is_forfeit=is_forfeit,
            )


def _result_for(record: Record, points: Points | None) -> str:
    if not points:
        return OPEN
    orange, gray, *_ = *(points[player] for player in record.players), 0.0  # a bye has no Gray
    return result_of_score((orange, gray))


def _points_of_games(match: Match) -> dict[MergedGame, Points | None]:
    """Return the points of each game of a match.

    A game whose own result does not count gets a result from the match score, if the score leaves
    no doubt.
    """
    points = dict.fromkeys(match.games) | {game: game.points for game in _games_that_count(match)}
    if not match.score or None in match.results:
        return points
    points[match.score], left = match.score.points, _results_only_in_score(match)
    for game in (game for game in match.games if not points[game] and game.points in left):
        points[game] = left.pop(left.index(game.points or {}))
    if all(one == left[0] for one in left):
        points.update(zip([game for game in match.games if not points[game]], left, strict=False))
    return points


def counted_alone(record: Record) -> CountedRecord:
    """Return a record counted with its own result, without comparing it with other records."""
    has_moves = bool(record.squares)
    return CountedRecord(
        record.origin, record.names, record.result, "record", has_moves, True, record.when
    )


def ambiguous_date_error(date: str, origin: Origin, answer: str) -> RecordError:
    """Return the error for a date whose order of day and month is unclear and matters.

    `answer` names what depends on the date, such as "the ratings".
    """
    dates = possible_dates(date)
    message = f"{shown(date)} may be {listed(dates)}. The other dates of its file do not settle "
    message += f"the order of day and month, and it changes {answer}."
    hint = f"write such dates with the year first, as in {dates[0]}"
    fault = Fault("ambiguous-date", message, Place(origin.line), hint, severity="error")
    return RecordError(fault.diagnostic(origin.file, origin.game))
