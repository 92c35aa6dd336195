"""Each rule in a picture: the bed before on the left, and after on the right.

o and g are kittens, O and G cats. The bottom row is rank 1, and ranks not shown are empty.
"""

import re

import pytest

import boopnotation as boop


def bed(rows):
    ranks = ["......"] * (6 - len(rows)) + rows
    return re.sub(r"\.+", lambda empty: str(len(empty[0])), "/".join(ranks))


def play(move, picture, cats="0 0", rules="instant-win"):
    before, after = zip(*(row.split() for row in picture.strip().splitlines()), strict=True)
    position = boop.Position.parse(f"{bed(list(before))} o {cats}", rules)
    assert move in map(str, position.legal_moves())
    position = position.play(move)
    assert str(position).split()[0] == bed(list(after))
    return position


def test_neighbours_of_either_color_are_booped_straight_away():
    play("c3", """
        ......    g.o...
        .go...    ......
        ...g..    ..o.g.
        ......    ......
        ......    ......
    """)  # fmt: skip


def test_a_piece_behind_blocks_the_boop():
    play("a1", """
        .go...    ogo...
    """)  # fmt: skip


def test_booped_pieces_boop_nothing():
    play("a1", """
        .g.g..    o.gg..
    """)  # fmt: skip


def test_a_piece_that_falls_off_returns_unchanged():
    after = play("Cb2", """
        ......    .O....
        gG....    ......
    """, cats="1 0")  # fmt: skip
    assert after.pool("gray") == boop.Pool(kittens=7, cats=1)


def test_nothing_wraps_round_the_edge():
    play("f1", """
        g.....    g.....
        ......    .....o
    """)  # fmt: skip


def test_a_kitten_cannot_boop_a_cat():
    play("c1", """
        .G.O..    .GoO..
    """)  # fmt: skip


def test_a_cat_boops_cats_and_kittens():
    play("Cc1", """
        .G.g..    G.O.g.
    """, cats="1 0")  # fmt: skip


def test_three_kittens_graduate():
    after = play("c1=a1-c1", """
        oo....    ......
    """)  # fmt: skip
    assert after.pool("orange") == boop.Pool(kittens=5, cats=3)


def test_a_mixed_line_returns_as_cats():
    after = play("c1=a1-c1", """
        Oo....    ......
    """)  # fmt: skip
    assert after.pool("orange") == boop.Pool(kittens=5, cats=3)


def test_one_line_is_chosen_and_the_rest_stay():
    play("c1=b1-d1", """
        oo.oo.    o...o.
    """)  # fmt: skip


def test_with_eight_on_the_bed_any_one_is_lifted():
    after = play("e1=a5", """
        o.o.o.    ..o.o.
        ......    ......
        o.o.o.    o.o.o.
        ......    ......
        o.....    o...o.
    """)  # fmt: skip
    assert after.pool("orange") == boop.Pool(kittens=0, cats=1)


def test_three_cats_win_and_nothing_is_removed():
    after = play("Cc3#", """
        ......    ..O...
        .O....    .O....
        O.....    O.....
    """, cats="1 0")  # fmt: skip
    assert (after.winner, after.legal_moves()) == ("orange", [])


def test_eight_cats_on_the_bed_win():
    after = play("Ce1#", """
        O.O.O.    O.O.O.
        ......    ......
        O.O.O.    O.O.O.
        ......    ......
        O.....    O...O.
    """, cats="1 0")  # fmt: skip
    assert after.winner == "orange"


BOOPED_INTO_LINE = """
    ......    ..O...
    ..G...    ......
    GG....    GGG...
"""


def test_instant_win_gives_the_opponent_a_line_at_once():
    assert play("Cc3#", BOOPED_INTO_LINE, cats="1 0").winner == "gray"


def test_own_turn_waits_for_the_end_of_the_opponents_move():
    after = play("Cc3", BOOPED_INTO_LINE, cats="1 0", rules="own-turn")
    assert (after.winner, after.play("f6#").winner) == (None, "gray")


def test_the_mover_wins_when_both_have_three_cats():
    after = play("Cc3#", """
        OO....    OOO...
        ..G...    ......
        GG....    GGG...
    """, cats="1 0")  # fmt: skip
    assert after.winner == "orange"


