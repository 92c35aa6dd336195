import sys
from pathlib import Path

import click

from ..api.common import Rules
from ..api.recording import record
from . import options
from .console import standard_input, tell, wants_color


@click.command("record")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.tags("A tag of the game, such as Orange=Ana.")
@click.option("--rules", type=options.choice(Rules), help="The rule set. [instant-win]")
def command(file: Path, tags: dict[str, str], rules: str | None) -> int:
    """Record a game at the keyboard, or go on with an unfinished one.

    Each move is saved at once. Moves can also be piped in, one to a line.

    \b
    Example:
      boop record game.boop --tag Orange=Ana --tag Gray=Bo
    """
    if str(file) == "-":
        raise click.UsageError("Name a file to record in; moves are read from standard input.")
    standard_input()
    return record(file, tags, rules, _say, tell)


def _say(text: str) -> None:
    click.echo(text, color=wants_color(sys.stdout))
