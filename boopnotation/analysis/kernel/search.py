"""Alpha-beta with principal variation search, and late move reductions.

Every move gets at least its static evaluation. So the search may miss a win, but any win that it
finds is proven.
"""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from .evaluation import LOG_ODDS, has_obvious_win
from .listing import list_moves, list_start, take_best
from .moves import (
    INFINITY,
    KILLERS,
    MAX_PLY,
    MOVES,
    NO_MOVE,
    NODES,
    PATH,
    WIN,
    WON,
    after_move,
    delayed,
    has_stopped,
    is_forced,
    static_eval,
)
from .table import EXACT, LOWER_BOUND, SEARCH, UPPER_BOUND, fingerprint, key_of, probe, store

FULL_WINDOW = -1  # in place of a reduction, for the move that is expected to be best
_NEARLY_WON = 10 * LOG_ODDS  # a move this good may win more quickly than the best so far
_PROBCUT_MARGIN = 2048  # the depth falls by one for each such margin above beta


def reduction_of(depth: int, tried: int, shortfall: int) -> int:
    """Return the late move reduction: greater for a later move, and for a worse evaluation."""
    lateness = tried.bit_length() * depth.bit_length()
    return (3 * lateness + max(shortfall, 0) * 11 // 256) // 16


def search_move(
    memory: Memory, after: State, depth: int, reduction: int, ply: int, alpha: int, beta: int
) -> int:
    """Return a move's value, trying a reduced null-window search first unless `FULL_WINDOW`."""
    if reduction != FULL_WINDOW:
        value = -search(memory, after, depth - reduction, ply + 1, -alpha - 1, -alpha)
        if value > alpha and reduction:
            value = -search(memory, after, depth, ply + 1, -alpha - 1, -alpha)
        if value <= alpha or value >= beta:
            return value
    return -search(memory, after, depth, ply + 1, -beta, -alpha)


def best_at_frontier(memory: Memory, state: State, ply: int, beta: int) -> tuple[int, int]:
    """Return the best move by static evaluation, or the first to reach `beta`, and its value."""
    _, best = list_moves(memory, state, ply, beta)
    return best % MOVES, delayed(best // MOVES, ply)


def best_move(
    memory: Memory, state: State, table_move: int, depth: int, ply: int, alpha: int, beta: int
) -> tuple[int, int]:
    """Return a position's best move and its value, trying the transposition table's move first.

    A cutoff by that move spares listing the others.
    """
    best, chosen, tried, count = -INFINITY, table_move, 0, 0
    if table_move != NO_MOVE:
        after, outcome = after_move(state, table_move)
        if outcome != rules.GOES_ON:
            best = delayed(static_eval(memory, after, outcome), ply)
        else:
            best = -search(memory, after, depth - 1, ply + 1, -beta, -alpha)
        tried = 1
    if best < beta:
        count, _ = list_moves(memory, state, ply, WIN)
    while count and best < beta and not has_stopped(memory):
        listed = take_best(memory, list_start(ply), count)
        move, value, least = listed % MOVES, delayed(listed // MOVES, ply), max(alpha, best)
        count -= 1
        if move == table_move:
            continue
        reduction = (
            reduction_of(depth, tried, min(least, _NEARLY_WON) - value) if tried else FULL_WINDOW
        )
        if is_forced(value) or (reduction >= depth - 1 and value <= least):
            count = 0  # futility pruning: the static evaluation will do, and none is better
        else:
            after, _ = after_move(state, move)
            # ProbCut: a move that looks far better than needed has only a shorter search to pass.
            is_null_window = beta - alpha == 1 and not is_forced(beta)
            cut = min((value - beta) // _PROBCUT_MARGIN, depth - 1) if is_null_window else 0
            if cut > 0:
                value = -search(memory, after, depth - 1 - cut, ply + 1, -beta, -least)
            if cut <= 0 or value < beta:
                value = search_move(memory, after, depth - 1, reduction, ply, least, beta)
            tried += 1
        if value > best:
            best, chosen = value, move
    return chosen, best


def _is_threatened(state: State) -> bool:
    mine, theirs, cats, my_cats, their_cats, flags = state
    return has_obvious_win((theirs, mine, cats, their_cats, my_cats, flags))


def repeats_on_path(memory: Memory, state: State, ply: int) -> bool:
    """Record a position of the line being searched, and return whether it is a repetition."""
    mark = fingerprint(key_of(state, SEARCH))
    memory[PATH + ply] = mark
    while ply >= 2:
        ply -= 2
        if memory[PATH + ply] == mark:
            return True
    return False


def search(memory: Memory, state: State, depth: int, ply: int, alpha: int, beta: int) -> int:
    """Return a position's value for the player to move, or a bound if outside `alpha`..`beta`."""
    if depth <= 0 or has_obvious_win(state):
        return -delayed(static_eval(memory, state, rules.GOES_ON), ply - 1)
    memory[NODES] += 1
    if alpha >= WON - ply - 1:  # mate distance pruning
        return alpha
    if repeats_on_path(memory, state, ply):
        return 0  # a repetition counts as a draw
    stored, bound, known_depth, move = probe(memory, state, SEARCH)
    known = delayed(stored, ply)
    is_proof = (known >= WIN and bound != UPPER_BOUND) or (known <= -WIN and bound != LOWER_BOUND)
    is_outside = (known >= beta and bound != UPPER_BOUND) or (
        known <= alpha and bound != LOWER_BOUND
    )
    if is_proof and (is_outside or known_depth >= depth):
        return known
    if known_depth >= depth and (is_outside or bound == EXACT):
        return known

    # Internal iterative reduction: a position that no earlier search has needed seldom matters.
    if move == NO_MOVE and depth > 1:
        depth -= 1
    # Threat extension: a threat to win leaves few replies, so answering it costs no depth.
    if ply < 2 * depth + 4 and ply + depth < MAX_PLY - 1 and _is_threatened(state):
        move, value = best_move(memory, state, move, depth + 1, ply, alpha, beta)
    elif depth == 1:
        move, value = best_at_frontier(memory, state, ply, beta)
    else:
        move, value = best_move(memory, state, move, depth, ply, alpha, beta)
    if is_proof and (value < known if known > 0 else value > known):
        return known
    if not has_stopped(memory):
        bound = LOWER_BOUND if value >= beta else UPPER_BOUND if value <= alpha else EXACT
        store(memory, state, SEARCH, delayed(value, -ply), bound, depth, move)
        if value >= beta:
            memory[KILLERS + ply] = move
    return value


def expected_move(memory: Memory, state: State) -> int:
    """Return a position's best move from the transposition table, or else by static evaluation."""
    _, _, _, move = probe(memory, state, SEARCH)
    if move == NO_MOVE:
        move, _ = best_at_frontier(memory, state, 0, INFINITY)
    return move
