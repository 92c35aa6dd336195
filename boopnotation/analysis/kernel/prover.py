"""Whether there is a forced win. Unlike the search it misses none, so it is slow for long ones."""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from .evaluation import has_sure_win, line_ends, lowest
from .listing import list_moves, list_start, list_unvalued, take_best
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


def _subtle_squares(own: int) -> int:
    """Where a piece might win by standing between two, by booping one, or as the eighth."""
    if own.bit_count() == rules.PIECES - 1:
        return rules.BED
    gaps = 0
    for step in rules.LINE_STEPS:
        gaps |= own >> step & own << step
    if own.bit_count() < 3 or not gaps | line_ends(own):
        return gaps
    beside = own | own << 1 | own >> 1
    return beside | beside << 8 | beside >> 8


def _wins_at_once(state: State) -> bool:
    """In a way that `has_sure_win` does not see."""
    mine, _, cats, _, _, flags = state
    kind = 0 if flags & rules.KITTENS_ONLY else AS_CAT
    squares = _subtle_squares(rules.contenders(mine, cats, flags)) & open_squares(state, kind)
    while squares:
        _, outcome = after_move(state, lowest(squares) + kind)
        if outcome == rules.MOVER_WINS:
            return True
        squares &= squares - 1
    return False


def _has_time(state: State, plies: int) -> bool:
    """To get three pieces that can win onto the bed."""
    mine, theirs, cats, my_cats, _, flags = state
    placed = rules.contenders(mine if plies % 2 else theirs, cats, flags).bit_count()
    lacks_a_cat = plies % 2 == 1 and my_cats == placed and not flags & rules.KITTENS_ONLY
    return placed + (plies + 1) // 2 - lacks_a_cat >= 3


def _succeeds(memory: Memory, state: State, move: int, plies: int, ply: int) -> bool:
    """Whether the attacker's move wins in time, or the defender's holds out."""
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
        count = list_unvalued(memory, state, ply)
    for at in range(count):
        listed = take_best(memory, start, count - at) if is_worth_sorting else memory[start + at]
        move = listed % MOVES
        if move != killer and (has_stopped(memory) or _succeeds(memory, state, move, plies, ply)):
            memory[KILLERS + ply] = move
            return True
    return False


def is_decided(memory: Memory, state: State, plies: int, ply: int) -> bool:
    """Whether the player who would make the last of so many single moves has won by then."""
    memory[NODES] += 1
    is_attacker = plies % 2 == 1
    if has_sure_win(state):
        return is_attacker
    if plies == 0 or not _has_time(state, plies):
        return False
    if plies == 1:
        return _wins_at_once(state)
    if plies <= 3 and ply > 1:  # the ranking asks about first moves again at each depth
        return _can_succeed(memory, state, plies, ply) == is_attacker
    was, bound, known_plies, _ = probe(memory, state, PROVER)
    still_holds = known_plies <= plies if was else known_plies >= plies
    if bound != UNKNOWN and known_plies % 2 == plies % 2 and still_holds:
        return was != 0
    is_so = _can_succeed(memory, state, plies, ply) == is_attacker
    if not has_stopped(memory):
        store(memory, state, PROVER, is_so, EXACT, plies, NO_MOVE)
    return is_so
