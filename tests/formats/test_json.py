import json

import duckdb
import jsonschema
import numpy as np
import pandas as pd
import pytest

import boopnotation as boop
from tests.support import EXAMPLES, SHORT_GAME, codes, notation, one_game, read


def as_dict(text):
    return json.loads(boop.dumps(one_game(text), "jsonl"))


def test_every_key_of_a_game():
    game = as_dict('[Date "2026-12-24"] 1. a1 b2! {Off it goes. [%eval -0.35] [%clk 0:09:41]}')
    assert game.pop("moves")[1] == {
        "ply": 2,
        "color": "gray",
        "notation": "b2",
        "piece": "kitten",
        "square": "b2",
        "boops": [{"color": "orange", "piece": "kitten", "from": "a1", "to": None}],
        "removals": [],
        "position": "6/6/6/6/1g4/6 o 0 0",
        "pools": {"orange": {"kittens": 8, "cats": 0}, "gray": {"kittens": 7, "cats": 0}},
        "mark": "!",
        "comments": ["Off it goes."],
        "circles": [],
        "arrows": [],
        "clock": 581.0,
        "eval": {"score": -0.35, "win_in": None},
        "variations": [],
    }
    player = dict.fromkeys(["accuracy", "inaccuracies", "mistakes", "blunders"])
    assert game.pop("review") == {"orange": player, "gray": player, "turning_point": None}
    assert game == dict.fromkeys(["event", "site", "round", "orange", "gray", "winner"]) | {
        "version": 1,
        "date": "2026-12-24",
        "first": "orange",
        "rules": "instant-win",
        "start": "6/6/6/6/6/6 o 0 0",
        "first_number": 1,
        "result": "*",
        "termination": None,
        "tags": [{"name": "Date", "value": "2026-12-24"}, {"name": "Result", "value": "*"}],
        "preface": [],
        "circles": [],
        "arrows": [],
    }


def test_removals_and_the_ending():
    game = as_dict(SHORT_GAME)
    removal = {"color": "orange", "squares": ["b3", "c2", "d1"], "graduated": 3}
    assert game["moves"][4]["removals"] == [removal]
    assert (game["winner"], game["termination"]) == ("orange", "three-in-a-row")


def test_the_schema_fits_the_examples_and_requires_every_key():
    written = json.loads(boop.dumps(boop.read(EXAMPLES / "features.boop"), "json"))
    jsonschema.validate(written, boop.schema())
    del written["games"][0]["moves"][0]["clock"]
    with pytest.raises(jsonschema.ValidationError, match="clock"):
        jsonschema.validate(written, boop.schema())


def test_data_tools_load_lines_whose_shape_changes_late(tmp_path):
    late = '[Zebra "z"] [Date "2026-12-24"] 1. c3! {x [%eval #2] [%clk 0:00:01]} (1. a1 b2) d4 *'
    path = tmp_path / "games.jsonl"
    lines = boop.dumps(one_game("a1"), "jsonl") * 30_000
    path.write_text(lines + boop.dumps(boop.loads(f"{late}\n\n{SHORT_GAME}"), "jsonl"))

    frame = pd.read_json(path, lines=True)
    rows = duckdb.sql(f"SELECT * FROM '{path}'").fetchall()

    assert len(frame) == len(rows) == 30_002
    assert frame["tags"][30_000][-1] == {"name": "Zebra", "value": "z"}
    assert "b2" in str(rows[30_000][-1][0]["variations"])


@pytest.mark.parametrize(
    "text",
    [
        '{"moves": ["C3", "d4!"], "round": 1, "rules": null}',
        '{"moves": [{"square": "c3", "piece": "Kitten"}, {"notation": "d4", "ply": 2}]}',
        '{"games": [{"moves": ["c3", "d4"]}], "format": "boop", "version": 1}',
        '```json\n[\n  {"moves": ["c3", "d4"]}\n]\n```',
        '\ufeff{"moves": ["c3", "d4"], "tags": {"Round": 1, "Site": null}, "round": "1"}\r\n\r\n',
    ],
)
def test_other_shapes_are_read(text):
    (game,), diagnostics = read(text)
    assert (notation(game), diagnostics) == (["c3", "d4"], [])


def test_defaults_create_no_tags():
    text = '{"moves": [], "first": "gray", "rules": "instant-win", "start": "6/6/6/6/6/6 g 0 0"}'
    assert one_game(text).tags == {"First": "Gray", "Result": "*"}


