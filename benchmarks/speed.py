"""Reading speed beside python-chess, start-up time, two jobs, and growth with the file.

    python benchmarks/speed.py [GAMES]

GAMES, 10,000 by default, is the size of the smaller file; the larger has ten times as many. All
games are different. Every time is that of a whole process.
"""

import compileall
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import chess
import chess.pgn
from support import BOOP, Run, random_game_text, run

import boopnotation

READ_PGN = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):
        assert not game.errors
"""


def random_pgn(seed: int) -> tuple[str, int]:
    chance, board = random.Random(seed), chess.Board()
    while len(board.move_stack) < 80 and (moves := list(board.legal_moves)):
        board.push(chance.choice(moves))
    return f"{chess.pgn.Game.from_board(board)}\n", len(board.move_stack)


def save(path: Path, games: list[tuple[str, int]]) -> int:
    path.write_text("\n".join(text for text, _ in games))
    return sum(moves for _, moves in games)


def quickest(rounds: int, *commands: list[str | Path]) -> list[Run]:
    """The commands take turns, so that a slow spell of the machine hits them all."""
    runs = [[run(command) for command in commands] for _ in range(rounds)]
    assert not any(done.status for turn in runs for done in turn)
    return [min(own, key=lambda done: done.seconds) for own in zip(*runs, strict=True)]


def main(folder: Path, count: int) -> None:
    one, small, large, pgn = (folder / name for name in ("1.boop", "s.boop", "l.boop", "c.pgn"))
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(random_game_text, range(10 * count), chunksize=100))
        chess_moves = save(pgn, list(pool.map(random_pgn, range(count // 3), chunksize=100)))
    save(one, games[:1])
    moves = save(small, games[:count])
    save(large, games)

    compileall.compile_dir(Path(boopnotation.__file__).parent, quiet=1)  # as installing does
    python = [sys.executable, "-c"]
    imports, start = quickest(20, [*python, "import click, lark, pydantic"], [*BOOP, "check", one])
    ratio = start.seconds / imports.seconds
    print(f"check, one game: {start.seconds:.2f} s, {ratio:.2f}× importing click, lark, pydantic")

    to_jsonl = [*BOOP, "convert", small, "--to", "jsonl"]
    pgn_run, check, jsonl = quickest(3, [*python, READ_PGN, pgn], [*BOOP, "check", small], to_jsonl)
    chess_rate = chess_moves / pgn_run.seconds
    print(f"python-chess {chess.__version__}: {chess_rate:,.0f} moves/s")
    for name, done in (("check", check), ("convert --to jsonl", jsonl)):
        rate = moves / done.seconds
        print(f"{name}: {rate:,.0f} moves/s, {rate / chess_rate:.2f}×, {done.megabytes:.0f} MB")

    check_large = [*BOOP, "check", large]
    check, alone, paired = quickest(
        2, [*BOOP, "check", small], check_large, [*check_large, "--jobs", "2"]
    )
    growth = alone.seconds / check.seconds
    print(f"check, {10 * count:,} games: {growth:.1f}× the time, {alone.megabytes:.0f} MB")
    print(f"check --jobs 2: {alone.seconds / paired.seconds:.2f}× as fast")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else 10_000)
