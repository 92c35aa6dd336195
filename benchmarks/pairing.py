"""Measure the time that `boop event pair` takes for each round of a large Swiss.

One event has random results. In the other, of 400 players, Orange wins every game, so that players
with equal points are all due the same color.

python benchmarks/pairing.py [PLAYERS]
"""

import random
import re
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from support import BOOP, run

import boopnotation as boop


def main(folder: Path, players: int, results: list[str], rounds: int = 9) -> None:
    chance, met, starts = random.Random(0), Counter(), Counter()
    event = boop.Event.new(folder, [f"Player {n}" for n in range(players)], rounds=rounds)
    slowest = 0.0
    for round in range(1, rounds + 1):
        points = {row.name: row.points for row in boop.standings(folder)}
        done = run([*BOOP, "event", "pair", folder])
        assert done.status == 0, done.errors
        slowest = max(slowest, done.seconds)
        boards, table = event.pairing().boards, run([*BOOP, "standings", folder]).seconds
        met.update(frozenset((board.orange, board.gray)) for board in boards)
        starts.update(board.orange for board in boards)
        starts.subtract(board.gray for board in boards)
        gaps = [abs(points[board.orange] - points[board.gray]) for board in boards]
        print(
            f"round {round}: {done.seconds:.1f} s, {done.seconds / table:.1f}× standings;",
            f"{sum(map(bool, gaps))} of {len(gaps)} differ in points, by up to {max(gaps):g}",
        )
        file = folder / f"round-{round}.boop"
        decided = re.sub(r'"\*"', lambda _: chance.choice(results), file.read_text())
        file.write_text(decided)
    print(f"slowest round: {slowest:.1f} s")
    print(f"repeats: {sum(met.values()) - len(met)}")
    print(f"starts more or fewer than opponents, at most: {max(map(abs, starts.values()))}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        players = int(sys.argv[1]) if sys.argv[1:] else 0
        print("Random results")
        main(Path(scratch, "random"), players or 200, ['"1-0"', '"0-1"'])
        print("Orange wins every game (the target is under 10 s a round for 400 players)")
        main(Path(scratch, "orange"), players or 400, ['"1-0"'])
