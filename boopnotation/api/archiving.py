"""Standings, and finding games."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal, Unpack

from ..archive.finding import Query, without_repeats
from ..archive.results import result_of
from ..archive.standings import rank_players
from ..engine.position import Position
from ..record.game import Game
from ..record.table import Standing
from .reading import Reading, ReadOptions
from .sources import Source


def standings(
    source: Source, *, by: Literal["match", "game"] = "match", **options: Unpack[ReadOptions]
) -> list[Standing]:
    """The tournament table, best first. Disputes and doubtful names are diagnostics."""
    reading = Reading(source, options)
    games = reading.map_with_origins(lambda game: game)
    return rank_players((result_of(*found) for found in games), by, reading.report)


def format_standings(table: Sequence[Standing], to: str = "table") -> str:
    """The table as `table`, `csv`, `json` or `html`."""
    from ..views.standings import write_standings

    return write_standings(table, to)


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
    players = [player] if isinstance(player, str) else list(player)
    return select(Reading(source, options), Query(players, tags or {}, position), unique)


def select(reading: Reading, query: Query, unique: bool) -> Iterator[Game]:
    games = filter(query.matches, reading.valid_games())
    return without_repeats(games) if unique else games
