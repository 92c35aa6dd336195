"""What differs between computers: missing libraries, closed streams, stopped processes."""

import signal
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from boopnotation.files.processes import ordered_map
from tests.support import COMMAND, ROOT


@pytest.mark.parametrize(
    ("platform", "machine", "python", "newest"),
    [
        ("darwin", "x86_64", "3.13", ["0.62.1"]),
        ("darwin", "x86_64", "3.14", []),
        ("win32", "ARM64", "3.13", []),
        ("win32", "AMD64", "3.13", ["0.63.0"]),
    ],
)
def test_numba_is_asked_for_only_where_it_has_wheels(platform, machine, python, newest):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    computer = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    wanted = [one for one in map(Requirement, listed) if one.name == "numba"]
    fitting = [one.specifier for one in wanted if one.marker.evaluate(computer)]
    assert [max(one.filter(["0.62.1", "0.63.0"])) for one in fitting] == newest


def test_without_numba_the_search_works_and_says_that_it_is_slow(record):
    script = "import sys; sys.modules['numba'] = None; from boopnotation.cli import main; main()"
    command = [sys.executable, "-c", script, "analyze", record, "--move", "6..."]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "Cb6#" in done.stdout) == (0, True)
    assert done.stderr.count("search is slow") == 1 and "RuntimeWarning" not in done.stderr


@pytest.mark.parametrize(
    ("redirection", "file", "status", "message"),
    [
        ("<&-", "-", 2, "Error: Standard input is closed.\n"),
        (">&-", "game.boop", 2, "Error: Standard output is closed.\n"),
        ("2>&-", "game.boop", 0, ""),
    ],
)
def test_a_closed_stream(record, redirection, file, status, message):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, "convert", file]
    done = subprocess.run(command, capture_output=True, text=True, cwd=record.parent)
    assert (done.returncode, done.stderr) == (status, message)


def test_a_killed_worker_is_named():
    with pytest.raises(ChildProcessError, match="--jobs 1"):
        list(ordered_map(signal.raise_signal, [signal.SIGKILL] * 4, jobs=2, batch_size=1))
