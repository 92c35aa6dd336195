import sys

import click

from ..api.common import OneSource, PlyNumber
from ..api.read import read
from ..api.replay import replay, step_through
from . import options
from .console import Console, wants_color


@click.command("replay")
@options.files()
@options.ply
@options.reads_games
def command(console: Console, files: list[OneSource], ply: PlyNumber | None) -> None:
    """Step through games with the arrow keys. Piped, print every move.

    \b
    Example:
      boop replay round1.boop --game 2
    """
    games = read(files, **console.options)
    if (
        ply is None
        and console.out is None
        and sys.stdout.isatty()
        and sys.stdin
        and sys.stdin.isatty()
    ):
        if valid := list(games):
            step_through(valid, wants_color(sys.stdout))
    else:
        texts = (replay(game, ply, color=True) for game in games)
        console.report((f"\n{text}" if index else text for index, text in enumerate(texts)), files)
