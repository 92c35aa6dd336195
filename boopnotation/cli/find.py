import click

from ..api.archiving import select
from ..api.outputs import format_for, output_format, write_games
from ..api.reading import Reading
from ..api.sources import OneSource
from ..archive.finding import Query
from . import options
from .console import Console


@click.command("find")
@options.files()
@click.option("--player", "players", multiple=True, metavar="NAME", help="Played by NAME.")
@options.tags("With this tag.")
@click.option("--position", metavar="P", help="Reaching this position, in any orientation.")
@click.option("--unique", is_flag=True, help="Drop repeated games, also turned ones.")
@options.to
@options.reads_games
def command(
    console: Console,
    files: list[OneSource],
    players: tuple[str, ...],
    tags: dict[str, str],
    position: str | None,
    unique: bool,
    to: str | None,
) -> None:
    """Write the games that meet every condition.

    \b
    Example:
      boop find tournament/ --player Ana --tag Round=3 | boop replay -
    """
    out = console.destination()
    output = output_format(format_for(out, to))
    reading = Reading(files, console.options)
    games = select(reading, Query(players, tags, position), unique)
    if not write_games(reading, map(output.render, games), output, out) and not console.errors:
        console.tell("No game matches.")
