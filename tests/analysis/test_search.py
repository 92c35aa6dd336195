import json
import os
import signal
import subprocess
import sys
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boopnotation as boop
from boopnotation.analysis import kernel
from boopnotation.analysis.evaluation import has_sure_win
from boopnotation.analysis.searcher import Searcher
from boopnotation.engine.position import state_of
from boopnotation.findings.analysis import fit_for
from tests.strategies import positions
from tests.support import COMMAND, ROOT, run, vectors

open_positions = positions.filter(lambda position: not position.winner)
START = str(boop.Position())


@pytest.mark.parametrize(
    "row", vectors("tactics"), ids=lambda row: f"{row['rules']}-{row['win_in']}"
)
def test_tactics(row):
    position = boop.Position.parse(row["position"], row["rules"])
    analysis = boop.analyze(position, depth=2 * row["win_in"] - 1, lines=len(row["moves"]) + 1)
    win_in = row["win_in"] if position.turn == "orange" else -row["win_in"]
    winning = [line for line in analysis.lines if line.evaluation.win_in == win_in]
    assert sorted(str(line.moves[0]) for line in winning) == sorted(row["moves"])
    end = position
    for move in winning[0].moves:
        end = end.play(move)
    assert end.winner == position.turn


def minimax(position, depth):
    state = state_of(position)
    if depth == 0:
        return kernel.leaf_value(fit_for(position.rules).weights, *state)
    values = []
    for move in position.legal_moves():
        after = position.play(move)
        won = (kernel.WIN + depth) * (1 if after.winner == position.turn else -1)
        values.append(won if after.winner else -minimax(after, depth - 1))
    return max(values)


def value_at(searcher, position, depth):
    *_, ranking = islice(searcher.deepen(state_of(position)), depth)
    return ranking.best[0][1].value


@settings(max_examples=25)
@given(open_positions, st.integers(1, 2))
def test_the_search_agrees_with_plain_minimax(position, depth):
    assert value_at(Searcher(position.rules), position, depth) == minimax(position, depth)


@pytest.mark.parametrize(
    "row", vectors("perft")[3:5] + vectors("perft")[11:15], ids=lambda row: row["rules"]
)
def test_the_search_agrees_with_plain_minimax_three_deep(row):
    position = boop.Position.parse(row["position"], row["rules"])
    assert value_at(Searcher(position.rules), position, 3) == minimax(position, 3)


@settings(max_examples=15)
@given(open_positions)
def test_compiled_and_plain_python_search_alike(position):
    compiled, plain = Searcher(position.rules), Searcher(position.rules, kernel.search)
    assert value_at(compiled, position, 3) == value_at(plain, position, 3)
    assert compiled.nodes == plain.nodes


@settings(max_examples=15)
@given(open_positions)
def test_the_table_and_the_windows_change_no_value(position):
    used, fresh = Searcher(position.rules), Searcher(position.rules)
    value_at(used, position, 5)
    each_alone = max(fresh.value(turn, 4) for turn in fresh.turns(state_of(position)))
    assert value_at(used, position, 4) == each_alone


@settings(max_examples=300)
@given(open_positions)
def test_a_sure_win_is_a_win(position):
    mine, theirs, cats, my_cats, _, flags = state_of(position)
    can_win = any(position.play(move).winner == position.turn for move in position.legal_moves())
    assert can_win or not has_sure_win(mine, theirs, cats, my_cats, flags)


def test_the_loser_is_told_the_winners_moves():
    analysis = boop.analyze(boop.Position.parse("GG4/6/6/6/6/4GG o 0 2"), depth=4, lines=1)
    assert analysis.lines[0].evaluation == boop.Evaluation(win_in=-1)


def test_a_depth_always_gives_the_same_answer_and_a_time_gives_one():
    assert boop.analyze(boop.Position(), depth=5) == boop.analyze(boop.Position(), depth=5)
    assert len(boop.analyze(boop.Position(), time=1e-6).lines) == 3


def test_the_command(record):
    report = json.loads(
        run("analyze", record, "--ply", 12, "--depth", 2, "--lines", 1, "--json").stdout
    )
    assert report["lines"] == [
        {"moves": ["Cb6#"], "eval": {"score": None, "win_in": 1}, "chance": 1.0}
    ]
    assert "game is over" in run("analyze", record).stdout
    for wrong in (["--depth", 0], ["--time", "nan"], ["--depth", 2, "--time", 1], [record]):
        assert run("analyze", "--position", START, *wrong).returncode == 2


def test_compiling_is_announced_cached_and_possible_without_a_cache(tmp_path):
    def analyze(cache):
        environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
        done = run("analyze", "--position", START, "--depth", 3, env=environment)
        assert done.returncode == 0
        return "Compiling" in done.stderr

    assert [analyze(tmp_path), analyze(tmp_path), analyze("/dev/null/cache")] == [True, False, True]
    assert not list((ROOT / "boopnotation").rglob("*.nbi"))


def test_ctrl_c_stops_a_search_that_would_never_end():
    script = (
        "import boopnotation as b, threading; b.analyze(b.Position(), depth=1)\n"
        "threading.Timer(0.3, print, ['searching'], {'flush': True}).start()\n"
        "try: b.analyze(b.Position(), depth=60)\n"
        "except KeyboardInterrupt: [t.join() for t in threading.enumerate()[1:]]"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0


def test_facts_need_no_compiler(record):
    command = [COMMAND[0], "-X", "importtime", *COMMAND[1:], "annotate", "--facts-only", record]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Threatens to win with Cb6#." in done.stdout
    assert " numba\n" not in done.stderr
