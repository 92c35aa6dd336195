import io
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import boopnotation as boop
from tests.support import SHORT_GAME, notation, one_game


def test_a_game_is_built_by_copying():
    empty = boop.Game()
    game = empty.with_tags(orange="Ana", Round=3).play("C3!")
    assert boop.dumps(game) == '[Round "3"]\n[Orange "Ana"]\n[Result "*"]\n\n1. c3!\n*\n'
    assert (empty.plies, dict(empty.tags)) == ((), {"Result": "*"})
    assert game.tags["ORANGE"] == "Ana"
    assert "Round" not in game.with_tags(round=None).tags


def test_nothing_can_be_changed_in_place():
    game = one_game(SHORT_GAME)
    with pytest.raises(TypeError):
        game.tags["Orange"] = "Cy"
    for owner, name in ((game, "result"), (game.plies[0], "move"), (game.position, "turn")):
        with pytest.raises((AttributeError, TypeError)):
            setattr(owner, name, None)


def test_games_can_be_hashed_and_pickled():
    game = one_game(SHORT_GAME)
    assert {game, pickle.loads(pickle.dumps(game))} == {one_game(SHORT_GAME)}


def test_playing_keeps_the_result_and_final_position_true():
    game = one_game('[Position "6/6/6/6/6/OO4 o 1 0"] [FinalPosition "6/6/6/6/6/OO4 o 1 0"]')
    won = game.play("Cc1")
    assert (won.result, won.tags["FinalPosition"]) == ("1-0", "6/6/6/6/6/OOO3 g 0 0")
    assert (won.winner, won.termination, notation(won)) == ("orange", "three-in-a-row", ["Cc1#"])


@pytest.mark.parametrize("text", [SHORT_GAME, "c3 1/2-1/2"])
def test_no_move_follows_the_end(text):
    with pytest.raises(boop.IllegalMoveError, match="over"):
        one_game(text).play("f6")


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ({"Rules": "kittens"}, "wrong-removal"),
        ({"Result": "0-1"}, "result-mismatch"),
        ({"Moves": "x"}, "bad-tag"),
    ],
)
def test_tags_that_do_not_fit_are_refused(tags, code):
    with pytest.raises(boop.RecordError) as raised:
        one_game(SHORT_GAME).with_tags(**tags)
    assert raised.value.diagnostic.code == code


def test_reading_raises_at_the_first_faulty_game():
    games = boop.read(io.StringIO("c3 *\n\n1. c3 c3"))
    assert notation(next(games)) == ["c3"]
    with pytest.raises(boop.RecordError) as raised:
        next(games)
    assert (raised.value.diagnostic.line, raised.value.diagnostic.game) == (3, 2)


def test_the_public_names_exist_and_errors_share_a_base():
    public = [getattr(boop, name) for name in boop.__all__]
    errors = [kind for kind in public if isinstance(kind, type) and issubclass(kind, Exception)]
    assert len(errors) > 1
    assert all(issubclass(kind, boop.BoopError) for kind in errors)


WRONG_CALLS = {
    "Position.parse": lambda: boop.Position("6/6/6/6/6/6 o 0 0"),
    "loads makes games": lambda: boop.Game("1. c3"),
    "annotate_all": lambda: boop.annotate("game.boop"),
    "a Position or a Game": lambda: boop.analyze("game.boop"),
    "one Game": lambda: boop.replay([boop.Game()]),
    "dumps takes games": lambda: boop.dumps(["game.boop"]),
    "read takes a path": lambda: boop.loads(Path("game.boop")),
    "standings gives": lambda: boop.format_standings("tournament"),
    "a path or an open file": lambda: boop.convert(boop.Game(), None),
    "number of single moves": lambda: boop.Game().at("1"),
    "position text": lambda: boop.Position.parse(boop.Game()),
    "Position or its text": lambda: boop.find(boop.Game(), position=boop.Game()),
}


@pytest.mark.parametrize("advice", WRONG_CALLS)
def test_an_argument_of_the_wrong_type_is_told_what_is_taken(advice):
    with pytest.raises(boop.UsageError, match=advice):
        WRONG_CALLS[advice]()


def test_a_game_is_analysed_at_its_end():
    game = one_game("c3 d4")
    assert boop.analyze(game, depth=1) == boop.analyze(game.position, depth=1)


def test_the_engine_and_games_load_nothing_heavy():
    script = "import boopnotation as b, sys; b.Position(), b.Game().play('c3'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert b"boopnotation.record.node" in loaded.split()
    assert not {b"lark", b"rapidfuzz", b"multiprocessing", b"click"} & set(loaded.split())
