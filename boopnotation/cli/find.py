"""`boop find`."""

import click

from ..api.common import OneSource, jobs_for
from ..api.find import Query, write_found
from . import options
from .console import Console


@click.command("find")
@options.files()
@click.option("--player", "players", multiple=True, metavar="NAME", help="Played by NAME.")
@options.tags("With this tag.")
@click.option("--position", metavar="P", help="Reaching this position, in any orientation.")
@click.option("--unique", is_flag=True, help="Drop repeated games, also turned ones.")
@options.to
@options.jobs
@options.reads_games
def find_command(
    console: Console,
    files: list[OneSource],
    players: tuple[str, ...],
    tags: dict[str, str],
    position: str | None,
    unique: bool,
    to: str | None,
    jobs: int | None,
) -> None:
    """Write the games that meet every condition.

    \b
    Example:
      boop find tournament/ --player Ana --tag Round=3 | boop replay -
    """
    out, query = console.destination(), Query(players, tags, position)
    found = write_found(files, out, to, query, unique, jobs or jobs_for(files), **console.options)
    if not found and not console.errors:
        console.tell("No game matches.")
