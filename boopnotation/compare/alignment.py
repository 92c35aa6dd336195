"""Laying two sheets side by side: the orientation, and which move goes with which."""

from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from ..engine.state import (
    bed_of,
    occupied,
    transform_state,
)
from ..engine.symmetry import Symmetry
from ..record.identity import TURNED_SQUARES
from .transcript import Transcript

Pair = tuple[int | None, int | None]


def likeliest_orientations(a: Transcript, b: Transcript) -> tuple[int, list[Symmetry]]:
    """The fewest differences in squares, and the symmetries from B to A that give so few."""
    turned = {symmetry: b.squares.translate(table) for symmetry, table in TURNED_SQUARES.items()}
    options = list(Symmetry)
    if occupied(a.start):
        bed = bed_of(a.start)
        fitting = [turn for turn in options if bed_of(transform_state(b.start, turn)) == bed]
        options = fitting or options
    if equal := [symmetry for symmetry in options if turned[symmetry] == a.squares]:
        return 0, equal
    distances = {
        symmetry: Levenshtein.distance(a.squares, turned[symmetry]) for symmetry in options
    }
    least = min(distances.values())
    return least, [symmetry for symmetry in options if distances[symmetry] == least]


def aligned(a: Transcript, b: Transcript, symmetry: Symmetry) -> Iterator[Pair]:
    """The indices of the moves in order, with None opposite a move that only one sheet has."""
    opcodes = Levenshtein.opcodes(a.squares, b.squares.translate(TURNED_SQUARES[symmetry]))
    for kind, a_start, a_end, b_start, b_end in opcodes.as_list():
        if kind == "delete":
            yield from ((index, None) for index in range(a_start, a_end))
        elif kind == "insert":
            yield from ((None, index) for index in range(b_start, b_end))
        else:
            yield from zip(range(a_start, a_end), range(b_start, b_end), strict=True)
