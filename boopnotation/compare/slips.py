"""The slips that scorers make when they write down moves, and how unlikely each slip is.

A cost is minus the natural logarithm of a probability, so costs add up. The costs assume a slip in
about one move of fifty, shared among the kinds by judgement and not fitted to any games.
"""

from dataclasses import dataclass
from math import log
from typing import NamedTuple

from ..engine import rules
from ..engine.move import Move, Spelling, parts_of
from ..engine.squares import NAMES
from ..engine.state import State, movers_pool
from ..engine.symmetry import IMAGES, Symmetry, transform_board


class Slip(NamedTuple):
    cost: float
    reason: str


def _slip(share: float, ways: int, reason: str) -> Slip:
    """Define a kind of slip that makes up `share` of all slips, and can occur in `ways` ways."""
    return Slip(-log(share / 50 / ways), reason)


NEIGHBOUR = _slip(0.25, 6, "a neighbouring square")
TRANSPOSED = _slip(0.08, 1, "file and rank swapped")
MIRRORED = _slip(0.10, 3, "counted from the other side")
OTHER_SQUARE = _slip(0.04, 25, "another square")
UNWRITABLE = _slip(0.25, 6, "not a move that can be written")
OTHER_PIECE = _slip(0.12, 1, "kitten for cat, or cat for kitten")
NO_REMOVAL = _slip(0.5, 1, "the removal was not written")
OTHER_REMOVAL = _slip(0.5, 8, "another removal")
FALSE_END = _slip(0.01, 1, "the game did not end here")
LEFT_OUT = _slip(0.12, 1, "a move left out")
DOUBLED = _slip(0.08, 1, "written twice")
SPURIOUS = _slip(0.02, 40, "a move that was not played")
SWAPPED = _slip(0.08, 1, "two moves swapped")
MISNUMBERED = _slip(0.05, 1, "a wrong number")
OTHER_RULES = _slip(1, 1, "another rule set")
OTHER_FIRST = _slip(1, 1, "the other color started")
OTHER_RESULT = _slip(0.03, 1, "another result")

# The cost of an oddity: something that is legal, but out of keeping with the rest of the sheet.
UNUSUAL = 4.0

_MIRRORS = {
    Symmetry.FLIP_DIAGONAL: TRANSPOSED,
    Symmetry.FLIP_FILES: MIRRORED,
    Symmetry.FLIP_RANKS: MIRRORED,
    Symmetry.ROTATE_180: MIRRORED,
    # File and rank swapped, on a sheet that was turned to match another.
    Symmetry.FLIP_ANTIDIAGONAL: Slip(MIRRORED.cost, TRANSPOSED.reason),
}


@dataclass(frozen=True, slots=True)
class Habits:
    """Which optional parts of a move a scorer writes: removals, and the `C` of a cat."""

    writes_removals: bool
    writes_cats: bool

    def unusual(self, written: Spelling, move: Move) -> int:
        """Count the details of a move that this scorer usually writes, but left out here."""
        _, as_cat, groups = parts_of(move)
        silent_removal = self.writes_removals and len(groups) > len(written.groups)
        return silent_removal + (self.writes_cats and as_cat and written.as_cat is None)


def slips_between(written: Spelling | None, move: Move, before: State) -> list[Slip]:
    """Return the slips that explain why `move` was played but something else was `written`."""
    if written is None:
        return [UNWRITABLE]
    square, as_cat, groups = parts_of(move)
    slips, stated = [], set(written.groups)
    if square != written.square:
        slips.append(_square_slip(written.square, square))
        for symmetry in _MIRRORS:
            if IMAGES[symmetry][written.square] == square and not stated <= set(groups):
                turned = {transform_board(group, symmetry) for group in stated}
                if turned <= set(groups):
                    stated = turned
    has_kittens = movers_pool(before)[0] > 0
    if as_cat != (not has_kittens if written.as_cat is None else written.as_cat):
        slips.append(OTHER_PIECE)
    if not stated <= set(groups):
        slips.append(OTHER_REMOVAL if groups else SPURIOUS._replace(reason="nothing was removed"))
    if written.ends_game and not move.ends_game:
        slips.append(FALSE_END)
    return slips or [NO_REMOVAL]


def _square_slip(written: int, played: int) -> Slip:
    slips = [slip for symmetry, slip in _MIRRORS.items() if IMAGES[symmetry][played] == written]
    if rules.RING << played >> 9 >> written & 1:
        slips.append(NEIGHBOUR)
    return min(slips, default=OTHER_SQUARE)


# For each written square, the squares that a scorer is likely to have meant by it.
MISTAKEN_FOR = {
    written: {played for played in NAMES if _square_slip(written, played) is not OTHER_SQUARE}
    for written in NAMES
}
