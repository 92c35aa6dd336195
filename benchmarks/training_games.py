"""Games of the search against itself, played inside the compiled module: a call is slow."""

from boopnotation.analysis.compiler import Memory
from boopnotation.analysis.kernel import table
from boopnotation.analysis.kernel.evaluation import INPUTS, inputs_of, stages_of
from boopnotation.analysis.kernel.moves import (
    INFINITY,
    LAST_NODE,
    MOVES,
    NO_MOVE,
    WIN,
    WON,
    after_move,
    list_moves,
    take_best,
)
from boopnotation.analysis.kernel.search import best_at_a_glance, best_move
from boopnotation.engine import rules
from boopnotation.engine.rules import State

# A sample is a position's inputs, its stages, its value, and how the game went on from it.
STAGES_AT, VALUE_AT, SEQUEL_AT = INPUTS, INPUTS + 1, INPUTS + 2
SAMPLE = INPUTS + 3
BEST_MOVE, NO_SEQUEL = 0, 1
SAMPLES = 50_000

SEED = table.END
FIRST_SAMPLE = SEED + 1
END = FIRST_SAMPLE + SAMPLE * SAMPLES
_LONGEST = 160  # two engines can repeat positions for ever


def _below(memory: Memory, limit: int) -> int:
    memory[SEED] = memory[SEED] * 6364136223846793005 + 1442695040888963407
    return (memory[SEED] >> 33 & 0xFFFFFF) * limit >> 24


def _lapse(memory: Memory, state: State) -> int:
    """Any move, or one of the better ones."""
    count = list_moves(memory, state, 0, NO_MOVE, INFINITY)
    listed = 0
    for taken in range(1 + _below(memory, count if _below(memory, 3) == 0 else min(count, 6))):
        listed = take_best(memory, 0, count - taken)
    return listed % MOVES


def play_games(memory: Memory, flags: int, depth: int) -> None:
    """Until the samples are full. Some games are careless, so that people's positions occur."""
    memory[LAST_NODE] = 1 << 62
    sample = FIRST_SAMPLE
    while sample < END:
        state = (0, 0, 0, 0, 0, flags)
        opening, lapses = 1 + _below(memory, 6), 2 + _below(memory, 5) * _below(memory, 7)
        for ply in range(_LONGEST):
            move, value = NO_MOVE, 0
            for reached in range(depth):
                if reached == 0:
                    move, value = best_at_a_glance(memory, state, 0, INFINITY)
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
            is_lapse = ply < opening or _below(memory, 100) < lapses
            memory[sample + SEQUEL_AT] = NO_SEQUEL if is_lapse else BEST_MOVE
            sample += SAMPLE
            state, outcome = after_move(state, _lapse(memory, state) if is_lapse else move)
            if outcome != rules.GOES_ON or sample == END:
                break
        memory[sample - SAMPLE + SEQUEL_AT] = NO_SEQUEL
