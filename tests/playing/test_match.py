"""Matches, and bots that behave badly."""

import json
import math
import os
import shlex
import signal
import subprocess
import sys
import time

import pytest

import boopnotation as boop
from boopnotation.playing import bots, matches
from tests.support import COMMAND, EXAMPLES, ROOT, RULES, notation, one_game, run, run_here

FIRST_LEGAL = 'print(request["legal"][0], flush=True)'


@pytest.fixture
def bot(tmp_path):
    def command(answer, start=""):
        script = tmp_path / "my bot.py"
        script.write_text(
            f"import json, os, subprocess, sys, time\n{start}\n"
            f"for request in map(json.loads, sys.stdin):\n    {answer}\n"
        )
        return shlex.join([sys.executable, str(script)])

    return command


def is_running(process_id):
    done = subprocess.run(["ps", "-o", "stat=", "-p", str(process_id)], capture_output=True)
    return done.stdout.strip()[:1] not in (b"", b"Z")


def eventually(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_the_manuals_bot_plays_and_its_games_are_ordinary_records(tmp_path):
    source = (EXAMPLES / "bot.py").read_text()
    assert source.count("\n") <= 10 and source in (ROOT / "docs/bots.md").read_text("utf-8")
    command, out = shlex.join([sys.executable, str(EXAMPLES / "bot.py")]), tmp_path / "games.boop"
    done = run("match", command, "level:5", "--games", 4, "--time", 30, "-o", out)
    assert (done.returncode, done.stderr) == (0, "")
    assert "scored 0 in 4 games against level:5" in done.stdout and "at most -7 Elo" in done.stdout
    assert run("check", "--strict", out).returncode == 0
    assert {game.termination for game in boop.read(out)} <= {"three-in-a-row", "all-eight"}
    assert (boop.standings(out)[0].name, boop.standings(out)[0].points) == ("level:5", 4)


@pytest.mark.parametrize("rules", RULES)
def test_each_opening_is_played_with_both_colors_and_a_seed_repeats_all(rules):
    result = boop.match("depth:1", "level:2", games=6, rules=rules, seed=3)
    openings = [tuple(notation(game)[:4]) for game in result.games]
    assert openings[::2] == openings[1::2] and len(set(openings)) == 3
    assert [game.tags["Orange"] for game in result.games] == ["depth:1", "level:2"] * 3
    assert {game.rules for game in result.games} == {rules}
    assert boop.match("depth:1", "level:2", games=6, rules=rules, seed=3) == result
    assert boop.match("depth:1", "level:2", games=6, rules=rules, seed=4).games != result.games


def test_a_player_can_meet_itself():
    result = boop.match("engine", "Engine", games=2, time=0.001)
    assert result.players == ("engine (1)", "Engine (2)") and result.faults == (0, 0)


def test_games_go_to_standard_output_and_json_takes_their_place():
    arguments = "match", "level:1", "level:3", "--games", 2, "--seed", 1
    done = run(*arguments)
    assert len(boop.loads(done.stdout)) == 2 and "level:1 scored 0 in 2 games" in done.stderr
    report = json.loads(run(*arguments, "--json").stdout)
    assert (report["losses"], report["rating_difference"]) == (2, None)
    assert report["rating_range"] == [None, 113]


def test_the_rating_and_its_range():
    won, lost = (one_game(f'[Orange "A"]\n[Gray "B"]\n{result}') for result in ("1-0", "0-1"))
    result = boop.MatchResult(("A", "B"), (won,) * 75 + (lost,) * 25, (0, 0), 0)
    assert round(result.rating_difference) == 191
    assert [round(bound) for bound in result.rating_range] == [113, 269]
    assert boop.MatchResult(("B", "A"), (won,), (0, 0), 0).rating_difference == -math.inf


def test_a_bot_is_told_all_that_the_manual_says(bot):
    told, command = [], bot(f"print(json.dumps(request)[:990], file=sys.stderr); {FIRST_LEGAL}")
    (game,) = boop.match(command, "depth:3", games=1, time=30, on_message=told.append).games
    position = game.position_at(4)
    assert json.loads(told[0]) == {
        "position": str(position),
        "rules": "instant-win",
        "moves": notation(game)[:4],
        "legal": list(map(str, position.legal_moves())),
        "seconds": 30,
    }


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("1 / 0", "crashed with exit status 1"),
        ("os.abort()", "crashed with signal 6"),
        ("break", "exited without a move"),
        ("os.close(1); time.sleep(600)", "closed its output without a move"),
        ("print('banana', flush=True)", 'answered "banana", which is not a legal move'),
        ("print('Cc3', flush=True)", 'answered "Cc3", which is not a legal move'),
        ("os.write(1, b'} [%eval 1]\\xff\\x1b\\n')", 'answered "} [ %eval 1]\ufffd?", which'),
        ("os.write(1, b'Hm.\\nc3\\n')", 'wrote more than one line, the first of them "Hm."'),
        ("while True: os.write(1, b'x' * 9999)", "flooded its output"),
        ("while True: os.write(1, b'\\n' * 9999)", "flooded its output"),
    ],
)
def test_a_fault_loses_each_game_with_its_cause_in_the_record(bot, tmp_path, answer, cause):
    result = boop.match(bot(answer), "level:1", games=2, time=30, out=tmp_path / "games.boop")
    assert (result.losses, result.faults) == (2, (2, 0))
    for game, color in zip(boop.read(tmp_path / "games.boop"), ("Orange", "Gray"), strict=True):
        assert game.termination == "forfeit" and game.plies[-1].evaluation is None
        assert game.plies[-1].comments[0].startswith(f"{color} {cause}")


