"""The commands `boop analyze`, `boop annotate` and `boop puzzles`."""

from typing import Any

import click

from ..api.analysing import (
    LONGEST,
    POSITION_DEPTH,
    REVIEW_DEPTH,
    Analysis,
    analysis_json,
    analysis_text,
    analyze,
    annotate_all,
    chosen_position,
    write_puzzles,
)
from ..api.common import Interrupted, OneSource, PlyNumber, all_cores, counted
from . import options
from .console import Console


@click.command("analyze")
@options.optional_files
@options.ply
@click.option("--position", "text", metavar="P", help="Position text, instead of a file.")
@options.depth(help=f"Look N single moves ahead. [{POSITION_DEPTH}]")
@options.seconds(help="Search for S seconds instead.")
@click.option("--lines", type=click.IntRange(1), default=3, metavar="N", help="Show N lines. [3]")
@options.as_json
@options.reads_games
def analyze_command(
    console: Console,
    files: list[OneSource],
    ply: PlyNumber | None,
    text: str | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Show the best moves in one position: a game's last, unless --ply says another.

    \b
    Examples:
      boop analyze final.boop --ply 20
      boop analyze --position "6/6/6/6/6/6 o 0 0" --time 2
    """
    if bool(files) == (text is not None) or (text is not None and ply is not None):
        raise click.UsageError("Give either a FILE, with --ply if you like, or --position.")
    if not (position := chosen_position(files, ply, text, **console.options)):
        return

    def show(analysis: Analysis) -> None:
        if as_json:
            console.report_json(analysis_json(analysis), files)
        else:
            console.report((f"{line}\n" for line in analysis_text(analysis)), files)

    try:
        show(analyze(position, **given))
    except Interrupted as stopped:
        if stopped.found.lines:
            show(stopped.found)
        raise


@click.command("annotate")
@options.files
@options.depth(help=f"Look N single moves ahead. [{REVIEW_DEPTH}]")
@options.seconds(help="Search each game for S seconds instead.")
@click.option("--facts-only", is_flag=True, help="Say only what happened, without searching.")
@click.option("--replace-evaluations", is_flag=True, help="Overwrite people's evaluations too.")
@options.to
@options.jobs
@options.reads_games
def annotate_command(
    console: Console, files: list[OneSource], jobs: int | None, **given: Any
) -> None:
    """Add commentary, evaluations and marks, keeping people's notes.

    \b
    Example:
      boop annotate final.boop -o final.html
    """
    if not given["facts_only"]:
        console.expect_slow_work()
    annotate_all(files, console.destination(), jobs=jobs or all_cores(), **given, **console.options)


@click.command("puzzles")
@options.files
@click.option("--player", metavar="NAME", help="Only those in which this player had the win.")
@click.option(
    "--longest", type=int, default=LONGEST, metavar="N", help=f"Wins in up to N moves. [{LONGEST}]"
)
@options.to
@options.jobs
@options.reads_games
def puzzles_command(
    console: Console, files: list[OneSource], player: str | None, jobs: int | None, **given: Any
) -> None:
    """Find the forced wins in games, and write them as puzzles.

    \b
    Example:
      boop puzzles tournament/ --player Ana -o puzzles.html
    """
    console.expect_slow_work()
    out, jobs = console.destination(), jobs or all_cores()
    count = write_puzzles(files, out, player=player, jobs=jobs, **given, **console.options)
    console.tell(f"{counted(count, 'puzzle')}.")
    if player and not count:
        console.explain_names()
