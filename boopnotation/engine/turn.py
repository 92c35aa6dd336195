"""Playing one turn: listing the legal moves, and finding the one that a spelling means."""

from collections.abc import Iterator
from itertools import count, product, takewhile

from . import rules
from .move import Move, make_move
from .spelling import Spelling
from .squares import NAMES
from .state import State

Turn = tuple[Move, State]  # a move, and the state after it

_QUIET_MOVES = {
    square: (make_move(square, False, (), False), make_move(square, True, (), False))
    for square in NAMES
}


def legal_turns(state: State) -> Iterator[Turn]:
    """Every complete move of a game that is not over, with the state after it."""
    mine, theirs, cats, my_cats, *_ = state
    kittens, waiting_cats = rules.pool(mine, cats, my_cats)
    for as_cat, available in ((False, kittens), (True, waiting_cats)):
        for square in NAMES if available else ():
            if not (mine | theirs) >> square & 1:
                yield from completions(state, square, as_cat)


def completions(state: State, square: int, as_cat: bool) -> list[Turn]:
    """Every way to finish a legal placement: one for each choice of removal."""
    mine, theirs, cats, my_cats, their_cats, gray, flags = state
    mine, theirs, cats = rules.place(mine, theirs, cats, square, as_cat)
    booped = (theirs, mine, cats, their_cats, my_cats, not gray, flags)
    if rules.is_quiet(mine, theirs, cats, flags):
        return [(_QUIET_MOVES[square][as_cat], booped)]
    if rules.judge(mine, theirs, cats, flags) != rules.GOES_ON:
        return [(make_move(square, as_cat, (), True), booped)]
    own, other = _groups(mine, theirs, flags)
    return [
        _remove(booped, square, as_cat, mine_removed, theirs_removed)
        for mine_removed, theirs_removed in product(own or [0], other or [0])
    ]


def resolve(state: State, spelling: Spelling) -> Turn | None:
    """The only legal move that fits a spelling, in a game that is not over."""
    mine, theirs, cats, my_cats, their_cats, gray, flags = state
    square, as_cat = spelling.square, spelling.as_cat
    if (mine | theirs) >> square & 1:
        return None
    if my_cats or as_cat:
        kittens, waiting_cats = rules.pool(mine, cats, my_cats)
        if as_cat is None:
            as_cat = not kittens
        if not (waiting_cats if as_cat else kittens):
            return None
    else:
        as_cat = False
    mine, theirs, cats = rules.place(mine, theirs, cats, square, as_cat)
    booped = (theirs, mine, cats, their_cats, my_cats, not gray, flags)
    if spelling.groups or spelling.ends_game or not rules.is_quiet(mine, theirs, cats, flags):
        return _finish(booped, spelling, as_cat)
    return _QUIET_MOVES[square][as_cat], booped


def _finish(booped: State, spelling: Spelling, as_cat: bool) -> Turn | None:
    theirs, mine, cats, _, _, _, flags = booped
    square, written = spelling.square, spelling.groups
    if rules.judge(mine, theirs, cats, flags) != rules.GOES_ON:
        return None if written else (make_move(square, as_cat, (), True), booped)
    if spelling.ends_game:
        return None
    if len(written) == 1 and not rules.opponent_group(theirs, 0, flags):
        fits = rules.can_remove(mine, written[0])
        return _remove(booped, square, as_cat, written[0], 0) if fits else None
    own, other = _groups(mine, theirs, flags)
    own_written = [group for group in written if group in own]
    other_written = [group for group in written if group in other]
    own, other = own_written or own or [0], other_written or other or [0]
    if len(own) == len(other) == 1 and len(own_written) + len(other_written) == len(written):
        return _remove(booped, square, as_cat, own[0], other[0])
    return None


def _groups(mine: int, theirs: int, flags: int) -> tuple[list[int], list[int]]:
    """What the mover and the opponent may each remove."""
    own = takewhile(bool, (rules.group(mine, index) for index in count()))
    other = takewhile(bool, (rules.opponent_group(theirs, index, flags) for index in count()))
    return list(own), list(other)


def _remove(booped: State, square: int, as_cat: bool, own: int, other: int) -> Turn:
    theirs, mine, cats, their_cats, my_cats, gray, flags = booped
    mine, cats, my_cats = rules.remove(mine, cats, my_cats, own)
    if other:
        theirs, cats, their_cats = rules.remove(theirs, cats, their_cats, other)
    move = make_move(square, as_cat, (own, other) if own and other else (own | other,), False)
    return move, (theirs, mine, cats, their_cats, my_cats, gray, flags)
