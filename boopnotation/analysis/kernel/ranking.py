"""Ranking a position's moves by iterative deepening, in calls that can stop and resume."""

from ...engine.rules import GOES_ON, State
from ..compiler import Memory
from . import listing
from .evaluation import LOG_ODDS
from .listing import list_moves, list_start, take_best
from .moves import INFINITY, LIST, MOVES, WIN, WON, after_move, has_stopped, is_forced, static_eval
from .prover import is_decided
from .search import FULL_WINDOW, reduction_of, repeats_on_path, search_move
from .table import GENERATION

DEPTH = listing.END  # the depth to which all moves have been searched
COUNT = DEPTH + 1  # how many moves are in `BEST`, the answer so far
_LISTED, _NEXT, _FOUND = COUNT + 1, COUNT + 2, COUNT + 3
BEST = _FOUND + 1
_ORDER = BEST + LIST  # all moves. At the current depth, the first `_FOUND` are the best
END = _ORDER + LIST

# The prover misses no win within this many single moves. Two more would take thirty times as long.
SURE = 7
_LOPSIDED = 2 * LOG_ODDS
_LIKELY_MOVES = 4  # a win that the search misses nearly always starts with one of its best few


def begin_ranking(memory: Memory, state: State, skipped: int) -> None:
    """List a position's moves for `rank`, leaving out the move `skipped`."""
    memory[GENERATION] += 1
    repeats_on_path(memory, state, 0)
    count, _ = list_moves(memory, state, 0, INFINITY)
    memory[_LISTED], memory[_NEXT], memory[_FOUND] = 0, 0, 0
    for taken in range(count):
        listed = take_best(memory, list_start(0), count - taken)
        memory[_ORDER + memory[_LISTED]] = listed
        memory[_LISTED] += listed % MOVES != skipped
    memory[DEPTH], memory[COUNT] = 0, 0


def _plies_to_win(memory: Memory, after: State, plies: int, most: int) -> int:
    """Return the length of the shortest forced win, trying `plies`, `plies + 2`, … up to `most`.

    Return 0 if there is no such win.
    """
    while plies <= most:
        if is_decided(memory, after, plies, 1):
            return plies
        plies += 2
    return 0


def _has_likely_win(memory: Memory, state: State) -> bool:
    """Return whether one of the best moves by static evaluation wins within `SURE` single moves."""
    count, _ = list_moves(memory, state, 1, INFINITY)
    for taken in range(min(count, 2 * _LIKELY_MOVES)):
        after, outcome = after_move(state, take_best(memory, list_start(1), count - taken) % MOVES)
        if outcome == GOES_ON and is_decided(memory, after, SURE - 1, 2):
            return True
    return False


def _root_value(
    memory: Memory, state: State, move: int, late: int, alpha: int, beta: int, sure: int
) -> int:
    """Return a root move's value at the current depth, or an upper bound if it fails low."""
    depth = memory[DEPTH] + 1
    after, outcome = after_move(state, move)
    static = static_eval(memory, after, outcome)
    if is_forced(static):
        return static
    best_so_far = memory[BEST] // MOVES if memory[COUNT] else 0
    further = min(min(depth, SURE), sure + 2)
    is_cheap, plain = further < SURE, min(further, sure)
    for_wins = further if best_so_far > _LOPSIDED and (is_cheap or late < _LIKELY_MOVES) else plain
    for_losses = further if best_so_far < -_LOPSIDED and is_cheap else plain
    plies = _plies_to_win(memory, after, 2, min(for_wins, WON - alpha - 1) - 1)
    if plies:
        return WON - plies - 1
    reduction = (
        FULL_WINDOW if alpha == -INFINITY else min(reduction_of(depth, late, 0), 3 * depth // 4)
    )
    value = search_move(memory, after, depth - 1, reduction, 0, alpha, beta)
    if value <= alpha or value >= WIN:
        return value
    plies = _plies_to_win(memory, after, 1, for_losses)
    if not plies and best_so_far < -_LOPSIDED and for_losses < further:
        plies = SURE * _has_likely_win(memory, after)
    return plies + 1 - WON if plies else value


def _move_up(memory: Memory, at: int, listed: int) -> None:
    while at > memory[_FOUND] or (at and memory[_ORDER + at - 1] // MOVES < listed // MOVES):
        memory[_ORDER + at] = memory[_ORDER + at - 1]
        at -= 1
    memory[_ORDER + at] = listed


def _publish(memory: Memory) -> None:
    memory[COUNT] = memory[_FOUND]
    for at in range(memory[_FOUND]):
        memory[BEST + at] = memory[_ORDER + at]


def _are_all_forced(memory: Memory) -> bool:
    """Return whether each of the best moves forces an end to the game within the depth searched."""
    for at in range(memory[COUNT]):
        value = memory[BEST + at] // MOVES
        if max(value, -value) < WON - memory[DEPTH] - 1:
            return False
    return memory[COUNT] > 0


def rank(memory: Memory, state: State, depth: int, count: int, least: int, sure: int) -> bool:
    """Find the `count` best moves by iterative deepening. Return False if it must be called again.

    With a `least` other than `-INFINITY`, only find which moves are worth more than `least`, and
    not how much. No win or loss within `sure` single moves is missed, once the depth is as great.
    Where a player is far ahead, the prover looks two single moves further, but as far as `SURE`
    only for the likeliest moves.
    """
    while memory[DEPTH] < depth:
        at, found = memory[_NEXT], memory[_FOUND]
        if at == memory[_LISTED]:
            _publish(memory)
            memory[DEPTH], memory[_NEXT], memory[_FOUND] = memory[DEPTH] + 1, 0, 0
            if _are_all_forced(memory):
                break
            continue
        move = memory[_ORDER + at] % MOVES
        alpha = memory[_ORDER + count - 1] // MOVES if found == count else least
        beta = INFINITY if least == -INFINITY else alpha + 1
        value = _root_value(memory, state, move, at - found, alpha, beta, sure)
        if has_stopped(memory):
            return False
        if value > alpha:
            _move_up(memory, at, value * MOVES + move)
            memory[_FOUND] = min(found + 1, count)
            # A move that seems lost may only be waiting for a better one to be searched.
            if found == count and memory[_ORDER + count - 1] // MOVES > -WIN:
                _publish(memory)
        memory[_NEXT] = at + 1
    return True
