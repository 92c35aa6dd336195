"""The eight ways to turn or mirror the bed."""

from .squares import NAMES, SIZE, squares_in
from .terms import Keyword


class Symmetry(Keyword):
    IDENTITY = "identity"
    ROTATE_90 = "rotate-90"
    ROTATE_180 = "rotate-180"
    ROTATE_270 = "rotate-270"
    FLIP_FILES = "flip-files"
    FLIP_RANKS = "flip-ranks"
    FLIP_DIAGONAL = "flip-diagonal"
    FLIP_ANTIDIAGONAL = "flip-antidiagonal"


def _images(square: int) -> tuple[int, ...]:
    """Return the square that this square becomes under each `Symmetry`, in the enum's order."""
    rank, file = divmod(square, 8)
    far_rank, far_file = SIZE - 1 - rank, SIZE - 1 - file
    files_and_ranks = (
        (file, rank),
        (rank, far_file),
        (far_file, far_rank),
        (far_rank, file),
        (far_file, rank),
        (file, far_rank),
        (rank, file),
        (far_rank, far_file),
    )
    return tuple(8 * new_rank + new_file for new_file, new_rank in files_and_ranks)


IMAGES = {
    symmetry: {square: _images(square)[index] for square in NAMES}
    for index, symmetry in enumerate(Symmetry)
}


def inverse(symmetry: Symmetry) -> Symmetry:
    quarter_turns = {
        Symmetry.ROTATE_90: Symmetry.ROTATE_270,
        Symmetry.ROTATE_270: Symmetry.ROTATE_90,
    }
    return quarter_turns.get(symmetry, symmetry)


def transform_board(board: int, symmetry: Symmetry) -> int:
    image = IMAGES[symmetry]
    return sum(1 << image[square] for square in squares_in(board))
