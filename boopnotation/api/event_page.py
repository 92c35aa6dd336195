"""Converting events' games into one study page, whose explorer counts them as the standings do."""

from functools import partial

from ..engine.symmetry import Symmetry
from ..files.sources import Source
from ..files.writing import Rewriting
from ..formats.writer import Writer
from ..organising.counting import with_count
from ..organising.season import Season
from ..record.diagnostics import Origin
from ..record.game import Game
from ..views.study import PageGame, page, page_game


def page_of_events(
    source: Source, rewriting: Rewriting, turn: Symmetry | None, jobs: int
) -> int | None:
    """Write the study page, and return its number of games.

    Write nothing and return None if the source has no event, or if only one game is asked for.
    """
    season = Season.in_source(source)
    if not season.events or rewriting.reading.options.get("game"):
        return None
    rewriting.reading = season.reading(rewriting.reading.options)
    rewriting.writer = Writer(page_game, page)
    page_games = with_count(season, rewriting.reading, partial(_page_game, turn), jobs)
    return rewriting.write(one.counted_as(counted) for one, counted in page_games)


def _page_game(turn: Symmetry | None, game: Game, _: Origin) -> PageGame:
    return page_game(game.transform(turn) if turn else game)
