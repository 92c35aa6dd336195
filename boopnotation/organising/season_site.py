"""Gathering what a season's website shows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import UsageError
from ..engine.position import Position, state_of
from ..files.reading import ReadOptions, handler_in
from ..findings.club import NextMove, RatingAfter, Ratings, SeasonGame
from ..record.dates import iso_date
from ..record.game import Game
from ..record.typography import name_key
from ..tournament.notes import TableNotes
from ..tournament.openings import Explorer, next_moves
from ..tournament.ratings import rate, why_unrated
from ..tournament.standings import Tally
from ..views.season import Career
from .folder import EventFolder, entry_of, faulty_entry, read_quietly
from .season import Season
from .season_table import season_table

_USUAL = 3  # first moves, and as many replies


class Gathered(NamedTuple):
    """Events and games are in the order of their dates."""

    events: list[EventFolder]
    ratings: Ratings
    careers: list[Career]
    games: list[SeasonGame]


def gather(folder: Path, options: ReadOptions) -> Gathered:
    season, notes, tally = Season.in_source(folder), TableNotes(handler_in(options)), Tally()
    reading = season.reading({**options, "on_diagnostic": notes.report})
    entries = list(reading.map_with_origins(entry_of, salvage=faulty_entry))
    if not entries and not season.events:
        raise UsageError(f"{folder} holds no event and no game.")
    season_table(season, (record for record, _ in entries), "game", None, notes, tally)
    ratings, histories = rate(tally, notes)
    names = tally.names | {name_key(row.name): row.name for row in ratings}
    read = {record.origin: game for record, game in entries}
    games = [
        _dated(game, tuple(names[one] for one in record.players), iso_date(record.date) or "")
        for record in tally.played
        if isinstance(game := read[record.origin], Game)
    ]
    games.sort(key=lambda one: one.date)
    events = sorted(map(read_quietly, tally.events), key=lambda one: one.state.settings.date)
    return Gathered(events, ratings, list(_careers(ratings, histories, tally, names, games)), games)


def _dated(game: Game, names: tuple[str, ...], date: str) -> SeasonGame:
    """In one file, only its event's date tells a game from that of another month's round 1."""
    return SeasonGame(game if "Date" in game.tags else game.with_tags(Date=date), names, date)


def _careers(
    ratings: Ratings,
    histories: Mapping[str, Sequence[RatingAfter]],
    tally: Tally,
    names: Mapping[str, str],
    games: list[SeasonGame],
) -> Iterator[Career]:
    results = defaultdict(list)
    for points, _, date in (one for one in tally.results if not why_unrated(one)):
        for player, opponent in zip(points, reversed(points), strict=True):
            results[player].append((iso_date(date) or "", names[opponent], points[player]))
    by_seat: dict[tuple[str, bool], list[Game]] = defaultdict(list)
    for one in games:
        if "Position" not in one.game.tags:
            for name, color in zip(one.names, ("orange", "gray"), strict=True):
                by_seat[name, one.game.first == color].append(one.game)
    for row in ratings:
        key, openings = (
            name_key(row.name),
            _openings(by_seat[row.name, True], by_seat[row.name, False]),
        )
        yield Career(row, histories[key], sorted(results[key], key=itemgetter(0)), openings)


def _openings(started: list[Game], answered: list[Game]) -> list[tuple[str, NextMove]]:
    def played_in(position: Position, games: list[Game]) -> list[NextMove]:
        return next_moves(filter(None, map(Explorer(state_of(position)).choice_in, games)))

    firsts = [(f"1. {one.move}", one) for one in played_in(Position(), started)]
    replies = [
        (f"{reply.move}, after 1. {first.move}", reply)
        for first in played_in(Position(), answered)
        for reply in played_in(Position().play(first.move), answered)
    ]
    replies.sort(key=lambda pair: -pair[1].games)
    return firsts[:_USUAL] + replies[:_USUAL]
