"""Naming one position of a game."""

from typing import Literal

from .game import Game

PlyNumber = int | Literal["end"]


def ply_count(game: Game, ply: PlyNumber | None) -> int:
    """The number that a ply stands for in this game, checked. None is the end."""
    count = len(game.plies) if ply is None or ply == "end" else ply
    game.position_at(count)
    return count
