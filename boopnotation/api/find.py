"""Selecting games by player, tag, date, opening or position."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import TypeVar, Unpack

from ..engine.errors import NotationError, UsageError, require
from ..engine.position import Position, state_of
from ..engine.state import State, under_rules
from ..engine.symmetry import Symmetry
from ..engine.terms import Rules
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..files.writing import Destination, Rewriting
from ..organising.counting import with_count
from ..organising.season import Season
from ..organising.selecting import EventLookup, Selection
from ..record.dates import iso_date
from ..record.diagnostics import Fault, Origin, RecordError
from ..record.game import Game, file_of, read_from
from ..record.line import state_after
from ..record.same_game import number_key
from ..record.tags import read_tags
from ..record.typography import name_key
from ..record.written import WrittenTag
from .read import loads

Day = datetime.date | str | None
Rendered = TypeVar("Rendered")


class Query:
    """The conditions of a search for games. A game matches if it meets all of them."""

    def __init__(
        self,
        players: str | Iterable[str],
        tags: Mapping[str, str],
        position: Position | str | None,
        winner: str | None = None,
        since: Day = None,
        until: Day = None,
        moves: str = "",
        unique: bool = False,
        rules: Rules | str | None = None,
    ) -> None:
        require(tags, Mapping, "tags is a dictionary of names and values")
        require(winner, str | None, "winner is a name")
        require(players, Iterable, "player is a name, or several")
        named = (players,) if isinstance(players, str) else tuple(players)
        self.selection = Selection(named, winner, _date(since), _date(until), unique)
        self._tags = {name: _tag_value(name, str(value)) for name, value in tags.items()}
        opening = [ply.move for ply in game_with(moves, rules).plies]
        self._openings = [[move.transform(turn) for move in opening] for turn in Symmetry]
        self._positions = set[State]()
        if position := position_from(position):
            turned = (state_of(position.transform(turn)) for turn in Symmetry)
            self._positions = {under_rules(state, rules) for state in turned for rules in Rules}

    def matches(self, game: Game) -> bool:
        """Return whether a game meets the conditions on its opening, tags and positions."""
        if [ply.move for ply in game.plies[: len(self._openings[0])]] not in self._openings:
            return False
        implied = {"rules": game.rules, "first": game.first, "termination": game.termination}
        for name, value in self._tags.items():
            if _key(name, game.tags.get(name) or implied.get(name.lower()) or "") != value:
                return False
        if not self._positions:
            return True
        states = [state_of(game.start), *map(state_after, game.plies)]
        return not self._positions.isdisjoint(states)


def _date(given: Day) -> str:
    require(given, datetime.date | str | None, "A date is a date, or text such as 2026-12-24")
    if given is None:
        return ""
    if date := iso_date(given if isinstance(given, str) else given.isoformat()[:10]):
        return date
    raise UsageError(f"{given!r} is not one certain date. Write it as 2026-12-24, 2026-12 or 2026.")


def game_with(moves: str, rules: Rules | str | None) -> Game:
    """Return the game that text such as "c3 d4" gives. Raise `UsageError` if it is illegal."""
    require(moves, str, 'moves is text, such as "c3 d4"')
    if not moves.strip():
        return Game()
    try:
        game, *others = loads(moves, format="boop", rules=rules)
    except RecordError as error:
        raise UsageError(f"The moves cannot be played: {error.diagnostic.message}") from None
    if others:
        raise UsageError("The moves are those of one game, such as c3 d4.")
    return game


def _tag_value(name: str, value: str) -> str:
    """Return a tag's value in the form that is compared, so that Result=draw finds 1/2-1/2.

    An empty value finds the games that lack the tag.
    """
    try:
        read = read_tags([WrittenTag(name, value)], [])
    except Fault as fault:
        raise UsageError(fault.message) from None
    return _key(name, "".join(tag.value for tag in read.values()))


def _key(name: str, value: str) -> str:
    return number_key(value) if name.lower() in ("round", "game") else name_key(value)


def position_from(given: Position | str | None) -> Position | None:
    require(given, Position | str | None, "position is a Position or its text")
    if not isinstance(given, str):
        return given
    try:
        return Position.parse(given, Rules.KITTENS)  # only these rules can end with eight kittens
    except NotationError:
        return Position.parse(given)


def find(
    source: Source,
    *,
    player: str | Iterable[str] = (),
    tags: Mapping[str, str] | None = None,
    position: Position | str | None = None,
    winner: str | None = None,
    since: Day = None,
    until: Day = None,
    moves: str = "",
    unique: bool = False,
    **options: Unpack[ReadOptions],
) -> Iterator[Game]:
    """Yield the records that meet every condition, unchanged.

    Players, winners and dates are those that `standings` counts. A position and `moves` match in
    any orientation.
    """
    rules, season = options.get("rules"), Season.in_source(source)
    query = Query(player, tags or {}, position, winner, since, until, moves, unique, rules)
    reading = season.reading(options)
    reading.remember_files()
    files: dict[int, object] = {}  # a game loses its file while it is spooled to disk

    def with_file(game: Game) -> tuple[Game, int]:
        files[id(file_of(game))] = file_of(game)
        return game, id(file_of(game))

    found = _found(query, season, reading, with_file, 1)
    return (read_from(game, files[key]) for game, key in found)


def write_found(
    source: Source,
    out: Destination,
    query: Query,
    to: str | None,
    jobs: int,
    **options: Unpack[ReadOptions],
) -> int:
    """Write the games that match a query, as `convert` does, and return their number."""
    season = Season.in_source(source)
    rewriting = Rewriting(season.reading(options), out, to)
    return rewriting.write(_found(query, season, rewriting.reading, rewriting.writer.render, jobs))


def _found(
    query: Query, season: Season, reading: Reading, render: Callable[[Game], Rendered], jobs: int
) -> Iterator[Rendered]:
    selection, events = query.selection, EventLookup(season)
    work = partial(_if_found, query, events, render)
    if not selection.needs_count:
        return (part for (part,) in filter(None, reading.map_with_origins(work, jobs)))
    # Every record is checked before any is yielded, so an ambiguous date fails before any output.
    takes = partial(selection.takes, events)
    counted = with_count(season, reading, work, jobs, takes, selection.unique)
    return (part for (part,), _ in counted)


def _if_found(
    query: Query,
    events: EventLookup,
    render: Callable[[Game], Rendered],
    game: Game,
    origin: Origin,
) -> tuple[Rendered] | None:
    is_found = query.selection.has_players(events, game, origin.file) and query.matches(game)
    return (render(game),) if is_found else None
