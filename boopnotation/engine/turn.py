"""Playing one turn: listing the legal moves, and finding the one that a spelling means."""

from collections.abc import Iterator

from .move import Move, make_move, parts_of
from .rules import FIRST_CHOICE, GOES_ON, NO_MORE_CHOICES, play, pool
from .spelling import Spelling
from .squares import NAMES
from .state import State, movers_pool, occupied

Turn = tuple[Move, State]  # a move, and the state after it

_QUIET_MOVES = {
    square: (make_move(square, False, (), False), make_move(square, True, (), False))
    for square in NAMES
}


def legal_turns(state: State) -> Iterator[Turn]:
    """Every complete move of a game that is not over, with the state after it."""
    kittens, cats = movers_pool(state)
    taken = occupied(state)
    for as_cat, available in ((False, kittens), (True, cats)):
        for square in NAMES if available else ():
            if not taken >> square & 1:
                yield from completions(state, square, as_cat)


def completions(
    state: State, square: int, as_cat: bool, choice: int = FIRST_CHOICE
) -> Iterator[Turn]:
    """Every way to finish a legal placement: one for each choice of removal."""
    while choice != NO_MORE_CHOICES:
        after, outcome, own, other, choice = play(*state, square, as_cat, choice)
        yield _move(square, as_cat, outcome, own, other), after


def resolve(state: State, spelling: Spelling) -> Turn | None:
    """The only legal move that fits a spelling, in a game that is not over."""
    mine, theirs, cats, my_cats, their_cats, flags = state
    square, as_cat = spelling.square, spelling.as_cat
    if (mine | theirs) >> square & 1:
        return None
    if my_cats or as_cat:
        kittens, waiting_cats = pool(mine, cats, my_cats)
        if as_cat is None:
            as_cat = not kittens
        if not (waiting_cats if as_cat else kittens):
            return None
    else:
        as_cat = False
    after, outcome, own, other, choice = play(
        mine, theirs, cats, my_cats, their_cats, flags, square, as_cat, FIRST_CHOICE
    )
    if not (own or other or outcome or spelling.groups or spelling.ends_game):
        return _QUIET_MOVES[square][as_cat], after
    if spelling.ends_game and outcome == GOES_ON:
        return None
    first = _move(square, as_cat, outcome, own, other), after
    if parts_of(first[0])[2] == spelling.groups:
        return first
    fitting = fitting_turns([first, *completions(state, square, as_cat, choice)], spelling)
    return fitting[0] if len(fitting) == 1 else None


def fitting_turns(turns: list[Turn], spelling: Spelling) -> list[Turn]:
    """Those that remove each group that is written."""
    written = set(spelling.groups)
    if len(written) < len(spelling.groups):
        return []
    return [turn for turn in turns if written.issubset(parts_of(turn[0])[2])]


def _move(square: int, as_cat: bool, outcome: int, own: int, other: int) -> Move:
    if not (own or other or outcome):
        return _QUIET_MOVES[square][as_cat]
    return make_move(square, as_cat, tuple(filter(None, (own, other))), outcome != GOES_ON)
