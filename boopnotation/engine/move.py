"""Complete moves, and the reading of a move's text apart from any position."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from .errors import IllegalMoveError, NotationError
from .squares import NAMES, SQUARES, group_name, group_of, names_in
from .symmetry import IMAGES, Symmetry, transform_board
from .terms import Piece

SQUARE = re.compile("[A-Za-z][0-9]{1,3}")
_GROUP = rf"{SQUARE.pattern}(?:(?:\s*-\s*)?{SQUARE.pattern}){{0,7}}"
_MOVE = re.compile(
    rf"(?P<kind>(?:(?i:cat|kitten|c|k) ?)?)(?P<square>{SQUARE.pattern})"
    rf"(?P<removals>(?:\s*[=xX]\s*{_GROUP}){{0,4}})"
    r"(?:\s*(?P<end>#))?(?:\s*(?P<mark>[!?]{1,2}))?(?(end)|(?:\s*(?P<late_end>#))?)"
)


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """A complete move, from `Position.legal_moves` or a game. `str(move)` is its notation."""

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
        """The squares of each line or single piece that the move removes, the mover's first."""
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
    text = f"{'C' if as_cat else ''}{NAMES[square]}{removals}{'#' if ends_game else ''}"
    return Move(square, as_cat, groups, ends_game, text)


@lru_cache(maxsize=1 << 15)
def _transformed(
    square: int, as_cat: bool, groups: tuple[int, ...], ends_game: bool, symmetry: Symmetry | str
) -> Move:
    turn = Symmetry(symmetry)
    turned = tuple(transform_board(group, turn) for group in groups)
    return make_move(IMAGES[turn][square], as_cat, turned, ends_game)


def parts_of(move: Move) -> tuple[int, bool, tuple[int, ...]]:
    """Return a move's square, whether it places a cat, and the groups that it removes."""
    return move._square, move._as_cat, move._groups


def square_of(move: Move) -> int:
    return move._square


def groups_of(move: Move) -> tuple[int, ...]:
    """Return a bitboard for each line or single piece that a move removes."""
    return move._groups


@dataclass(frozen=True, slots=True)
class Spelling:
    """What a move's text says, before it is checked against a position."""

    square: int
    as_cat: bool | None  # None where no letter says which piece
    groups: tuple[int, ...] = ()
    ends_game: bool = False
    mark: str | None = None
    capital: bool = False  # whether the square's letter is upper case


@lru_cache(maxsize=1 << 15)
def spell(text: str) -> Spelling:
    """Parse a move's text, in any case.

    It accepts `x` for `=`, and a line named by its two ends or by its three squares.
    """
    match = _MOVE.fullmatch(text.strip())
    if not match:
        raise NotationError(
            "syntax",
            f"{text[:40]!r} is not a move.",
            "write c3 for a kitten, Cc3 for a cat, c3=b2-d4 when a line graduates",
        )
    groups = re.findall(_GROUP, match["removals"])
    ends_game = bool(match["end"] or match["late_end"])
    squares = list(map(SQUARE.findall, groups))
    return spelling_from(match["kind"], match["square"], squares, ends_game, match["mark"], groups)


def spelling_from(
    piece: str,
    square: str,
    groups: Sequence[Sequence[str]],
    ends_game: bool,
    mark: str | None,
    as_written: Sequence[str] = (),
) -> Spelling:
    """Make a `Spelling` from the parts of a move's text.

    `as_written` has each group's original text, for an error to quote.
    """
    return Spelling(
        square=_square(square),
        as_cat=piece[0] in "Cc" if piece else None,
        groups=tuple(_group(*group) for group in zip_longest(groups, as_written)),
        ends_game=ends_game,
        mark=mark,
        capital=square.isupper(),
    )


def _square(name: str) -> int:
    if name.lower() not in SQUARES:
        raise IllegalMoveError(
            "off-board", f"{name} is not on the bed.", "files run from a to f, ranks from 1 to 6"
        )
    return SQUARES[name.lower()]


def _group(names: Sequence[str], text: str | None) -> int:
    group = group_of([_square(name) for name in names])
    if not group:
        raise IllegalMoveError(
            "wrong-removal",
            f"{text or '-'.join(names)} is not a line of three squares.",
            "name a line by its two ends, as in c3=b2-d4",
        )
    return group
