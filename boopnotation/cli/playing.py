"""The command `boop match`."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from ..api.common import Interrupted, Rules, harmless
from ..api.playing import GAMES, SECONDS, MatchResult, match, match_json, match_text
from . import options
from .console import Console


@click.command("match")
@click.argument("one")
@click.argument("other")
@click.argument("others", nargs=-1, metavar="")
@click.option("--games", type=int, default=GAMES, metavar="N", help=f"Play N games. [{GAMES}]")
@options.seconds(default=SECONDS, help=f"Seconds a move, for `engine` and bots. [{SECONDS:g}]")
@click.option("--rules", type=options.choice(Rules), default="instant-win", help="[instant-win]")
@click.option("--seed", type=int, metavar="N", help="Repeat the openings and the levels' moves.")
@options.to
@options.as_json
@options.out
def match_command(others: tuple[str, ...], out: Path | None, as_json: bool, **given: Any) -> None:
    """Play two programs against each other, and say which is stronger.

    A player is level:N (the app's, from 1 to 6), depth:N, engine (full strength in the time), or
    a bot's command in quotes. For each move a bot reads one line of JSON, with `position`,
    `rules`, `moves`, `legal` and `seconds`, and writes and flushes one line with its move.

    \b
    Example:
      boop match "python3 bot.py" level:3 --games 100 -o games.boop
    """
    if others:
        raise click.UsageError('Give two players. A command needs quotes, as in "python3 bot.py".')
    console = Console(out)
    games_to = None if as_json and not out else console.destination()

    def show(result: MatchResult) -> None:
        console.close()
        if as_json:
            Console().report_json(match_json(result))
        else:
            click.echo("\n".join(match_text(result)), err=not out)

    def tell(text: str) -> None:
        console.tell(harmless(text))

    with closing(console):
        try:
            show(match(out=games_to, on_progress=console.progress, on_message=tell, **given))
        except Interrupted as stopped:
            if stopped.found.games:
                show(stopped.found)
            raise
