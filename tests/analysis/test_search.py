import json
import signal
import subprocess
import sys
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boopnotation as boop
from boopnotation.analysis import searcher as searching
from boopnotation.analysis.compiled import Compiled
from boopnotation.analysis.kernel import choosing
from boopnotation.analysis.kernel.evaluation import has_obvious_win
from boopnotation.analysis.levels import level_numbered
from boopnotation.analysis.searcher import ALL, Searcher
from boopnotation.analysis.tactics import winning_move
from boopnotation.analysis.weights import file_for
from boopnotation.cli import group
from boopnotation.engine.position import state_of
from tests.strategies import positions
from tests.support import COMMAND, EXAMPLES, RULES, random_game, run, vectors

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


class PlainKernel:
    def __init__(self):
        self.memory = memoryview(bytearray(8 * choosing.END)).cast("q")

    load = Compiled.load

    def call(self, function, *arguments):
        return function(self.memory, *arguments)


def endings(rules, games, lengths):
    """Positions shortly before random games end, where wins abound."""
    for seed in range(games):
        plies = random_game(seed, rules, plies=300).plies
        yield from (plies[-length].before for length in lengths if length <= len(plies))


@settings(max_examples=8)
@given(open_positions, st.integers(1, 3))
def test_compiled_and_plain_python_search_alike(position, count):
    kernels = searching.compiled_kernel(), PlainKernel()
    compiled, plain = (
        Searcher(position.rules, kernel=kernel).rank(state_of(position), 6, count, nodes=4000)
        for kernel in kernels
    )
    assert compiled == plain
    level, state = level_numbered(3), state_of(position)
    compiled, plain = (
        Searcher(position.rules, kernel=kernel).choose(state, plain.best[0][:1], level, count)
        for kernel in kernels
    )
    assert compiled == plain
    assert kernels[0].memory.tobytes() == kernels[1].memory.tobytes()


def is_decided(position, plies, winner):
    """By trying everything."""
    if position.winner or not plies:
        return position.winner == winner
    outcomes = (is_decided(position.play(m), plies - 1, winner) for m in position.legal_moves())
    return any(outcomes) if position.turn == winner else all(outcomes)


@pytest.mark.parametrize("rules", RULES)
def test_the_prover_agrees_with_trying_everything(rules):
    searcher, answers = Searcher(boop.Rules(rules)), set()
    for position in endings(rules, 6, range(1, 7)):
        for plies in (1, 2):
            expected = is_decided(
                position, plies, position.turn if plies % 2 else position.turn.other
            )
            assert searcher.is_decided(state_of(position), plies) == expected, position
            answers.add((plies, expected))
    assert answers >= {(1, True), (1, False), (2, False)}


@pytest.mark.parametrize("rules", RULES)
def test_a_win_that_the_search_finds_by_itself_is_true(rules):
    searcher, prover, lengths = Searcher(boop.Rules(rules)), Searcher(boop.Rules(rules)), set()
    for position in endings(rules, 20, range(2, 14)):
        for turn, score in searcher.rank(state_of(position), 7, 2, sure=0).best:
            if score.is_forced and 1 < score.plies_left <= 8:
                assert prover.is_decided(turn[1], score.plies_left - 1)
                end, proven = searcher.line(turn, score, 7)
                assert len(end) == proven.plies_left <= score.plies_left
                assert len(end) % 2 == score.is_won
                lengths.add(score.plies_left)
    assert lengths >= {3, 4, 5, 6, 7}


@pytest.mark.parametrize("rules", RULES)
def test_no_short_win_or_loss_is_missed_or_told_too_long(rules):
    prover, seen = Searcher(boop.Rules(rules)), 0
    for position in endings(rules, 2, range(2, 8)):
        for turn, score in Searcher(position.rules).rank(state_of(position), 5, ALL).best:
            if not turn[0].ends_game:
                shortest = next((n + 1 for n in range(1, 6) if prover.is_decided(turn[1], n)), None)
                assert score.plies_left == shortest if shortest else score.plies_left > 6
                seen += bool(shortest)
    assert seen > 20


