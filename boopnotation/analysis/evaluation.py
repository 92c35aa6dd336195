"""How good a position is for the player to move: a weighted sum of what each side has.

Like the rules, these are plain functions of integers that the search compiles.
"""

from collections.abc import Sequence

from ..engine import rules

INNER = 0x001E1E1E1E00  # squares from which no single boop pushes a piece off
CENTRE = 0x00000C0C0000

FEATURES = (
    "cats owned",
    "cats owned, up to three",
    "cats owned, beyond five",
    "a cat in the pool",
    "pieces on the bed",
    "cats on the bed",
    "seven pieces on the bed",
    "pieces off the edge",
    "cats off the edge",
    "pieces in the centre",
    "squares that complete a line",
    "any square that completes a line",
    "squares that complete a line of cats",
    "a threat to win",
)
# The weights are these for the player to move, these for the other, and one for the move itself.
FEATURE_COUNT = len(FEATURES)
WEIGHT_COUNT = 2 * FEATURE_COUNT + 1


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
    can_place = flags & rules.KITTENS_ONLY != 0 or my_cats > contenders.bit_count()
    targets = contenders | ~(mine | theirs) if can_place else contenders
    return line_ends(contenders) & targets != 0


def features(pieces: int, empty: int, cats: int, owned: int) -> tuple[int, ...]:
    own_cats = pieces & cats
    holds_a_cat = int(owned > own_cats.bit_count())
    completing = (line_ends(pieces) & empty).bit_count()
    winning = (line_ends(own_cats) & empty).bit_count()
    return (
        owned,
        min(owned, 3),
        max(owned - 5, 0),
        holds_a_cat,
        pieces.bit_count(),
        own_cats.bit_count(),
        int(pieces.bit_count() == rules.PIECES - 1),
        (pieces & INNER).bit_count(),
        (own_cats & INNER).bit_count(),
        (pieces & CENTRE).bit_count(),
        completing,
        min(completing, 1),
        winning,
        min(winning, holds_a_cat),
    )


def evaluate(
    weights: Sequence[int], mine: int, theirs: int, cats: int, my_cats: int, their_cats: int
) -> int:
    empty = ~(mine | theirs)
    own, other = features(mine, empty, cats, my_cats), features(theirs, empty, cats, their_cats)
    score = weights[WEIGHT_COUNT - 1]
    for index in range(FEATURE_COUNT):
        score += weights[index] * own[index] + weights[FEATURE_COUNT + index] * other[index]
    return score
