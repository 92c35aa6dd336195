"""The commands `boop ratings` and `boop openings`."""

from typing import Any

import click

from ..api.club import (
    OPENING_FORMATS,
    RATING_FORMATS,
    book_table,
    opening_book,
    openings,
    openings_table,
    ratings,
    ratings_table,
    write_table,
)
from ..api.common import OneSource, counted, jobs_for
from ..api.standings import table_format
from . import options
from .console import Console

_TO = "The format, if -o does not say. [table]"


@click.command("ratings")
@options.files
@click.option("--to", type=options.choice(RATING_FORMATS), help=_TO)
@options.jobs
@options.reads_games
def ratings_command(
    console: Console, files: list[OneSource], to: str | None, jobs: int | None
) -> None:
    """Rate the players on the Elo scale, by one fit of all their games.

    \b
    Example:
      boop ratings season/ -o ratings.xlsx
    """
    to = table_format(console.out, to, "Ratings", RATING_FORMATS)
    rated = ratings(files, jobs=jobs or jobs_for(files), **console.options)
    console.report_table(write_table(ratings_table(rated), to), files)


@click.command("openings")
@options.optional_files
@click.option("--book", is_flag=True, help="Show the engine's book, with no FILE.")
@click.option("--moves", default="", metavar="MOVES", help='After these moves, such as "c3 d4".')
@click.option("--position", metavar="P", help="In this position.")
@click.option("--player", metavar="NAME", help="In the games of NAME, and with their results.")
@click.option("--kittens", is_flag=True, help="Count the games of kittens, not those with cats.")
@click.option("--to", type=options.choice(OPENING_FORMATS), help=_TO)
@options.jobs
@options.reads_games
def openings_command(
    console: Console,
    files: list[OneSource],
    to: str | None,
    jobs: int | None,
    book: bool,
    **given: Any,
) -> None:
    """Show what was played next, in any orientation, and how it went.

    \b
    Examples:
      boop openings season/ --moves "c3 d4"
      boop openings --book --moves c3
    """
    to = table_format(console.out, to, "Openings", OPENING_FORMATS)
    if book == bool(files) or (book and given["player"]):
        raise click.UsageError("Give FILE for people's games, or only --book for the engine's.")
    if book:
        kittens = given["kittens"] or console.options.get("rules") == "kittens"
        rows = opening_book(moves=given["moves"], position=given["position"], kittens=kittens)
        console.report_table(write_table(book_table(rows), to), files)
        return
    found = openings(files, jobs=jobs or jobs_for(files), **given, **console.options)
    console.report_table(write_table(openings_table(found, given["player"]), to), files)
    if found.left_out:
        is_kittens = given["kittens"] or console.options.get("rules") == "kittens"
        kind = "with cats." if is_kittens else "of kittens. Add --kittens for those."
        console.tell(f"Left out: {counted(found.left_out, 'game')} {kind}")
    elif given["player"] and not found:
        console.explain_names()
