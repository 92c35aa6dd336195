"""The commands `boop convert`, `boop fmt` and `boop schema`."""

from pathlib import Path
from typing import Any

import click

from ..api.common import OneSource, Symmetry, harmless, jobs_for
from ..api.converting import convert, reformat, schema
from . import options
from .console import Console


@click.command("convert")
@options.files
@options.to
@options.ply
@click.option("--transform", type=options.choice(Symmetry), help="Turn or mirror the bed.")
@options.jobs
@options.reads_games
def convert_command(
    console: Console, files: list[OneSource], jobs: int | None, **given: Any
) -> None:
    """Write games as text, JSON, a spreadsheet, a web page, an article or a picture.

    A gif shows a game in motion: all of it, up to --ply N, or the stretch --ply A-B.

    \b
    Examples:
      boop convert round1.boop --to json
      boop convert round1.boop --game 2 --ply 12 -o position.png
      boop convert round1.boop --game 2 --ply 20-30 -o finish.gif
    """
    last = files[-1]
    if len(files) > 1 and not console.out and isinstance(last, str) and not Path(last).exists():
        raise click.UsageError(f"{last}: No such file. To write to it, put -o before it.")
    out, jobs = console.destination(), jobs or jobs_for(files)
    convert(files, out, jobs=jobs, **given, **console.options)


@click.command("fmt")
@options.files
@click.option("--check", is_flag=True, help="Only list the files that would change, and fail.")
@options.jobs
@options.reads_games
def fmt_command(console: Console, files: list[OneSource], check: bool, jobs: int | None) -> int:
    """Rewrite files in canonical form. With - or -o, the files stay as they are.

    \b
    Example:
      boop fmt round1.boop
    """
    jobs = jobs or jobs_for(files)
    if not check and (console.out or not all(isinstance(file, str) for file in files)):
        convert(files, console.destination(), "boop", jobs=jobs, **console.options)
        return 0
    changed = reformat(files, check=check, jobs=jobs, **console.options)
    verb = "Would rewrite" if check else "Rewrote"
    console.report((f"{verb} {harmless(name)}\n" for name in changed), files)
    return check and bool(changed)


@click.command("schema")
@options.out
def schema_command(out: Path | None) -> None:
    """Print the JSON Schema of `convert --to json`.

    \b
    Example:
      boop schema -o boop.schema.json
    """
    Console(out).report_json(schema())
