"""Working out the status and score of the match on one board of an event."""

from dataclasses import replace

from ..findings.standings import MatchGame, Meeting, Settings, Status
from ..record.results import Score, write_score
from .counted import counted_alone, counted_records, results_by_game
from .games import MergedGame, group_into_games
from .matches import Match, warn_of_repeats
from .notes import TableNotes
from .records import Points, Record

_WHY_NOT_COUNTED = {
    "waiting": "Not started.",
    "playing": "In progress, at {}.",
    "disputed": "Not counted until its records are settled.",
    "tied": "Level at {}, and a playoff needs a winner.",
}


def meeting_of(
    settings: Settings, round: int, board: int | None, records: list[Record], notes: TableNotes
) -> Meeting:
    """Return the state of the match on one board, worked out from that board's records."""
    first, players = records[0], records[0].players
    names = list(first.names)
    played = [one for one in records if one.squares or one.points or one.flaw]
    games = group_into_games(_with_no_show_for_match(record, played) for record in played)
    is_void = any(one.void and one.name in names for one in settings.players)
    notes = TableNotes() if is_void else notes
    warn_of_repeats(games, notes)
    match = Match(games, settings.best_of, notes) if games else None
    score = _score(match.totals, players) if match else (0.0, 0.0)
    status = _status(settings, match, round, first, notes) if match else "waiting"
    if status != "decided":
        message = _WHY_NOT_COUNTED[status].format(write_score(score).replace("-", "–"))
        notes.note(first.finding("unfinished", message))
    points = match.points if match and status == "decided" and not is_void else None
    deciding = [record for game in games for record in game.deciding]
    ruling = next((one for one in deciding if one.is_match and one.is_ruling), None)
    unplayed = [record for record in records if record not in played]
    pairings = (counted_alone(record)._replace(is_needed=not games) for record in unplayed)
    return Meeting(
        round,
        board,
        names[0],
        names[1] if names[1:] else None,
        "decided" if is_void else status,
        score,
        _score(points, players) if points else None,
        ruling.is_forfeit if ruling else bool(deciding) and all(one.is_forfeit for one in deciding),
        tuple(_described(one, players) for one in sorted(games, key=lambda g: g.game.zfill(9))),
        tuple(record.origin for record in unplayed),
        first.origin,
        is_void,
        (*pairings, *(counted_records(match) if match else ())),
        tuple(results_by_game(match)) if match else (),
    )


def _status(
    settings: Settings, match: Match, round: int, first: Record, notes: TableNotes
) -> Status:
    best_of, is_playoff = settings.best_of, round > settings.rounds
    if None in match.results if match.score else any(map(_is_disputed, match.games)):
        return "disputed"
    results = list(filter(None, match.results))
    is_one_sided = all(one == results[0] for one in results)
    if len(results) > best_of and not (match.score or is_playoff or is_one_sided):
        message = f"This match has {len(results)} games, and is the best of {best_of}."
        notes.report(first.finding("sheets-disagree", message, "remove one"))
        return "disputed"
    if match.points:
        return "tied" if is_playoff and 0.5 in match.points.values() else "decided"
    return "playing"


def _with_no_show_for_match(record: Record, played: list[Record]) -> Record:
    """Return the record with a no-show turned into a forfeit of the board's whole match."""
    if record.is_bare and record.points and not any(record.points.values()):  # both absent
        return replace(record, termination=record.termination or "forfeit")
    if record.is_forfeit and all(one.game in ("", "1") and not one.squares for one in played):
        return replace(record, game="")  # a scorer marks a no-show on the record of game 1
    return record


def _score(points: Points, players: tuple[str, ...]) -> Score:
    orange, gray, *_ = *(float(points[player]) for player in players), 0.0
    return orange, gray


def _described(game: MergedGame, players: tuple[str, ...]) -> MatchGame:
    records = sorted(game.records, key=lambda one: one not in game.deciding)
    points = _score(game.points, players) if game.points else None
    origins = tuple(record.origin for record in records)
    return MatchGame(game.game, points, origins, game.is_match, _is_disputed(game))


def _is_disputed(game: MergedGame) -> bool:
    """Return whether a game's records disagree, or one is faulty and no other has a result."""
    return not (game.points or game.is_unfinished)
