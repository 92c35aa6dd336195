from contextlib import suppress

import click

from ..api.common import OneSource
from ..api.study import study
from . import options
from .console import Console


@click.command("study")
@options.files(required=False)
@click.option("--port", type=click.IntRange(0, 65535), metavar="P", help="Listen on this port.")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
@options.reads_games_only
def command(console: Console, files: list[OneSource], port: int | None, no_browser: bool) -> None:
    """Try moves, keep notes and ask the engine, in a browser.

    FILE may be several files, or a folder. Changes are written there when you press Save.
    Without a FILE, drop or paste a record.

    \b
    Example:
      boop study round1.boop
    """

    def announce(link: str) -> None:
        console.end_progress()
        click.echo(f"The study board is at {link}\nCtrl-C stops it.")

    with suppress(KeyboardInterrupt):  # the usual way to stop
        study(files, port=port, open_browser=not no_browser, on_ready=announce, **console.options)
