import click

from ..api.analyze import (
    DEFAULT_DEPTH,
    analysis_json,
    analysis_text,
    analyze,
    chosen_position,
    prepare_search,
)
from ..api.common import OneSource, PlyNumber
from . import options
from .console import Console


@click.command("analyze")
@options.files(required=False)
@options.ply
@click.option("--position", "text", metavar="P", help="Position text, instead of a file.")
@options.depth(DEFAULT_DEPTH)
@options.seconds("Search for S seconds instead.")
@click.option("--lines", type=click.IntRange(1), default=3, metavar="N", help="Show N lines. [3]")
@options.as_json
@options.reads_games
def command(
    console: Console,
    files: list[OneSource],
    ply: PlyNumber | None,
    text: str | None,
    depth: int | None,
    time: float | None,
    lines: int,
    as_json: bool,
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
    if not position.winner:
        prepare_search(depth, time, console.tell)
    analysis = analyze(position, depth=depth, time=time, lines=lines)
    if as_json:
        console.report_json(analysis_json(analysis), files)
    else:
        console.report((f"{line}\n" for line in analysis_text(analysis)), files)
