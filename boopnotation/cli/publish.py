from pathlib import Path

import click

from ..api.publish import publish
from .console import Console


@click.command("publish")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    "site",
    metavar="SITE",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write the site into.",
)
def command(folder: Path, site: Path) -> int:
    """Write an event's website: table, rounds, players and games.

    \b
    Example:
      boop publish winter-open -o site
    """
    with Console(None) as console:
        first_page = publish(folder, site, **console.options)
        console.report([f"Open {first_page}, or copy its folder to any web host.\n"])
        return int(console.errors > 0)
