import click

from ..api.common import OneSource
from ..api.repair import repair, repair_json, repair_text
from . import options
from .console import Console


@click.command("repair")
@options.files()
@click.option("--with", "other", metavar="OTHER", help="The opponent's sheet, as evidence.")
@click.option("--choose", type=int, metavar="N", help="With -o, write candidate N of one game.")
@options.as_json
@options.reads_games
def command(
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
        console.report(f"{line}\n" for one in repairs for line in repair_text(one, other, choose))
        if not out and any(one.candidates for one in repairs):
            console.report(["\nTo save: add -o OUT, and for an ambiguous game --choose N.\n"])
        elif not choose and any(one.status == "ambiguous" for one in repairs):
            console.report(
                ["\nAmbiguous games were written as they were; --choose N settles one.\n"]
            )
    return not choose and any(one.status not in ("valid", "repaired") for one in repairs)