@pytest.mark.parametrize(
    "answer",
    [
        "time.sleep(600)",
        "print(request['legal'][0], end='')",
        "while True: os.write(2, b'x' * 999)",
    ],
)
def test_a_late_bot_loses_on_time(bot, monkeypatch, answer):
    monkeypatch.setattr(bots, "STARTING", 0.1)
    (game,) = boop.match(bot(answer), "level:1", games=1, time=0.01).games
    assert (game.result, game.termination) == ("0-1", "time")
    assert "within 0.31 s, and loses. An answer must end" in game.plies[-1].comments[0]


def test_a_bot_may_start_slowly_and_write_as_windows_or_json_does(bot, monkeypatch):
    monkeypatch.setattr(bots, "STARTING", 60)
    answer = "os.write(1, f'\\ufeff{json.dumps(request[\"legal\"][0])}\\r\\n'.encode())"
    command = bot(f"{answer}; os.write(1, b'\\n')", "time.sleep(0.5)")
    (game,) = boop.match(command, "level:1", games=1, time=0.01).games
    assert len(game.plies) > 5 and game.termination != "forfeit"


def test_a_bot_plays_on_after_a_fault(bot, tmp_path):
    once = f"if not os.path.exists(mark := {str(tmp_path / 'mark')!r}): os.mkdir(mark); sys.exit(3)"
    assert boop.match(bot(FIRST_LEGAL, once), "depth:2", games=3, time=30).faults == (1, 0)


def with_a_child(tmp_path):
    """A bot's start, which notes its own id and that of a child that never ends by itself."""
    return (
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])\n"
        f"with open({str(tmp_path / 'ids')!r}, 'a') as ids: print(os.getpid(), child.pid, file=ids)"
    )


@pytest.mark.parametrize("answer", [FIRST_LEGAL, "print('no', flush=True)"])
def test_no_process_is_left_behind(bot, tmp_path, answer):
    boop.match(bot(answer, with_a_child(tmp_path)), "depth:2", games=2, time=30)
    ids = (tmp_path / "ids").read_text().split()
    assert ids
    eventually(lambda: not any(map(is_running, ids)))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_keeps_the_games_so_far_and_gives_their_score(bot, tmp_path, ending):
    out = tmp_path / "games.json"
    answer = f"time.sleep(600) if os.path.exists({str(out)!r}) else {FIRST_LEGAL}"
    command = [*COMMAND, "match", bot(answer, with_a_child(tmp_path)), "depth:2", "--time", "600"]
    with subprocess.Popen([*command, "-o", out], stdout=subprocess.PIPE, text=True) as process:
        eventually(out.exists)
        os.kill(process.pid, ending)
        assert "in 1 game against depth:2" in process.communicate(timeout=60)[0]
    assert process.returncode == 2 and len(list(boop.read(out))) == 1
    eventually(lambda: not any(map(is_running, (tmp_path / "ids").read_text().split())))


def test_a_game_that_would_never_end_is_drawn(monkeypatch):
    def anywhere(game):
        return game.position.legal_moves()[0]

    monkeypatch.setattr(matches, "LONGEST", 3)
    game = matches.played_out(boop.Game(), anywhere, anywhere)
    assert (game.result, game.termination, len(game.plies)) == ("1/2-1/2", "adjudication", 3)
    monkeypatch.undo()
    result = boop.match("depth:1", "depth:1", games=40, seed=1)
    drawn = [game for game in result.games if game.result == "1/2-1/2"]
    assert len(drawn) == result.draws > 0
    for game in drawn:
        assert game.termination == "repetition"
        assert [ply.position for ply in game.plies].count(game.position) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["level:7"], "The levels are 1, 1.5, 2"),
        (["level:hard"], "There is no level hard"),
        (["depth:0"], "The depth is from 1"),
        (["./no-such-bot"], "cannot be started: No such file"),
        (["'unclosed"], "No closing quotation"),
        ([""], "not empty"),
        (["node", "bot.js"], "A command needs quotes"),
        (["engine", "--games", "0"], "from 1 to 10,000 games"),
        (["engine", "--time", "0"], "seconds above 0"),
        (["engine", "--to", "png"], "shows one game"),
    ],
)
def test_a_mistake_is_named_and_leaves_the_file_alone(tmp_path, arguments, cause):
    (out := tmp_path / "games.boop").write_text("1. c3")
    done = run_here("match", "level:1", *arguments, "-o", out)
    assert done.returncode == 2 and cause in done.stderr and out.read_text() == "1. c3"
