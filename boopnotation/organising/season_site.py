"""Gathering the events, ratings, players' careers and games that a season's website shows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import UsageError
from ..engine.position import Position, state_of
from ..engine.terms import Color, Rules
from ..files.reading import ReadOptions, handler_in
from ..findings.club import NextMove, Ratings
from ..findings.counted import CountedRecord
from ..record.dates import iso_date
from ..record.ending import ALL_EIGHT, THREE_IN_A_ROW
from ..record.game import Game
from ..record.typography import name_key
from ..tournament.notes import TableNotes
from ..tournament.openings import Explorer, MoveResult, next_moves
from ..tournament.ratings import RatingResult, rate
from ..views.season import Career, FirstPlayer, PlayerResult, SeasonGame
from .counting import count
from .folder import EventFolder, entry_of, faulty_entry, read_quietly
from .season import Season

_USUAL = 3  # how many of a player's commonest first moves, and of their replies, are shown
_PLAYED_OUT = (THREE_IN_A_ROW, ALL_EIGHT, "resignation")


class SeasonContent(NamedTuple):
    """Everything that a season's website shows, with the events and games in order of date."""

    events: list[EventFolder]
    ratings: Ratings
    careers: list[Career]
    games: list[SeasonGame]
    first_player: FirstPlayer


def gather(sources: list[Path], options: ReadOptions) -> SeasonContent:
    season, notes = Season.in_source(sources), TableNotes(handler_in(options))
    reading = season.reading({**options, "on_diagnostic": notes.report})
    entries = list(reading.map_with_origins(entry_of, salvage=faulty_entry))
    if not entries and not season.events:
        raise UsageError(f"{sources[0]} holds no event and no game.")
    tally = count(season, (record for record, _ in entries), notes).tally
    rated = rate(tally, notes)
    names = tally.names | {name_key(row.name): row.name for row in rated.ratings}
    read = {record.origin: game for record, game in entries}
    games = [
        _season_game(game, counted, names)
        for origin, counted in tally.counted().items()
        if counted.has_the_moves and isinstance(game := read[origin], Game)
    ]
    games.sort(key=lambda one: one.counted.date)
    events = sorted(map(read_quietly, tally.events), key=lambda one: one.state.settings.date)
    comparable = _comparable(games)
    careers = list(_careers(rated, names, comparable))
    return SeasonContent(events, rated.ratings, careers, games, _first_player(comparable))


def _season_game(game: Game, counted: CountedRecord, names: Mapping[str, str]) -> SeasonGame:
    """Return the game with its players' names as the ratings spell them, and with a date.

    An undated game gets its event's date, since the season's download has all games in one file,
    where nothing else tells one month's round 1 from another's.
    """
    date = iso_date(counted.date) or ""
    spelt = tuple(names.get(name_key(name), name) for name in counted.names)
    dated = game if "Date" in game.tags or not date else game.with_tags(Date=date)
    return SeasonGame(dated, counted._replace(names=spelt, date=date))


def _comparable(games: list[SeasonGame]) -> list[SeasonGame]:
    """Return the games whose openings can be compared, which are those from the empty bed.

    Games under the kittens rules are left out, unless there are no others.
    """
    whole = [one for one in games if "Position" not in one.game.tags]
    return [one for one in whole if one.game.rules is not Rules.KITTENS] or whole


def _first_player(games: list[SeasonGame]) -> FirstPlayer:
    won = [
        game.winner is game.first
        for game, counted in games
        if counted.basis == "record" and game.winner and game.termination in _PLAYED_OUT
    ]
    return FirstPlayer(sum(won), len(won))


def _careers(
    rated: RatingResult, names: Mapping[str, str], games: list[SeasonGame]
) -> Iterator[Career]:
    results = defaultdict(list)
    for result in rated.results:
        for (player, points), (opponent, _) in (result.points, result.points[::-1]):
            date = iso_date(result.date) or ""
            results[player].append(PlayerResult(date, names[opponent], points))
    by_seat: dict[tuple[str, bool], list[SeasonGame]] = defaultdict(list)
    for one in games:
        for name, color in zip(one.counted.names, Color, strict=False):
            by_seat[name, one.game.first is color].append(one)
    for row in rated.ratings:
        key = name_key(row.name)
        yield Career(
            row,
            rated.histories[key],
            sorted(results[key], key=attrgetter("date")),
            _first_moves(by_seat[row.name, True]),
            _replies(by_seat[row.name, False]),
        )


def _first_moves(started: list[SeasonGame]) -> list[tuple[str, NextMove]]:
    return [(f"1. {one.move}", one) for one in _played_in(Position(), started)[:_USUAL]]


def _replies(answered: list[SeasonGame]) -> list[tuple[str, NextMove]]:
    replies = [
        (f"{reply.move}, after 1. {first.move}", reply)
        for first in _played_in(Position(), answered)
        for reply in _played_in(Position().play(first.move), answered)
    ]
    return sorted(replies, key=lambda pair: -pair[1].games)[:_USUAL]


def _played_in(position: Position, games: list[SeasonGame]) -> list[NextMove]:
    explorer = Explorer(state_of(position))
    choices = ((explorer.choice_in(game), counted.result) for game, counted in games)
    return next_moves(MoveResult(choice, result) for choice, result in choices if choice)
