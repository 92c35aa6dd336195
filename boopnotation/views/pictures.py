"""Drawing a position as SVG, and a stretch of a game as the frames of an animation."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, TypeVar

from ..engine.errors import UsageError
from ..engine.position import Position
from ..engine.squares import SQUARES
from ..engine.terms import Color
from ..formats.writer import Writer
from ..record.drawings import arrows_in, circles_in
from ..record.game import Game, PlyNumber, numbering_in, ply_count, ply_stretch
from ..record.line import Ply
from ..record.words import describe_bed, describe_state, game_title, player_name, seated
from .page_data import position_scene
from .templates import render

Item = TypeVar("Item")
MOST_MOVES = 300
PENS = {"G": "#15781b", "R": "#c62d22", "Y": "#d98600", "B": "#1f4fa8"}

_LANDING, _SLIDING, _LINED_UP, _RESTING, _ENDING = 280, 50, 450, 800, 3500  # milliseconds
_SLIDE = (0.3, 0.6, 0.85)


class Sprite(NamedTuple):
    """A piece or a sign from `pieces.svg`, placed with its centre at `x`, `y`."""

    name: str
    x: float
    y: float
    opacity: float = 1
    degrees: float = 0


def centre(square: str) -> tuple[float, float]:
    rank, file = divmod(SQUARES[square], 8)
    return 110 + 100 * file, 620 - 100 * rank


class DrawnShape(NamedTuple):
    """A circle that a comment draws on the bed, or an arrow if it has a `length`."""

    pen: str
    x: float
    y: float
    length: float = 0
    degrees: float = 0


def _drawn(comments: Sequence[str]) -> tuple[DrawnShape, ...]:
    shapes = [DrawnShape(PENS[one.color], *centre(one.square)) for one in circles_in(comments)]
    for one in arrows_in(comments):
        (x, y), (to_x, to_y) = centre(one.origin), centre(one.target)
        degrees = math.degrees(math.atan2(to_y - y, to_x - x))
        shapes.append(
            DrawnShape(
                PENS[one.color], x, y, round(math.dist((x, y), (to_x, to_y))), round(degrees, 1)
            )
        )
    return tuple(shapes)


@dataclass(frozen=True)
class Picture:
    title: str
    caption: str
    names: dict[Color, str]
    position: Position  # gives the pools and the description; `pieces` are what is drawn
    pieces: list[Sprite]
    traces: list[Sprite]
    marked: list[str]
    last: str | None = None
    drawings: tuple[DrawnShape, ...] = ()

    @classmethod
    def of_position(cls, position: Position, ply: Ply | None = None) -> "Picture":
        scene, state = position_scene(position), describe_state(position)
        pieces = [Sprite(piece, *centre(square)) for square, piece in scene["pieces"].items()]
        names = {color: color.title() for color in Color}
        traces, last = (_traces(ply), ply.move.square) if ply else ([], None)
        return cls(str(position), state, names, position, pieces, traces, [*scene["winning"]], last)

    def svg(self) -> str:
        squares = [
            {"x": x, "y": y, "is_dark": (x + y) // 100 % 2}
            | {"is_last": name == self.last, "is_marked": name in self.marked}
            for name in SQUARES
            for x, y in [centre(name)]
        ]
        sides = [
            {"color": color, "name": _short(name, 20), "pool": self._pool(color)}
            for color, name in self.names.items()
        ]
        return render(
            "position.svg",
            title=self.title,
            description=describe_bed(self.position),
            caption=_short(self.caption, 54),
            squares=squares,
            pieces=self.pieces,
            traces=self.traces,
            drawings=self.drawings,
            sides=sides,
        )

    def _pool(self, color: Color) -> list[str]:
        pool = self.position.pool(color)
        return [f"{color}-cat"] * pool.cats + [f"{color}-kitten"] * pool.kittens


def picture_at(game: Game, count: int) -> Picture:
    return picture_after(game, game.plies[count - 1] if count else None, count)


def picture_after(game: Game, ply: Ply | None, count: int) -> Picture:
    """Return the picture after a move of any of a game's lines, or of the start for None."""
    position = ply.position if ply else game.start
    is_end = count == len(game.plies) and (not ply or ply is game.plies[-1])
    state = describe_state(position, game if is_end else None)
    move = ply and f"After {numbering_in(game).label(count - 1)} {ply.move}{ply.mark or ''}"
    return replace(
        Picture.of_position(position, ply),
        title=game_title(game),
        caption=f"{move or 'Start'} · {state}",
        names={color: player_name(game, color) for color in seated(game)},
        drawings=_drawn(ply.comments if ply else game.preface),
    )


def _traces(ply: Ply) -> list[Sprite]:
    """Return an arrow where each booped piece stood, and a star where each piece was removed."""
    x, y = centre(ply.move.square)
    arrows = [
        Sprite("booped", *at, degrees=round(math.degrees(math.atan2(at[1] - y, at[0] - x))))
        for at in (centre(boop.origin) for boop in ply.boops)
    ]
    removed = (square for group in ply.move.removals for square in group)
    return arrows + [Sprite("graduated", *centre(square)) for square in removed]


def _short(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def position_svg(game: Game, ply: PlyNumber | None) -> str:
    return picture_at(game, ply_count(game, ply)).svg()


def only_one(pictures: Iterable[Item]) -> list[Item]:
    first_two = list(islice(pictures, 2))
    if len(first_two) > 1:
        raise UsageError("A picture shows one game: pick it with --game N.")
    return first_two


SVG = Writer(position_svg, only_one)


class AnimationFrame(NamedTuple):
    picture: Picture
    milliseconds: int


def frames_of(game: Game, ply: PlyNumber | None) -> list[AnimationFrame]:
    first, last = ply_stretch(game, ply)
    if last - first > MOST_MOVES:
        raise UsageError(f"A gif has at most {MOST_MOVES} single moves: pick them with --ply A-B.")
    frames = [AnimationFrame(picture_at(game, first), _RESTING)]
    for count in range(first + 1, last + 1):
        after = picture_at(game, count)
        frames.extend(_moving(game.plies[count - 1], frames[-1].picture, after))
        frames.append(AnimationFrame(after, _RESTING))
    return [*frames[:-1], AnimationFrame(frames[-1].picture, _ENDING)]


def _moving(ply: Ply, before: Picture, after: Picture) -> Iterator[AnimationFrame]:
    """Yield the frames of a move: the piece lands, its neighbours slide, and a row lights up."""
    placed = Sprite(f"{ply.color}-{ply.move.piece}", *centre(ply.move.square))
    stays_on = {centre(boop.origin): bool(boop.target) for boop in ply.boops}

    def slid(piece: Sprite, share: float) -> Sprite:
        if (piece.x, piece.y) not in stays_on:
            return piece
        is_falling = not stays_on[piece.x, piece.y]
        way = share / 2 if is_falling else share
        x, y = piece.x + way * (piece.x - placed.x), piece.y + way * (piece.y - placed.y)
        return Sprite(piece.name, x, y, 1 - share if is_falling else 1)

    def picture(share: float, marked: list[str]) -> Picture:
        pieces = [*(slid(piece, share) for piece in before.pieces), placed]
        return replace(after, pieces=pieces, traces=[], marked=marked, drawings=())

    if ply.boops:
        yield AnimationFrame(picture(0, []), _LANDING)
        yield from (AnimationFrame(picture(share, []), _SLIDING) for share in _SLIDE)
    if removed := [square for group in ply.move.removals for square in group]:
        yield AnimationFrame(picture(1, removed), _LINED_UP)
