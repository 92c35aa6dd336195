import json

import pytest

import boopnotation as boop
from tests.support import EXAMPLES, SHORT_GAME, one_game, run
from tests.terminal import Terminal


def test_an_error_as_a_player_sees_it():
    done = run(
        "check", "-", input='[Orange "Ana"]\n[Position "6/6/6/6/6/oo1oo1 o 0 0"]\n12. c1 f6\n'
    )
    assert done.stderr.splitlines()[:4] == [
        "<stdin>:3:5: error[missing-removal] in game 1 (Ana – ?), move 12, Orange",
        "    12. c1 f6",
        "        ^^",
        "c1 makes three lines, and the record does not say which one graduated: "
        "a1-c1, b1-d1 or c1-e1.",
    ]
    assert "1  o  o  .  o  o  ." in done.stderr
    assert "hint: write c1=a1-c1, c1=b1-d1 or c1=c1-e1, or try `boop repair`" in done.stderr
    assert (done.stdout, done.returncode) == ("1 game, 0 valid, 1 error.\n", 1)


def test_json_and_the_library_give_the_same_findings(record):
    record.write_text("Round one\n1. c3 *\n\n1. c3 c3")
    report = json.loads(run("check", record, "--json").stdout)
    found = []
    assert len(list(boop.read(record, on_diagnostic=found.append))) == report["valid"] == 1
    keys = ["severity", "code", "file", "line", "column", "game", "message"]
    assert [[entry[key] for key in keys] for entry in report["diagnostics"]] == [
        [getattr(diagnostic, key) for key in keys] for diagnostic in found
    ]
    assert (report["games"], [diagnostic.game for diagnostic in found]) == (2, [1, 2])


@pytest.mark.parametrize("extra", [[], ["--json"]])
def test_strict_fails_on_warnings(extra):
    assert run("check", "-", *extra, input="c3 1-0").returncode == 0
    assert run("check", "-", "--strict", *extra, input="c3 1-0").returncode == 1


def test_piped_replay_shows_every_move(record):
    output = run("replay", record).stdout
    assert output.count("a  b  c  d  e  f") == 14
    assert "Orange's kitten is booped from d2 to d1." in output
    assert output.endswith("1-0  Ana (Orange) wins with three cats in a row.\n")


def test_replay_steps_with_the_keys():
    with Terminal("replay", EXAMPLES / "features.boop") as terminal:
        terminal.expect("Start")
        terminal.send("\x1b[C\x1b[C")
        terminal.expect("booped from d2 to d1")
        terminal.send("\x1b[C\x1b[Cv\x1b[Cv")
        terminal.expect("Variations nest.”")
        terminal.send("m\x1b[C")
        terminal.expect("graduates 3 kittens")
        terminal.send("n\x1b[F")
        terminal.expect("resignation")
        terminal.send("q")
        assert terminal.wait() == 0


def test_fmt_checks_rewrites_and_then_leaves_alone(record):
    record.write_text(SHORT_GAME.lower())
    assert (run("fmt", record, "--check").returncode, record.read_text()) == (1, SHORT_GAME.lower())
    assert run("fmt", record).returncode == 0
    assert record.read_text() == SHORT_GAME.replace("Ana", "ana").replace("Bo", "bo")
    written = record.stat().st_ino
    assert (run("fmt", record).stdout, record.stat().st_ino) == ("", written)


def test_fmt_as_a_filter():
    assert run("fmt", "-", input="C3").stdout == '[Result "*"]\n\n1. c3\n*\n'
    assert run("fmt", "-", "--check", input="C3").returncode == 1
    assert run("fmt", "-", "--check", input=SHORT_GAME).returncode == 0


def test_fmt_does_not_turn_a_spreadsheet_into_text(tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("Orange,Gray\nc3,d4\n")
    assert "boop convert" in run("fmt", sheet).stderr
    assert sheet.read_text() == "Orange,Gray\nc3,d4\n"


def test_a_transform_turns_positions_and_variations_too():
    text = '[Position "6/6/6/6/6/oo4 o 0 0"] [FinalPosition "6/6/6/6/6/6 g 3 0"] c1 (b2)'
    assert one_game(run("convert", "-", "--transform", "rotate-90", input=text).stdout) == one_game(
        '[Position "o5/o5/6/6/6/6 o 0 0"] [FinalPosition "6/6/6/6/6/6 g 3 0"] a4=a4-a6 (b5)'
    )


def test_a_forgotten_output_option_is_named(record):
    done = run("convert", record, record.with_suffix(".png"))
    assert (done.returncode, done.stdout) == (2, "")
    assert "game.png: No such file. To write to it, put -o before it." in done.stderr


def test_schema():
    assert json.loads(run("schema").stdout) == boop.schema()


def test_a_warning_that_recurs_is_printed_once_with_a_count(tmp_path):
    (path := tmp_path / "ladder.csv").write_text("Orange,Gray,Result\n" + "Ana,Bo,1-0\n" * 828)
    done = run("standings", path)
    for printed in (done.stdout, done.stderr):
        assert printed.count("count as separate games") == 1
        assert f"This comes 827 times: {path}, lines 3–829." in printed
    assert len(json.loads(run("standings", path, "--to", "json").stdout)["notes"]) == 827
