"""A message names the cause of a slip, and does not talk the typist into hiding it."""

import io
import json

import pytest

import boopnotation as boop
from tests.support import SHORT_GAME, one_game, read, run


@pytest.mark.parametrize(
    ("typed", "cause"), [("b3= c3", "names nothing"), ("b3=b3,c2,d1 c3", "listed apart")]
)
def test_a_garbled_graduation_is_named_and_not_repaired(typed, cause):
    text = SHORT_GAME.replace("b3=b3-d1 c3", typed)
    (found,) = read(text)[1]
    assert cause in found.message and found.line == 7
    (repair,) = boop.repair(io.StringIO(text), on_diagnostic=id)
    assert repair.status == "unrepaired"


@pytest.mark.parametrize("text", ["1. c3#", "1. c3=c3-e3"])
def test_a_hint_looks_back_first(text):
    assert read(text)[1][0].hint.startswith("look for a slip")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[FinalPosition "6/6/6/2o3/6/6 o 0 0"] c3', "Only the color to move"),
        ('// Round 1\n{"moves": ["c3"]}', "//"),
        ('{"moves": [{"ply": 0, "notation": "c3"}]}', "counts from 0"),
    ],
)
def test_the_cause_is_named(text, cause):
    (found,) = read(text)[1]
    assert cause in f"{found.message} {found.hint}"


def test_diff_compares_what_the_sheets_say():
    start = '[Position "6/6/6/6/6/6 o 8 0"] '
    a, b = (io.StringIO(start + moves) for moves in ("a1 f6 a4 f3 c1", "a1 a4 f3 c1"))
    (game,) = boop.diff(a, b).games
    assert [(one.kind, one.a, one.move_a) for one in game.moves] == [("only-a", "f6", "1...")]


@pytest.mark.parametrize(("move", "ply"), [("3", 5), ("3.", 5), ("3...", 6)])
def test_a_move_number_stands_for_a_ply(record, move, ply):
    report = json.loads(run("analyze", record, "--move", move, "--depth", 1, "--json").stdout)
    assert report["position"] == str(one_game(SHORT_GAME).position_at(ply))
    for command in (["replay"], ["convert", "--to", "svg"]):
        assert (
            run(*command, record, "--move", move).stdout
            == run(*command, record, "--ply", ply).stdout
        )


def test_a_move_that_is_not_there(record):
    assert "has 1. to 7." in run("replay", record, "--move", "7...").stderr
