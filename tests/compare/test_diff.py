import io
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import boopnotation as boop
from boopnotation.engine.symmetry import inverse
from tests.strategies import annotated_games, plain_games, symmetries
from tests.support import SHORT_GAME, notation, one_game, random_game, run

GAME = random_game(1, plies=50)
MOVES = notation(GAME)


def diff(a, b, **options):
    return boop.diff(io.StringIO(a), io.StringIO(b), **options)


def changes(game):
    return [(one.kind, one.ply_a, one.ply_b, one.a, one.b) for one in game.moves]


@given(annotated_games() | plain_games, symmetries, st.sampled_from(["boop", "json", "csv"]))
def test_a_game_equals_itself_in_every_orientation_and_format(game, symmetry, to):
    turned = game.transform(symmetry)
    report = diff(boop.dumps(game), boop.dumps(turned, to))
    assert report.same
    assert notation(turned.transform(report.games[0].transform)) == notation(game)
    assert diff(boop.dumps(game), boop.dumps(game, to), exact=True).same


@given(plain_games, symmetries, st.integers())
def test_swapping_a_and_b_mirrors_the_report(game, symmetry, seed):
    chance = random.Random(seed)
    a, b = notation(game), notation(game.transform(symmetry))
    for sheet in chance.choices([a, b], k=4):
        at = chance.randint(0, len(sheet))
        sheet[at : at + chance.randint(0, 1)] = chance.choice([[], ["c3"], ["Ca2"], ["g7"]])
    a, b = (" ".join([*sheet, "*"]) for sheet in (a, b))
    (there,), (back,) = diff(a, b).games, diff(b, a).games
    kinds = {"changed": "changed", "only-a": "only-b", "only-b": "only-a"}
    assert [(kinds[kind], two, one) for kind, one, two, *_ in changes(there)] == [
        change[:3] for change in changes(back)
    ]
    assert (there.same, there.first_difference) == (back.same, back.first_difference)
    assert there.transform == inverse(back.transform) or there.same


def test_a_skipped_or_doubled_move_is_one_difference():
    turned = notation(GAME.transform("rotate-90"))
    (skipped,) = diff(" ".join(MOVES), " ".join(turned[:16] + turned[17:])).games
    assert changes(skipped) == [("only-a", 17, None, MOVES[16], None)]
    assert (skipped.transform, skipped.first_difference) == ("rotate-270", 17)
    (doubled,) = diff(" ".join(MOVES), " ".join(MOVES[:5] + MOVES[4:])).games
    assert changes(doubled) == [("only-b", None, 6, None, MOVES[4])]
    assert (doubled.error_a, doubled.error_b.code) == (None, "occupied-square")


def test_what_a_faulty_sheet_leaves_out_is_no_difference():
    (game,) = diff(SHORT_GAME, "D2 d2 c3 c4 b3 c3 Cd4 d3 c3 b4 Cc5 c3 Cb6 1-0").games
    assert changes(game) == [("changed", 2, 2, "d3", "d2")]


@pytest.mark.parametrize("typo", ["dd3", "3d", "d", "d?"])
def test_a_mistyped_move_is_one_difference(typo):
    moves = notation(one_game(SHORT_GAME))
    moves[7] = typo
    rows = "".join(f"{','.join(moves[at : at + 2])}\n" for at in range(0, len(moves), 2))
    text = SHORT_GAME.replace("Cd4 d3", f"Cd4 {typo}")
    for faulty in (text, json.dumps({"moves": moves}), f"Orange,Gray\n{rows}"):
        (game,) = diff(faulty, SHORT_GAME).games
        assert (changes(game), game.error_a.code) == ([("changed", 8, 8, typo, "d3")], "syntax")
        (report,) = boop.repair(io.StringIO(faulty), one_game(SHORT_GAME))
        ply = report.candidates[0].game.plies[7]
        assert (report.status, str(ply.move), ply.mark) == ("repaired", "d3", None)


def test_whether_the_games_come_back_together():
    assert diff("c4 f6 a1 b2 e3", "c4 f6 b1 b2 e3").games[0].rejoins == 4
    assert diff("c4 f6 a1 d1 e3", "c4 f6 b1 d1 e3").games[0].rejoins is None


def test_what_counts_and_what_counts_only_when_exact():
    for other in ('[Round "2"] c3 a1', "c3! a1", "{x} c3 a1", "c3 a1 (b1)", "d4 f6"):
        assert diff("c3 a1", other).same
        assert not diff("c3 a1", other, exact=True).same
    for other in ("c3 a1 0-0", '[Rules "own-turn"] c3 a1', '[First "Gray"] c3 a1', "c3 a1 a2 zzz"):
        assert not diff("c3 a1", other).same
    assert not diff('[Orange "Ana"] 1-0', '[Orange "Bo"] 1-0').same


def test_games_are_paired_by_content_in_any_order():
    games = [random_game(seed) for seed in range(60)]
    texts = [
        " ".join(notation(game.transform("flip-files"))[: 99 if n % 2 else -1]) + " *"
        for n, game in enumerate(games)
    ]
    report = diff(boop.dumps(games[:-1]), "\n\n".join(texts[:0:-1]))
    assert [(game.a, game.b) for game in report.games] == [
        (1, None),
        *((number, 61 - number) for number in range(2, 60)),
        (None, 1),
    ]
    assert sum(game.same for game in report.games) == 29


def test_the_command(record, tmp_path):
    other = boop.dumps(one_game(SHORT_GAME).transform("rotate-180")).replace("2. d4 d3", "2. d4 d2")
    text = run("diff", record, "-", input=other)
    report = json.loads(run("diff", record, "-", "--json", input=other.replace("Bo", "B")).stdout)
    assert (text.returncode, run("diff", record, record).returncode) == (1, 0)
    assert "A: c4" in text.stdout.splitlines()[7] and "B: c5" in text.stdout.splitlines()[7]
    expected = {
        "a": 1,
        "b": 1,
        "legal_a": True,
        "legal_b": False,
        "transform": "rotate-180",
        "first_difference": 4,
        "moves": [{"kind": "changed", "ply_a": 4, "ply_b": 4, "a": "c4", "b": "c5"}],
        "tags": [{"name": "Gray", "a": "Bo", "b": "B"}],
    }
    assert {key: report["games"][0][key] for key in expected} == expected
