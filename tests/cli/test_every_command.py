"""What holds for every command: sources, destinations, statuses, and failing cleanly."""

import json
import os
import pty
import resource
import signal
import subprocess
import sys
import time

import pytest

from boopnotation.api.common import all_cores
from boopnotation.cli.group import COMMANDS
from tests.support import COMMAND, SHORT_GAME, run

MIXED = f"{SHORT_GAME}\n1. c3 c3 *\n\n1. a1 *\n"


def moves_of(jsonl):
    return [len(json.loads(line)["moves"]) for line in jsonl.splitlines()]


def on_terminal(*arguments, **environment):
    reader, writer = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
    command = [*COMMAND, *map(str, arguments)]
    subprocess.run(command, stdout=writer, stderr=writer, env=environment, timeout=60)
    output = os.read(reader, 1 << 16).decode()
    os.close(reader)
    os.close(writer)
    return output


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_an_example(name):
    assert f"  boop {name} " in run(name, "--help").stdout.partition("Example")[2]


def test_help_groups_the_commands_by_job():
    groups = run("--help").stdout.split("\n\n")[-5:]
    assert [group.split("\n")[1].split()[0] for group in groups] == [
        *("serve", "study", "check", "match", "convert")
    ]


def test_version():
    assert run("--version").stdout.startswith("boopnotation 1.")


def test_files_folders_and_standard_input_are_counted_through(tmp_path):
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "inner.boop").write_text("c3 d4")
    (tmp_path / "a.boop").write_text("c3")
    (tmp_path / "notes.txt").write_text("not read")
    arguments = ["convert", tmp_path, "-", "--to", "jsonl"]
    assert moves_of(run(*arguments, input="c3 d4 a1").stdout) == [1, 2, 3]
    assert moves_of(run(*arguments, "--game", 2, input="c3 c3").stdout) == [2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "missing.boop"], "missing.boop: No such file"),
        (["check", "game.boop", "--game", 2], "no game 2"),
        (["check", "game.boop", "--encoding", "klingon"], "klingon"),
        (["check", "game.boop", "-o", "game.boop"], "is an input"),
        (["replay", "game.boop", "--ply", 14], "0 to 13"),
        (["replay", "game.boop", "--ply", "-1"], "from 0 up"),
        (["convert", "game.boop", "-o", "out.pdf"], "--to"),
        (["convert", "game.boop", "-o", "nowhere/out.json"], "nowhere/out.json: No such file"),
        (["convert", "game.boop", "-o", "/dev/full", "--to", "json"], "No space left"),
    ],
)
def test_a_job_that_cannot_be_done_gives_status_2(record, arguments, cause):
    done = run(*arguments, cwd=record.parent)
    assert (done.returncode, record.read_text()) == (2, SHORT_GAME)
    assert cause in done.stderr


def test_good_games_beside_a_bad_one_are_written(tmp_path):
    done = run("convert", "-", "-o", tmp_path / "out.jsonl", input=MIXED)
    assert (done.returncode, moves_of((tmp_path / "out.jsonl").read_text())) == (1, [13, 1])


@pytest.mark.parametrize(
    ("content", "arguments"),
    [
        (MIXED.encode(), []),
        ('[Orange "Zoë"]'.encode("cp1252"), []),
        (b"c3 *\n\n1. d4", ["--game", 1]),
        (b'{"moves": [], "elo": 1}', []),
    ],
)
def test_an_input_is_not_replaced_if_something_would_be_lost(record, content, arguments):
    record.write_bytes(content)
    for command in (["fmt", record], ["convert", record, "-o", record]):
        done = run(*command, *arguments)
        assert (done.returncode, record.read_bytes()) == (1, content)
        assert "not-written" in done.stderr
    assert list(record.parent.iterdir()) == [record]


def test_an_output_is_not_emptied_when_nothing_could_be_read(record):
    assert run("convert", "-", "-o", record, input="c3 c3").returncode == 1
    assert record.read_text() == SHORT_GAME


