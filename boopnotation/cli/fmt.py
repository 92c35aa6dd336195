import click

from ..api.common import OneSource, harmless, jobs_for
from ..api.convert import convert
from ..api.fmt import reformat
from . import options
from .console import Console


@click.command("fmt")
@options.files()
@click.option("--check", is_flag=True, help="Only list the files that would change, and fail.")
@options.jobs
@options.reads_games
def command(console: Console, files: list[OneSource], check: bool, jobs: int | None) -> int:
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
