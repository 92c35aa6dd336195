import pytest

import boopnotation as boop
from boopnotation.engine.position import state_of
from boopnotation.engine.turn import legal_turns
from tests.support import vectors


def perft(state, depth):
    turns = list(legal_turns(state))
    if depth == 1:
        return len(turns)
    return sum(perft(after, depth - 1) for move, after in turns if not move.ends_game)


@pytest.mark.parametrize("row", vectors("perft"), ids=lambda row: row["rules"])
def test_move_counts(row):
    """The deeper counts are taken by the compiled rules, in the tests of the search."""
    state = state_of(boop.Position.parse(row["position"], row["rules"]))
    assert [perft(state, depth) for depth in (1, 2, 3)] == row["counts"][:3]


@pytest.mark.parametrize("row", vectors("games"), ids=lambda row: row["rules"])
def test_games_reach_their_positions(row):
    position = boop.Position.parse("6/6/6/6/6/6 o 0 0", row["rules"])
    for move, expected in zip(row["moves"], row["positions"], strict=True):
        assert move in map(str, position.legal_moves())
        position = position.play(move)
        assert str(position) == expected