def test_a_rewrite_keeps_permissions_and_links(record):
    record.write_text("C3")
    record.chmod(0o640)
    link = record.with_name("link.boop")
    link.symlink_to(record)
    assert run("fmt", link).returncode == 0
    assert (link.is_symlink(), record.stat().st_mode & 0o777) == (True, 0o640)
    assert record.read_text() == '[Result "*"]\n\n1. c3\n*\n'


def test_a_full_disk_leaves_the_old_file(record):
    record.write_text(SHORT_GAME.lower())
    done = run(
        "fmt", record, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))
    )
    assert (done.returncode, record.read_text()) == (2, SHORT_GAME.lower())
    assert str(record) in done.stderr
    assert list(record.parent.iterdir()) == [record]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_in_the_middle_leaves_the_old_file(record, stop):
    command = [*COMMAND, "convert", "-", "-o", record]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(b"1. c3 *\n\n" * 30_000)
        process.stdin.flush()
        while not any(draft.stat().st_size for draft in record.parent.glob(".*.tmp")):
            time.sleep(0.01)
        process.send_signal(stop)
        errors = process.stderr.read()
    assert record.read_text() == SHORT_GAME
    if stop != signal.SIGKILL:
        assert (errors, list(record.parent.iterdir())) == (b"Interrupted.\n", [record])


def test_a_closed_pipe_is_quiet(record):
    record.write_text(SHORT_GAME * 500)
    command = [*COMMAND, "replay", record]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == b""


def test_output_is_utf8_in_any_locale():
    environment = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    assert "猫" in run("convert", "-", input='[Orange "猫"]', env=environment).stdout


def test_color_is_for_terminals_that_want_it(record):
    assert "\x1b[" in on_terminal("replay", record, "--ply", 1)
    assert "\x1b" not in on_terminal("replay", record, "--ply", 1, NO_COLOR="1")
    assert "\x1b" not in run("replay", record).stdout


def test_slow_work_shows_progress_only_on_a_terminal(record):
    assert "0 games done" in on_terminal("annotate", record, "--depth", 2)
    assert "done" not in run("annotate", record, "--depth", 2).stderr


@pytest.mark.parametrize("command", [["replay", "--ply", 1], ["convert"], ["check"]])
def test_escape_codes_in_a_record_never_reach_the_terminal(record, command):
    record.write_text('[Orange "\x1b]0;x\x07[red]"] c3 {\x1b[2J} *\n[Orange "[red]\x1b[2J"] c3 c3')
    output = on_terminal(*command, record, NO_COLOR="1")
    assert "\x1b" not in output
    assert "[red]" in output


@pytest.mark.parametrize(
    "command",
    [
        ["check", "--json"],
        ["convert", "--to", "jsonl"],
        ["fmt", "--check"],
        ["standings"],
        ["find", "--unique"],
    ],
)
def test_jobs_change_nothing(record, command):
    record.write_text("\n".join(f'[Round "{number}"]\n{MIXED}' for number in range(300)))
    alone, paired = run(*command, record, "--jobs", 1), run(*command, record, "--jobs", 2)
    assert (paired.stdout, paired.stderr, paired.returncode) == (alone.stdout, alone.stderr, 1)


@pytest.mark.parametrize(("games", "uses_processes"), [(300, False), (6000, True)])
def test_only_a_large_input_is_spread_over_the_cores(record, games, uses_processes):
    record.write_text("\n".join([SHORT_GAME] * games))
    command = [sys.executable, "-X", "importtime", "-m", "boopnotation", "check", record]
    imported = subprocess.run(command, capture_output=True, text=True).stderr
    assert (" multiprocessing\n" in imported) == (uses_processes and all_cores() > 1)


def test_check_loads_nothing_heavy(record):
    command = [sys.executable, "-X", "importtime", "-m", "boopnotation", "check", record]
    imported = subprocess.run(command, capture_output=True, text=True).stderr
    assert " lark\n" in imported
    for heavy in ("wasmtime", "starlette", "pydantic", "jinja2", "rich", "prompt_toolkit"):
        assert f" {heavy}\n" not in imported
