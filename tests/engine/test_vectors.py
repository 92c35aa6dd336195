from functools import cache

import pytest

import boopnotation as boop
from boopnotation.engine.position import state_of
from boopnotation.engine.state import transform_state
from boopnotation.engine.turn import legal_turns
from tests.support import vectors


@cache
def perft(state, depth):
    turns = list(legal_turns(state))
    if depth == 1:
        return len(turns)
    going_on = (after for move, after in turns if not move.ends_game)
    if depth < 3:
        return sum(perft(after, depth - 1) for after in going_on)
    # Turned positions count alike, which makes 46 million sequences affordable.
    return sum(
        perft(min(transform_state(after, turn) for turn in boop.Symmetry), depth - 1)
        for after in going_on
    )


@pytest.mark.parametrize("row", vectors("perft"), ids=lambda row: row["rules"])
def test_move_counts(row):
    state = state_of(boop.Position.parse(row["position"], row["rules"]))
    assert [perft(state, depth + 1) for depth in range(len(row["counts"]))] == row["counts"]


@pytest.mark.parametrize("row", vectors("games"), ids=lambda row: row["rules"])
def test_games_reach_their_positions(row):
    position = boop.Position.parse("6/6/6/6/6/6 o 0 0", row["rules"])
    for move, expected in zip(row["moves"], row["positions"], strict=True):
        assert move in map(str, position.legal_moves())
        position = position.play(move)
        assert str(position) == expected
