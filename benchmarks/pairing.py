"""The time that `boop event pair` takes for each round of a large Swiss, with random results.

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


def main(folder: Path, players: int, rounds: int = 9) -> None:
    chance, met, starts = random.Random(0), Counter(), Counter()
    event = boop.Event.new(folder, [f"Player {n}" for n in range(players)], rounds=rounds)
    for round in range(1, rounds + 1):
        points = {row.name: row.points for row in boop.standings(folder)}
        done = run([*BOOP, "event", "pair", folder])
        assert done.status == 0, done.errors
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
        decided = re.sub(r'"\*"', lambda _: chance.choice(['"1-0"', '"0-1"']), file.read_text())
        file.write_text(decided)
    print(f"repeats: {sum(met.values()) - len(met)}")
    print(f"starts more or fewer than opponents, at most: {max(map(abs, starts.values()))}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200)
