import pytest
from hypothesis import given

import boopnotation as boop
from boopnotation.engine.squares import SQUARES
from tests.strategies import plain_games, positions, symmetries


def census(position, color):
    held = [position.piece_at(square) for square in SQUARES]
    pool = position.pool(color)
    assert pool.kittens >= 0 and pool.cats >= 0
    return held.count((color, "kitten")) + pool.kittens, held.count((color, "cat")) + pool.cats


@given(plain_games)
def test_pieces_are_conserved_and_only_graduation_makes_cats(game):
    for ply in game.plies:
        for color in boop.Color:
            graduated = sum(gone.graduated for gone in ply.removals if gone.color == color)
            kittens, cats = census(ply.before, color)
            assert census(ply.position, color) == (kittens - graduated, cats + graduated)


@given(plain_games)
def test_what_a_move_reports_explains_the_next_bed(game):
    for ply in game.plies:
        bed = {square: ply.before.piece_at(square) for square in SQUARES}
        bed[ply.move.square] = (ply.color, ply.move.piece)
        for pushed in ply.boops:
            bed[pushed.origin], bed[pushed.target] = None, (pushed.color, pushed.piece)
        bed |= {square: None for gone in ply.removals for square in gone.squares}
        assert all(bed[square] == ply.position.piece_at(square) for square in SQUARES)


@given(positions, symmetries)
def test_play_commutes_with_the_symmetries(position, symmetry):
    turned = position.transform(symmetry)
    assert {move.transform(symmetry) for move in position.legal_moves()} == set(
        turned.legal_moves()
    )
    for move in position.legal_moves():
        assert position.play(move).transform(symmetry) == turned.play(move.transform(symmetry))


@pytest.mark.parametrize(
    ("name", "images"),
    [
        *[("identity", "a1 b1"), ("rotate-90", "a6 a5"), ("rotate-180", "f6 e6")],
        *[("rotate-270", "f1 f2"), ("flip-files", "f1 e1"), ("flip-ranks", "a6 b6")],
        *[("flip-diagonal", "a1 a2"), ("flip-antidiagonal", "f6 f5")],
    ],
)
def test_symmetries_are_named_by_where_a1_and_b1_go(name, images):
    squares = [boop.Game().play(move).transform(name).plies[0].move.square for move in ("a1", "b1")]
    assert squares == images.split()


@given(positions)
def test_position_text_round_trips(position):
    again = boop.Position.parse(str(position), position.rules)
    assert (again, hash(again), again.winner) == (position, hash(position), position.winner)


def test_positions_differ_by_rule_set():
    assert boop.Position() != boop.Position.parse(str(boop.Position()), "own-turn")
