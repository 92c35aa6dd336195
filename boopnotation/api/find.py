"""Selecting games."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, Unpack

from ..compare.finding import Query as Query
from ..compare.finding import Repeats
from ..engine.position import Position
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..files.writing import Destination, Rewriting
from ..record.game import Game
from ..record.identity import fingerprint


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
    query, repeats = Query(player, tags or {}, position), Repeats()
    games = filter(query.matches, Reading(source, options).valid_games())
    return (game for game in games if not unique or repeats.is_new(fingerprint(game)))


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
    rewriting, repeats = Rewriting(source, out, to, options), Repeats()
    work = partial(_if_found, query, unique, rewriting.writer.render)
    found = filter(None, rewriting.reading.map(work, jobs))
    return rewriting.write(part for part, mark in found if not mark or repeats.is_new(mark))


def _if_found(
    query: Query, unique: bool, render: Callable[[Game], Any], game: Game
) -> tuple[Any, bytes | None] | None:
    return (render(game), fingerprint(game) if unique else None) if query.matches(game) else None
