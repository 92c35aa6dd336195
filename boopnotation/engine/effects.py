"""What a move did: the pieces that it booped, and the groups that it removed."""

from dataclasses import dataclass
from functools import cache

from . import rules
from .move import Move, parts_of
from .squares import NAMES, names_in, squares_in
from .state import State, bed_of, mover
from .terms import Color, Piece

# All that decides a move's boops: its square, the vacated squares, those of them that held a gray
# piece, and those that held a cat. Writers cache by it; a plain tuple is quickest for that.
BoopPattern = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Boop:
    """A piece pushed from one square to the next. `target` is None if it fell off the bed."""

    color: Color
    piece: Piece
    origin: str
    target: str | None


@dataclass(frozen=True, slots=True)
class Removal:
    """A line or a single piece returned to the pool. `graduated` counts its kittens."""

    color: Color
    squares: tuple[str, ...]
    graduated: int


def boops(before: State, move: Move, after: State) -> tuple[Boop, ...]:
    """Return the pieces that a move booped, ordered by the squares that they left."""
    return boops_of(boop_pattern(before, move, after))


def boop_pattern(before: State, move: Move, after: State) -> BoopPattern:
    mine, theirs, cats, _, _, flags = before
    square, as_cat, groups = parts_of(move)
    booped = rules.place(mine, theirs, cats, square, as_cat) if groups else after
    vacated = (mine | theirs) & ~(booped[0] | booped[1])
    return square, vacated, vacated & (mine if flags & rules.GRAY_MOVES else theirs), vacated & cats


def boops_of(pattern: BoopPattern) -> tuple[Boop, ...]:
    square, vacated, grays, cats = pattern
    return tuple(
        _boop(square, origin, grays >> origin & 1, cats >> origin & 1)
        for origin in sorted(squares_in(vacated), key=NAMES.__getitem__)
    )


@cache
def _boop(square: int, origin: int, is_gray: int, is_cat: int) -> Boop:
    return Boop(
        Color.GRAY if is_gray else Color.ORANGE,
        Piece.CAT if is_cat else Piece.KITTEN,
        NAMES[origin],
        NAMES.get(2 * origin - square),
    )


def removals(before: State, move: Move) -> tuple[Removal, ...]:
    square, as_cat, groups = parts_of(move)
    if not groups:
        return ()
    mine, _, cats = rules.place(*bed_of(before), square, as_cat)
    color = mover(before)
    return tuple(
        [
            _removal(color if group & mine else color.other, group, (group & ~cats).bit_count())
            for group in groups
        ]
    )


@cache
def _removal(color: Color, group: int, graduated: int) -> Removal:
    return Removal(color, names_in(group), graduated)
