import random
import resource
import subprocess
import time

import pytest

import boopnotation as boop
from tests.support import COMMAND, SHORT_GAME, notation, random_game, run
from tests.terminal import Terminal

THREE_LINES = "Position=6/6/6/6/6/oo1oo1 o 0 0"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new.boop"


def last_game(path):
    return list(boop.read(path, on_diagnostic=lambda _: None))[-1]


def test_a_piped_game_with_everything_a_scorer_does(path):
    lines = "{Good luck}\nc3\nf6\nundo\nD4! {bold}\ncomment and quick\ntag Gray=Bo\nresign\n"
    assert run("record", path, "--tag", "Orange=Ana", input=lines).returncode == 0
    assert path.read_text() == (
        '[Orange "Ana"]\n[Gray "Bo"]\n[First "Orange"]\n[Rules "instant-win"]\n[Result "0-1"]\n'
        '[Termination "resignation"]\n\n{Good luck}\n1. c3 d4! {bold} {and quick}\n0-1\n'
    )


def test_bad_input_is_explained_and_changes_nothing(path):
    done = run("record", path, input="c3\nc3\nhello\nCa1\na1 g9\n5. a1\nresign blue\nd4\n")
    assert (done.returncode, notation(last_game(path))) == (1, ["c3", "d4"])
    assert [line[:7] for line in done.stderr.splitlines()] == [f"Line {n}:" for n in range(2, 8)]


@pytest.mark.parametrize("answer", ["2", "b1-d1", "C1=B1-D1", "9\n2"])
def test_a_choice_is_asked_for(path, answer):
    done = run("record", path, "--tag", THREE_LINES, input=f"c1\n{answer}\n")
    assert "3. c1=c1-e1" in done.stdout
    assert notation(last_game(path)) == ["c1=b1-d1"]


def test_a_choice_left_open_is_an_error(path):
    assert run("record", path, "--tag", THREE_LINES, input="c1\n").returncode == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_unfinished_game_is_resumed_and_the_others_stay_as_they_are(path, encoding):
    def file_with(unfinished):
        text = f"{SHORT_GAME.lower()}\n\n  {unfinished}\n\n1. a1 a1 {{faulty é}} 0-0"
        return text.replace("\n", "\r\n").encode(encoding)

    path.write_bytes(file_with("1. C3\nd4"))
    run("record", path, input="a1\n")
    assert path.read_bytes() == file_with('[Result "*"]\n\n1. c3 d4\n2. a1\n*')


def test_a_finished_file_or_other_tags_start_a_new_game(record):
    run("record", record, input="")
    assert record.read_text() == SHORT_GAME
    for round, move in (("1", "c3"), ("2", "a1"), ("1", "d4")):
        run("record", record, "--tag", f"Round={round}", input=move)
    assert list(map(notation, boop.read(record)))[1:] == [["c3", "d4"], ["a1"]]


@pytest.mark.parametrize("content", [b'{"moves": []}', b'[Orange "Zo\xeb"]', b'[Orange "A"] {oops'])
def test_a_file_that_would_suffer_is_left_alone(path, content):
    path.write_bytes(content)
    assert run("record", path, input="c3\n").returncode != 0
    assert path.read_bytes() == content


def test_text_is_not_recorded_under_the_name_of_another_format(tmp_path):
    with pytest.raises(boop.UsageError, match="convert"):
        boop.Recording(tmp_path / "game.json")


def test_undo_reopens_a_finished_game(path):
    recording = boop.Recording(path, {"Position": "6/6/6/6/6/OO4 o 1 0"})
    recording.play("Cc1")
    recording.undo()
    recording.finish("draw", "agreement")
    recording.undo()
    assert (last_game(path), recording.game.result) == (recording.game, "*")
    with pytest.raises(boop.UsageError, match="no move"):
        recording.undo()


def test_changes_made_elsewhere_are_never_overwritten(path):
    one = boop.Recording(path)
    one.play("c3")
    boop.Recording(path).play("d4")
    with pytest.raises(boop.FileChangedError):
        one.play("a1")
    path.write_text(f"{SHORT_GAME}\n{path.read_text()}")
    one.play("f6")
    assert [notation(game)[-1] for game in boop.read(path)] == ["Cb6#", "f6"]
    assert notation(one.game) == ["c3", "d4", "f6"]


def test_a_full_disk_is_an_error_and_not_a_confirmation(path):
    done = run(
        "record", path, input="c3\n",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)),
    )  # fmt: skip
    assert (done.returncode, path.exists(), "1. c3" in done.stdout) == (2, False, False)


def test_every_confirmed_move_survives_a_kill(path):
    moves, chance = notation(random_game(3, plies=200)), random.Random(0)
    for _ in range(6):
        path.unlink(missing_ok=True)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([*COMMAND, "record", path], **pipes) as process:
            process.stdin.write("\n".join(moves) + "\n")
            process.stdin.flush()
            while "places a" not in process.stdout.readline():
                assert process.poll() is None
            time.sleep(chance.uniform(0, 0.05))
            process.kill()
            confirmed = 1 + process.stdout.read().count("places a")
        assert notation(last_game(path)) in (moves[:confirmed], moves[: confirmed + 1])


def test_moves_are_completed_on_a_terminal(path):
    with Terminal("record", path, "--tag", THREE_LINES) as terminal:
        terminal.expect("1. Orange>")
        terminal.send("c1=b")
        terminal.expect("b1-d1")
        terminal.send("\t")
        terminal.expect("1-d1")
        terminal.send("\r")
        terminal.expect("1... Gray>")
        terminal.send("\x04")
        assert terminal.wait() == 0
    assert notation(last_game(path)) == ["c1=b1-d1"]


def test_undo_keeps_what_was_written_about_the_move(path):
    path.write_text("1. c3 d4 {Hasty.} (1... f6 {Calm.}) *")
    recording = boop.Recording(path)
    recording.undo()
    kept = ("On 1... d4: Hasty.", "On 1... d4: 1... f6 {Calm.}")
    assert recording.game.plies[0].comments == kept
    recording.undo()
    assert next(boop.read(path)).preface == kept
