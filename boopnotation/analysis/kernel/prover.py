"""An exact search for forced wins. It misses no win, so it is slow for long wins."""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from .evaluation import has_obvious_win, line_ends, lowest_bit
from .listing import list_moves, list_start, list_unevaluated, take_best
from .moves import (
    AS_CAT,
    INFINITY,
    KILLERS,
    MOVES,
    NO_MOVE,
    NODES,
    after_move,
    has_stopped,
    killer_in,
    open_squares,
)
from .table import EXACT, PROVER, UNKNOWN, probe, store


def _candidate_squares(own: int) -> int:
    """Return the squares where a piece might win by filling a gap, by a boop, or as the eighth."""
    if own.bit_count() == rules.PIECES - 1:
        return rules.BED
    gaps = 0
    for step in rules.LINE_STEPS:
        gaps |= own >> step & own << step
    if own.bit_count() < 3 or not gaps | line_ends(own):
        return gaps
    beside = own | own << 1 | own >> 1
    return beside | beside << 8 | beside >> 8


def _has_hidden_win(state: State) -> bool:
    """Return whether the mover has a win in one move of a kind that `has_obvious_win` misses."""
    mine, _, cats, _, _, flags = state
    kind = 0 if flags & rules.KITTENS_ONLY else AS_CAT
    squares = _candidate_squares(rules.contenders(mine, cats, flags)) & open_squares(state, kind)
    while squares:
        _, outcome = after_move(state, lowest_bit(squares) + kind)
        if outcome == rules.MOVER_WINS:
            return True
        squares &= squares - 1
    return False


def _has_enough_moves(state: State, plies: int) -> bool:
    """Return whether the attacker can have three winning pieces on the bed within `plies`."""
    mine, theirs, cats, my_cats, _, flags = state
    placed = rules.contenders(mine if plies % 2 else theirs, cats, flags).bit_count()
    lacks_a_cat = plies % 2 == 1 and my_cats == placed and not flags & rules.KITTENS_ONLY
    return placed + (plies + 1) // 2 - lacks_a_cat >= 3


def _succeeds(memory: Memory, state: State, move: int, plies: int, ply: int) -> bool:
    """Return whether an attacker's move wins within `plies`, or a defender's move holds out."""
    after, outcome = after_move(state, move)
    if outcome != rules.GOES_ON:
        return outcome == rules.MOVER_WINS
    return is_decided(memory, after, plies - 1, ply + 1) == (plies % 2 == 1)


def _can_succeed(memory: Memory, state: State, plies: int, ply: int) -> bool:
    killer = killer_in(memory, state, ply)
    if killer != NO_MOVE and _succeeds(memory, state, killer, plies, ply):
        return True
    start, is_worth_sorting = list_start(ply), plies > 3
    if is_worth_sorting:
        count, _ = list_moves(memory, state, ply, INFINITY)
    else:
        count = list_unevaluated(memory, state, ply)
    for at in range(count):
        listed = take_best(memory, start, count - at) if is_worth_sorting else memory[start + at]
        move = listed % MOVES
        if move != killer and (has_stopped(memory) or _succeeds(memory, state, move, plies, ply)):
            memory[KILLERS + ply] = move
            return True
    return False


def is_decided(memory: Memory, state: State, plies: int, ply: int) -> bool:
    """Return whether a win can be forced within `plies` single moves.

    The win is for the player to move if `plies` is odd, and for the opponent if it is even.
    """
    memory[NODES] += 1
    is_attacker = plies % 2 == 1
    if has_obvious_win(state):
        return is_attacker
    if plies == 0 or not _has_enough_moves(state, plies):
        return False
    if plies == 1:
        return _has_hidden_win(state)
    if plies <= 3 and ply > 1:  # the ranking asks about first moves again at each depth
        return _can_succeed(memory, state, plies, ply) == is_attacker
    was_decided, bound, known_plies, _ = probe(memory, state, PROVER)
    still_holds = known_plies <= plies if was_decided else known_plies >= plies
    if bound != UNKNOWN and known_plies % 2 == plies % 2 and still_holds:
        return was_decided != 0
    is_so = _can_succeed(memory, state, plies, ply) == is_attacker
    if not has_stopped(memory):
        store(memory, state, PROVER, is_so, EXACT, plies, NO_MOVE)
    return is_so
