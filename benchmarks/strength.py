"""The engine against that of an earlier commit, with equal time for each move.

    python benchmarks/strength.py [GAMES [SECONDS [RULES [COMMIT]]]]

Both are asked through `boop.analyze`, each in a process of its own, and are warmed up first. The
default commit's search is compiled by numba. Each opening is played with both colors.
"""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from selfplay import Player, match
from support import Stopwatch, as_of

import boopnotation as boop

ANSWER = """
import sys, warnings, boopnotation as boop
warnings.simplefilter("error", RuntimeWarning)  # which says that numba is missing
for text in sys.stdin:
    position = boop.Position.parse(text.strip(), sys.argv[2])
    print(boop.analyze(position, time=float(sys.argv[1]), lines=1).lines[0].moves[0], flush=True)
"""


def asking(process: subprocess.Popen, rules: str, times: list[float]) -> Player:
    def choose(position: boop.Position) -> boop.Move:
        with Stopwatch() as watch:
            print(position, file=process.stdin, flush=True)
            answer = process.stdout.readline().strip()
        times.append(watch.seconds)
        return next(move for move in position.legal_moves() if str(move) == answer)

    choose(boop.Game().with_tags(Rules=rules).position)
    times.clear()
    return choose


def main(games="200", seconds="0.02", rules="instant-win", commit="6fa2793") -> None:
    command = [sys.executable, "-c", ANSWER, seconds, rules]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with TemporaryDirectory() as folder, ExitStack() as stack:
        players, times = [], ([], [])
        for prefix, own in zip(([], as_of(commit, Path(folder))), times, strict=True):
            process = stack.enter_context(subprocess.Popen([*prefix, *command], **pipes))
            players.append(asking(process, rules, own))
        points = match(*players, int(games), rules)
    now, then = (1000 * sum(own) / len(own) for own in times)
    print(f"{points} of {games} against {commit}, at {now:.0f} ms a move against {then:.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
