"""Searching one position."""

import os
import warnings
from collections.abc import Callable
from typing import Unpack

from ..analysis.best_lines import DEFAULT_DEPTH as DEFAULT_DEPTH
from ..analysis.best_lines import best_lines, check_effort
from ..analysis.searcher import SLOW_SEARCH, can_compile, compiled_search
from ..engine.errors import UsageError, require
from ..engine.position import Position
from ..engine.terms import Rules
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..findings.best_lines import Analysis
from ..record.game import Game
from ..record.moments import PlyNumber, ply_count
from ..record.node import Node
from ..views.best_lines import analysis_json as analysis_json
from ..views.best_lines import analysis_text as analysis_text


def analyze(
    position: Position | Game | Node,
    *,
    depth: int | None = None,
    time: float | None = None,
    lines: int = 3,
) -> Analysis:
    """The best lines, to a depth in single moves or for some seconds. A finished game has none.

    A game stands for its last position.
    """
    advice = "Position.parse reads position text, and read the games of a file."
    require(position, Position | Game | Node, "analyze takes a Position or a Game", advice)
    wanted = position if isinstance(position, Position) else position.position
    return best_lines(wanted, depth, time, lines)


def chosen_position(
    source: Source, ply: PlyNumber | None, text: str | None, **options: Unpack[ReadOptions]
) -> Position | None:
    """Position text, or else a position of the source's only game, unless that is faulty."""
    if text is not None:
        return Position.parse(text, options.get("rules") or Rules.INSTANT_WIN)
    games = Reading(source, options).valid_games()
    game = next(games, None)
    if next(games, None):
        raise UsageError("The input holds several games: pick one with --game N.")
    return game.position_at(ply_count(game, ply)) if game else None


def prepare_search(depth: int | None, time: float | None, tell: Callable[[str], object]) -> None:
    """Have the search ready, and say so if that will take a while."""
    check_effort(depth, time)
    if not can_compile():
        tell(SLOW_SEARCH)
        os.environ["PYTHONWARNINGS"] = "ignore::RuntimeWarning"  # said once, not by each worker
        warnings.filterwarnings("ignore", SLOW_SEARCH)
    compiled_search(lambda: tell("Compiling the search. This takes a few seconds, the first time."))
