"""What differs between computers: closed streams, stopped processes."""

import signal
import subprocess
from functools import partial

import pytest

from boopnotation.files.processes import ordered_map
from tests.support import COMMAND


def test_compiled_code_runs_where_addresses_are_limited(record):
    command = ["sh", "-c", 'ulimit -v 1000000; "$@"', "sh", *COMMAND, "analyze", record]
    done = subprocess.run([*command, "--ply", "12", "--depth", "2"], capture_output=True, text=True)
    assert (done.returncode, "Cb6#" in done.stdout) == (0, True)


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
        list(
            ordered_map(
                partial(map, signal.raise_signal), [signal.SIGKILL] * 4, jobs=2, batch_size=1
            )
        )
