import json

import pytest

import boopnotation as boop
from tests.support import SHORT_GAME, codes, one_game, read

MIB = 1 << 20


def endless_moves(count):
    return (["a1", "b1", "a1", "a2"] * count)[:count]


def nested(depth):
    return "c3 " + "(c3 " * depth + ")" * depth


@pytest.mark.parametrize("to", ["boop", "json", "csv"])
def test_the_deepest_game_survives_every_format(to):
    game = one_game(nested(200))
    assert one_game(boop.dumps(game, to)) == game
    assert game.transform("rotate-180").transform("rotate-180").with_tags() == game


@pytest.mark.parametrize("to", ["boop", "jsonl", "csv"])
def test_the_longest_game_survives_every_format(to):
    game = one_game(" ".join(endless_moves(20_000)))
    assert one_game(boop.dumps(game, to)) == game
    with pytest.raises(boop.RecordError, match="20,000"):
        game.play("f6")


@pytest.mark.parametrize("to", ["boop", "jsonl", "csv"])
def test_the_largest_comment_survives_every_format(to):
    game = one_game("{" + '"' * (4 * MIB - 100) + "} c3")
    assert one_game(boop.dumps(game, to)) == game


def nested_json(depth):
    return (
        '{"moves": [{"notation": "c3", "variations": [' * depth + '{"moves": []}' + "]}]}" * depth
    )


TOO_LARGE = {
    "depth": (nested(201), SHORT_GAME),
    "moves": (" ".join(endless_moves(20_001)), SHORT_GAME),
    "comment": ("c3 {" + "é" * (2 * MIB + 1) + "}", SHORT_GAME),
    "long comment": ("c3 {" + "x" * 9 * MIB + "}", SHORT_GAME),
    "variations": ("c3 " + "()" * 40_001, SHORT_GAME),
    "tag": ('[Event "' + "x" * (5 * MIB) + '"]\n\n1. c3 *', SHORT_GAME),
    "json depth": (nested_json(201), '{"moves": []}'),
    "json brackets": (nested_json(5000), '{"moves": []}'),
    "json moves": (json.dumps({"moves": endless_moves(20_001)}), '{"moves": []}'),
    "json size": (json.dumps({"moves": [], "event": "x" * 33 * MIB}), '{"moves": []}'),
    "csv cell": ("Orange,Result\n" + "x" * 5 * MIB + ",*", "Ana,*"),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_past_a_limit_one_game_is_refused(name):
    games, diagnostics = read("\n\n".join(TOO_LARGE[name]))
    assert (len(games), [found.code for found in diagnostics]) == (1, ["too-large"])


def test_an_unclosed_comment_in_a_large_file_costs_only_its_game():
    large = f'[Event "{"x" * MIB}"]\n\n1. c3 *\n\n'
    games, diagnostics = read("1. c3 {oops\n\n" + large * 9)
    assert (len(games), [found.code for found in diagnostics]) == (9, ["unclosed-comment"])


def test_a_score_sheet_has_the_same_limit():
    moves = endless_moves(20_002)
    rows = "".join(f"{one},{other}\n" for one, other in zip(moves[::2], moves[1::2], strict=True))
    assert codes(f"Orange,Gray\n{rows}") == ["too-large"]


def test_what_could_not_be_read_back_is_not_written():
    game = one_game("{" + "\\a" * (3 * MIB // 2) + "}c3")
    for to in ("boop", "csv"):
        with pytest.raises(boop.RecordError, match="4 MiB"):
            boop.dumps(game, to)
