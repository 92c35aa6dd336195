import io
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boopnotation as boop
from tests.strategies import annotated_games
from tests.support import EXAMPLES, SHORT_GAME, one_game, run


def facts(position, moves, rules="instant-win"):
    game = one_game(f'[Rules "{rules}"] [Position "{position}"] {moves}')
    return " ".join(boop.annotate(game, facts_only=True).plies[-1].comments)


@pytest.mark.parametrize(
    ("position", "moves", "said"),
    [
        ("6/6/6/6/6/Oo4 o 0 0", "c1", "Graduates 2 kittens. [%auto]"),
        ("6/6/6/6/6/Gg4 o 1 0", "Cb2", "Boops 1 gray cat and 1 gray kitten off the bed. [%auto]"),
        ("6/6/6/6/6/g5 o 0 0", "b2", ""),
        ("6/6/6/6/6/OO4 o 1 0", "f6", "Misses a win with Cc1#. [%auto]"),
        ("6/6/6/6/6/O5 o 1 0", "f6", ""),
        ("6/6/6/6/6/O1g3 o 2 0", "f6", ""),
        ("6/6/6/6/6/GG4 o 0 1", "f6", "Lets Gray win with Cc1#. [%auto]"),
        ("6/6/6/6/6/GG4 o 0 1", "c1", "The only move that does not lose at once. [%auto]"),
        ("6/6/6/6/2G3/GG4 o 1 0", "Cc3", "Leaves Gray with a winning line. [%auto]"),
    ],
)
def test_facts(position, moves, said):
    assert facts(position, moves) == said


def test_a_threat():
    assert facts("6/6/6/6/6/go4 o 0 0", "c1", "kittens") == "Threatens to win with d1#. [%auto]"


def test_a_blunder_gets_a_mark_a_better_line_and_the_turning_point():
    game = boop.annotate(one_game('[Position "6/6/6/6/6/GG4 o 3 1"] f6 Cc1'), depth=3)
    blunder, win = game.plies
    assert (blunder.mark, blunder.evaluation, win.evaluation) == (
        "??",
        boop.Evaluation(win_in=-1),
        None,
    )
    assert blunder.variations[0].plies[0].move != blunder.move
    assert "1 blunder" in game.preface[0] and "accuracy 100%" in game.preface[1]
    assert game.preface[2].startswith("Turning point: 1. f6,")


def test_peoples_notes_are_kept_and_a_programs_are_replaced():
    text = """[Position "6/6/6/6/6/GG4 o 3 1"] {Mine.} {Old. [%auto]}
        1. f6! {Also mine. [%clk 0:01:00] [%eval 9.99]} (1. a6 {And this.}) ({[%auto]} 1. b6)
        1... Cc1? {Old. [%auto mark]}"""
    game = boop.annotate(one_game(text), depth=2)
    first, second = game.plies
    assert (game.preface[0], first.comments[0], first.mark, first.clock) == (
        "Mine.",
        "Also mine.",
        "!",
        60,
    )
    assert first.variations[0] == one_game(text).plies[0].variations[0]
    assert (len(first.variations), second.mark, second.comments) == (2, None, ())
    assert not any(old in boop.dumps(game) for old in ("Old.", "9.99", "1. b6"))


@settings(max_examples=25)
@given(annotated_games(), st.booleans())
def test_twice_equals_once_and_what_is_written_is_legal(game, facts_only):
    once = boop.annotate(game, depth=2, facts_only=facts_only)
    assert boop.annotate(one_game(boop.dumps(once)), depth=2, facts_only=facts_only) == once


def test_a_time_evaluates_every_move():
    game = boop.annotate(one_game(SHORT_GAME), time=0.01)
    assert all(ply.evaluation for ply in game.plies[:-1])


def test_many_games_on_all_cores_in_any_format():
    path = EXAMPLES / "features.boop"
    done = run("annotate", path, "--depth", 3, "--to", "json", "--jobs", 2)
    assert list(boop.read(io.StringIO(done.stdout))) == [
        boop.annotate(g, depth=3) for g in boop.read(path)
    ]


BLUNDER = '[Position "6/6/6/6/6/GG4 o 3 1"] f6 Cc1'


@pytest.mark.parametrize("notes", [{"comments": ["I saw this!"]}, {"mark": "!"}, {"clock": 9}])
@pytest.mark.parametrize("facts_only", [False, True])
def test_what_a_person_wrote_in_our_better_line_is_kept(notes, facts_only):
    noted = boop.annotate(one_game(BLUNDER), depth=3).at(0).children[1].with_notes(**notes)
    again = boop.annotate(noted.game, depth=3, facts_only=facts_only)
    (line,) = again.plies[0].variations
    assert line.plies[0] == noted.ply
    assert line.preface == (() if facts_only else ("Better: [%auto]",))
    assert boop.annotate(again, depth=3, facts_only=facts_only) == again


def test_a_mark_that_a_person_changed_is_theirs():
    once = boop.annotate(one_game(BLUNDER), depth=3)
    changed = [
        once.at(1).with_notes(mark="?").game,
        one_game(boop.dumps(once).replace("f6??", "f6!?")),
    ]
    assert [boop.annotate(game, depth=3).plies[0].mark for game in changed] == ["?", "!?"]


def test_a_plain_script_can_annotate_where_processes_are_spawned(tmp_path):
    script = tmp_path / "review.py"
    script.write_text(
        "import multiprocessing, sys, boopnotation as boop\n"
        "multiprocessing.set_start_method('spawn', force=True)\n"
        "boop.annotate_all(sys.argv[1], sys.stdout, facts_only=True)\n"
    )
    command = [sys.executable, script, EXAMPLES / "tournament" / "final.boop"]
    assert b"[%auto]" in subprocess.run(command, capture_output=True, check=True).stdout
