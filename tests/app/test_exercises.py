"""The lessons and puzzles that come with the app, held to the rules and to the engine."""

import json
import random
from collections import Counter

import pytest

import boopnotation as boop
from boopnotation.analysis import tactics
from boopnotation.analysis.searcher import ALL, Searcher
from boopnotation.engine.position import state_of
from boopnotation.record.line import state_after
from boopnotation.record.review import themes
from tests.support import ROOT

LESSONS = json.loads((ROOT / "web/app/lessons.json").read_bytes())["lessons"]
PUZZLES = json.loads((ROOT / "web/app/puzzles.json").read_bytes())["puzzles"]


def in_middle(ply):
    return ply.move.square in ("c3", "c4", "d3", "d4")


def off(count):
    return lambda ply: len(tactics.booped_off(ply, boop.Color.GRAY)) == count


def boops_into_no_line(ply):
    return any(one.color == "gray" for one in ply.boops) and not tactics.win_or_graduation(
        state_after(ply)
    )


# What each step of a lesson asks for.
ASKED = {
    "middle": [in_middle, lambda ply: in_middle(ply) and ply.boops],
    "off": [off(1), off(2)],
    "rows": [tactics.wins_or_graduates] * 2,
    "threats": [tactics.stopped_threat] * 2,
    "landing": [boops_into_no_line, tactics.stopped_threat],
    "unstoppable": [tactics.threat_after, tactics.is_unstoppable],
    "cats": [tactics.stopped_threat, tactics.wins],
}


def state_in(exercise):
    return state_of(boop.Position.parse(exercise["position"]))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson["name"])
def test_a_lesson_accepts_all_that_it_asks_for_and_shows_a_move_that_the_engine_likes(lesson):
    for step, is_asked in zip(lesson["steps"], ASKED[lesson["name"]], strict=True):
        fitting = filter(is_asked, tactics.replies(state_in(step)))
        assert sorted(step["answers"]) == sorted(str(ply.move) for ply in fitting)
        ranking = Searcher(boop.Rules.INSTANT_WIN).rank(state_in(step), 6, ALL, sure=3).best
        chances = {str(move): score.chance for (move, _), score in ranking}
        assert chances[step["answers"][0]] > max(chances.values()) - 5
    assert sum(one["theme"] == lesson["theme"] for one in PUZZLES) >= 10


def test_there_are_about_a_thousand_puzzles_of_every_theme_from_easy_to_hard():
    counts = Counter(puzzle["theme"] for puzzle in PUZZLES)
    assert len({puzzle["position"] for puzzle in PUZZLES}) == counts.total() > 900
    assert counts.keys() == themes().keys() and min(counts.values()) >= 10
    assert {round(puzzle["difficulty"]) for puzzle in PUZZLES} >= set(range(2, 15))


def test_every_puzzle_is_legal_and_its_line_ends_at_its_point():
    for puzzle in PUZZLES:
        start = boop.Game().with_tags(Position=puzzle["position"])
        assert set(puzzle["answers"]) <= set(map(str, start.position.legal_moves()))
        assert puzzle["line"][0] == puzzle["answers"][0]
        assert all(start.position.piece_at(square) for square in puzzle["cause"])
        for move in puzzle["line"]:
            start = start.play(move)
        if puzzle["theme"] in ("missed-win", "missed-forced-win"):
            assert start.winner == start.start.turn
        if puzzle["theme"] == "missed-win":
            winning = filter(tactics.wins, tactics.replies(state_in(puzzle)))
            assert set(puzzle["answers"]) == {str(ply.move) for ply in winning}


def test_another_search_finds_no_good_move_that_a_puzzle_refuses():
    for puzzle in random.Random(0).sample(
        [one for one in PUZZLES if one["theme"] != "missed-win"], 25
    ):
        count = len(puzzle["answers"]) + 1
        ranking = Searcher(boop.Rules.INSTANT_WIN).rank(state_in(puzzle), 11, count, sure=5).best
        good = [move for (move, _), score in ranking if score.chance > ranking[0][1].chance - 5]
        assert set(map(str, good)) <= set(puzzle["answers"]), puzzle
