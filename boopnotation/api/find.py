"""Selecting games by player, tag, date, opening or position."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Unpack

from ..engine.errors import NotationError, UsageError, require
from ..engine.position import Position, state_of
from ..engine.state import State, under_rules
from ..engine.symmetry import Symmetry
from ..engine.terms import Rules
from ..files.folders import events_around
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source, parts_of
from ..files.writing import Destination, Rewriting
from ..formats.writer import Spool
from ..organising.folder import settings_in
from ..organising.season import Season
from ..record.dates import iso_date
from ..record.diagnostics import Fault, Origin, RecordError
from ..record.game import Game, file_of, read_from
from ..record.line import state_after
from ..record.same_game import number_key
from ..record.tags import read_tags
from ..record.typography import name_key
from ..record.written import WrittenTag
from ..tournament.records import Record, record_of
from .read import loads

Day = datetime.date | str | None
_Found = tuple[Any, Record | None] | None


class Query:
    """A game matches if it meets every condition."""

    def __init__(
        self,
        players: str | Iterable[str],
        tags: Mapping[str, str],
        position: Position | str | None,
        winner: str | None = None,
        since: Day = None,
        until: Day = None,
        moves: str = "",
        rules: Rules | str | None = None,
    ) -> None:
        require(tags, Mapping, "tags is a dictionary of names and values")
        require(winner, str | None, "winner is a name")
        require(players, Iterable, "player is a name, or several")
        self._players = set(map(name_key, [players] if isinstance(players, str) else players))
        self._tags = {name: _tag_value(name, str(value)) for name, value in tags.items()}
        self._winner = None if winner is None else name_key(winner)
        self._since, self._until = _date(since), _date(until)
        self._dates: dict[Path, str] = {}  # of the events that files are in
        opening = [ply.move for ply in game_with(moves, rules).plies]
        self._openings = [[move.transform(turn) for move in opening] for turn in Symmetry]
        self._positions = set[State]()
        if position := position_from(position):
            turned = (state_of(position.transform(turn)) for turn in Symmetry)
            self._positions = {under_rules(state, rules) for state in turned for rules in Rules}

    def matches(self, game: Game, origin: Origin) -> bool:
        players = {name_key(game.tags.get(color, "")) for color in ("Orange", "Gray")}
        if not self._players <= players:
            return False
        if self._winner is not None and self._winner != _winner_of(game):
            return False
        if (self._since or self._until) and not self._is_in_time(game, origin):
            return False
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

    def _is_in_time(self, game: Game, origin: Origin) -> bool:
        """A month or a year stands for any of its days."""
        date = iso_date(game.tags.get("Date") or self._date_of_event(Path(origin.file)))
        if not date or date < self._since[: len(date)]:
            return False
        return date[: len(self._until)] <= self._until

    def _date_of_event(self, file: Path) -> str:
        if file not in self._dates:
            events = events_around(file) if file.is_file() else []
            self._dates[file] = settings_in(events[0]).date if events else ""
        return self._dates[file]


def _winner_of(game: Game) -> str | None:
    return name_key(game.tags.get(game.winner.title(), "")) if game.winner else None


def _date(given: Day) -> str:
    require(given, datetime.date | str | None, "A date is a date, or text such as 2026-12-24")
    if given is None:
        return ""
    if date := iso_date(given if isinstance(given, str) else given.isoformat()[:10]):
        return date
    raise UsageError(f"{given!r} is not one certain date. Write it as 2026-12-24, 2026-12 or 2026.")


def game_with(moves: str, rules: Rules | str | None) -> Game:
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
    """As a record would hold it, so that Result=draw finds 1/2-1/2. Empty finds its absence."""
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
        return Position.parse(given, Rules.KITTENS)  # which alone can end with eight kittens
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
    """The games that meet every condition. A position and `moves` match in any orientation."""
    parts = parts_of(source)
    query = Query(player, tags or {}, position, winner, since, until, moves, options.get("rules"))
    reading = Reading(parts, options)
    if not unique:
        tried = reading.games_with(lambda game, origin: (game, query.matches(game, origin)))
        return (game for game, is_found in tried if is_found)
    reading.take_each_file_once()
    files: list[object] = []  # which games forget on disk

    def numbered(game: Game) -> tuple[Game, int]:
        files.append(file_of(game))
        return game, len(files) - 1

    found = reading.games_with(partial(_if_found, query, unique, numbered))
    return (read_from(game, files[number]) for game, number in _each_once(found, reading, parts))


def write_found(
    source: Source,
    out: Destination,
    query: Query,
    to: str | None,
    unique: bool,
    jobs: int,
    **options: Unpack[ReadOptions],
) -> int:
    """Like `convert`, for the games that `find` would give."""
    source = parts_of(source)
    rewriting = Rewriting(source, out, to, options)
    reading = rewriting.reading
    work = partial(_if_found, query, unique, rewriting.writer.render)
    if unique:
        reading.take_each_file_once()
        return rewriting.write(_each_once(reading.map_with_origins(work, jobs), reading, source))
    return rewriting.write(part for part, _ in filter(None, reading.map_with_origins(work, jobs)))


def _if_found(
    query: Query, unique: bool, render: Callable[[Game], Any], game: Game, origin: Origin
) -> _Found:
    if not query.matches(game, origin):
        return None
    return render(game), record_of(game, origin) if unique else None


def _each_once(found: Iterable[_Found], reading: Reading, source: Source) -> Iterator[Any]:
    """The fullest record of a game may come last, so the parts wait on disk."""
    records: list[Record] = []
    with Spool() as parts:
        for part, record in filter(None, found):
            parts.add(part)
            if record:
                records.append(record)
        kept = Season.in_source(source).without_repeats(records, reading.report)
        yield from (part for part, record in zip(parts, records, strict=True) if record in kept)
