import io
import json
import random
import re
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boopnotation as boop
from boopnotation.compare import one_sheet
from tests.strategies import annotated_games
from tests.support import CASES, EXAMPLES, SHORT_GAME, notation, random_game, run

GAME = next(boop.read(EXAMPLES / "tournament" / "round3.boop"))
MOVES = notation(GAME)
TEXT = boop.dumps(GAME)


def repair(text, other=None, **options):
    (report,) = boop.repair(io.StringIO(text), other and io.StringIO(other), **options)
    return report


def slipped(right, wrong, text=TEXT):
    assert text.count(right) == 1
    return text.replace(right, wrong)


def spliced(at, length, *moves):
    return " ".join([*MOVES[:at], *moves, *MOVES[at + length :], GAME.result])


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        (slipped("10. Cc4", "10. Cb4"), [("changed", 19, "Cb4", "Cc4")]),
        (slipped("6. d3 e5", "6. c4 e5"), [("changed", 11, "c4", "d3")]),
        (slipped("17. c5 c3", "17. c5 g3"), [("changed", 34, "g3", "c3")]),
        (slipped("14. Cd5 Cc3", "14. Cd5 c3"), [("changed", 28, "c3", "Cc3")]),
        (slipped("=e3-e5", "=e2-e4"), [("changed", 24, "Cb4=e2-e4", "Cb4=e3-e5")]),
        (spliced(26, 1), [("inserted", 27, None, "Cd5")]),
        (spliced(20, 1, "f5", "f5"), [("deleted", 22, "f5", None)]),
        (
            spliced(30, 2, "Cc4", "Cb4"),
            [("changed", 31, "Cc4", "Cb4"), ("changed", 32, "Cb4", "Cc4")],
        ),
        (slipped("14. Cd5 Cc3", "14. Cd5"), [("inserted", 28, None, "Cc3")]),
        (slipped("15. e2", "51. e2"), [("changed", 29, "51. e2=e1-e3", "15. e2=e1-e3")]),
    ],
    ids=lambda value: value[0][0] if isinstance(value, list) else "",
)
def test_each_kind_of_slip_is_found(text, edits):
    best = repair(text).candidates[0]
    assert notation(best.game) == MOVES
    assert [(edit.kind, edit.ply, edit.written, edit.played) for edit in best.edits] == edits


def test_the_wrong_rule_set():
    best = repair('[Position "6/6/6/6/2G3/GG4 o 1 0"] Cc3 f6# 0-1').candidates[0]
    assert (best.edits[0].kind, best.game.tags["Rules"]) == ("rules", "own-turn")


def test_a_choice_that_nothing_settles_is_ambiguous():
    report = repair('[Position "6/6/6/6/6/oo1oo1 o 0 0"] c1 a6')
    assert report.status == "ambiguous"
    assert {notation(one.game)[0] for one in report.candidates} >= {
        "c1=a1-c1",
        "c1=b1-d1",
        "c1=c1-e1",
    }


def test_a_sole_fitting_choice_is_not_certain_if_a_slip_could_have_brought_it_about():
    report = repair('[Position "6/6/6/6/6/oo1oo1 o 0 0"] c1 a1')
    assert (report.status, notation(report.candidates[0].game)) == ("ambiguous", ["c1=a1-c1", "a1"])


def test_a_wrong_result_is_never_repaired_by_bending_a_move():
    assert repair(TEXT.replace("0-1", "1-0")).status != "repaired"


@pytest.mark.parametrize("seed", range(12))
def test_no_wrong_game_is_called_repaired_whatever_square_was_written(seed):
    chance, game = random.Random(seed), random_game(seed, plies=40)
    moves, at = notation(game), chance.randrange(len(game.plies))
    moves[at] = moves[at].replace(game.plies[at].move.square, chance.choice(MOVES[:12]), 1)
    report = repair(" ".join(moves))
    assert report.status != "unrepaired"
    if report.status == "repaired":
        assert notation(report.candidates[0].game) == notation(game)


def test_the_other_sheet_settles_several_slips():
    own = slipped("3. d3 d2", "3. d3 e2", slipped("10. Cc4", "10. Cb4"))
    other = notation(GAME.transform("rotate-180"))
    other[30:32] = other[31], other[30]
    report = repair(own, " ".join(other[:20] + other[21:]))
    assert (report.status, notation(report.candidates[0].game)) == ("repaired", MOVES)
    assert repair(TEXT, own).status == "valid"


def test_a_slip_on_both_sheets_is_still_found():
    own = slipped("10. Cc4", "10. Cb4")
    assert notation(repair(own, own).candidates[0].game) == MOVES


def test_two_legal_sheets_that_differ_are_ambiguous():
    assert repair("c4 f6 a1 b2 e3", "c4 f6 b1 b2 e3").status == "ambiguous"


