import click

from ..api.games import convert
from ..api.reformatting import reformat
from ..api.sources import OneSource
from ..views.terminal import harmless
from . import options
from .console import Console


@click.command("fmt")
@options.files()
@click.option("--check", is_flag=True, help="Only list the files that would change, and fail.")
@options.reads_games
def command(console: Console, files: list[OneSource], check: bool) -> int:
    """Rewrite files in canonical form. With - or -o, the files stay as they are.

    \b
    Example:
      boop fmt round1.boop
    """
    if not check and (console.out or not all(isinstance(file, str) for file in files)):
        convert(files, console.destination(), "boop", **console.options)
        return 0
    changed = reformat(files, check=check, **console.options)
    verb = "Would rewrite" if check else "Rewrote"
    console.report((f"{verb} {harmless(name)}\n" for name in changed), files)
    return check and bool(changed)
