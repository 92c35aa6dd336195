"""What is known of the positions seen so far. Each is kept whole, so no two are ever confused."""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from . import moves
from .moves import MOVES, NO_MOVE

UNKNOWN, EXACT, AT_LEAST, AT_MOST = 0, 1, 2, 3
SEARCH, PROVER = 1, 2  # whose entry it is

_START = moves.END // 8 * 8 + 8  # so that a pair of entries is one line of a processor's cache
_ENTRY = 4
_PAIRS = 1 << 17
END = _START + 2 * _ENTRY * _PAIRS


def _key(state: State, owner: int) -> tuple[int, int, int]:
    mine, theirs, cats, my_cats, their_cats, flags = state
    rest = my_cats | their_cats << 4 | (flags & rules.RULE_SET) << 8 | owner << 11
    return mine | rest << 48, theirs, cats


def _slot(memory: Memory, key: tuple[int, int, int]) -> tuple[int, bool]:
    """A position's entry, or else the first of the two that it could have."""
    mine, theirs, cats = key
    mixed = mine * 0x2545F4914F6CDD1D + theirs * 0x5851F42D4C957F2D + cats * 0x14057B7EF767814F
    first = _START + 2 * _ENTRY * (mixed >> 47 & _PAIRS - 1)
    for slot in (first, first + _ENTRY):
        if memory[slot] == mine and memory[slot + 1] == theirs and memory[slot + 2] == cats:
            return slot, True
    return first, False


def recall(memory: Memory, state: State, owner: int) -> tuple[int, int, int, int]:
    """A value, what kind of bound it is, its depth and its move."""
    slot, is_known = _slot(memory, _key(state, owner))
    known = memory[slot + 3] if is_known else NO_MOVE << 10
    return known >> 30, known >> 8 & 3, known & 255, known >> 10 & MOVES - 1


def remember(
    memory: Memory, state: State, owner: int, value: int, bound: int, depth: int, move: int
) -> None:
    """Of two entries, the first keeps the deeper search and the second the latest."""
    key = _key(state, owner)
    slot, is_known = _slot(memory, key)
    if not is_known and memory[slot + 3] & 255 > depth:
        slot += _ENTRY
    memory[slot], memory[slot + 1], memory[slot + 2] = key
    memory[slot + 3] = value << 30 | move << 10 | bound << 8 | depth
