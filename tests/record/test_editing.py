import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boopnotation as boop
from boopnotation.record import cursor
from tests.strategies import annotated_games
from tests.support import SHORT_GAME, notation, one_game

TWO_CATS = '[Position "6/6/6/6/6/OO4 o 1 0"]'


def moves(node):
    return " ".join(boop.dumps(node.game).partition("\n\n")[2].split())


def names(nodes):
    return [str(node.ply.move) for node in nodes]


def test_a_move_takes_its_notes():
    game = boop.Game().play("c3!", comment=" First. ", clock=61).play("d4", evaluation=-1)
    assert game == one_game("1. c3! {First. [%clk 0:01:01]} d4 {[%eval -1.00]}")


def test_a_node_knows_its_neighbours():
    game = one_game("1. c3 d4 (1... a1 (1... b1) 2. f6) ({Or what?}) (1... e1) 2. a6")
    node = game.at(1)
    assert (node.game, node.ply, node.position) == (game, game.plies[0], game.position_at(1))
    assert names(node.children) == ["d4", "a1", "b1", "e1"]
    assert {child.parent for child in node.children} == {node}
    assert names(node.children[1].children) == ["f6"]
    assert (node.parent, game.at(0).parent, game.at(0).ply) == (game.at(0), None, None)
    assert pickle.loads(pickle.dumps(node.children[2])) == node.children[2] != node.children[1]


def test_playing_follows_a_move_or_adds_it():
    game = one_game("1. c3 d4 (1... a1)")
    assert game.at(1).play("D4") == game.at(2)
    assert game.at(1).play("a1").game == game
    assert moves(game.at(1).play("a1").play("f6")) == "1. c3 d4 (1... a1 2. f6) *"
    assert moves(game.at(1).play("f6?", comment="Far.")) == (
        "1. c3 d4 (1... a1) (1... f6? {Far.}) *"
    )
    assert moves(game.at(2).play("a6")) == "1. c3 d4 (1... a1) 2. a6 *"
    assert game == one_game("1. c3 d4 (1... a1)")


def test_notes_are_set_kept_and_taken_away():
    node = one_game("1. c3! {Old. [%clk 0:00:09]} d4").at(1)
    assert moves(node.with_notes(comments=["A", "B"])) == "1. c3! {A} {B [%clk 0:00:09]} 1... d4 *"
    assert moves(node.with_notes(mark=None, clock=None, comments=[])) == "1. c3 d4 *"
    assert node.parent.with_notes(comments="On the game.").game.preface == ("On the game.",)


@pytest.mark.parametrize(
    "notes",
    [
        {"mark": "!!!"},
        {"clock": -1},
        {"clock": float("nan")},
        {"clock": "1:00"},
        {"comments": [1]},
        {"comments": ["\udcff"]},
        {"evaluation": boop.Evaluation()},
        {"evaluation": boop.Evaluation(win_in=0)},
        {"evaluation": boop.Evaluation(1.0, 2)},
        {"evaluation": float("inf")},
    ],
)
def test_notes_that_could_not_be_read_back_are_refused(notes):
    with pytest.raises(boop.UsageError):
        one_game("c3").at(1).with_notes(**notes)


def test_later_moves_stay_after_a_replaced_one():
    node = one_game("1. c3 {Here.} (1. a6) d4 2. a1 (2. b1)").at(1).replace("f6")
    assert moves(node) == "1. f6 {Here.} (1. a6) 1... d4 2. a1 (2. b1) *"
    assert node.game.position == boop.Position().play("f6").play("d4").play("a1")


@pytest.mark.parametrize(
    ("text", "move", "named"),
    [
        ("1. a1 f6 2. c3", "c3", "2. c3 could not stay. c3 is not empty"),
        ("1. a1 f6 (1... c3)", "c3", "1... c3, in a variation,"),
        (SHORT_GAME, "f6", "3. b3=b3-d1"),
        (f"{TWO_CATS} f6 a6", "Cc1", "1... a6 could not stay. The game is over"),
    ],
)
def test_the_first_move_that_cannot_stay_is_named(text, move, named):
    with pytest.raises(boop.IllegalMoveError, match=named):
        one_game(text).at(1).replace(move)


def test_promoting_swaps_two_lines():
    game = one_game("1. c3 d4 (1... e1) (1... a1 (1... b1) 2. f6) 2. a6")
    node = game.at(1).play("a1").play("f6").promote()
    assert moves(node) == "1. c3 a1 (1... e1) (1... d4 (1... b1) 2. a6) 2. f6 *"
    assert node == node.game.at(3) == node.promote()
    assert node.game.at(1).play("d4").promote().game == game


def test_the_opening_comment_of_a_promoted_line_is_kept():
    node = one_game("1. c3 ({Try:} 1. d4 {Bold.})").at(0).play("d4").promote()
    assert moves(node) == "1. d4 {Try:} {Bold.} (1. c3) *"


