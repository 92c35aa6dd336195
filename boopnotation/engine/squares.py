"""The names of squares, and of the groups that a move removes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from .rules import has_line

FILES = "abcdef"
SIZE = 6

# In alphabetical order, which is the order of everything that lists squares.
SQUARES = {
    f"{letter}{rank + 1}": 8 * rank + file
    for file, letter in enumerate(FILES)
    for rank in range(SIZE)
}
NAMES = {square: name for name, square in SQUARES.items()}


def squares_in(board: int) -> Iterator[int]:
    while board:
        yield (board & -board).bit_length() - 1
        board &= board - 1


def names_in(board: int) -> tuple[str, ...]:
    return tuple(sorted(NAMES[square] for square in squares_in(board)))


@lru_cache(maxsize=256)
def group_name(group: int) -> str:
    """Return the notation for a removed group: `a1` for one piece, `b2-d4` for a line."""
    names = names_in(group)
    return names[0] if len(names) == 1 else f"{names[0]}-{names[-1]}"


def group_of(squares: Sequence[int]) -> int:
    """Return the bitboard of the group that the squares name, or 0 if they name none.

    A group is named by one square, by a line's two ends, or by a line's three squares.
    """
    if len(squares) == 1:
        return 1 << squares[0]
    if len(squares) == 2 and sum(squares) % 2 == 0:
        squares = [*squares, sum(squares) // 2]
    board = sum(1 << square for square in set(squares) if square in NAMES)
    return board if len(squares) == 3 and has_line(board) else 0
