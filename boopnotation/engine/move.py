"""A complete move: what is placed, what is removed, and whether the game ends."""

from dataclasses import dataclass
from functools import lru_cache

from .squares import NAMES, group_name, names_in
from .symmetry import IMAGES, Symmetry, transform_board
from .terms import Piece


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """Moves come from `Position.legal_moves` and from games. `str(move)` is canonical notation."""

    _square: int
    _as_cat: bool
    _groups: tuple[int, ...]
    ends_game: bool
    _text: str

    @property
    def square(self) -> str:
        return NAMES[self._square]

    @property
    def piece(self) -> Piece:
        return Piece.CAT if self._as_cat else Piece.KITTEN

    @property
    def removals(self) -> tuple[tuple[str, ...], ...]:
        """The squares of each group removed, the mover's first."""
        return tuple(map(names_in, self._groups))

    def transform(self, symmetry: Symmetry | str) -> "Move":
        return _transformed(self._square, self._as_cat, self._groups, self.ends_game, symmetry)

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self}>"


@lru_cache(maxsize=1 << 15)
def make_move(square: int, as_cat: bool, groups: tuple[int, ...], ends_game: bool) -> Move:
    removals = "".join(f"={group_name(group)}" for group in groups)
    text = f"{'C' * as_cat}{NAMES[square]}{removals}{'#' * ends_game}"
    return Move(square, as_cat, groups, ends_game, text)


@lru_cache(maxsize=1 << 15)
def _transformed(
    square: int, as_cat: bool, groups: tuple[int, ...], ends_game: bool, symmetry: Symmetry | str
) -> Move:
    turn = Symmetry(symmetry)
    turned = tuple(transform_board(group, turn) for group in groups)
    return make_move(IMAGES[turn][square], as_cat, turned, ends_game)


def parts_of(move: Move) -> tuple[int, bool, tuple[int, ...]]:
    """A move's square, kind and groups, as the rules take them."""
    return move._square, move._as_cat, move._groups
