"""What the benchmarks share: running the command, and making games."""

import os
import random
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import boopnotation as boop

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
    """The quickest of some runs of a command, with its peak memory."""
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


class Stopwatch:
    def __enter__(self) -> "Stopwatch":
        self._start = time.perf_counter()
        return self

    def __exit__(self, *_: object) -> None:
        self.seconds = time.perf_counter() - self._start


def random_game_text(seed: int) -> tuple[str, int]:
    """A game of random moves with a tournament's seven tags, and its number of moves."""
    chance = random.Random(seed)
    position, moves = boop.Position(), []
    squares = [file + rank for file in "abcdef" for rank in "123456"]
    while not position.winner:
        cats = position.pool(position.turn).cats
        move = ("C" if cats and chance.random() < 0.7 else "") + chance.choice(squares)
        try:
            position = position.play(move)
        except boop.AmbiguousMoveError:
            move = str(chance.choice(position.legal_moves()))
            position = position.play(move)
        except boop.IllegalMoveError:
            continue
        moves.append(move)
    tags = f"Event: Random games\nSite: Nowhere\nDate: 2026-12-24\nRound: {seed}\n"
    tags += f"Orange: Bot {seed % 97}\nGray: Bot {seed % 89}\n"
    return boop.dumps(boop.loads(tags + " ".join(moves))), len(moves)
