"""Measure the time that `diff` takes, compared with `check` on the same two files.

python benchmarks/diff.py
"""

import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from support import BOOP, random_game_text, run

import boopnotation as boop


def long_game(length: int) -> str:
    chance, positions, moves = random.Random(0), [boop.Position()], []
    while len(moves) < length:
        if going_on := [move for move in positions[-1].legal_moves() if not move.ends_game]:
            moves.append(chance.choice(going_on))
            positions.append(positions[-1].play(moves[-1]))
        else:
            del moves[-4:], positions[-4:]
    return " ".join(map(str, moves))


def other_sheet(text: str, skipped: int | None) -> str:
    """Return a game as the opponent would write it, rotated, and without the move `skipped`."""
    game = boop.loads(text)[0].transform("rotate-180")
    if skipped is None:
        return boop.dumps(game)
    moves = [str(ply.move) for count, ply in enumerate(game.plies) if count != skipped]
    return f"{' '.join(moves)} {game.result}\n"


def compare(name: str, folder: Path, first: list[str], second: list[str]) -> None:
    a, b = folder / "a.boop", folder / "b.boop"
    a.write_text("\n".join(first))
    b.write_text("\n".join(second))
    check = run([*BOOP, "check", a, b, "--json", "--jobs", "1"])
    diff = run([*BOOP, "diff", a, b, "--json"])
    ratio = diff.seconds / check.seconds
    print(f"{name}: {diff.seconds:.1f} s, {ratio:.1f}× check, {diff.megabytes:.0f} MB")


def main(folder: Path) -> None:
    game = long_game(5000)
    compare("5,000 moves, one left out", folder, [game], [other_sheet(game, 4000)])
    with ProcessPoolExecutor() as pool:
        games = [text for text, _ in pool.map(random_game_text, range(10_000), chunksize=100)]
        for share in (10, 1):
            skips = [None if number % share else 9 for number in range(len(games))]
            others = list(pool.map(other_sheet, games, skips, chunksize=100))
            random.Random(0).shuffle(others)
            compare(f"10,000 games, shuffled, a slip in 1 of {share}", folder, games, others)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
