"""Showing games on a terminal."""

from collections.abc import Sequence

from click import unstyle

from ..engine.errors import require
from ..record.game import Game
from ..record.moments import PlyNumber, ply_count
from ..views import terminal


def replay(game: Game, ply: PlyNumber | None = None, *, color: bool = False) -> str:
    """Every move of a game with its bed, or just the position at one ply, as terminal text."""
    require(game, Game, "replay takes one Game", "read gives the games of a file.")
    if ply is None:
        text = terminal.whole_game(game)
    else:
        text = f"{terminal.game_heading(game)}\n\n{terminal.step(game, ply_count(game, ply))}"
    return f"{text if color else unstyle(text)}\n"


def step_through(games: Sequence[Game], color: bool) -> None:
    from ..views.stepper import Stepper

    Stepper(games, color).run()
