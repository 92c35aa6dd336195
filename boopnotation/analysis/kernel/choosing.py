"""Choosing among ranked moves as a fallible player would. The same seed gives the same choice."""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from . import ranking
from .evaluation import SCALE, SCALE_UNIT
from .moves import AS_CAT, CHOICE, INFINITY, LIST, MOVES, WON, after_move, is_forced
from .ranking import BEST, COUNT

REMEMBERED = 40  # how many of the game's latest positions are checked for repetitions
_STATE = 6  # integers in a state

SEED = ranking.END
EARLIER = SEED + 1  # the states after the game's latest moves
_SALIENCES = EARLIER + _STATE * REMEMBERED  # for each move in `BEST`; 0 once it has been drawn
END = _SALIENCES + LIST

_HUNDREDTH = SCALE_UNIT // 100  # of a score
_LARGEST_SCORE = 6 * SCALE_UNIT
_PROVEN = 12 * SCALE_UNIT  # what a forced win counts as, less a tenth for each single move
_REPETITION = SCALE_UNIT  # the penalty for each earlier occurrence of a position
_OPENING_VARIETY = 15  # the least `misjudges` for first moves, which matter little and should vary
_32_BITS = (1 << 32) - 1


def _hash32(number: int) -> int:
    number &= _32_BITS
    for factor in (0x7FEB352D, 0x846CA68B):
        number = (number ^ number >> 16) * factor & _32_BITS
    return number ^ number >> 16


def random_below(memory: Memory, limit: int) -> int:
    memory[SEED] += 0x9E3779B9
    return _hash32(memory[SEED]) * limit >> 32


def _salience(state: State, move: int, last_square: int) -> int:
    """Return how noticeable a move is: more so if it makes a row, boops, or adjoins the last."""
    mine, theirs, cats, _, _, _ = state
    square, as_cat = move % AS_CAT, move & AS_CAT != 0
    _, outcome, own_group, other_group, _ = rules.play(*state, square, as_cat, move // CHOICE)
    my_after, their_after, _ = rules.place(mine, theirs, cats, square, as_cat)
    boops = ((mine | theirs) & ~(my_after | their_after)).bit_count()
    is_near = (rules.RING << square >> 9 | 1 << square) >> last_square & 1
    makes_line = outcome == rules.MOVER_WINS or own_group | other_group != 0
    return 1 + 2 * is_near + boops + 12 * makes_line


def _repetitions(memory: Memory, state: State) -> int:
    count = 0
    for earlier in range(REMEMBERED):
        at, differences = EARLIER + _STATE * earlier, 0
        for part in state:
            differences |= part ^ memory[at]
            at += 1
        count += differences == 0
    return count


def _apparent_score(memory: Memory, state: State, listed: int, misjudges: int) -> int:
    value = listed // MOVES
    if is_forced(value):
        worth = _PROVEN - 10 * _HUNDREDTH * (WON - max(value, -value))
        worth = worth if value > 0 else -worth
    else:
        worth = min(max(value * memory[SCALE], -_LARGEST_SCORE), _LARGEST_SCORE)
    for _ in range(3):  # three uniform errors add up to one that is roughly normal
        worth += misjudges * (random_below(memory, 2 * _HUNDREDTH) - _HUNDREDTH)
    after, _ = after_move(state, listed % MOVES)
    return worth - _REPETITION * _repetitions(memory, after)


def choose(
    memory: Memory, state: State, notices: int, misjudges: int, last_square: int, seed: int
) -> int:
    """Look at a random sample of the ranked moves, and return the move that seems best.

    `notices` is the size of the sample, which favours moves of a high `_salience`. `misjudges` is
    the usual random error in each move's score, in hundredths of an `[%eval]`.
    """
    mine, theirs, _, my_cats, their_cats, _ = state
    if (mine | theirs).bit_count() < 2 and my_cats + their_cats == 0:
        misjudges = max(misjudges, _OPENING_VARIETY)
    for part in state:
        seed = _hash32(_hash32(seed + part) + (part >> 32))
    memory[SEED] = seed
    total = 0
    for at in range(memory[COUNT]):
        memory[_SALIENCES + at] = _salience(state, memory[BEST + at] % MOVES, last_square)
        total += memory[_SALIENCES + at]
    best, chosen = -INFINITY * SCALE_UNIT, 0
    for _ in range(min(notices, memory[COUNT])):
        at, drawn = 0, random_below(memory, total)
        while drawn >= memory[_SALIENCES + at]:
            drawn -= memory[_SALIENCES + at]
            at += 1
        total -= memory[_SALIENCES + at]
        memory[_SALIENCES + at] = 0
        worth = _apparent_score(memory, state, memory[BEST + at], misjudges)
        if worth > best:
            best, chosen = worth, memory[BEST + at] % MOVES
    return chosen
