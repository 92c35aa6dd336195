"""Naming one position of a game, or a stretch of it."""

import re

from ..engine.errors import UsageError
from .game import Game, numbering_in

# A number of single moves, `end`, or the move after which it is: `12.` or `12...`
PlyNumber = int | str

_MOVE_NUMBER = re.compile(r"([0-9]{1,7})(?:\.|(\.{2,3}|…))")
_STRETCH = re.compile(r"([0-9]{1,9})-(?:([0-9]{1,9})|end)")


def ply_stretch(game: Game, ply: PlyNumber | None) -> tuple[int, int]:
    """The first and last position of `A-B`. One position stands for the game up to it."""
    if not (stretch := _STRETCH.fullmatch(str(ply))):
        return 0, ply_count(game, ply)
    first, last = (ply_count(game, end and int(end)) for end in stretch.groups())
    if first > last:
        raise UsageError(f"The plies {ply} run backwards.")
    return first, last


def ply_count(game: Game, ply: PlyNumber | None) -> int:
    """The number that a ply stands for in this game, checked. None is the end."""
    if ply is None or ply == "end":
        return len(game.plies)
    if not isinstance(ply, str):
        game.at(ply)
        return ply
    if _STRETCH.fullmatch(ply):
        raise UsageError(f"Only a gif shows a stretch such as {ply}. Here, name one position.")
    if not (move := _MOVE_NUMBER.fullmatch(ply)):
        raise UsageError(f"{ply!r} is not a number of single moves, end, or a move such as 12...")
    numbering = numbering_in(game)
    count = 2 * (int(move[1]) - numbering.first_number) + bool(move[2]) - numbering.starts_second
    if not 0 <= count < len(game.plies):
        span = f"{numbering.label(0)} to {numbering.label(len(game.plies) - 1)}"
        raise UsageError(
            f"There is no move {ply} in this game, which has {span if game.plies else 'none'}"
        )
    return count + 1