@pytest.mark.parametrize(
    ("members", "code"),
    [
        ({"moves": None}, "syntax"),
        ({"moves": "c3 d4"}, "syntax"),
        ({"moves": ["c3 d4"]}, "syntax"),
        ({"moves": [7]}, "syntax"),
        ({"moves": ["c3", "c3"]}, "occupied-square"),
        ({"moves": [{"notation": "c3", "position": "6/6/6/6/6/6 g 0 0"}]}, "position-mismatch"),
        ({"moves": ["c3", {"notation": "d4", "boops": []}]}, "position-mismatch"),
        ({"moves": [{"notation": "c3", "color": "gray"}]}, "position-mismatch"),
        ({"moves": [{"notation": "c3!", "mark": "?"}]}, "position-mismatch"),
        ({"moves": [{"notation": "c3", "clock": float("nan")}]}, "syntax"),
        ({"moves": [{"notation": "c3", "eval": {"score": 1, "win_in": 1}}]}, "syntax"),
        ({"moves": [{"notation": "c3", "variations": [{"moves": ["Cc3"]}]}]}, "no-such-piece"),
        ({"winner": "gray"}, "result-mismatch"),
        ({"termination": "all-eight"}, "result-mismatch"),
        ({"result": "0-0", "tags": {"Result": "1-0"}}, "result-mismatch"),
        ({"orange": "Ana", "tags": {"Orange": "Bo"}}, "duplicate-tag"),
        ({"rules": "instant-win", "tags": {"Rules": "kittens"}}, "duplicate-tag"),
        ({"tags": {"two words": "x"}}, "bad-tag"),
        ({"first_number": 3}, "wrong-move-number"),
        ({"version": 2, "moves": 5}, "newer-format"),
        ({"preface": ["\ud800"]}, "unreadable"),
        ({"elo": 1}, "unknown-key"),
    ],
)
def test_what_json_says_is_checked(members, code):
    assert codes(json.dumps({"moves": ["c3"]} | members)) == [code]


def test_a_key_given_twice_is_not_silently_dropped():
    assert codes('{"moves": ["c3"], "moves": ["d4"]}') == ["duplicate-tag"]


def test_a_newer_envelope_is_refused():
    assert codes('{"format": "boop", "version": 2, "games": [{"moves": []}]}') == ["newer-format"]


def test_errors_point_into_the_json():
    (found,) = read('[{"moves": []},\n {"moves": [\n  "c3",\n  {"notation": "c3"}]}]')[1]
    assert (found.game, found.line, found.column) == (2, 4, 16)


@pytest.mark.parametrize(
    "bad", ['{"moves": ["c3", "d', '{"moves": ["c3",', "oops", '{"moves": [],}']
)
def test_a_broken_line_leaves_its_neighbours(bad):
    games, diagnostics = read(f'{{"moves": ["a1"]}}\n{bad}\n{{"moves": ["f6"]}}\n')
    assert list(map(notation, games)) == [["a1"], ["f6"]]
    assert [(found.code, found.line) for found in diagnostics] == [("syntax", 2)]


def test_a_file_cut_anywhere_is_an_error():
    whole = boop.dumps(boop.loads("c3 *\n\n1. d4"), "json").rstrip()
    assert all(codes(whole[:end]) for end in range(1, len(whole), 7))
    assert codes(whole[:-1]) == codes(whole[:-2]) == ["syntax"]


@pytest.mark.parametrize(("value", "written"), [(0.3, "0.30"), ("-2", "-2.00"), (0, "0.00")])
def test_a_bare_eval_is_a_score(value, written):
    inner = {"moves": [{"notation": "a1", "eval": value}]}
    move = {"notation": "c3", "eval": value, "variations": [inner]}
    text = boop.dumps(one_game(json.dumps({"moves": [move]})))
    assert f"1. c3 {{[%eval {written}]}} (1. a1 {{[%eval {written}]}})" in text


@pytest.mark.parametrize("value", [True, "good", [0.3], 1e300, float("nan")])
def test_an_eval_that_is_no_score_is_refused(value):
    _, (error,) = read(json.dumps({"moves": [{"notation": "c3", "eval": value}]}))
    assert (error.code, error.column) == ("syntax", 39)
    assert "such as 0.3" in error.message


def test_a_move_with_wrong_keys_is_told_the_right_ones():
    _, (*_, error) = read('{"moves": [{"move": "c3"}]}')
    assert error.message == 'The key "notation" is missing.'
    _, (warning,) = read('{"moves": [{"notation": "c3", "score": 0.3}]}')
    assert warning.hint.endswith("clock and eval")


def test_numbers_from_numpy_are_taken_as_notes():
    game = boop.Game().play("c3", evaluation=np.float32(0.5), clock=np.int64(61))
    assert "c3 {[%eval 0.50] [%clk 0:01:01]}" in boop.dumps(game)
