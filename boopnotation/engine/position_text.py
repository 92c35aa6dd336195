"""Positions as text: `2g1G1/1g4/1G2O1/4O1/4O1/1GO3 g 2 0`."""

import re
from functools import cache

from . import rules
from .errors import NotationError
from .squares import SIZE
from .state import State, flags_for, mover, pieces_of, winner
from .terms import Color, Rules

_EXAMPLE = "the empty bed is 6/6/6/6/6/6 o 0 0"


def write_state(state: State) -> str:
    if state[5] & rules.GRAY_MOVES:
        gray, orange, cats, gray_cats, orange_cats, _ = state
        turn = "g"
    else:
        orange, gray, cats, orange_cats, gray_cats, _ = state
        turn = "o"
    orange_cats -= (orange & cats).bit_count()
    gray_cats -= (gray & cats).bit_count()
    ranks = map(_write_rank, orange.to_bytes(SIZE), gray.to_bytes(SIZE), cats.to_bytes(SIZE))
    return f"{'/'.join(ranks)} {turn} {orange_cats} {gray_cats}"


@cache
def _write_rank(orange: int, gray: int, cats: int) -> str:
    letters = (
        ".og.-OG"[(orange >> file & 1) + 2 * (gray >> file & 1) + 4 * (cats >> file & 1)]
        for file in range(SIZE)
    )
    return re.sub(r"\.+", lambda empty: str(len(empty[0])), "".join(letters))


def read_state(text: str, rule_set: Rules) -> State:
    """Parse position text into a state. The position may be that of a finished game."""
    fields = text.split(maxsplit=4)
    if len(fields) != 4:
        raise _bad("A position has four parts: the bed, who moves, and the cats in each pool.")
    bed, turn, *pool_cats = fields
    boards = _read_bed(bed)
    if turn.lower() not in ("o", "g"):
        raise _bad(f"The color to move is o or g, not {turn[:20]!r}.")
    sides = [
        _read_side(color, boards[letter], boards[letter.upper()], waiting)
        for color, letter, waiting in zip(Color, "og", pool_cats, strict=True)
    ]
    gray_moves = turn.lower() == "g"
    (mine, my_cats), (theirs, their_cats) = reversed(sides) if gray_moves else sides
    if rule_set is Rules.KITTENS and (my_cats or their_cats):
        raise _bad("The position has cats, and there are none under the kittens rules.", None)
    cats = boards["O"] | boards["G"]
    flags = flags_for(Color.GRAY if gray_moves else Color.ORANGE, rule_set)
    state = (mine, theirs, cats, my_cats, their_cats, flags)
    for color in (mover(state), mover(state).other):
        if pieces_of(state, color).bit_count() == rules.PIECES and winner(state) is None:
            raise _bad(f"All eight of {color.title()}'s pieces are on the bed.", "lift one first")
    return state


def _read_bed(bed: str) -> dict[str, int]:
    ranks = bed.split("/")
    if len(ranks) != SIZE:
        raise _bad(f"The bed has six ranks, and this position has {len(ranks)}.")
    boards = dict.fromkeys("oOgG", 0)
    for rank, row in zip(range(SIZE, 0, -1), ranks, strict=True):
        if unknown := re.search("[^oOgG1-6]", row):
            raise _bad(f"Rank {rank} holds {unknown[0]!r}; it takes o, O, g, G and 1 to 6.")
        squares = re.sub("[1-6]", lambda empty: "." * int(empty[0]), row)
        if len(squares) != SIZE:
            raise _bad(f"Rank {rank} has {len(squares)} squares, not six.")
        for file, letter in enumerate(squares):
            if letter in boards:
                boards[letter] |= 1 << 8 * (rank - 1) + file
    return boards


def _read_side(color: Color, kittens: int, cats: int, waiting: str) -> tuple[int, int]:
    """Check one player's pieces, and return their bitboard and the number of cats owned."""
    if not re.fullmatch("[0-8]", waiting):
        raise _bad(f"The cats in {color.title()}'s pool are 0 to 8, not {waiting[:20]!r}.")
    total = (kittens | cats).bit_count() + int(waiting)
    if total > rules.PIECES:
        raise _bad(f"{color.title()} has {total} pieces on the bed and in the pool, not eight.")
    return kittens | cats, cats.bit_count() + int(waiting)


def _bad(message: str, hint: str | None = _EXAMPLE) -> NotationError:
    return NotationError("bad-position", message, hint)
