"""The command `boop standings`."""

from typing import Any

import click

from ..api.common import OneSource, jobs_for
from ..api.standings import FORMATS, standings, table_format, write_standings
from . import options
from .console import Console


@click.command("standings")
@options.files
@click.option(
    "--by",
    type=options.choice(["match", "game"]),
    default="match",
    help="Whether two players' games in one round count once. [match]",
)
@click.option(
    "--best-of", type=click.IntRange(1), metavar="N", help="Count a match only once it is decided."
)
@click.option("--to", type=options.choice(FORMATS), help="The format, if -o does not say. [table]")
@options.jobs
@options.reads_games
def standings_command(
    console: Console, files: list[OneSource], to: str | None, jobs: int | None, **given: Any
) -> None:
    """Rank the players by points, Buchholz, Sonneborn-Berger and wins.

    \b
    Example:
      boop standings tournament/ -o standings.html
    """
    to, jobs = table_format(console.out, to, "Standings", FORMATS), jobs or jobs_for(files)
    table = standings(files, jobs=jobs, **given, **console.options)
    console.report_table(write_standings(table, to), files)
