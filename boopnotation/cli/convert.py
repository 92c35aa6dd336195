from pathlib import Path

import click

from ..api.common import OneSource, PlyNumber, Symmetry, jobs_for
from ..api.convert import convert
from . import options
from .console import Console


@click.command("convert")
@options.files()
@options.to
@options.ply
@click.option("--transform", type=options.choice(Symmetry), help="Turn or mirror the bed.")
@options.jobs
@options.reads_games
def command(
    console: Console,
    files: list[OneSource],
    to: str | None,
    ply: PlyNumber | None,
    transform: str | None,
    jobs: int | None,
) -> None:
    """Write games as text, JSON, a spreadsheet, a web page or a picture.

    A gif shows a game in motion: all of it, up to --ply N, or the stretch --ply A-B.

    \b
    Examples:
      boop convert round1.boop --to json
      boop convert round1.boop --game 2 --ply 12 -o position.png
      boop convert round1.boop --game 2 --ply 20-30 -o finish.gif
    """
    last = files[-1]
    if files[1:] and not console.out and isinstance(last, str) and not Path(last).exists():
        raise click.UsageError(f"{last}: No such file. To write to it, put -o before it.")
    out, jobs = console.destination(), jobs or jobs_for(files)
    convert(files, out, to, ply=ply, transform=transform, jobs=jobs, **console.options)
