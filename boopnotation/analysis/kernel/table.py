"""The transposition table. Keys hold the whole position, so two positions are never confused."""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from . import moves
from .moves import MOVES, NO_MOVE

Key = tuple[int, int, int]

UNKNOWN, EXACT, LOWER_BOUND, UPPER_BOUND = 0, 1, 2, 3
SEARCH, PROVER, LISTING = 1, 2, 3  # the part of the kernel that owns an entry

GENERATION = moves.END  # counts the rankings, so that older entries are replaced first
_START = GENERATION // 8 * 8 + 8  # so that a bucket of two entries fills one cache line
_ENTRY = 4
_BUCKETS = 1 << 17
END = _START + 2 * _ENTRY * _BUCKETS


def key_of(state: State, owner: int) -> Key:
    mine, theirs, cats, my_cats, their_cats, flags = state
    rest = my_cats | their_cats << 4 | (flags & rules.RULE_SET) << 8 | owner << 11
    return mine | rest << 48, theirs, cats


def fingerprint(key: Key) -> int:
    """Return a 40-bit hash of a position's key."""
    mine, theirs, cats = key
    mixed = mine * 0x2545F4914F6CDD1D + theirs * 0x5851F42D4C957F2D + cats * 0x14057B7EF767814F
    return mixed >> 24 & (1 << 40) - 1


def hash_of(key: Key, size: int) -> int:
    """Hash a position's key to a number below `size`, which is at most 2**20."""
    return fingerprint(key) * size >> 40


def holds_key(memory: Memory, place: int, key: Key) -> bool:
    mine, theirs, cats = key
    return memory[place] == mine and memory[place + 1] == theirs and memory[place + 2] == cats


def _slot(memory: Memory, key: Key) -> tuple[int, bool]:
    """Return the address of a position's entry and True, or else of its bucket and False."""
    first = _START + 2 * _ENTRY * hash_of(key, _BUCKETS)
    for slot in (first, first + _ENTRY):
        if holds_key(memory, slot, key):
            return slot, True
    return first, False


def probe(memory: Memory, state: State, owner: int) -> tuple[int, int, int, int]:
    """Return a position's stored value, what kind of bound that is, its depth and its move."""
    slot, is_known = _slot(memory, key_of(state, owner))
    known = memory[slot + 3] if is_known else NO_MOVE << 10
    return known >> 38, known >> 8 & 3, known & 255, known >> 10 & MOVES - 1


def store(
    memory: Memory, state: State, owner: int, value: int, bound: int, depth: int, move: int
) -> None:
    """Store a search's result in the transposition table.

    The first entry of a bucket keeps this generation's deepest search.
    """
    key, generation = key_of(state, owner), memory[GENERATION] & 255
    slot, is_known = _slot(memory, key)
    if not is_known:
        first = memory[slot + 3]
        if first & 255 > depth and first >> 30 & 255 == generation:
            slot += _ENTRY
        else:
            for at in range(_ENTRY):
                memory[slot + _ENTRY + at] = memory[slot + at]
    memory[slot], memory[slot + 1], memory[slot + 2] = key
    memory[slot + 3] = value << 38 | generation << 30 | move << 10 | bound << 8 | depth