def test_the_opponents_kittens_wait_for_their_own_move():
    play("c3", """
        ......    ..o...
        ..g...    ......
        gg....    ggg...
    """)  # fmt: skip


def test_instant_graduation_removes_the_opponents_line_too():
    after = play("c3=a3-c3=a1-c1", """
        oo....    ......
        ..g...    ......
        gg....    ......
    """, rules="instant-graduation")  # fmt: skip
    assert str(after) == "6/6/6/6/6/6 g 3 3"


def test_under_kittens_three_kittens_win():
    after = play("c1#", """
        oo....    ooo...
    """, rules="kittens")  # fmt: skip
    assert after.winner == "orange"


@pytest.mark.parametrize(
    ("position", "move", "error", "code"),
    [
        ("6/6/6/6/6/6 o 0 0", "hello", boop.NotationError, "syntax"),
        ("6/6/6/6/6/6 o 0 0", "d10", boop.IllegalMoveError, "off-board"),
        ("6/6/6/6/6/g5 o 0 0", "a1", boop.IllegalMoveError, "occupied-square"),
        ("6/6/6/6/6/6 o 0 0", "Ca1", boop.IllegalMoveError, "no-such-piece"),
        ("6/6/6/6/6/6 o 8 0", "Ka1", boop.IllegalMoveError, "no-such-piece"),
        ("6/6/6/6/6/6 o 0 0", "a1#", boop.IllegalMoveError, "false-win"),
        ("6/6/6/6/6/oo1oo1 o 0 0", "c1", boop.AmbiguousMoveError, "missing-removal"),
        ("6/6/6/6/6/oo1oo1 o 0 0", "c1=a1-c1=c1-e1", boop.IllegalMoveError, "wrong-removal"),
        ("6/6/6/6/6/oo4 o 0 0", "c1=a1-c1=a1-c1", boop.IllegalMoveError, "wrong-removal"),
        ("6/6/6/6/6/oo4 o 0 0", "c1=a1", boop.IllegalMoveError, "wrong-removal"),
        ("6/6/6/6/6/oo4 o 0 0", "c1=a1-b2", boop.IllegalMoveError, "wrong-removal"),
        ("6/6/6/6/6/OO4 o 1 0", "Cc1=a1-c1", boop.IllegalMoveError, "wrong-removal"),
        ("6/6/6/6/6/OOO3 g 0 0", "f6", boop.IllegalMoveError, "move-after-end"),
    ],
)
def test_refused_moves(position, move, error, code):
    with pytest.raises(error) as raised:
        boop.Position.parse(position).play(move)
    assert raised.value.code == code
    assert isinstance(raised.value, boop.BoopError)


def test_a_move_from_another_position_is_checked():
    c1 = next(move for move in boop.Position().legal_moves() if str(move) == "c1")
    for text in ("6/6/6/6/6/2g3 o 0 0", "6/6/6/6/6/6 o 8 0", "6/6/6/6/6/oo4 o 0 0"):
        with pytest.raises(boop.IllegalMoveError):
            boop.Position.parse(text).play(c1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6/6/6/6/6/6", "four parts"),
        ("6/6/6/6/6/5 o 0 0", "Rank 1 has 5 squares"),
        ("6/6/6/6/6/x5 o 0 0", "'x'"),
        ("6/6/6/6/6/6 w 0 0", "o or g"),
        ("6/6/6/6/6/6 o 9 0", "0 to 8"),
        ("o1o1o1/6/o1o1o1/6/6/o3o1 g 0 0", "All eight"),
    ],
)
def test_refused_positions(text, cause):
    with pytest.raises(boop.NotationError, match=cause):
        boop.Position.parse(text)


@pytest.mark.parametrize("turn", "og")
def test_a_position_gives_its_bed_as_rows_of_numbers(turn):
    assert boop.Position.parse(f"o4G/6/6/2g3/6/1O4 {turn} 0 0").bed == (
        (1, 0, 0, 0, 0, -2),
        (0, 0, 0, 0, 0, 0),
        (0, 0, 0, 0, 0, 0),
        (0, 0, -1, 0, 0, 0),
        (0, 0, 0, 0, 0, 0),
        (0, 2, 0, 0, 0, 0),
    )
