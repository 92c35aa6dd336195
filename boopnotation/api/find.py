"""Selecting games."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, Unpack

from ..compare.finding import Query as Query
from ..engine.position import Position
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..files.writing import Destination, Rewriting
from ..formats.spool import Spool
from ..record.diagnostics import Origin
from ..record.game import Game, file_of, read_from
from ..tournament.records import Record, record_of
from ..tournament.unique import without_repeats

_Found = tuple[Any, Record | None] | None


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
    query, reading = Query(player, tags or {}, position), Reading(source, options)
    if not unique:
        return filter(query.matches, reading.valid_games())
    reading.take_each_file_once()
    files: list[object] = []  # which games forget on disk

    def numbered(game: Game) -> tuple[Game, int]:
        files.append(file_of(game))
        return game, len(files) - 1

    found = reading.games_with(partial(_if_found, query, unique, numbered))
    return (read_from(game, files[number]) for game, number in _each_once(found, reading))


def write_found(
    source: Source,
    out: Destination,
    to: str | None,
    query: Query,
    unique: bool,
    jobs: int,
    **options: Unpack[ReadOptions],
) -> int:
    """Like `convert`, for the games that `find` would give."""
    rewriting = Rewriting(source, out, to, options)
    reading = rewriting.reading
    if unique:
        reading.take_each_file_once()
    found = reading.map_with_origins(
        partial(_if_found, query, unique, rewriting.writer.render), jobs
    )
    parts = _each_once(found, reading) if unique else (part for part, _ in filter(None, found))
    return rewriting.write(parts)


def _if_found(
    query: Query, unique: bool, render: Callable[[Game], Any], game: Game, origin: Origin
) -> _Found:
    if not query.matches(game):
        return None
    return render(game), record_of(game, origin) if unique else None


def _each_once(found: Iterable[_Found], reading: Reading) -> Iterator[Any]:
    """The fullest record of a game may come last, so the parts wait on disk."""
    records: list[Record] = []
    with Spool() as parts:
        for part, record in filter(None, found):
            parts.add(part)
            records += filter(None, [record])
        kept = without_repeats(records, reading.report)
        yield from (part for part, record in zip(parts, records, strict=True) if record in kept)
