"""Self-play games for training, played inside the compiled module because calls to it are slow."""

from boopnotation.analysis.compiler import Memory
from boopnotation.analysis.kernel import choosing
from boopnotation.analysis.kernel.choosing import random_below
from boopnotation.analysis.kernel.evaluation import INPUTS, inputs_of, stages_of
from boopnotation.analysis.kernel.listing import list_moves, list_start, take_best
from boopnotation.analysis.kernel.moves import (
    INFINITY,
    LAST_NODE,
    MOVES,
    NO_MOVE,
    WIN,
    WON,
    after_move,
)
from boopnotation.analysis.kernel.search import best_at_frontier, best_move
from boopnotation.engine import rules
from boopnotation.engine.rules import State

# A sample is a position's inputs, its stages, its value, and how the game went on from it.
STAGES_AT, VALUE_AT, SEQUEL_AT = INPUTS, INPUTS + 1, INPUTS + 2
SAMPLE = INPUTS + 3
BEST_MOVE, NO_SEQUEL = 0, 1
SAMPLES = 50_000

FIRST_SAMPLE = choosing.END
END = FIRST_SAMPLE + SAMPLE * SAMPLES
_LONGEST = 160  # two engines can repeat positions for ever


def _random_move(memory: Memory, state: State) -> int:
    """Return a random move: from all moves a third of the time, and otherwise from the best six."""
    count, _ = list_moves(memory, state, 0, INFINITY)
    listed = 0
    for taken in range(
        1 + random_below(memory, count if random_below(memory, 3) == 0 else min(count, 6))
    ):
        listed = take_best(memory, list_start(0), count - taken)
    return listed % MOVES


def play_games(memory: Memory, flags: int, depth: int) -> None:
    """Play games until the memory for training samples is full.

    Some games have many random moves, so that positions like those of people's games occur.
    """
    memory[LAST_NODE] = 1 << 62
    sample = FIRST_SAMPLE
    while sample < END:
        state = (0, 0, 0, 0, 0, flags)
        opening, lapses = (
            1 + random_below(memory, 6),
            2 + random_below(memory, 5) * random_below(memory, 7),
        )
        for ply in range(_LONGEST):
            move, value = NO_MOVE, 0
            for reached in range(depth):
                if reached == 0:
                    move, value = best_at_frontier(memory, state, 0, INFINITY)
                elif value < WIN:
                    move, value = best_move(
                        memory, state, move, reached + 1, 0, -INFINITY, INFINITY
                    )
            if value == WON - 1:
                break
            inputs, at = inputs_of(state), sample
            for bits in inputs:
                memory[at] = bits
                at += 1
            memory[sample + STAGES_AT], memory[sample + VALUE_AT] = stages_of(state), value
            is_lapse = ply < opening or random_below(memory, 100) < lapses
            memory[sample + SEQUEL_AT] = NO_SEQUEL if is_lapse else BEST_MOVE
            sample += SAMPLE
            state, outcome = after_move(state, _random_move(memory, state) if is_lapse else move)
            if outcome != rules.GOES_ON or sample == END:
                break
        memory[sample - SAMPLE + SEQUEL_AT] = NO_SEQUEL
