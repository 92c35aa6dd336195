import pytest

import boopnotation as boop
from boopnotation.analysis.compiled import Compiled
from boopnotation.analysis.compiler import Memory
from boopnotation.analysis.kernel import listing, moves
from boopnotation.engine.position import state_of
from boopnotation.engine.state import State
from boopnotation.engine.turn import legal_turns
from tests.support import vectors


def perft(state, depth):
    turns = list(legal_turns(state))
    if depth == 1:
        return len(turns)
    return sum(perft(after, depth - 1) for move, after in turns if not move.ends_game)


def compiled_perft(memory: Memory, state: State, depth: int) -> int:
    count = listing.list_unevaluated(memory, state, depth)
    if depth == 1:
        return count
    total = 0
    for at in range(count):
        after, outcome = moves.after_move(state, memory[listing.list_start(depth) + at])
        if not outcome:
            total += compiled_perft(memory, after, depth - 1)
    return total


@pytest.mark.parametrize("row", vectors("perft"), ids=lambda row: row["rules"])
def test_move_counts(row):
    state = state_of(boop.Position.parse(row["position"], row["rules"]))
    compiled = Compiled((compiled_perft,), listing.END)
    for depth, count in enumerate(row["counts"], 1):
        assert compiled.call(compiled_perft, state, depth) == count
        assert count > 200_000 or perft(state, depth) == count


@pytest.mark.parametrize("row", vectors("games"), ids=lambda row: row["rules"])
def test_games_reach_their_positions(row):
    position = boop.Position.parse("6/6/6/6/6/6 o 0 0", row["rules"])
    for move, expected in zip(row["moves"], row["positions"], strict=True):
        assert move in map(str, position.legal_moves())
        position = position.play(move)
        assert str(position) == expected
