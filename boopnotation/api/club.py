"""Ratings, and what was played in a position."""

from functools import partial
from typing import Unpack

from ..engine.errors import UsageError
from ..engine.position import Position, state_of
from ..files.reading import ReadOptions, handler_in
from ..files.sources import Source
from ..findings.club import NextMove, Ratings
from ..organising.season import Season
from ..record.diagnostics import Origin
from ..record.game import Game
from ..tournament.notes import TableNotes
from ..tournament.openings import Choice, Explorer, next_moves
from ..tournament.ratings import rate
from ..tournament.records import Record, record_of
from ..tournament.standings import Tally
from ..views.club import OPENING_FORMATS as OPENING_FORMATS
from ..views.club import RATING_FORMATS as RATING_FORMATS
from ..views.club import openings_table as openings_table
from ..views.club import ratings_table as ratings_table
from ..views.tables import write_table as write_table
from .find import Query, game_with, position_from
from .standings import count_season


def ratings(source: Source, *, jobs: int = 1, **options: Unpack[ReadOptions]) -> Ratings:
    """By Glicko-2, of the games that `standings` counts, less byes and forfeits."""
    notes, tally = TableNotes(handler_in(options)), Tally()
    count_season(Season.in_source(source), "game", None, jobs, options, notes, tally)
    return rate(tally, notes)[0]


def openings(
    source: Source,
    *,
    moves: str = "",
    position: Position | str | None = None,
    player: str | None = None,
    jobs: int = 1,
    **options: Unpack[ReadOptions],
) -> list[NextMove]:
    """What was played next, after these `moves` or in this `position`, in any orientation.

    With `player`, only their games count. Two records of one game count once.
    """
    if moves and position:
        raise UsageError("Give moves or a position, not both.")
    start = position_from(position) or game_with(moves, options.get("rules")).position
    query = Query(() if player is None else player, {}, None)
    season = Season.in_source(source)
    reading = season.reading(options)
    work = partial(_choice_in, Explorer(state_of(start)), query)
    found = list(filter(None, reading.map_with_origins(work, jobs)))
    named = [record for _, record in found if record.has_players]
    kept = season.without_repeats(named, reading.report)
    return next_moves(choice for choice, one in found if one in kept or not one.has_players)


def _choice_in(
    explorer: Explorer, query: Query, game: Game, origin: Origin
) -> tuple[Choice, Record] | None:
    choice = explorer.choice_in(game) if query.matches(game, origin) else None
    return (choice, record_of(game, origin)) if choice else None
