"""Listing a position's moves with their static evaluations, which takes most of a search's time.

Each deeper search comes to the same positions again, so the latest lists are cached in a ring
buffer.
"""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from . import table
from .evaluation import lowest_bit, update_accumulator
from .moves import (
    AS_CAT,
    CHOICE,
    INFINITY,
    LIST,
    MAX_PLY,
    MOVES,
    NODES,
    killer_in,
    open_squares,
    static_eval,
)
from .table import LISTING, Key, hash_of, holds_key, key_of

_INNER = 0x001E1E1E1E00  # squares from which no single boop pushes a piece off
_INDEXED = 1 << 16  # slots in the cache's index
_RING = 1 << 19  # integers in the cache's ring buffer

# A cached list is a key, the squares still to list for kittens and for cats, a count and the moves.
_UNLISTED, _COUNT, _ENTRIES = 3, 5, 6

_WRITTEN = table.END  # how many integers have ever gone into the ring
_INDEX = _WRITTEN + 1  # by a position's hash: what `_WRITTEN` was when its list was cached
_CACHE = _INDEX + _INDEXED
_LISTS = _CACHE + _RING + _ENTRIES + LIST  # a list of moves for each ply
END = _LISTS + LIST * MAX_PLY


def list_start(ply: int) -> int:
    return _LISTS + LIST * ply


def take_best(memory: Memory, start: int, count: int) -> int:
    """Remove and return the greatest of a list's first `count` entries.

    The other entries are left in the first `count - 1` places.
    """
    best = memory[start]
    for at in range(count - 1):
        other = memory[start + at + 1]
        memory[start + at] = min(best, other)
        best = max(best, other)
    return best


def list_unevaluated(memory: Memory, state: State, ply: int) -> int:
    """List all moves without evaluating them, inner squares first, and return their number."""
    count = 0
    for part in range(4):
        kind = 0 if part & 1 else AS_CAT
        squares = open_squares(state, kind) & (_INNER if part < 2 else ~_INNER)
        while squares:
            square, choice = lowest_bit(squares), rules.FIRST_CHOICE
            squares &= squares - 1
            while choice != rules.NO_MORE_CHOICES:
                memory[list_start(ply) + count] = choice * CHOICE + kind + square
                _, _, _, _, choice = rules.play(*state, square, kind != 0, choice)
                count += 1
    return count


def _cached_list(memory: Memory, key: Key) -> int:
    """Return the address of a position's cached list of moves, or 0 if none is cached."""
    written = memory[_INDEX + hash_of(key, _INDEXED)]
    place = _CACHE + written % _RING
    return place if memory[_WRITTEN] <= written + _RING and holds_key(memory, place, key) else 0


def _cache_list(memory: Memory, key: Key, ply: int, count: int, kittens: int, cats: int) -> None:
    place = _CACHE + memory[_WRITTEN] % _RING
    memory[_INDEX + hash_of(key, _INDEXED)] = memory[_WRITTEN]
    memory[_WRITTEN] += _ENTRIES + count
    memory[place], memory[place + 1], memory[place + 2] = key
    memory[place + _UNLISTED], memory[place + _UNLISTED + 1] = kittens, cats
    memory[place + _COUNT] = count
    for at in range(count):
        memory[place + _ENTRIES + at] = memory[list_start(ply) + at]


def list_moves(memory: Memory, state: State, ply: int, cutoff: int) -> tuple[int, int]:
    """List moves with their static evaluations, stopping early if a move reaches `cutoff`.

    Return the number of moves listed, and the best entry.
    """
    key, start, count, best = key_of(state, LISTING), list_start(ply), 0, -INFINITY * MOVES
    kittens, cats = open_squares(state, 0), open_squares(state, AS_CAT)
    cached = _cached_list(memory, key)
    if cached:
        memory[NODES] += 1
        kittens, cats = memory[cached + _UNLISTED], memory[cached + _UNLISTED + 1]
        count = memory[cached + _COUNT]
        for at in range(count):
            memory[start + at] = memory[cached + _ENTRIES + at]
            best = max(best, memory[start + at])
    if best // MOVES >= cutoff or not kittens | cats:
        return count, best
    update_accumulator(memory, state)
    killer = killer_in(memory, state, ply)
    for part in range(6):  # the killer move, the inner squares and the rest; each with cats first
        kind = 0 if part & 1 else AS_CAT
        likely = _INNER if part < 4 else rules.BED
        if part < 2:
            likely = (killer & AS_CAT == kind) << killer % AS_CAT
        squares = (cats if kind else kittens) & likely
        while squares and best // MOVES < cutoff:
            square, choice = lowest_bit(squares), rules.FIRST_CHOICE
            squares &= squares - 1
            cats &= ~((kind != 0) << square)
            kittens &= ~((kind == 0) << square)
            while choice != rules.NO_MORE_CHOICES:
                move = choice * CHOICE + kind + square
                after, outcome, _, _, choice = rules.play(*state, square, kind != 0, choice)
                listed = static_eval(memory, after, outcome) * MOVES + move
                memory[start + count] = listed
                count, best = count + 1, max(best, listed)
    _cache_list(memory, key, ply, count, kittens, cats)
    return count, best
