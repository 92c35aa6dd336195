"""Moves and values as integers, and the list of a position's moves."""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from . import evaluation
from .evaluation import evaluate, expect_moves_in, has_sure_win, lowest

# A win in so many single moves is worth so much less than `WON`, and at least `WIN`.
WIN = 1_000_000
WON = WIN + 10_000
INFINITY = 2 * WIN
MAX_PLY = 64  # a ply counts the single moves since the position that is analysed

# A move is a square, plus AS_CAT for a cat, plus CHOICE times the choice of what to remove. In a
# list it stands behind its value: value * MOVES + move.
AS_CAT = 64
CHOICE = 2 * AS_CAT
MOVES = 1 << 20
NO_MOVE = 63
LIST = 8192  # more than the moves of any position
_INNER = 0x001E1E1E1E00  # squares from which no single boop pushes a piece off

NODES = evaluation.END
LAST_NODE = NODES + 1
KILLERS = LAST_NODE + 1  # for each ply, the move that last refuted a sibling
LISTS = KILLERS + MAX_PLY  # one for each ply
END = LISTS + LIST * MAX_PLY


def has_stopped(memory: Memory) -> bool:
    return memory[NODES] > memory[LAST_NODE]


def is_forced(value: int) -> bool:
    return value >= WIN or value <= -WIN


def after_move(state: State, move: int) -> tuple[State, int]:
    """The state, and the outcome."""
    after, outcome, _, _, _ = rules.play(*state, move % AS_CAT, move & AS_CAT != 0, move // CHOICE)
    return after, outcome


def open_squares(state: State, kind: int) -> int:
    """Where a kitten can be placed, or with `AS_CAT` a cat."""
    mine, theirs, cats, my_cats, _, _ = state
    kittens, waiting_cats = rules.pool(mine, cats, my_cats)
    return rules.BED & ~(mine | theirs) if (waiting_cats if kind else kittens) else 0


def killer_in(memory: Memory, state: State, ply: int) -> int:
    move = memory[KILLERS + ply] % CHOICE
    return move if open_squares(state, move & AS_CAT) >> move % AS_CAT & 1 else NO_MOVE


def glance(memory: Memory, after: State, outcome: int, ply: int) -> int:
    """What a move is worth to its player, without a search."""
    memory[NODES] += 1
    if outcome != rules.GOES_ON:
        return outcome * (WON - ply - 1)
    if has_sure_win(after):
        return ply + 2 - WON
    return -evaluate(memory, after)


def list_moves(memory: Memory, state: State, ply: int, skipped: int, enough: int) -> int:
    """Each with its value at a glance, until one is worth `enough`. Gives how many there are.

    With `-INFINITY` for that, all are listed, and none is valued.
    """
    if enough != -INFINITY:
        expect_moves_in(memory, state)
    count = 0
    for part in range(4):
        kind = 0 if part & 1 else AS_CAT
        squares = open_squares(state, kind) & (_INNER if part < 2 else ~_INNER)
        while squares:
            square, choice = lowest(squares), rules.FIRST_CHOICE
            squares &= squares - 1
            while choice != rules.NO_MORE_CHOICES:
                move = choice * CHOICE + kind + square
                after, outcome, _, _, choice = rules.play(*state, square, kind != 0, choice)
                if move != skipped:
                    value = 0 if enough == -INFINITY else glance(memory, after, outcome, ply)
                    memory[LISTS + LIST * ply + count] = value * MOVES + move
                    count += 1
                    if value >= enough and enough != -INFINITY:
                        return count
    return count


def take_best(memory: Memory, ply: int, count: int) -> int:
    """Of the first `count` in the list. The others then stand before it."""
    start = LISTS + LIST * ply
    best = memory[start]
    for at in range(count - 1):
        other = memory[start + at + 1]
        memory[start + at] = min(best, other)
        best = max(best, other)
    return best
