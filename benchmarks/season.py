"""Measure how `ratings`, `openings` and `standings` scale with the number of games, on one core."""

import random
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from support import BOOP, quickest, random_game_text

COMMANDS = ("standings", "ratings", "openings")


def season_of(count: int) -> str:
    """Return the text of `count` games, fifty a day, between random pairs of players.

    The moves are those of a thousand random games, reused in turn.
    """
    chance, texts, games = random.Random(count), [random_game_text(n)[0] for n in range(1000)], []
    for number in range(count):
        day, (orange, gray) = number // 50, chance.sample(range(count // 50), 2)
        date = f"{2000 + day // 336}-{day // 28 % 12 + 1:02}-{day % 28 + 1:02}"
        tags = f'[Date "{date}"]\n[Orange "Player {orange}"]\n[Gray "Player {gray}"]\n'
        games.append(tags + re.sub(r'\[(?!Result).*"\]\n', "", texts[number % len(texts)]))
    return "\n".join(games)


def main(path: Path) -> None:
    before = None
    for count in (10_000, 100_000):
        path.write_text(season_of(count))
        runs = quickest(1, *([*BOOP, name, path, "--jobs", "1"] for name in COMMANDS))
        for at, (name, done) in enumerate(zip(COMMANDS, runs, strict=True)):
            growth = f", {done.seconds / before[at].seconds:.1f}× a tenth's" if before else ""
            print(
                f"{name}, {count:,} games: {done.seconds:.1f} s and {done.megabytes:.0f} MB, "
                f"{done.seconds / runs[0].seconds:.2f}× the time of standings{growth}",
                flush=True,
            )
        before = runs


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch, "season.boop"))
