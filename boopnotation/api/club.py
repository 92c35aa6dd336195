"""The library functions for players' ratings and for statistics of openings."""

from functools import partial
from typing import NamedTuple, Unpack

from ..engine.errors import UsageError, require
from ..engine.position import Position, state_of
from ..engine.state import under_rules
from ..engine.terms import Color, Rules
from ..files.reading import ReadOptions, handler_in
from ..files.sources import Source
from ..findings.club import Openings, Ratings
from ..findings.counted import CountedRecord
from ..organising.counting import count, with_count
from ..organising.season import Season
from ..organising.selecting import EventLookup
from ..record.diagnostics import Origin
from ..record.game import Game, player_names
from ..tournament.notes import TableNotes
from ..tournament.openings import Explorer, MoveResult, PlayedMove, next_moves
from ..tournament.ratings import rate
from ..views.club import OPENING_FORMATS as OPENING_FORMATS
from ..views.club import RATING_FORMATS as RATING_FORMATS
from ..views.club import book_table as book_table
from ..views.club import openings_table as openings_table
from ..views.club import ratings_table as ratings_table
from ..views.tables import write_table as write_table
from .find import game_with, position_from
from .standings import read_records


def ratings(source: Source, *, jobs: int = 1, **options: Unpack[ReadOptions]) -> Ratings:
    """Rate the players by fitting all the games that `standings` counts, except byes and forfeits.

    An ambiguous date raises a `RecordError` if its two readings give different ratings.
    """
    season, notes = Season.in_source(source), TableNotes(handler_in(options))
    tally = count(season, read_records(season, options, notes, jobs), notes).tally
    return rate(tally, notes).ratings


def openings(
    source: Source,
    *,
    moves: str = "",
    position: Position | str | None = None,
    player: str | None = None,
    kittens: bool = False,
    jobs: int = 1,
    **options: Unpack[ReadOptions],
) -> Openings:
    """Count the moves played next after these `moves` or in this `position`, in any orientation.

    Games and results are those that `standings` counts. With `player`, only that player's games
    count, and results are from their side. Games with cats are counted, unless `kittens` or the
    `rules` ask for games of kittens only.
    """
    require(player, str | None, "player is a name")
    rules = Rules.KITTENS if kittens else Rules(options.get("rules") or Rules.INSTANT_WIN)
    start = _position_asked(moves, position, rules)
    season = Season.in_source(source)
    work = partial(_seen_in, Explorer(state_of(start)), EventLookup(season), player)
    outcomes, left_out = [], 0
    for seen, counted in with_count(season, season.reading(options), work, jobs, _has_the_moves):
        if counted and seen.is_kittens == (rules is Rules.KITTENS):
            outcomes.append(MoveResult(seen.choice, counted.result, seen.player))
        else:
            left_out += 1
    return Openings(next_moves(outcomes), left_out)


def opening_book(
    *, moves: str = "", position: Position | str | None = None, kittens: bool = False
) -> Openings:
    """Return the opening book's moves after these `moves` or in this `position`, best first.

    The statistics are of games that the engine played. A position outside the book has no moves.
    """
    from ..analysis.book import book_moves

    is_kittens = kittens or (isinstance(position, Position) and position.rules is Rules.KITTENS)
    rules = Rules.KITTENS if is_kittens else Rules.INSTANT_WIN
    start = state_of(_position_asked(moves, position, rules))
    return Openings(book_moves(under_rules(start, rules)))


def _position_asked(moves: str, position: Position | str | None, rules: Rules) -> Position:
    if moves and position:
        raise UsageError("Give moves or a position, not both.")
    return position_from(position) or game_with(moves, rules).position


def _has_the_moves(_: object, counted: CountedRecord | None) -> bool:
    return bool(counted and counted.has_the_moves)


class _Seen(NamedTuple):
    choice: PlayedMove
    player: Color | None
    is_kittens: bool


def _seen_in(
    explorer: Explorer, events: EventLookup, player: str | None, game: Game, origin: Origin
) -> _Seen | None:
    color = None if player is None else events.color_of(player, player_names(game), origin.file)
    choice = explorer.choice_in(game) if player is None or color else None
    return _Seen(choice, color, game.rules is Rules.KITTENS) if choice else None