@pytest.mark.parametrize("rules", ["instant-win", "kittens"])
def test_a_long_wins_line_is_as_long_as_it_says_with_the_toughest_defence(rules):
    prover, longest = Searcher(boop.Rules(rules)), 0
    for game in boop.match("level:4", "level:4", games=4, rules=rules, seed=1).games:
        for ply in game.plies[-12:-5]:
            (line,) = boop.analyze(position := ply.before, depth=10, lines=1).lines
            if not (win_in := line.evaluation.win_in):
                continue
            is_winner_to_move = (win_in > 0) == (position.turn == "orange")
            assert len(line.moves) == 2 * abs(win_in) - is_winner_to_move
            for left, move in zip(range(len(line.moves), 0, -1), line.moves, strict=True):
                if 2 < left <= 8:
                    assert not prover.is_decided(state_of(position), left - 2)
                position = position.play(move)
            assert position.winner == ("orange" if win_in > 0 else "gray")
            longest = max(longest, len(line.moves))
    assert longest > 8


def test_slices_of_any_size_prove_the_same(monkeypatch):
    position = next(boop.read(EXAMPLES / "tournament" / "final.boop")).position_at(31)
    whole = boop.analyze(position, depth=7, lines=1).lines[0]
    monkeypatch.setattr(searching, "_SLICE", 3000)
    sliced = boop.analyze(position, depth=7, lines=1).lines[0]
    assert sliced.evaluation == whole.evaluation == boop.Evaluation(win_in=-4)


@pytest.mark.parametrize("rules", ["instant-win", "kittens"])
def test_the_weights_are_small_and_prefer_the_middle_to_a_corner(rules):
    assert file_for(boop.Rules(rules)).stat().st_size < 500_000
    start = boop.Position.parse("6/6/6/6/6/6 o 0 0", rules)
    lines = boop.analyze(start, depth=2, lines=36).lines
    order = [min(str(line.moves[0].transform(turn)) for turn in boop.Symmetry) for line in lines]
    assert order.index("c3") < order.index("a1")


@pytest.mark.parametrize("rules", RULES)
def test_every_win_in_one_is_seen_and_no_other(rules):
    searcher, subtle = Searcher(boop.Rules(rules)), 0
    for state in map(state_of, endings(rules, 30, range(1, 25))):
        can_win = bool(winning_move(state))
        assert searcher.is_decided(state, 1) == can_win
        subtle += can_win and not has_obvious_win(state)
    assert subtle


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


def test_what_is_not_proven_is_never_called_certain():
    position = "6/6/6/6/6/6 o 8 0"
    (line,) = boop.analyze(boop.Position.parse(position), depth=1, lines=1).lines
    assert line.evaluation.score > 5 and line.chance < 1
    assert "(Orange 99%)" in run("analyze", "--position", position, "--depth", 1).stdout


def test_a_time_needs_no_thread(monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    assert 1 <= boop.analyze(boop.Position(), time=0.05).depth < 60


def test_ctrl_c_stops_a_search_that_would_never_end():
    script = (
        "import boopnotation as b, threading; b.analyze(b.Position(), depth=1)\n"
        "threading.Timer(0.3, print, ['searching'], {'flush': True}).start()\n"
        "try: b.analyze(b.Position(), depth=60)\n"
        "except KeyboardInterrupt: pass"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0


def test_ctrl_c_in_analyze_prints_what_was_found(monkeypatch, capsys):
    call, slices = Compiled.call, iter(range(4, -99, -1))

    def interrupted(kernel, *arguments):
        if next(slices) == 0:
            raise KeyboardInterrupt
        return call(kernel, *arguments)

    monkeypatch.setattr(Compiled, "call", interrupted)
    monkeypatch.setattr(
        "sys.argv", ["boop", "analyze", "--position", START, "--depth", "60", "--json"]
    )
    with pytest.raises(KeyboardInterrupt):
        group.run()
    report = json.loads(capsys.readouterr().out)
    assert 3 < report["depth"] < 60 and len(report["lines"]) == 3


def test_facts_need_no_compiler(record):
    command = [COMMAND[0], "-X", "importtime", *COMMAND[1:], "annotate", "--facts-only", record]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Threatens to win with Cb6#." in done.stdout
    assert " wasmtime\n" not in done.stderr


def test_a_program_that_holds_the_package_to_its_end_ends_quietly():
    script = "import boopnotation as b, sys; sys.held = b; b.analyze(b.Position(), depth=1)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stderr == b""
