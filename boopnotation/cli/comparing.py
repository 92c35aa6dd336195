"""The commands `boop diff` and `boop repair`."""

import click

from ..api.common import OneSource
from ..api.comparing import (
    SheetNames,
    diff,
    diff_json,
    diff_text,
    repair,
    repair_json,
    repairs_text,
)
from . import options
from .console import Console


@click.command("diff")
@click.argument("a")
@click.argument("b")
@click.option("--exact", is_flag=True, help="Orientation, tags and notes count too.")
@options.as_json
@options.reads_games
def diff_command(console: Console, a: str, b: str, exact: bool, as_json: bool) -> int:
    """Compare two records, legal or not, from whichever side they were kept.

    \b
    Example:
      boop diff ana.boop bo.boop
    """
    if a == b == "-":
        raise click.UsageError("Only one of A and B can be standard input.")
    first, second = options.sources_of(a), options.sources_of(b)
    report = diff(first, second, exact=exact, **console.options)
    if as_json:
        console.report_json(diff_json(report), first + second)
    else:
        console.report((f"{line}\n" for line in diff_text(report, a, b)), first + second)
    return not report.same


@click.command("repair")
@options.files
@click.option("--with", "other", metavar="OTHER", help="The opponent's sheet, as evidence.")
@click.option("--choose", type=int, metavar="N", help="With -o, write candidate N of one game.")
@options.as_json
@options.reads_games
def repair_command(
    console: Console, files: list[OneSource], other: str | None, choose: int | None, as_json: bool
) -> int:
    """Find the slips in a faulty record. With -o, write the games with each edit noted.

    \b
    Example:
      boop repair ana.boop --with bo.boop -o settled.boop
    """
    out, console.out = console.out, None
    if choose is not None and not out:
        raise click.UsageError("--choose needs -o, to say where the game goes.")
    evidence = None if other is None else options.sources_of(other)
    repairs = repair(files, evidence, out, choose=choose, **console.options)
    if as_json:
        console.report_json({"games": list(map(repair_json, repairs))})
    else:
        own = files[0] if isinstance(files[0], str) and not files[1:] else "this sheet"
        sheets = SheetNames(own, other) if other else None
        console.report(f"{line}\n" for line in repairs_text(repairs, sheets, choose))
        if not out and any(one.status in ("repaired", "ambiguous") for one in repairs):
            console.report(["\nTo save: add -o OUT, and for an ambiguous game --choose N.\n"])
        elif not choose and any(one.status == "ambiguous" for one in repairs):
            console.report(
                ["\nAmbiguous games were written as they were; --choose N settles one.\n"]
            )
    return not choose and any(one.status not in ("valid", "repaired") for one in repairs)