@pytest.mark.parametrize(
    ("path", "left"),
    [
        ("c3", "*"),
        ("c3 d4 a6", "1. c3 d4 (1... a1 (1... b1) 2. f6) (1... e1) *"),
        ("c3 d4", "1. c3 a1 (1... b1) (1... e1) 2. f6 *"),
        ("c3 a1", "1. c3 d4 (1... b1) (1... e1) 2. a6 *"),
        ("c3 a1 f6", "1. c3 d4 (1... a1 (1... b1)) (1... e1) 2. a6 *"),
        ("c3 b1", "1. c3 d4 (1... a1 2. f6) (1... e1) 2. a6 *"),
    ],
)
def test_deleting_leaves_the_alternatives(path, left):
    node = one_game("1. c3 d4 (1... a1 (1... b1) 2. f6) (1... e1) 2. a6").at(0)
    for move in path.split():
        node = node.play(move)
    parent = node.delete()
    assert (moves(parent), parent.position) == (left, node.parent.position)


@pytest.mark.parametrize("edit", [lambda node: node.delete(), lambda node: node.replace("c3")])
def test_the_start_is_no_move(edit):
    with pytest.raises(boop.UsageError, match="no move"):
        edit(boop.Game().at(0))


def test_a_result_on_the_bed_follows_the_moves():
    won = one_game(f'{TWO_CATS} [FinalPosition "6/6/6/6/6/OOO3 g 0 0"] Cc1 (f6)')
    for node in (won.at(1).delete(), won.at(1).replace("f6"), won.at(0).play("f6").promote()):
        assert dict(node.game.tags)["Result"] == "*"
        assert node.game.tags["FinalPosition"] == "5o/6/6/6/6/OO4 g 1 0"
    assert won.at(0).play("f6").replace("Cc1").game.result == "1-0"


def test_a_result_off_the_bed_survives():
    game = one_game('[Termination "resignation"] 1. c3 d4 (1... a1) 0-1')
    edits = [game.at(2).delete(), game.at(2).replace("f6"), game.at(2).play("a6")]
    for node in [*edits, game.at(1).play("a1").promote(), game.at(1).delete()]:
        assert (node.game.result, node.game.termination) == ("0-1", "resignation")


@pytest.mark.parametrize(
    ("termination", "ending"),
    [("resignation", ("1-0", "three-in-a-row")), ("adjudication", ("0-1", "adjudication"))],
)
def test_a_new_win_on_the_bed_comes_before_all_but_a_ruling(termination, ending):
    game = one_game(f'{TWO_CATS} [Termination "{termination}"] f6 0-1').at(1).replace("Cc1").game
    assert (game.result, game.termination) == ending


def test_nested_and_sibling_variations_differ():
    nested, siblings = "1. c3 (1. d4 (1. e5))", "1. c3 (1. d4) (1. e5)"
    assert one_game(nested) != one_game(siblings)
    assert [moves(one_game(text).at(0)) for text in (nested, siblings)] == [
        f"{nested} *",
        f"{siblings} *",
    ]


def test_no_edit_goes_past_the_deepest_nesting():
    deepest = one_game("c3 " + "(c3 " * 200 + "d4" + ")" * 200).at(0).children[-1]
    with pytest.raises(boop.RecordError, match="200 deep"):
        deepest.play("f6")


def test_building_a_game_copies_its_moves_once(monkeypatch):
    copied = []
    monkeypatch.setattr(
        cursor, "Variation", lambda *line: copied.append(len(line[1])) or boop.Variation(*line)
    )
    game = boop.Game()
    for move in ["a1", "b1", "a1", "a2"] * 100:
        game = game.play(move, comment="Again.")
        assert game.result == "*" and not game.position.winner
    assert (len(notation(game)), copied) == (400, [400])


@given(annotated_games(), st.integers())
def test_any_edits_leave_a_game_that_reads_back(game, seed):
    chance, node = random.Random(seed), game.at(0)
    for _ in range(25):
        legal = node.position.legal_moves()
        edits = [node.promote, lambda node=node: node.with_notes(comments=["Hm."])]
        edits += [lambda node=node, legal=legal: node.play(chance.choice(legal))] * 3 * bool(legal)
        edits += [lambda child=child: child for child in node.children]
        if node.ply:
            others = node.ply.before.legal_moves()
            edits += [node.delete, lambda node=node: node.parent, lambda node=node: node.parent]
            edits += [lambda node=node, others=others: node.replace(chance.choice(others))]
        try:
            node = chance.choice(edits)()
        except (boop.IllegalMoveError, boop.AmbiguousMoveError):
            continue
        assert one_game(boop.dumps(node.game)) == node.game
        assert node.parent is None or node in node.parent.children
