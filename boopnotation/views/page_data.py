"""What pages are given of positions, games and diagnostics, as plain data."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from ..engine.position import Position, state_of
from ..engine.squares import NAMES, names_in, squares_in
from ..engine.state import occupied, winning_pieces
from ..engine.terms import Color
from ..record.diagnostics import Diagnostic, place_of, within_game
from ..record.game import Game, line_of
from ..record.line import NO_NOTES, Ply, Variation, notes_of
from ..record.words import describe_ply, describe_result, game_details, game_title, player_name

Scene = dict[str, Any]
_MOST_SHOWN = 50  # of each severity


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


class Problems:
    def __init__(self) -> None:
        self._shown: list[Diagnostic] = []
        self._counts = Counter[str]()

    def add(self, diagnostic: Diagnostic) -> None:
        self._counts[diagnostic.severity] += 1
        if self._counts[diagnostic.severity] <= _MOST_SHOWN:
            self._shown.append(diagnostic)

    def data(self) -> Scene:
        shown = map(_card, sorted(self._shown, key=lambda one: one.severity != "error"))
        errors, warnings = self._counts["error"], self._counts["warning"]
        return {"shown": list(shown), "errors": errors, "warnings": warnings}


def _card(diagnostic: Diagnostic) -> Scene:
    place, position = place_of(diagnostic), diagnostic.position
    where = f"{diagnostic.file}, line {diagnostic.line}"
    return {
        "severity": diagnostic.severity,
        "headline": f"{where}: {diagnostic.severity}{within_game(diagnostic)}",
        "excerpt": place.excerpt,
        "offset": place.offset,
        "width": place.width,
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "scene": position and position_scene(position),
    }
