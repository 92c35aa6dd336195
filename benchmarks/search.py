"""The search's speed against itself uncompiled, its time to depth, and what annotating costs.

    python benchmarks/search.py [COMMIT]

With a commit, the same positions are also searched by that code.
"""

import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from selfplay import sensible_games
from support import BOOP, Stopwatch, as_of, quickest, random_game_text, run

import boopnotation as boop
from boopnotation.analysis import kernel
from boopnotation.analysis.searcher import Searcher
from boopnotation.engine.position import state_of

ANALYZE = """
import sys, boopnotation as boop
for text in sys.argv[1:]:
    boop.analyze(boop.Position.parse(text), depth=7, lines=1)
"""


def search(positions: list[boop.Position], depth: int, plain: bool = False) -> tuple[int, float]:
    """Nodes and seconds to search each position to a depth, each with an empty table."""
    nodes = seconds = 0
    for position in positions:
        searcher = Searcher(position.rules, kernel.search if plain else None)
        with Stopwatch() as watch:
            list(islice(searcher.deepen(state_of(position)), depth))
        nodes, seconds = nodes + searcher.nodes, seconds + watch.seconds
    return nodes, seconds


def against(commit: str, positions: list[boop.Position], folder: Path) -> None:
    command = [sys.executable, "-c", ANALYZE, *map(str, positions)]
    now, then = quickest(5, command, [*as_of(commit, folder), *command])
    print(f"depth 7, whole process: {now.seconds / then.seconds:.2f}× the time of {commit}")


def main(path: Path) -> None:
    games = sensible_games(range(40))
    positions = [ply.before for game in games[:8] for ply in game.plies[5:-8:10]]
    nodes, seconds = search(positions, 4, plain=True)
    plain_rate = nodes / seconds
    print(f"{len(positions)} positions. Uncompiled, depth 4: {plain_rate:,.0f} nodes/s")
    for depth in (4, 6, 7, 8):
        nodes, seconds = search(positions, depth)
        print(
            f"depth {depth}: {seconds / len(positions):.3f} s and {nodes // len(positions):,} nodes"
            f" a position, {nodes / seconds:,.0f} nodes/s, {nodes / seconds / plain_rate:.0f}×"
        )

    for commit in sys.argv[1:]:
        against(commit, positions, path.parent)

    random_games = [boop.loads(random_game_text(seed)[0])[0] for seed in range(40)]
    for kind, pool in (("engine-played", games), ("random", random_games)):
        for game in sorted(pool, key=lambda game: abs(len(game.plies) - 60))[:3]:
            path.write_text(boop.dumps(game))
            done = run([*BOOP, "annotate", path])
            moves = len(game.plies)
            print(f"annotate, {moves} {kind} moves: {done.seconds:.1f} s, {done.megabytes:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "game.boop"))