def test_a_result_that_was_only_worked_out_is_no_evidence():
    sheet, record = CASES / "move-left-out.csv", CASES / "move-left-out.boop"
    (mended,), (confirmed,) = boop.repair(sheet, record), boop.repair(record, sheet)
    assert (mended.status, confirmed.status) == ("repaired", "valid")
    for report in (mended, confirmed):
        (only,) = report.candidates
        assert (notation(only.game), only.game.result) == (notation(*boop.read(record)), "0-1")
    (edit,) = mended.candidates[0].edits
    assert (edit.kind, edit.ply, edit.played) == ("inserted", 10, "c3")
    assert (mended.candidates[0].other_edits, confirmed.candidates[0].other_edits) == ((), (edit,))
    said = run("repair", record, "--with", sheet).stdout
    assert f"{record} is right, and {sheet} slipped:" in said and "5... c3 put in" in said


def test_what_the_rules_fill_in_is_no_evidence():
    whole = re.sub(
        "=[a-f1-6-]+|#", "", " ".join(notation(*boop.read(CASES / "move-left-out.boop")))
    )
    report = repair(whole.replace("b4 b3 c3", "b4 b3"), whole)
    assert [str(edit) for edit in report.candidates[0].edits] == ["c3 put in (a move left out)"]


def test_a_resignation_that_names_nobody_does_not_say_who_won():
    report = repair("c3 f6 a1 d5 b2 resigns", "c3 f6 a1 f1 d5 b2 Orange resigns")
    best = report.candidates[0]
    assert (len(best.game.plies), best.game.result, best.other_edits) == (6, "0-1", ())


def test_a_tag_that_one_sheet_lacks_is_taken_from_the_other():
    bare, other = " ".join(MOVES), '[First "Gray"] [Rules "own-turn"] ' + " ".join(MOVES)
    (only,) = repair(bare, other).candidates
    assert [(edit.kind, edit.played) for edit in only.edits] == [
        ("rules", "own-turn"),
        ("first", "Gray"),
    ]
    assert (only.game.first, only.game.result, repair(other, bare).status) == (
        "gray",
        "1-0",
        "valid",
    )


def test_a_wrong_result_is_put_right_only_by_the_other_sheets_result():
    wrong = TEXT.replace("0-1", "1-0")
    report = repair(wrong, TEXT)
    assert (report.status, report.candidates[0].game.result) == ("repaired", "0-1")
    assert [edit.kind for edit in report.candidates[0].edits] == ["result"]
    assert {repair(wrong, other).status for other in (wrong, " ".join(MOVES))} == {"ambiguous"}


def test_sheets_that_differ_only_in_who_resigned_are_ambiguous():
    report = repair("c3 f6 a1 Gray resigns", "c3 f6 a1 Orange resigns")
    assert report.status == "ambiguous"
    assert sorted(one.game.result for one in report.candidates) == ["0-1", "1-0"]


@pytest.mark.parametrize("seed", range(15))
def test_either_order_of_two_sheets_gives_the_same_games(seed):
    chance, game = random.Random(seed), random_game(seed, plies=24)
    turn = chance.choice(list(boop.Symmetry))
    sheets = [notation(game), notation(game.transform(turn))]
    for moves in sheets:
        at = chance.randrange(len(moves))
        moves[at : at + 1] = chance.choice([[], [moves[at]] * 2, [chance.choice(moves)]])
    forth, back = (repair(*map(" ".join, sheets[::way])).candidates for way in (1, -1))
    assert [notation(one.game.transform(turn)) for one in forth] == [
        notation(one.game) for one in back
    ]
    assert [one.edits for one in forth] == [one.other_edits for one in back] != []


def test_a_sheet_that_contradicts_its_own_result_is_not_repaired():
    assert repair('[Orange "Ana"] [Result "Ana"] c1 e5 c6 c6 0-1').status == "unrepaired"


def test_the_shares_add_up(tmp_path):
    (path := tmp_path / "a.boop").write_text("c3 c3 a1")
    (report,) = json.loads(run("repair", path, "--json").stdout)["games"]
    assert len(report["candidates"]) == 10
    assert sum(one["likelihood"] for one in report["candidates"]) == pytest.approx(1)
    assert sum(one.likelihood for one in boop.repair(path)[0].candidates) == pytest.approx(1)
    assert sum(map(int, re.findall(r"(\d+)%", run("repair", path).stdout))) == 100


def test_the_budget_is_reported(monkeypatch):
    monkeypatch.setattr(one_sheet, "BUDGET", 100)
    report = repair(slipped("17. c5 c3", "17. c5 g3"))
    assert report.out_of_budget
    assert report.status != "repaired"


