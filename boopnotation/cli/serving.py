"""The commands `boop serve` and `boop study`."""

import io
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import click

from ..api.common import OneSource
from ..api.serving import on_each_network, serve, study
from . import options
from .console import Console, say


@click.command("serve")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--host", metavar="H", help="Listen on this address; 0.0.0.0 lets phones in.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="P", help="0 picks one. [8000]"
)
@click.option("--new-secret", is_flag=True, help="Make new secret links, and end the old ones.")
def serve_command(host: str | None, **given: Any) -> None:
    """Record and follow a folder's games in a browser.

    \b
    Example:
      boop serve tournament/ --host 0.0.0.0
    """
    with suppress(KeyboardInterrupt):  # the usual way to stop
        serve(host=host, on_ready=partial(_announce, host), on_desk=_announce_desk, **given)


def _announce(host: str | None, link: str, secret_link: str | None) -> None:
    if not secret_link:
        click.echo(f"Open {link} on this computer. For phones, add --host 0.0.0.0")
    else:
        links = on_each_network(secret_link, host)
        # The likeliest link is printed last, so that it stays in view.
        for own, network in reversed(links.items()):
            if len(links) > 1:
                click.echo(f"\nFor phones on the network of {network}:")
            click.echo(f"Scorers (keep it secret): {own}")
            _show_code(own)
            click.echo(f"Spectators: {own.partition('#')[0]}")


def _announce_desk(link: str) -> None:
    click.echo(f"The organiser's desk (keep it to yourself): {link}")
    click.echo("Ctrl-C stops the server.")


def _show_code(link: str) -> None:
    import segno

    code = io.StringIO()
    segno.make(link).terminal(code, compact=True)
    for line in code.getvalue().splitlines():
        # Set the colors, or a light terminal would show the QR code inverted.
        say(click.style(line, fg="bright_white", bg="black"))


@click.command("study")
@options.optional_files
@click.option("--port", type=click.IntRange(0, 65535), metavar="P", help="Listen on this port.")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
@options.reads_games_only
def study_command(
    console: Console, files: list[OneSource], port: int | None, no_browser: bool
) -> None:
    """Try moves, keep notes and ask the engine, in a browser.

    FILE may be several files, or a folder. Changes are written there when you press Save.
    Without a FILE, drop or paste a record.

    \b
    Example:
      boop study round1.boop
    """

    def announce(link: str) -> None:
        console.close()
        click.echo(f"The study board is at {link}\nCtrl-C stops it.")

    with suppress(KeyboardInterrupt):  # the usual way to stop
        study(files, port=port, open_browser=not no_browser, on_ready=announce, **console.options)
