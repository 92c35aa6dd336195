import io
import sys
from contextlib import suppress
from pathlib import Path

import click

from ..api.serve import serve
from .console import wants_color


@click.command("serve")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--host", metavar="H", help="Listen on this address; 0.0.0.0 lets phones in.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="P", help="0 picks one. [8000]"
)
def command(folder: Path, host: str | None, port: int) -> None:
    """Record and follow a folder's games in a browser.

    \b
    Example:
      boop serve tournament/ --host 0.0.0.0
    """
    with suppress(KeyboardInterrupt):  # the usual way to stop
        serve(folder, host=host, port=port, on_ready=_announce)


def _announce(link: str, secret_link: str | None) -> None:
    if secret_link:
        import segno

        code = io.StringIO()
        segno.make(secret_link).terminal(code, compact=True)
        click.echo(f"Scorers (keep it secret): {secret_link}")
        for line in code.getvalue().splitlines():
            # Its own colors, or a light terminal would show it inverted.
            click.echo(
                click.style(line, fg="bright_white", bg="black"), color=wants_color(sys.stdout)
            )
        click.echo(f"Spectators: {link}")
    else:
        click.echo(f"Open {link} on this computer. For phones, add --host 0.0.0.0")
    click.echo("Ctrl-C stops the server.")
