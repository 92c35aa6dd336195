"""The levels, as `boop.choose_move` plays them."""

from collections import Counter

import pytest

import boopnotation as boop
from boopnotation.analysis.levels import LEVELS
from tests.support import SHORT_GAME, one_game, random_game


def choices(at, level, tries=200):
    return Counter(str(boop.choose_move(at, level, seed)) for seed in range(tries))


@pytest.mark.parametrize("level", [level.number for level in LEVELS])
def test_a_seed_repeats_a_legal_move(level):
    game = random_game(2, "instant-graduation", plies=30)
    move = boop.choose_move(game, level, seed=-(2**70))
    assert move in game.position.legal_moves() and move == boop.choose_move(game, level, -(2**70))


def test_first_moves_vary_with_the_seed_and_without_one():
    assert len(choices(boop.Position(), 5, 20)) > 1
    assert len({boop.choose_move(boop.Game(), 1) for _ in range(20)}) > 1


def test_full_strength_is_the_default_and_takes_the_quickest_win():
    assert str(boop.choose_move(one_game(SHORT_GAME).at(12))) == "Cb6#"


def test_a_weak_levels_eye_is_drawn_to_the_last_move():
    game = one_game("1. a1 f6 2. c3")
    near = {f"{file}{rank}" for file in "bcd" for rank in "234"}
    with_game, alone = (
        sum(count for move, count in choices(at, 1, 400).items() if move in near)
        for at in (game, game.position)
    )
    # The eight squares weigh 32 of 63 with the last move known, and 16 of 47 without.
    assert 170 < with_game < 240 and 105 < alone < 170


def test_a_level_leaves_a_position_that_the_game_has_had():
    again = boop.match("depth:1", "depth:1", games=40, seed=1).games
    cycles = [game for game in again if game.termination == "repetition"]
    assert cycles
    for game in cycles:
        going_on = game.with_tags(Result="*", Termination=None)
        seen = {ply.position for ply in game.plies}
        for _ in range(8):
            if going_on.position in seen:
                going_on = going_on.play(boop.choose_move(going_on, 5, seed=1))
        assert going_on.position not in seen


def test_what_cannot_be_chosen_is_refused():
    for at, level, seed in [
        (one_game(SHORT_GAME), 1, 0),
        (one_game('[Termination "resignation"] 1. c3 1-0'), 1, 0),
        (boop.Game(), 0, 0),
        (boop.Game(), True, 0),
        (boop.Game(), 1, "x"),
        ("c3", 1, 0),
    ]:
        with pytest.raises(boop.UsageError):
            boop.choose_move(at, level, seed)
