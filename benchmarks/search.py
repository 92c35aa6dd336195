"""Measure the search's time to each depth, and `annotate`'s time against an earlier commit's.

python benchmarks/search.py [COMMIT]
"""

import compileall
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from selfplay import club_games
from support import BOOP, Stopwatch, as_of, quickest, random_game_text

import boopnotation as boop
from boopnotation.analysis.levels import POSITION_DEPTH
from boopnotation.analysis.reviewing import REVIEW_DEPTH
from boopnotation.analysis.searcher import Searcher
from boopnotation.engine.position import state_of


def time_to_depth(positions: list[boop.Position], depth: int) -> None:
    searchers = [Searcher(position.rules) for position in positions]
    with Stopwatch() as watch:
        for searcher, position in zip(searchers, positions, strict=True):
            searcher.rank(state_of(position), depth, sure=0)
    rate = sum(searcher.nodes for searcher in searchers) / watch.seconds
    print(f"depth {depth}: {watch.seconds / len(positions):.3f} s a position, {rate:,.0f} nodes/s")


def main(folder: Path, commit: str = "94fef17") -> None:
    games = club_games(range(40))
    for depth in (REVIEW_DEPTH, POSITION_DEPTH):
        time_to_depth([ply.before for game in games[:8] for ply in game.plies[5:-8:10]], depth)
    compileall.compile_dir(Path(boop.__file__).parent, quiet=1)  # as installing does
    path, earlier = folder / "game.boop", as_of(commit, folder)
    random_games = [boop.loads(random_game_text(seed)[0])[0] for seed in range(40)]
    for kind, pool in (("club", games), ("random", random_games)):
        for game in sorted(pool, key=lambda game: abs(len(game.plies) - 60))[:3]:
            path.write_text(boop.dumps(game))
            now, then = quickest(1, [*BOOP, "annotate", path], [*earlier, *BOOP, "annotate", path])
            print(
                f"annotate, {len(game.plies)} {kind} moves: {now.seconds:.1f} s and"
                f" {now.megabytes:.0f} MB, {now.seconds / then.seconds:.2f} of the time of {commit}"
            )


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary), *sys.argv[1:])
