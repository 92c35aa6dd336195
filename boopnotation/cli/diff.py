import click

from ..api.diff import diff, diff_json, diff_text
from . import options
from .console import Console


@click.command("diff")
@click.argument("a")
@click.argument("b")
@click.option("--exact", is_flag=True, help="Orientation, tags and notes count too.")
@options.as_json
@options.reads_games
def command(console: Console, a: str, b: str, exact: bool, as_json: bool) -> int:
    """Compare two records, legal or not, from whichever side they were kept.

    \b
    Example:
      boop diff ana.boop bo.boop
    """
    if a == b == "-":
        raise click.UsageError("Only one of A and B can be standard input.")
    sources = [options.sources_of(a), options.sources_of(b)]
    report = diff(sources[0], sources[1], exact=exact, **console.options)
    inputs = [*sources[0], *sources[1]]
    if as_json:
        console.report_json(diff_json(report), inputs)
    else:
        console.report((f"{line}\n" for line in diff_text(report, a, b)), inputs)
    return not report.same
