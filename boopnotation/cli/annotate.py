import click

from ..analysis.judging import DEFAULT_DEPTH
from ..api.annotation import annotate_all
from ..api.sources import OneSource, files_of
from . import options
from .console import Console
from .engine_options import depth, prepare_search, seconds


@click.command("annotate")
@options.files()
@depth(DEFAULT_DEPTH)
@seconds("Search each game for S seconds instead.")
@click.option("--facts-only", is_flag=True, help="Say only what happened, without searching.")
@options.to
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Use N processes. [all cores]"
)
@options.reads_games
def command(
    console: Console,
    files: list[OneSource],
    depth: int | None,
    time: float | None,
    facts_only: bool,
    to: str | None,
    jobs: int | None,
) -> None:
    """Add commentary, evaluations and marks, keeping people's notes.

    \b
    Example:
      boop annotate final.boop -o final.html
    """
    files_of(files)  # a missing file should not wait for the compiler
    if not facts_only:
        prepare_search(depth, time)
        console.expect_slow_work()
    out = console.destination()
    annotate_all(
        files, out, to, depth=depth, time=time, facts_only=facts_only, jobs=jobs, **console.options
    )
