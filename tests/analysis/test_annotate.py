import dataclasses
import io
import itertools
import json
import math
import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boopnotation as boop
from boopnotation.analysis.reviewing import mark_for
from boopnotation.analysis.searcher import Searcher
from boopnotation.engine.position import state_of
from boopnotation.findings.analysis import log_odds_per_cat
from boopnotation.record import limits
from boopnotation.record.review import commands_in
from tests.strategies import annotated_games
from tests.support import EXAMPLES, ROOT, RULES, SHORT_GAME, notation, one_game, random_game, run

FINAL = next(boop.read(ROOT / "examples/tournament/final.boop"))


def facts(position, moves, rules="instant-win"):
    game = one_game(f'[Rules "{rules}"] [Position "{position}"] {moves}')
    return " ".join(without_sums(boop.annotate(game, facts_only=True).plies[-1].comments))


def without_sums(comments):
    return tuple(re.sub(r"\[%sum [^]]*\] ", "", comment) for comment in comments)


@pytest.mark.parametrize(
    ("position", "moves", "said"),
    [
        ("6/6/6/6/6/Oo4 o 0 0", "c1", ""),
        ("6/6/6/6/6/Gg4 o 1 0", "Cb2", "Boops 1 gray cat and 1 gray kitten off the bed. [%auto]"),
        ("6/6/6/6/6/g5 o 0 0", "b2", ""),
        ("6/6/6/6/6/OO4 o 1 0", "f6", "Misses a win with Cc1#. [%auto]"),
        ("6/6/6/6/6/O5 o 1 0", "f6", ""),
        ("6/6/6/6/6/O1g3 o 2 0", "f6", ""),
        ("6/6/6/6/6/o1g3 o 0 0", "f6", ""),
        ("6/6/6/6/6/go4 o 0 0", "c1", "Threatens to graduate with d1=b1-d1. [%auto]"),
        (
            "O4O/6/O4O/6/6/2O2O o 2 0",
            "Ca1",
            "Threatens to win with Cc3#, by having all eight cats on the bed. [%auto]",
        ),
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
    text = """[Position "6/6/6/6/6/GG4 o 3 1"] {Mine.} {Lets a forced win slip. [%auto]}
        1. f6! {Also mine. [%clk 0:01:00] [%eval 9.99]} (1. a6 {And this.}) ({[%auto]} 1. b6)
        1... Cc1? {Better was Cd1. [%auto mark]}"""
    game = boop.annotate(one_game(text), depth=2)
    first, second = game.plies
    assert (game.preface[0], first.comments[0], first.mark, first.clock) == (
        "Mine.",
        "Also mine.",
        "!",
        60,
    )
    assert first.variations[0] == one_game(text).plies[0].variations[0]
    assert (len(first.variations), second.mark, second.comments) == (3, None, ())
    assert not any(old in boop.dumps(game) for old in ("slip.", "9.99", "1. b6"))


@settings(max_examples=15)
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
    line, *others = again.plies[0].variations
    assert len(others) == (not facts_only)  # the refutation
    assert line.plies[0] == noted.ply
    assert without_sums(line.preface) == (() if facts_only else ("Better: [%better-line] [%auto]",))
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


@pytest.fixture(scope="module")
def final():
    """From just before Orange goes wrong, which is all that these tests need."""
    whole = next(boop.read(EXAMPLES / "tournament" / "final.boop"))
    moves = " ".join(str(ply.move) for ply in whole.plies[28:])
    return boop.annotate(one_game(f'[Position "{whole.position_at(28)}"] 15. {moves}'))


def test_hindsight_finds_the_move_that_lost(final):
    loser = final.plies[0]
    assert (loser.mark, final.review.turning_point, final.review.orange.blunders) == ("??", 1, 1)
    assert "Gray can answer with a cat on d5" in loser.comments[0]
    assert loser.evaluation.win_in == -5
    assert all(ply.evaluation.win_in < 0 for ply in final.plies[:-1])
    better, refutation = loser.variations
    assert better.plies[0].move != loser.move == refutation.plies[0].move
    assert refutation.plies[-1].removals or refutation.plies[-1].position.winner == "gray"


def test_the_review_is_data_in_json_too(final):
    review = json.loads(boop.dumps(final, to="jsonl"))["review"]
    assert review == dataclasses.asdict(final.review)
    assert boop.loads(boop.dumps(final, to="json")) == [final]
    plain = json.loads(boop.dumps(boop.Game(), to="jsonl"))["review"]
    assert (boop.Game().review, plain["gray"]["accuracy"], plain["turning_point"]) == (None,) * 3


def chance_of(ply, color):
    evaluation = ply.evaluation
    if not evaluation:
        return 100 * (ply.position.winner == color)
    chance = 100 / (1 + math.exp(-log_odds_per_cat(ply.position.rules) * (evaluation.score or 0)))
    orange = 100 * (evaluation.win_in > 0) if evaluation.win_in else chance
    return orange if color == "orange" else 100 - orange


@pytest.mark.parametrize("rules", RULES)
def test_marks_agree_with_evaluations(rules):
    game = boop.annotate(random_game(1, rules, plies=90), depth=3)
    assert any(ply.mark for ply in game.plies)
    for before, ply in itertools.pairwise(game.plies):
        loss = chance_of(before, ply.color) - chance_of(ply, ply.color)
        mark = None if ply.mark == "!" else ply.mark
        if "[%theme missed-win]" in "".join(ply.comments):
            loss = max(loss, 10.5)
        assert loss > -1e-9 and mark in {mark_for(loss - 0.1), mark_for(loss + 0.1)}


def test_turning_the_bed_turns_our_notes_and_no_others():
    text = '[Orange "a1"] [Position "6/6/6/6/6/GG4 o 3 1"] f6 {Why f6?} Cc1'
    turned = boop.annotate(one_game(text), depth=3).transform("rotate-180")
    assert turned.plies[0].comments[0] == "Why f6?" and turned.preface[0].startswith("a1 (Orange)")
    assert "a cat on d6, which makes three in a row with f6 and e6" in turned.plies[0].comments[1]
    assert commands_in(turned.plies[0].comments[1])["cause"] == ["f6", "e6"]
    assert turned.review.turning_point == 1


def test_a_persons_evaluation_stays_until_it_is_asked_to_go():
    once = boop.annotate(one_game("1. c3 {[%eval 9.99]} d4"), depth=2)
    stale = once.at(2).with_notes(evaluation=boop.Evaluation(score=7.0)).game
    twice = boop.annotate(one_game(boop.dumps(stale)), depth=2)
    plain = boop.annotate(twice, facts_only=True)
    assert [game.plies[0].evaluation.score for game in (once, twice, plain)] == [9.99] * 3
    assert (twice, plain.plies[1].evaluation) == (once, None)
    replaced = boop.annotate(twice, depth=2, replace_evaluations=True)
    assert replaced == boop.annotate(one_game("1. c3 d4"), depth=2)


def test_progress_moves_within_one_game(record):
    told = []
    boop.annotate_all(record, io.StringIO(), depth=4, on_progress=lambda *now: told.append(now))
    assert len({share for games, share in told if not games}) > 10 and told == sorted(told)


def test_the_only_good_move_is_noticed_unless_it_is_obvious():
    game = one_game('[Position "2G3/6/g3O1/1OG3/o1O3/oG3O g 2 4"] Cb4')
    once = boop.annotate(game)
    assert (once.plies[0].mark, commands_in(once.plies[0].comments[0])) == ("!", {"only": []})
    assert boop.annotate(once, facts_only=True).plies[0].mark is None
    changed = one_game(boop.dumps(once).replace("Cb4!", "Cb4?"))
    assert boop.annotate(changed).plies[0].mark == "?"
    assert boop.annotate(one_game('[Position "6/6/6/6/6/GG4 o 0 1"] c1')).plies[0].mark is None


def test_a_mark_that_was_softened_in_the_text_is_kept():
    softened = one_game(
        boop.dumps(boop.annotate(one_game(BLUNDER), depth=3)).replace("f6??", "f6?")
    )
    assert boop.annotate(softened, depth=3).plies[0].mark == "?"


def test_a_missed_win_in_one_is_marked_though_the_win_stays():
    game = boop.annotate(one_game('[Position "6/6/6/6/6/GG4 g 0 3"] 1... f6 2. f3 Cc1#'))
    (note,) = without_sums(game.plies[0].comments)
    assert (game.plies[0].mark, game.review.gray.mistakes, game.review.gray.accuracy) == (
        "?",
        1,
        80,
    )
    assert note.startswith("Missed win. A cat on c1 makes three in a row with a1 and b1, and wins.")
    assert "[%theme missed-win]" in note and "[%lesson Gray missed-win]" in game.preface[-1]


def test_the_turning_point_is_a_win_in_one_that_the_loser_threw_away():
    game = one_game('[Position "GG4/6/6/6/6/OO4 o 3 3"] Cb5 Cb2')
    while game.result == "*":
        game = game.play(boop.choose_move(game, level=5 if len(game.plies) % 2 else 1, seed=1))
    game = boop.annotate(game, depth=4)
    assert game.winner == "gray" and game.review.orange.blunders > 1
    assert "missed-win" in game.plies[0].comments[-1] and game.review.turning_point == 1


def test_a_row_that_is_left_standing_is_named_though_the_better_move_attacks():
    (ply,) = boop.annotate(one_game('[Position "6/1g1o2/5o/ogg3/2o1g1/g5 o 0 0"] e5')).plies
    assert ply.comments[0].startswith("Ignored threat. Gray can answer with d3, which makes three")


def test_a_slower_win_is_told(final):
    assert re.search(r"would win in 2\.", final.plies[7].comments[0]) and not final.plies[7].mark


@pytest.mark.parametrize("seed", range(2))
def test_each_win_in_up_to_three_is_shown_though_nobody_saw_it(seed):
    game, prover = (
        boop.annotate(random_game(seed, plies=70), depth=5),
        Searcher(boop.Rules("instant-win")),
    )
    shown = [
        bool(ply.evaluation.win_in)
        for ply in game.plies[:-1]
        if any(prover.is_decided(state_of(ply.position), plies) for plies in (5, 6))
    ]
    assert shown and all(shown)


@pytest.mark.parametrize(
    ("position", "among"),
    [("GG4/6/6/6/6/1OO3 o 3 1", {"Ca1#", "Cd1#"}), ("GG4/6/6/6/6/6 o 3 1", {"Ca5", "Cb5"})],
)
def test_a_better_line_names_the_other_moves_that_would_do(position, among):
    game = one_game(f'[Position "{position}"] f3 Cc6')
    better = boop.annotate(game, depth=2).plies[0].variations[0].plies[0]
    named = {str(better.move), *commands_in(better.comments[0])["better"]}
    assert among <= named
    for move in named:
        assert not any(reply.ends_game for reply in game.start.play(move).legal_moves())


@pytest.mark.parametrize("preface", ["Better:", "Mine: [%better-line]"])
def test_a_line_of_ours_that_a_person_has_taken_over_is_not_written_again(preface):
    game = boop.annotate(one_game('[Position "6/6/6/6/6/GG4 o 3 1"] f6 Cc1'), depth=2)
    taken = one_game(re.sub(r"Better: [^}]*", preface, boop.dumps(game)))
    lines = boop.annotate(taken, depth=2).plies[0].variations
    prefaces = [without_sums(line.preface) for line in lines]
    assert prefaces == [(preface,), ("Refutation: [%refutation] [%auto]",)]


def test_a_review_is_read_from_its_commands_whatever_its_words():
    game = boop.annotate(FINAL.with_tags(Gray="[%review Orange 1 2 3 4]"), depth=3)
    reworded = one_game(re.sub(r"\{[A-Z\[][^{}]*?\. (?=\[%)", "{Anders. ", boop.dumps(game)))
    assert "accuracy" not in boop.dumps(reworded) and "chances" not in boop.dumps(reworded)
    assert reworded.review == game.review
    assert game.review.turning_point and game.review.orange.accuracy > 1


def test_a_review_in_the_words_of_version_1_1_is_read_and_replaced():
    (old,) = boop.read(ROOT / "tests/released/1.1/review.boop")
    new = boop.annotate(FINAL, depth=3)
    assert "[%review" not in boop.dumps(old)
    assert dataclasses.astuple(old.review)[::2] == ((85, 1, 1, 1), 25)
    assert boop.annotate(old, depth=3) == new


def test_a_review_without_checksums_is_replaced_whole():
    for old in boop.read(ROOT / "tests/released/1.2/review.boop"):
        moves = " ".join(notation(old))
        plain = one_game(moves if old.rules == "instant-win" else f"Rules: {old.rules}\n{moves}")
        assert boop.annotate(old, depth=2) == boop.annotate(plain.with_tags(**old.tags), depth=2)


@pytest.mark.parametrize(
    ("old", "kept"),
    [
        ("Better was c3. I was in a hurry. [%better c3] [%auto]", "I was in a hurry."),
        ("Ouch! Lets a forced\nwin slip. [%auto] Never again", "Ouch! Never again"),
        ("Better was c3, says Bo. [%auto]", "Better was c3, says Bo."),
        ("I think better was c3. [%auto]", "I think better was c3."),
        (
            "No longer fits: 2. a1? {Better was c3. [%auto mark]} 2... f6",
            "No longer fits: 2. a1? {Better was c3.} 2... f6",
        ),
    ],
)
def test_what_a_person_added_to_a_note_without_a_checksum_is_kept(old, kept):
    game = boop.Game().play("c3", comment=old)
    assert boop.annotate(game, facts_only=True).plies[0].comments == (kept,)


@pytest.mark.parametrize("turn", ["identity", "rotate-90"])
@pytest.mark.parametrize("where", [r"\{", r"(?= \[%sum)", r"(?=\})", r"\{\w+"])
def test_words_added_anywhere_in_any_of_our_notes_are_kept(where, turn):
    text, numbers = boop.dumps(boop.annotate(one_game(SHORT_GAME), depth=3)), itertools.count()
    edited = one_game(re.sub(where, lambda found: f"{found[0]} mine{next(numbers)}a1 ", text))
    again = boop.annotate(edited.transform(turn), depth=3)
    count = next(numbers)
    assert count > 10 and all(boop.dumps(again).count(f"mine{n}a1") == 1 for n in range(count))
    assert boop.annotate(again, depth=3) == again


def test_moves_added_to_our_line_are_kept():
    once = boop.annotate(one_game(BLUNDER), depth=3)
    node = once.at(0).children[1]
    while node.children:
        node = node.children[0]
    longer = node.play(node.position.legal_moves()[0]).game
    again = boop.annotate(longer, depth=3)
    assert again.plies[0].variations[0].plies == longer.plies[0].variations[0].plies
    assert boop.annotate(again, depth=3) == again


@pytest.mark.parametrize("to", ["boop", "json", "csv"])
@pytest.mark.parametrize("turn", ["rotate-90", "flip-files"])
def test_our_notes_stay_ours_when_they_are_turned_converted_or_wrapped(turn, to):
    game = one_game(SHORT_GAME)
    text = boop.dumps(boop.annotate(game, depth=3).transform(turn), to)
    stored = one_game(text.replace("'s ", "'s\n") if to == "boop" else text)
    assert boop.annotate(stored, facts_only=True) == boop.annotate(
        game.transform(turn), facts_only=True
    )


def test_a_game_whose_review_could_not_be_written_is_refused_before_any_search(monkeypatch):
    monkeypatch.setattr("boopnotation.analysis.annotating.judge_game", None)
    wordy = boop.Game().play("c3", comment="x" * (limits.MAX_TEXT - 100))
    found = []
    monkeypatch.setattr(limits, "MAX_MOVES", 100)
    for game in (wordy, one_game(SHORT_GAME)):
        with pytest.raises(boop.RecordError, match="too large to review"):
            boop.annotate(game)
        boop.annotate_all(game, io.StringIO(), on_diagnostic=found.append)
    assert [one.code for one in found] == ["too-large"] * 2


def test_people_see_no_command():
    game = boop.annotate(one_game(SHORT_GAME), depth=3)
    assert "[%better " in boop.dumps(game)
    assert "[%" not in boop.replay(game).replace("[%eval", "") + boop.dumps(game, "moves-csv")
