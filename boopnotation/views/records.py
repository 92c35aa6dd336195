"""A game as the pages hold it: all that was written, and nothing that the rules tell."""

from dataclasses import asdict

from ..record.game import Game, line_of
from ..record.line import Variation
from .scenes import Scene, position_scene


def record_data(game: Game) -> Scene:
    """But for `setup`, it is JSON that `boop` reads."""
    return {
        "tags": dict(game.tags),
        "setup": position_scene(game.start) if "Position" in game.tags else None,
        "first_number": game.first_number,
        **_line_data(line_of(game)),
    }


def _line_data(line: Variation) -> Scene:
    moves = [
        {
            "notation": str(ply.move),
            "mark": ply.mark,
            "comments": ply.comments,
            "clock": ply.clock,
            "eval": ply.evaluation and asdict(ply.evaluation),
            "variations": list(map(_line_data, ply.variations)),
        }
        for ply in line.plies
    ]
    return {"preface": line.preface, "moves": moves}
