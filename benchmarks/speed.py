"""Reading speed beside python-chess, start-up time, all cores, and growth with the file.

    python benchmarks/speed.py [--games N] [--against COMMIT]

The smaller file has N games, and the larger ten times as many. All games are different. Every time
is that of a whole process. With a commit, games with notes are also read by that code.
"""

import argparse
import compileall
import random
import re
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import chess
import chess.pgn
from support import BOOP, as_of, quickest, random_game_text

import boopnotation as boop

PYTHON = [sys.executable, "-c"]
ONE_CORE = ["--jobs", "1"]
READ_PGN = """
import sys, chess.pgn
with open(sys.argv[1]) as file:
    while game := chess.pgn.read_game(file):
        assert not game.errors
"""
NOTES = {
    "a comment": lambda chance: {"comment": f"One of {chance.randrange(10**6)} good moves."},
    "a clock": lambda chance: {"clock": chance.randrange(600)},
    "a comment, an evaluation and a clock": lambda chance: {
        "comment": f"One of {chance.randrange(10**6)} good moves.",
        "evaluation": chance.randrange(-500, 500) / 100,
        "clock": chance.randrange(600),
    },
}


def random_pgn(seed: int) -> tuple[str, int]:
    chance, board = random.Random(seed), chess.Board()
    while len(board.move_stack) < 80 and (moves := list(board.legal_moves)):
        board.push(chance.choice(moves))
    return f"{chess.pgn.Game.from_board(board)}\n", len(board.move_stack)


def save(path: Path, games: list[tuple[str, int]]) -> int:
    path.write_text("\n".join(text for text, _ in games))
    return sum(moves for _, moves in games)


def with_notes(text: str, kind: str) -> str:
    node, chance = boop.loads(text)[0].at(0), random.Random(text)
    while node.children:
        node = node.play(node.children[0].ply.move, **NOTES[kind](chance))
    return boop.dumps(node.game)


def beside_chess(folder: Path, games: list[tuple[str, int]], pgns: list[tuple[str, int]]) -> None:
    tidy, untidy, pgn = (folder / name for name in ("tidy.boop", "untidy.boop", "games.pgn"))
    # Without the space after a number, no short cut applies.
    squeezed = [(re.sub(r"\. ", ".", text), moves) for text, moves in games[: len(games) // 5]]
    moves, untidy_moves, chess_moves = save(tidy, games), save(untidy, squeezed), save(pgn, pgns)
    tried = {
        "check": (moves, [*BOOP, "check", tidy, *ONE_CORE]),
        "convert --to jsonl": (moves, [*BOOP, "convert", tidy, "--to", "jsonl", *ONE_CORE]),
        "check, whole grammar": (untidy_moves, [*BOOP, "check", untidy, *ONE_CORE]),
    }
    if extract := shutil.which("pgn-extract") or shutil.which("/usr/games/pgn-extract"):
        (many := folder / "many.pgn").write_text(pgn.read_text() * 10)
        tried["pgn-extract"] = (10 * chess_moves, [extract, "-r", "-s", "--quiet", many])
    pgn_run, *runs = quickest(5, [*PYTHON, READ_PGN, pgn], *(line for _, line in tried.values()))
    chess_rate = chess_moves / pgn_run.seconds
    print(f"python-chess {chess.__version__}: {chess_rate:,.0f} moves/s")
    for (name, (count, _)), done in zip(tried.items(), runs, strict=True):
        rate = count / done.seconds
        print(f"{name}: {rate:,.0f} moves/s, {rate / chess_rate:.2f}×, {done.megabytes:.0f} MB")


def with_each_note(folder: Path, games: list[tuple[str, int]], commit: str | None) -> None:
    path, earlier = folder / "notes.boop", [as_of(commit, folder)] if commit else []
    for kind in NOTES:
        moves = save(path, [(with_notes(text, kind), count) for text, count in games])
        check = [*BOOP, "check", path, *ONE_CORE]
        now, *then = quickest(5, check, *([*prefix, *check] for prefix in earlier))
        gains = "".join(f", {done.seconds / now.seconds:.2f}× {commit}" for done in then)
        print(f"check, {kind} on each move: {moves / now.seconds:,.0f} moves/s{gains}")


def by_size(folder: Path, games: list[tuple[str, int]]) -> None:
    one, small, large = (folder / name for name in ("one.boop", "small.boop", "large.boop"))
    for path, count in ((one, 1), (small, len(games) // 10), (large, len(games))):
        save(path, games[:count])
    imports, start = quickest(20, [*PYTHON, "import click, lark, pydantic"], [*BOOP, "check", one])
    ratio = start.seconds / imports.seconds
    print(f"check, one game: {start.seconds:.2f} s, {ratio:.2f}× importing click, lark, pydantic")
    checks = [[*BOOP, "check", path, *ONE_CORE] for path in (small, large)]
    tenth, alone, together = quickest(2, *checks, [*BOOP, "check", large])
    growth = alone.seconds / tenth.seconds
    print(f"check, {len(games):,} games: {growth:.1f}× the time, {alone.megabytes:.0f} MB")
    print(f"check on all cores: {alone.seconds / together.seconds:.2f}× as fast")


def main(folder: Path, count: int, commit: str | None) -> None:
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(random_game_text, range(10 * count), chunksize=100))
        pgns = list(pool.map(random_pgn, range(count // 5), chunksize=100))
    compileall.compile_dir(Path(boop.__file__).parent, quiet=1)  # as installing does
    beside_chess(folder, games[:count], pgns)
    with_each_note(folder, games[: count // 20], commit)
    by_size(folder, games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--against", metavar="COMMIT")
    arguments = parser.parse_args()
    with TemporaryDirectory() as temporary:
        main(Path(temporary), arguments.games, arguments.against)
