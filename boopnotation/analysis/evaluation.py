"""How good a position is for the player to move: a weighted sum of what each side has.

Like the rules, these are plain functions of integers that the search compiles.
"""

from collections.abc import Sequence

from ..engine import rules

INNER = 0x001E1E1E1E00  # squares from which no single boop pushes a piece off
CENTRE = 0x00000C0C0000

# A weight for each term of `_side_value` for the player to move, as many for the other player,
# and one for having the move.
TERMS = 14
WEIGHT_COUNT = 2 * TERMS + 1


def line_ends(pieces: int) -> int:
    """The squares that extend two neighbours to three. Placing there cannot boop the two."""
    ends = 0
    for step in rules.LINE_STEPS:
        pairs = pieces & pieces >> step
        ends |= pairs >> step | pairs << 2 * step
    return ends & rules.BED


def has_sure_win(mine: int, theirs: int, cats: int, my_cats: int, flags: int) -> bool:
    """Whether the player to move has one of the plain wins in one. There are subtler ones."""
    contenders = rules.contenders(mine, cats, flags)
    if not contenders & contenders - 1:
        return False
    can_place = flags & rules.KITTENS_ONLY != 0 or my_cats > contenders.bit_count()
    targets = contenders | ~(mine | theirs) if can_place else contenders
    return line_ends(contenders) & targets != 0


def _side_value(
    weights: Sequence[int], first: int, pieces: int, empty: int, cats: int, owned: int
) -> int:
    own_cats = pieces & cats
    holds_a_cat = int(owned > own_cats.bit_count())
    completing = (line_ends(pieces) & empty).bit_count()
    winning = (line_ends(own_cats) & empty).bit_count() if own_cats & own_cats - 1 else 0
    return (
        weights[first] * owned
        + weights[first + 1] * min(owned, 3)
        + weights[first + 2] * max(owned - 5, 0)
        + weights[first + 3] * holds_a_cat
        + weights[first + 4] * pieces.bit_count()
        + weights[first + 5] * own_cats.bit_count()
        + weights[first + 6] * int(pieces.bit_count() == rules.PIECES - 1)
        + weights[first + 7] * (pieces & INNER).bit_count()
        + weights[first + 8] * (own_cats & INNER).bit_count()
        + weights[first + 9] * (pieces & CENTRE).bit_count()
        + weights[first + 10] * completing
        + weights[first + 11] * min(completing, 1)
        + weights[first + 12] * winning
        + weights[first + 13] * min(winning, holds_a_cat)
    )


def evaluate(
    weights: Sequence[int], mine: int, theirs: int, cats: int, my_cats: int, their_cats: int
) -> int:
    empty = ~(mine | theirs)
    return (
        _side_value(weights, 0, mine, empty, cats, my_cats)
        + _side_value(weights, TERMS, theirs, empty, cats, their_cats)
        + weights[2 * TERMS]
    )
