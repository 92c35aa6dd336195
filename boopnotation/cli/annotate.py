import click

from ..api.analyze import prepare_search
from ..api.annotate import DEFAULT_DEPTH, annotate_all
from ..api.common import OneSource, all_cores, files_of
from . import options
from .console import Console


@click.command("annotate")
@options.files()
@options.depth(DEFAULT_DEPTH)
@options.seconds("Search each game for S seconds instead.")
@click.option("--facts-only", is_flag=True, help="Say only what happened, without searching.")
@click.option("--replace-evaluations", is_flag=True, help="Overwrite people's evaluations too.")
@options.to
@options.jobs
@options.reads_games
def command(
    console: Console,
    files: list[OneSource],
    depth: int | None,
    time: float | None,
    facts_only: bool,
    replace_evaluations: bool,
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
        prepare_search(depth, time, console.tell)
        console.expect_slow_work()
    out, jobs = console.destination(), jobs or all_cores()
    annotate_all(
        files,
        out,
        to,
        depth=depth,
        time=time,
        facts_only=facts_only,
        replace_evaluations=replace_evaluations,
        jobs=jobs,
        **console.options,
    )
