"""What pages draw: positions and moves as plain data."""

from typing import Any

from ..engine.position import Position, state_of
from ..engine.squares import NAMES, names_in, squares_in
from ..engine.state import (
    occupied,
    winning_pieces,
)
from ..engine.terms import Color
from ..record.game import Game
from ..record.line import Ply
from ..record.words import describe_ply, describe_result, game_details, game_title, player_name

Scene = dict[str, Any]


def position_scene(position: Position) -> Scene:
    state = state_of(position)
    squares = (NAMES[square] for square in squares_in(occupied(state)))
    pools = {color: position.pool(color) for color in Color}
    return {
        "pieces": {square: "-".join(position.piece_at(square) or ()) for square in squares},
        "pools": {color: [pool.kittens, pool.cats] for color, pool in pools.items()},
        "turn": None if position.winner else position.turn,
        "winning": names_in(winning_pieces(state)),
    }


def ply_scene(ply: Ply) -> Scene:
    return position_scene(ply.position) | {
        "notation": str(ply.move),
        "placed": [ply.move.square, f"{ply.color}-{ply.move.piece}"],
        "boops": [[boop.origin, boop.target, f"{boop.color}-{boop.piece}"] for boop in ply.boops],
        "removed": [square for group in ply.move.removals for square in group],
        "words": " ".join(describe_ply(ply)),
    }


def game_scene(game: Game) -> Scene:
    """Who plays, where, and how it stands."""
    return {
        "title": game_title(game),
        "players": {color: player_name(game, color) for color in Color},
        "details": game_details(game),
        "rules": game.rules,
        "result": game.result,
        "verdict": describe_result(game),
    }
