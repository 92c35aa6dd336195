"""A game as the pages hold it: all that was written, and nothing that the rules tell."""

from dataclasses import asdict

from ..record.game import Game, line_of
from ..record.line import NO_NOTES, Ply, Variation, notes_of
from .scenes import Scene, position_scene


def record_data(game: Game, is_terse: bool = False) -> Scene:
    """But for `setup`, it is JSON that `boop` reads. A terse move with no notes is its notation."""
    return {
        "tags": dict(game.tags),
        "setup": position_scene(game.start) if "Position" in game.tags else None,
        "first_number": game.first_number,
        **_line_data(line_of(game), is_terse),
    }


def _line_data(line: Variation, is_terse: bool) -> Scene:
    return {"preface": line.preface, "moves": [_move_data(ply, is_terse) for ply in line.plies]}


def _move_data(ply: Ply, is_terse: bool) -> Scene | str:
    if is_terse and notes_of(ply) is NO_NOTES:
        return str(ply.move)
    return {
        "notation": str(ply.move),
        "mark": ply.mark,
        "comments": ply.comments,
        "clock": ply.clock,
        "eval": ply.evaluation and asdict(ply.evaluation),
        "variations": [_line_data(line, is_terse) for line in ply.variations],
    }
