"""The commands `boop replay` and `boop record`."""

import sys
from pathlib import Path

import click

from ..api.common import OneSource, PlyNumber, Rules
from ..api.read import read
from ..api.terminal import record, replay, step_through
from . import options
from .console import Console, say, standard_input, tell, wants_color


@click.command("replay")
@options.files
@options.ply
@options.reads_games
def replay_command(console: Console, files: list[OneSource], ply: PlyNumber | None) -> None:
    """Step through games with the arrow keys. Piped, print every move.

    \b
    Example:
      boop replay round1.boop --game 2
    """
    games = read(files, **console.options)
    is_at_terminal = sys.stdout.isatty() and sys.stdin and sys.stdin.isatty()
    if is_at_terminal and ply is None and console.out is None:
        if valid := list(games):
            console.close()
            step_through(valid, wants_color(sys.stdout))
    else:
        texts = (replay(game, ply, color=True) for game in games)
        console.report((f"\n{text}" if index else text for index, text in enumerate(texts)), files)


@click.command("record")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.tags(help="A tag of the game, such as Orange=Ana.")
@click.option("--rules", type=options.choice(Rules), help="The rule set. [instant-win]")
def record_command(file: Path, tags: dict[str, str], rules: str | None) -> int:
    """Record a game at the keyboard, or go on with an unfinished one.

    Each move is saved at once. Moves can also be piped in, one to a line.

    \b
    Example:
      boop record game.boop --tag Orange=Ana --tag Gray=Bo
    """
    if str(file) == "-":
        raise click.UsageError("Name a file to record in; moves are read from standard input.")
    standard_input()
    return record(file, tags, rules, say, tell)
