"""The best moves of a position, one depth after another, in calls that may stop at any moment."""

from ...engine.rules import GOES_ON, State
from ..compiler import Memory
from . import listing
from .evaluation import LOG_ODDS
from .listing import list_moves, list_start, take_best
from .moves import INFINITY, LIST, MOVES, WIN, WON, after_move, has_stopped, is_forced, static_eval
from .prover import is_decided
from .search import IN_FULL, reduction_of, repeats_on_path, value_of
from .table import GENERATION

DEPTH = listing.END  # to which all moves have been searched
COUNT = DEPTH + 1  # of the moves in `BEST`, the answer so far
_LISTED, _NEXT, _FOUND = COUNT + 1, COUNT + 2, COUNT + 3
BEST = _FOUND + 1
_ORDER = BEST + LIST  # all moves. At the depth in hand, the first `_FOUND` are the best
END = _ORDER + LIST

SURE = 7  # single moves. To miss no win in two more takes thirty times as long
_LOPSIDED = 2 * LOG_ODDS
_LIKELY = 4  # first moves. A win that the search itself has missed nearly always starts with one


def begin_ranking(memory: Memory, state: State, skipped: int) -> None:
    """List the moves of a position for `rank`, but for one that is `skipped`."""
    memory[GENERATION] += 1
    repeats_on_path(memory, state, 0)
    count, _ = list_moves(memory, state, 0, INFINITY)
    memory[_LISTED], memory[_NEXT], memory[_FOUND] = 0, 0, 0
    for taken in range(count):
        listed = take_best(memory, list_start(0), count - taken)
        memory[_ORDER + memory[_LISTED]] = listed
        memory[_LISTED] += listed % MOVES != skipped
    memory[DEPTH], memory[COUNT] = 0, 0


def _shortest(memory: Memory, after: State, plies: int, most: int) -> int:
    """Return in how many single moves the game is decided (`plies`, two more, …), or else 0."""
    while plies <= most:
        if is_decided(memory, after, plies, 1):
            return plies
        plies += 2
    return 0


def _has_likely_win(memory: Memory, state: State) -> bool:
    """Say whether a move that looks best at a glance wins within `SURE` single moves."""
    count, _ = list_moves(memory, state, 1, INFINITY)
    for taken in range(min(count, 2 * _LIKELY)):
        after, outcome = after_move(state, take_best(memory, list_start(1), count - taken) % MOVES)
        if outcome == GOES_ON and is_decided(memory, after, SURE - 1, 2):
            return True
    return False


def _root_value(
    memory: Memory, state: State, move: int, late: int, alpha: int, beta: int, sure: int
) -> int:
    """Return a first move's value at the depth in hand. At or below `alpha` it is only a bound."""
    depth = memory[DEPTH] + 1
    after, outcome = after_move(state, move)
    static = static_eval(memory, after, outcome)
    if is_forced(static):
        return static
    outlook = memory[BEST] // MOVES if memory[COUNT] else 0
    further = min(min(depth, SURE), sure + 2)
    is_cheap, plain = further < SURE, min(further, sure)
    for_wins = further if outlook > _LOPSIDED and (is_cheap or late < _LIKELY) else plain
    for_losses = further if outlook < -_LOPSIDED and is_cheap else plain
    plies = _shortest(memory, after, 2, min(for_wins, WON - alpha - 1) - 1)
    if plies:
        return WON - plies - 1
    reduction = IN_FULL if alpha == -INFINITY else min(reduction_of(depth, late, 0), 3 * depth // 4)
    value = value_of(memory, after, depth - 1, reduction, 0, alpha, beta)
    if value <= alpha or value >= WIN:
        return value
    plies = _shortest(memory, after, 1, for_losses)
    if not plies and outlook < -_LOPSIDED and for_losses < further:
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


def _is_settled(memory: Memory) -> bool:
    """Whether each of the best moves ends the game within the depth."""
    for at in range(memory[COUNT]):
        value = memory[BEST + at] // MOVES
        if max(value, -value) < WON - memory[DEPTH] - 1:
            return False
    return memory[COUNT] > 0


def rank(memory: Memory, state: State, depth: int, count: int, least: int, sure: int) -> bool:
    """Find the `count` best moves by iterative deepening. Return False if it must be called again.

    With a `least` other than `-INFINITY`, it only finds which are worth more, and not how much.
    No win or loss within `sure` single moves is missed, once the depth is as great. Where a player
    is far ahead it looks two further, but as far as `SURE` only among the likely moves.
    """
    while memory[DEPTH] < depth:
        at, found = memory[_NEXT], memory[_FOUND]
        if at == memory[_LISTED]:
            _publish(memory)
            memory[DEPTH], memory[_NEXT], memory[_FOUND] = memory[DEPTH] + 1, 0, 0
            if _is_settled(memory):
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
