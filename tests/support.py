"""What many tests need: the vectors, the command, and games to work on."""

import io
import json
import random
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import boopnotation as boop
from boopnotation.cli import group

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
CASES = ROOT / "tests" / "cases"
COMMAND = [sys.executable, "-m", "boopnotation"]
RULES = ["instant-win", "own-turn", "instant-graduation", "kittens"]

SHORT_GAME = """\
[Orange "Ana"]
[Gray "Bo"]
[Result "1-0"]

1. d2 d3
2. c3 c4
3. b3=b3-d1 c3
4. Cd4 d3
5. c3 b4
6. Cc5 c3
7. Cb6#
1-0
"""


def vectors(name):
    return json.loads((ROOT / "tests" / "conformance" / f"{name}.json").read_text("utf-8"))


def run(*arguments, input=None, **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=input,
        capture_output=True,
        encoding="utf-8",
        timeout=240,
        **options,
    )


def run_here(*arguments):
    """Like `run`, in this process, for tests of many commands in a row."""
    out, err = io.StringIO(), io.StringIO()
    with (
        patch("sys.argv", ["boop", *map(str, arguments)]),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        status = group.run()
    return subprocess.CompletedProcess(arguments, status, out.getvalue(), err.getvalue())


def read(content, **options):
    """The valid games of some text or bytes, and its diagnostics."""
    diagnostics = []
    return boop.loads(content, on_diagnostic=diagnostics.append, **options), diagnostics


def codes(content, **options):
    return [diagnostic.code for diagnostic in read(content, **options)[1]]


def one_game(content):
    (game,) = boop.loads(content)
    return game


def notation(game):
    return [str(ply.move) for ply in game.plies]


def random_game(seed, rules="instant-win", plies=60):
    chance = random.Random(seed)
    game = boop.Game().with_tags(Rules=rules)
    while len(game.plies) < plies and game.result == "*":
        game = game.play(chance.choice(game.position.legal_moves()))
    return game
