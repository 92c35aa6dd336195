"""Play each of the computer's levels against the level below, and print the implied ratings.

    python benchmarks/levels.py [GAMES [RULES]]

Levels that look ten or more single moves ahead are slow, and play a third of the games.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

import boopnotation as boop
from boopnotation.analysis.levels import LEVELS, Level


def step(games: int, rules: str, levels: tuple[Level, Level]) -> boop.MatchResult:
    lower, higher = (f"level:{level.number}" for level in levels)
    count = games // 6 * 2 if levels[1].depth >= 10 else games
    return boop.match(higher, lower, games=count, rules=rules, seed=1)


def main(games="120", rules="instant-win") -> None:
    rating = 0.0
    with ProcessPoolExecutor() as pool:
        for result in pool.map(partial(step, int(games), rules), pairwise(LEVELS)):
            rating += result.rating_difference
            print(
                f"{' against '.join(result.players)}: {result.score:.0%} of {len(result.games)}, "
                f"rated {rating:.0f} above level 1, at {result.seconds[0]:.3f} s a move",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
