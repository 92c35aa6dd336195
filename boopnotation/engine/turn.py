"""Playing one turn: listing the legal moves, and finding the one that a move's text means."""

from collections.abc import Iterator
from typing import NamedTuple

from .move import Move, Spelling, groups_of, make_move
from .rules import FIRST_CHOICE, GOES_ON, NO_MORE_CHOICES, PIECES, has_group, place, play
from .squares import NAMES
from .state import State, bed_of, movers_pool, occupied, symmetries_of, winner


class Turn(NamedTuple):
    """A legal move, and the state after it."""

    move: Move
    after: State


_QUIET_MOVES = {
    square: (make_move(square, False, (), False), make_move(square, True, (), False))
    for square in NAMES
}


def legal_turns(state: State) -> Iterator[Turn]:
    """Yield each legal move with the state after it. The game must not be over."""
    kittens, cats = movers_pool(state)
    taken = occupied(state)
    for as_cat, available in ((False, kittens), (True, cats)):
        if not available:
            continue
        for square in NAMES:
            if not taken >> square & 1:
                yield from completions(state, square, as_cat)


def common_name(move: Move, state: State) -> Move:
    """Return the alphabetically first of the moves that equal this one by the state's symmetry."""
    return min(map(move.transform, symmetries_of(state)), key=str)


def turns_with_groups(state: State) -> Iterator[Turn]:
    """Yield the moves that give their player three in a line or all eight on the bed."""
    (mine, theirs, cats), free = bed_of(state), 0 if winner(state) else ~occupied(state)
    for as_cat, available in zip((False, True), movers_pool(state), strict=True):
        for square in NAMES if available and mine.bit_count() > 1 else ():
            if free >> square & 1 and has_group(place(mine, theirs, cats, square, as_cat)[0]):
                yield from completions(state, square, as_cat)


def completions(state: State, square: int, as_cat: bool) -> Iterator[Turn]:
    """Yield each way to complete a legal placement: one for each choice of removal."""
    choice = FIRST_CHOICE
    while choice != NO_MORE_CHOICES:
        after, outcome, own, other, choice = play(*state, square, as_cat, choice)
        if outcome or own or other:
            groups = tuple(filter(None, (own, other)))
            yield Turn(make_move(square, as_cat, groups, outcome != GOES_ON), after)
        else:
            yield Turn(_QUIET_MOVES[square][as_cat], after)


def resolve(state: State, spelling: Spelling) -> Turn | None:
    """Return the only legal move that fits a spelling, with the state after it.

    Return None if no move fits, or several do. The game must not be over.
    """
    mine, theirs, cats, my_cats, their_cats, flags = state
    square, as_cat = spelling.square, spelling.as_cat
    if (mine | theirs) >> square & 1:
        return None
    waiting_cats = my_cats - (mine & cats).bit_count() if my_cats else 0
    if not waiting_cats:
        if as_cat:
            return None
        as_cat = False
    elif not as_cat:
        has_kittens = mine.bit_count() + waiting_cats < PIECES
        if not has_kittens and as_cat is not None:
            return None
        as_cat = not has_kittens
    groups = spelling.groups
    named = groups[0] if groups else 0
    after, outcome, own, other, _ = play(
        mine, theirs, cats, my_cats, their_cats, flags, square, as_cat, FIRST_CHOICE, named
    )
    if outcome:
        return None if groups else Turn(make_move(square, as_cat, (), True), after)
    if spelling.ends_game:
        return None
    if own == named and not other:
        if not groups:
            return Turn(_QUIET_MOVES[square][as_cat], after)
        if len(groups) == 1:
            return Turn(make_move(square, as_cat, groups, False), after)
    fitting = fitting_turns(list(completions(state, square, as_cat)), spelling)
    return fitting[0] if len(fitting) == 1 else None


def fitting_turns(turns: list[Turn], spelling: Spelling) -> list[Turn]:
    """Return the turns that remove every group that the spelling names."""
    written = set(spelling.groups)
    if len(written) < len(spelling.groups):
        return []
    return [turn for turn in turns if written.issubset(groups_of(turn.move))]
