import sys
from typing import Literal

import click

from ..api.common import OneSource, harmless, jobs_for
from ..api.standings import FORMATS, format_standings, standings
from . import options
from .console import Console

_EXTENSIONS = {".csv": "csv", ".json": "json", ".html": "html", ".htm": "html"}


@click.command("standings")
@options.files()
@click.option(
    "--by",
    type=options.choice(["match", "game"]),
    default="match",
    help="Whether two players' games in one round count once. [match]",
)
@click.option("--to", type=options.choice(FORMATS), help="The format, if -o does not say. [table]")
@options.jobs
@options.reads_games
def command(
    console: Console,
    files: list[OneSource],
    by: Literal["match", "game"],
    to: str | None,
    jobs: int | None,
) -> None:
    """Rank the players by points, Buchholz, Sonneborn-Berger and wins.

    \b
    Example:
      boop standings tournament/ -o standings.html
    """
    to = to or _EXTENSIONS.get(console.out.suffix.lower() if console.out else "", "table")
    table = standings(files, by=by, jobs=jobs or jobs_for(files), **console.options)
    text = format_standings(table, to)
    console.report([harmless(text) if sys.stdout.isatty() else text], files)
