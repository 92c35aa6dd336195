"""Selecting games by player, tag or position."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, Unpack

from ..engine.errors import NotationError, UsageError, require
from ..engine.position import Position, state_of
from ..engine.state import State, under_rules
from ..engine.symmetry import Symmetry
from ..engine.terms import Rules
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source, parts_of
from ..files.writing import Destination, Rewriting
from ..formats.writer import Spool
from ..organising.season import Season
from ..record.diagnostics import Fault, Origin
from ..record.game import Game, file_of, read_from
from ..record.line import state_after
from ..record.same_game import number_key
from ..record.tags import read_tags
from ..record.typography import name_key
from ..record.written import WrittenTag
from ..tournament.notes import without_repeats
from ..tournament.records import Record, record_of

_Found = tuple[Any, Record | None] | None


class Query:
    """A game matches if it meets every condition."""

    def __init__(
        self, players: str | Iterable[str], tags: Mapping[str, str], position: Position | str | None
    ) -> None:
        require(tags, Mapping, "tags is a dictionary of names and values")
        require(position, Position | str | None, "position is a Position or its text")
        require(players, Iterable, "player is a name, or several")
        self._players = set(map(name_key, [players] if isinstance(players, str) else players))
        self._tags = {name: _tag_value(name, str(value)) for name, value in tags.items()}
        if isinstance(position, str):
            position = _any_rules(position)
        self._positions = set[State]()
        if position:
            turned = (state_of(position.transform(turn)) for turn in Symmetry)
            self._positions = {under_rules(state, rules) for state in turned for rules in Rules}

    def matches(self, game: Game) -> bool:
        players = {name_key(game.tags.get(color, "")) for color in ("Orange", "Gray")}
        if not self._players <= players:
            return False
        implied = {"rules": game.rules, "first": game.first, "termination": game.termination}
        for name, value in self._tags.items():
            if _key(name, game.tags.get(name) or implied.get(name.lower()) or "") != value:
                return False
        if not self._positions:
            return True
        states = [state_of(game.start), *map(state_after, game.plies)]
        return not self._positions.isdisjoint(states)


def _tag_value(name: str, value: str) -> str:
    """As a record would hold it, so that Result=draw finds 1/2-1/2. Empty finds its absence."""
    try:
        read = read_tags([WrittenTag(name, value)], [])
    except Fault as fault:
        raise UsageError(fault.message) from None
    return _key(name, "".join(tag.value for tag in read.values()))


def _key(name: str, value: str) -> str:
    return number_key(value) if name.lower() in ("round", "game") else name_key(value)


def _any_rules(text: str) -> Position:
    try:
        return Position.parse(text, Rules.KITTENS)  # which alone can end with eight kittens
    except NotationError:
        return Position.parse(text)


def find(
    source: Source,
    *,
    player: str | Iterable[str] = (),
    tags: Mapping[str, str] | None = None,
    position: Position | str | None = None,
    unique: bool = False,
    **options: Unpack[ReadOptions],
) -> Iterator[Game]:
    """The games with all these players and tags that reach a position, in any orientation."""
    parts = parts_of(source)
    query, reading = Query(player, tags or {}, position), Reading(parts, options)
    if not unique:
        return filter(query.matches, reading.valid_games())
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
    if not query.matches(game):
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
        apart = Season.in_source(source).by_event(records)
        kept = {one for own in apart for one in without_repeats(own, reading.report)}
        yield from (part for part, record in zip(parts, records, strict=True) if record in kept)
