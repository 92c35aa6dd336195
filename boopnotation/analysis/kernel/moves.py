"""How the kernel encodes moves and their values as integers."""

from ...engine import rules
from ...engine.rules import State
from ..compiler import Memory
from . import evaluation
from .evaluation import evaluate, has_obvious_win

# A win in n single moves has the value `WON - n`, which is always at least `WIN`.
WIN = 1_000_000
WON = WIN + 10_000
INFINITY = 2 * WIN
MAX_PLY = 64  # a ply counts the single moves since the position that is analysed

# A move is a square, plus AS_CAT for a cat, plus CHOICE times the choice of what to remove. An
# entry of a list packs a move with its value: value * MOVES + move.
AS_CAT = 64
CHOICE = 2 * AS_CAT
MOVES = 1 << 20
NO_MOVE = 63
LIST = 8192  # more than the moves of any position

NODES = evaluation.END
LAST_NODE = NODES + 1
KILLERS = LAST_NODE + 1  # for each ply, the move that last refuted a sibling
PATH = KILLERS + MAX_PLY  # for each ply, a fingerprint of the position being searched
END = PATH + MAX_PLY + 1


def has_stopped(memory: Memory) -> bool:
    return memory[NODES] > memory[LAST_NODE]


def is_forced(value: int) -> bool:
    return value >= WIN or value <= -WIN


def after_move(state: State, move: int) -> tuple[State, int]:
    """Return the state after a move, and whether the game goes on, is won or is lost."""
    after, outcome, _, _, _ = rules.play(*state, move % AS_CAT, move & AS_CAT != 0, move // CHOICE)
    return after, outcome


def open_squares(state: State, kind: int) -> int:
    """Return the squares where the mover can place a kitten, or a cat if `kind` is `AS_CAT`."""
    mine, theirs, cats, my_cats, _, _ = state
    kittens, waiting_cats = rules.pool(mine, cats, my_cats)
    return rules.BED & ~(mine | theirs) if (waiting_cats if kind else kittens) else 0


def killer_in(memory: Memory, state: State, ply: int) -> int:
    move = memory[KILLERS + ply] % CHOICE
    return move if open_squares(state, move & AS_CAT) >> move % AS_CAT & 1 else NO_MOVE


def static_eval(memory: Memory, after: State, outcome: int) -> int:
    """Return what a move is worth to its player, without a search."""
    memory[NODES] += 1
    if outcome != rules.GOES_ON:
        return outcome * (WON - 1)
    if has_obvious_win(after):
        return 2 - WON
    return -evaluate(memory, after)


def delayed(value: int, plies: int) -> int:
    """Return a value with any forced win or loss moved `plies` single moves further away."""
    return value - plies if value >= WIN else value + plies if value <= -WIN else value
