"""A stretch of a game as pictures in a row, with the boops in motion."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..engine.errors import UsageError
from ..record.game import Game
from ..record.line import Ply
from ..record.moments import PlyNumber, ply_stretch
from .svg import Figure, Picture, centre, picture_at

MOST_MOVES = 300

_LANDING, _SLIDING, _LINED_UP, _RESTING, _ENDING = 280, 50, 450, 800, 3500  # milliseconds
_SLIDE = (0.3, 0.6, 0.85)


class Frame(NamedTuple):
    picture: Picture
    milliseconds: int


def frames_of(game: Game, ply: PlyNumber | None) -> list[Frame]:
    first, last = ply_stretch(game, ply)
    if last - first > MOST_MOVES:
        raise UsageError(f"A gif has at most {MOST_MOVES} single moves: pick them with --ply A-B.")
    frames = [Frame(picture_at(game, first), _RESTING)]
    for count in range(first + 1, last + 1):
        after = picture_at(game, count)
        frames += [
            *_moving(game.plies[count - 1], frames[-1].picture, after),
            Frame(after, _RESTING),
        ]
    return [*frames[:-1], Frame(frames[-1].picture, _ENDING)]


def _moving(ply: Ply, before: Picture, after: Picture) -> Iterator[Frame]:
    """The piece lands, its neighbours slide, and a line is seen before it graduates."""
    placed = Figure(f"{ply.color}-{ply.move.piece}", *centre(ply.move.square))
    stays_on = {centre(boop.origin): bool(boop.target) for boop in ply.boops}

    def slid(piece: Figure, share: float) -> Figure:
        if (piece.x, piece.y) not in stays_on:
            return piece
        is_falling = not stays_on[piece.x, piece.y]
        way = share / 2 if is_falling else share
        x, y = piece.x + way * (piece.x - placed.x), piece.y + way * (piece.y - placed.y)
        return Figure(piece.name, x, y, 1 - share if is_falling else 1)

    def picture(share: float, marked: list[str]) -> Picture:
        pieces = [*(slid(piece, share) for piece in before.pieces), placed]
        return replace(after, pieces=pieces, traces=[], marked=marked)

    if ply.boops:
        yield Frame(picture(0, []), _LANDING)
        yield from (Frame(picture(share, []), _SLIDING) for share in _SLIDE)
    if removed := [square for group in ply.move.removals for square in group]:
        yield Frame(picture(1, removed), _LINED_UP)
