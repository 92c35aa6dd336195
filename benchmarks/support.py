"""Helpers for the benchmarks: timing commands, and making games."""

import compileall
import io
import os
import random
import subprocess
import sys
import tarfile
import time
from dataclasses import dataclass
from pathlib import Path

import boopnotation as boop
from boopnotation.engine.position import state_of
from boopnotation.engine.squares import NAMES
from boopnotation.engine.state import movers_pool, occupied, winner
from boopnotation.engine.turn import completions
from boopnotation.record.ending import WINS

SQUARES = list(NAMES)
BOOP = [sys.executable, "-m", "boopnotation"]

# Started afresh, so that the peak memory of a command does not count that of the benchmark.
_MEASURE = """
import os, resource, subprocess, sys, time
if cap := int(sys.argv[1]):
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
start = time.perf_counter()
child = subprocess.Popen(sys.argv[2:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    status: int
    errors: str


def run(command: list[str | Path], memory_cap: int = 0, repeat: int = 1) -> Run:
    """Run a command `repeat` times, and return the quickest run's time and peak memory."""
    runs = []
    for _ in range(repeat):
        arguments = [
            sys.executable,
            "-S",
            "-c",
            _MEASURE,
            str(memory_cap),
            *map(os.fspath, command),
        ]
        done = subprocess.run(arguments, capture_output=True, text=True, check=True)
        seconds, megabytes, status = done.stdout.split()
        runs.append(Run(float(seconds), float(megabytes), int(status), done.stderr))
    return min(runs, key=lambda one: one.seconds)


def quickest(rounds: int, *commands: list[str | Path]) -> list[Run]:
    """Return each command's quickest run of several rounds.

    The commands take turns, so that a slow spell of the machine affects them all.
    """
    runs = [[run(command) for command in commands] for _ in range(rounds)]
    assert not any(done.status for turn in runs for done in turn), runs
    return [min(own, key=lambda done: done.seconds) for own in zip(*runs, strict=True)]


def as_of(commit: str, folder: Path) -> list[str]:
    """Unpack an earlier commit, and return a command prefix that makes Python use its package."""
    root, tree = Path(__file__).parents[1], folder / "earlier"
    archive = subprocess.run(["git", "archive", commit], cwd=root, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tree)
    compileall.compile_dir(tree / "boopnotation", quiet=1)
    return ["env", f"PYTHONPATH={tree}", "PYTHONSAFEPATH=1"]


class Stopwatch:
    def __enter__(self) -> "Stopwatch":
        self._start = time.perf_counter()
        return self

    def __exit__(self, *_: object) -> None:
        self.seconds = time.perf_counter() - self._start


def random_game_text(seed: int) -> tuple[str, int]:
    """Return the text of a random game with a tournament's seven tags, and its number of moves."""
    chance, state, moves = random.Random(seed), state_of(boop.Position()), []
    while not moves or not moves[-1].ends_game:
        square = chance.choice(SQUARES)
        if not occupied(state) >> square & 1:
            kittens, cats = movers_pool(state)
            as_cat = not kittens or (cats > 0 and chance.random() < 0.7)
            move, state = chance.choice(list(completions(state, square, as_cat)))
            moves.append(move)
    result = WINS[winner(state)]
    tags = {"Event": "Random games", "Site": "Nowhere", "Date": "2026-12-24", "Round": seed}
    tags |= {"Orange": f"Bot {seed % 97}", "Gray": f"Bot {seed % 89}", "Result": result}
    lines = [*(f'[{name} "{value}"]' for name, value in tags.items()), ""]
    for at in range(0, len(moves), 2):
        lines.append(f"{at // 2 + 1}. {' '.join(map(str, moves[at : at + 2]))}")
    return "\n".join([*lines, result, ""]), len(moves)