def test_the_output_notes_each_edit_keeps_all_notes_and_drops_no_game(tmp_path):
    faulty = slipped("8. d3=d1-d3", "8. d3=d1-e2!? {Mine. [%clk 0:01:00]} (8. a1) 8...")
    hopeless = "1. c3 ) {left alone} *"
    path, out = tmp_path / "in.boop", tmp_path / "out.boop"
    path.write_text(f"{SHORT_GAME}\n{hopeless}\n\n{faulty}")

    done = run("repair", path, "-o", out, "--json")

    games = json.loads(done.stdout)["games"]
    assert ([game["status"] for game in games], done.returncode) == (
        ["valid", "unrepaired", "repaired"],
        1,
    )
    assert games[2]["candidates"][0]["moves"] == MOVES
    note = (
        "{Repaired: d3=d1-e2 changed to d3=d1-d3 (not a move that can be written). [%clk 0:01:00]}"
    )
    repaired = slipped("8. d3=d1-d3", f"8. d3=d1-d3!? {{Mine.}} {note} (8. a1) 8...")
    assert out.read_text() == f"{SHORT_GAME}\n{hopeless}\n\n{repaired}"


def test_a_chosen_candidate_keeps_the_notes_of_what_it_takes_out():
    out = io.StringIO()
    repair("c3 a1 a1? {oops} (b1) f6", out=out, choose=1)
    assert "Its notes were: ? \\{oops\\} (b1)" in out.getvalue()


def test_a_game_that_cannot_be_kept_stops_the_writing(record):
    record.write_text("1. c3 {oops\n\n1. d4")
    assert run("repair", record, "-o", record).returncode == 2
    assert record.read_text() == "1. c3 {oops\n\n1. d4"


@settings(max_examples=30)
@given(annotated_games(), st.sampled_from(["boop", "json", "csv"]), st.integers())
def test_any_damage_gives_a_report_and_legal_candidates(game, to, seed):
    chance, whole = random.Random(seed), boop.dumps(game, to)
    squares = list(re.finditer("[a-f][1-6]", whole)) or list(re.finditer(r"\*|-", whole))
    start, end = chance.choice(squares).span()
    damaged = whole[:start] + chance.choice(["", "c3", "g7", "zz", "a1 f6", "7."]) + whole[end:]
    with mock.patch.object(one_sheet, "BUDGET", 5000):
        for own, other in ((damaged, None), (damaged, whole), (whole, damaged)):
            sheets = io.StringIO(own), other and io.StringIO(other)
            for report in boop.repair(*sheets, on_diagnostic=bool):
                for candidate in report.candidates:
                    assert boop.loads(boop.dumps(candidate.game)) == [candidate.game]
    assert boop.diff(io.StringIO(damaged), game, exact=True, on_diagnostic=bool).games


def test_a_reversed_result_is_among_the_candidates():
    report = repair(SHORT_GAME.replace("1-0", "0-1").replace("#", ""))
    assert report.status == "ambiguous"
    assert [(edit.kind, edit.played) for edit in report.candidates[0].edits] == [("result", "1-0")]


def test_two_moves_that_are_put_in_have_their_own_numbers(tmp_path):
    moves = notation(random_game(3, plies=30))
    (tmp_path / "whole.boop").write_text(" ".join(moves))
    (tmp_path / "short.boop").write_text(" ".join(moves[:16] + moves[18:]))
    said = run("repair", tmp_path / "short.boop", "--with", tmp_path / "whole.boop").stdout
    assert f"move 9. {moves[16]} put in" in said
    assert f"move 9... {moves[17]} put in" in said


@pytest.mark.parametrize("row", [1, 5, 9, 14])
def test_a_row_that_the_numbers_skip_is_put_back_in_its_place(row):
    report = repair(re.sub(rf"(?m)^{row}\. .*\n", "", TEXT))
    assert MOVES in [notation(one.game) for one in report.candidates]
    edits = [(edit.kind, edit.ply) for edit in report.candidates[0].edits]
    assert edits == [("inserted", 2 * row - 1)] * 2  # both before that move of the sheet


@pytest.mark.parametrize(
    "text", ['{"moves": [{"notation": "c3", "ply": 0}]}', '{"winner": "orange", "moves": ["c3"]}']
)
def test_a_wrong_key_beside_legal_moves_is_not_mended_by_other_moves(text):
    report = repair(text)
    assert (report.status, report.candidates) == ("unrepaired", ())
    assert "repair" not in (report.error.hint or "")


def test_many_valid_games_are_only_counted(tmp_path):
    (path := tmp_path / "a.boop").write_text(
        "\n".join([TEXT] * 30 + [slipped("10. Cc4", "10. Cb4")])
    )
    lines = run("repair", path).stdout.splitlines()
    assert "31 games: 30 valid, 1 repaired." in lines
    assert [line[:8] for line in lines if line.startswith("Game")] == ["Game 31:"]


def test_a_game_that_stops_the_saving_is_named_with_its_fault():
    with pytest.raises(boop.UsageError, match=r"(?s)game 1 cannot.*1:7: error\[unclosed-comment"):
        boop.repair(io.StringIO("1. c3 {oh d4"), out=io.StringIO())
