"""The command `boop find`."""

from typing import Any

import click

from ..api.common import OneSource, jobs_for
from ..api.find import Query, write_found
from . import options
from .console import Console


@click.command("find")
@options.files
@click.option("--player", "players", multiple=True, metavar="NAME", help="Played by NAME.")
@click.option("--winner", metavar="NAME", help="Won by NAME.")
@click.option("--since", metavar="DATE", help="With a Date on this day or month, or later.")
@click.option("--until", metavar="DATE", help="With a Date then or earlier.")
@click.option("--moves", default="", metavar="MOVES", help="Beginning so, in any orientation.")
@options.tags(help="With this tag.")
@click.option("--position", metavar="P", help="Reaching this position, in any orientation.")
@click.option("--unique", is_flag=True, help="Drop repeated games, also turned ones.")
@options.to
@options.jobs
@options.reads_games
def find_command(console: Console, files: list[OneSource], jobs: int | None, **given: Any) -> None:
    """Write the games that meet every condition.

    \b
    Example:
      boop find tournament/ --player Ana --tag Round=3 | boop replay -
    """
    is_by_name = given["players"] or given["winner"]
    conditions = ("players", "tags", "position", "winner", "since", "until", "moves", "unique")
    query = Query(rules=console.options.get("rules"), **{one: given.pop(one) for one in conditions})
    out, jobs = console.destination(), jobs or jobs_for(files)
    found = write_found(files, out, query, jobs=jobs, **given, **console.options)
    if not found and not console.errors:
        console.tell("No game matches.")
        if is_by_name:
            console.explain_names()
