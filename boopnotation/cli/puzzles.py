import click

from ..api.analyze import prepare_search
from ..api.common import OneSource, all_cores, counted, files_of
from ..api.puzzles import LONGEST, write_puzzles
from . import options
from .console import Console


@click.command("puzzles")
@options.files()
@click.option("--player", metavar="NAME", help="Only those in which this player had the win.")
@click.option(
    "--longest", type=int, default=LONGEST, metavar="N", help=f"Wins in up to N moves. [{LONGEST}]"
)
@options.to
@options.jobs
@options.reads_games
def command(
    console: Console,
    files: list[OneSource],
    player: str | None,
    longest: int,
    to: str | None,
    jobs: int | None,
) -> None:
    """Find the forced wins in games, and write them as puzzles.

    \b
    Example:
      boop puzzles tournament/ --player Ana -o puzzles.html
    """
    files_of(files)  # a missing file should not wait for the compiler
    prepare_search(None, None, console.tell)
    console.expect_slow_work()
    out, jobs = console.destination(), jobs or all_cores()
    count = write_puzzles(files, out, to, player, longest, jobs, **console.options)
    advice = " A player is found by the whole name, as the records spell it." * bool(player)
    console.tell(f"{counted(count, 'puzzle')}.{'' if count else advice}")
