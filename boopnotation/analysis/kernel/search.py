"""Alpha-beta that looks less deep at moves that promise little, but never leaves one out.

So it may miss a win, but one that it finds is proven.
"""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from .evaluation import LOG_ODDS, has_sure_win
from .moves import (
    INFINITY,
    KILLERS,
    LIST,
    LISTS,
    MAX_PLY,
    MOVES,
    NO_MOVE,
    NODES,
    WIN,
    WON,
    after_move,
    glance,
    has_stopped,
    is_forced,
    killer_in,
    list_moves,
    take_best,
)
from .table import AT_LEAST, AT_MOST, EXACT, SEARCH, recall, remember

IN_FULL = -1  # in place of a reduction, for the move that is expected to be best
_CLEAR = 10 * LOG_ODDS  # a move that looks so good may win, and more quickly than the best so far


def reduction_of(depth: int, tried: int, shortfall: int) -> int:
    """How much less deep to look at a late move, which at a glance falls short by so much."""
    lateness = tried.bit_length() * depth.bit_length()
    return (3 * lateness + max(shortfall, 0) // 32) // 16


def value_of(
    memory: Memory, after: State, depth: int, reduction: int, ply: int, floor: int, beta: int
) -> int:
    """Of a move that leaves `depth` to search. A late one is first only asked if it is better."""
    if reduction != IN_FULL:
        value = -search(memory, after, depth - reduction, ply + 1, -floor - 1, -floor)
        if value > floor and reduction:
            value = -search(memory, after, depth, ply + 1, -floor - 1, -floor)
        if value <= floor or value >= beta:
            return value
    return -search(memory, after, depth, ply + 1, -beta, -floor)


def best_at_a_glance(memory: Memory, state: State, ply: int, beta: int) -> tuple[int, int]:
    """Or the first move that is good enough; and its value."""
    best, killer = -INFINITY * MOVES, killer_in(memory, state, ply)
    if killer != NO_MOVE:
        after, outcome = after_move(state, killer)
        best = glance(memory, after, outcome, ply) * MOVES + killer
    if best // MOVES < beta:
        for at in range(list_moves(memory, state, ply, killer, beta)):
            best = max(best, memory[LISTS + LIST * ply + at])
    return best % MOVES, best // MOVES


def best_move(
    memory: Memory, state: State, favourite: int, depth: int, ply: int, alpha: int, beta: int
) -> tuple[int, int]:
    """And its value. The table's `favourite` often spares listing the others."""
    best, chosen, tried = -INFINITY, favourite, 0
    if favourite != NO_MOVE:
        after, outcome = after_move(state, favourite)
        if outcome != rules.GOES_ON:
            best = glance(memory, after, outcome, ply)
        else:
            best = -search(memory, after, depth - 1, ply + 1, -beta, -alpha)
        tried = 1
    count = list_moves(memory, state, ply, favourite, WIN) if best < beta else 0
    while count and best < beta and not has_stopped(memory):
        listed = take_best(memory, ply, count)
        move, value, floor = listed % MOVES, listed // MOVES, max(alpha, best)
        reduction = reduction_of(depth, tried, min(floor, _CLEAR) - value) if tried else IN_FULL
        if is_forced(value) or (reduction >= depth - 1 and value <= floor):
            count = 0  # the glance will do, and no other move looks better
        else:
            after, _ = after_move(state, move)
            value = value_of(memory, after, depth - 1, reduction, ply, floor, beta)
            count, tried = count - 1, tried + 1
        if value > best:
            best, chosen = value, move
    return chosen, best


def _is_threatened(state: State) -> bool:
    mine, theirs, cats, my_cats, their_cats, flags = state
    return has_sure_win((theirs, mine, cats, their_cats, my_cats, flags))


def _later(value: int, plies: int) -> int:
    """The same outcome, so many single moves further off."""
    return value - plies if value >= WIN else value + plies if value <= -WIN else value


def search(memory: Memory, state: State, depth: int, ply: int, alpha: int, beta: int) -> int:
    """The value for the player to move in a game that goes on; only a bound outside the window."""
    if depth <= 0 or has_sure_win(state):
        return -glance(memory, state, rules.GOES_ON, ply - 1)
    memory[NODES] += 1
    if alpha >= WON - ply - 1:
        return alpha
    stored, bound, known_depth, move = recall(memory, state, SEARCH)
    known = _later(stored, ply)
    is_proof = (known >= WIN and bound != AT_MOST) or (known <= -WIN and bound != AT_LEAST)
    is_outside = (known >= beta and bound != AT_MOST) or (known <= alpha and bound != AT_LEAST)
    if is_proof and (is_outside or known_depth >= depth):
        return known
    if known_depth >= depth and (is_outside or bound == EXACT):
        return known

    # A threat to win leaves few replies, so answering it costs no depth.
    if ply < 2 * depth + 4 and ply + depth < MAX_PLY - 1 and _is_threatened(state):
        move, value = best_move(memory, state, move, depth + 1, ply, alpha, beta)
    elif depth == 1:
        move, value = best_at_a_glance(memory, state, ply, beta)
    else:
        move, value = best_move(memory, state, move, depth, ply, alpha, beta)
    if is_proof and (value < known if known > 0 else value > known):
        return known
    if not has_stopped(memory):
        bound = AT_LEAST if value >= beta else AT_MOST if value <= alpha else EXACT
        remember(memory, state, SEARCH, _later(value, -ply), bound, depth, move)
        if value >= beta:
            memory[KILLERS + ply] = move
    return value


def expected_move(memory: Memory, state: State) -> int:
    """In a position of a line that was just searched."""
    _, _, _, move = recall(memory, state, SEARCH)
    if move == NO_MOVE:
        move, _ = best_at_a_glance(memory, state, 0, INFINITY)
    return move
