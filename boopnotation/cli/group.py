"""The table of subcommands, each imported only when it is used."""

import sys
from importlib import import_module
from typing import Any

import click

from ..api.common import BoopError, RecordError, diagnostic_text, harmless
from .console import tell
from .streams import prepare_streams

COMMANDS = (
    *("check", "replay", "convert", "fmt", "diff", "repair", "annotate", "analyze", "puzzles"),
    *("record", "serve", "event", "publish", "standings", "find", "schema"),
)
_SETTINGS: dict[str, Any] = {"help_option_names": ["-h", "--help"], "max_content_width": 100}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__package__}.{cmd_name}").command
        return command


@click.group(cls=_Commands)
@click.version_option(package_name="boopnotation", message="%(package)s %(version)s")
def boop() -> None:
    """Check, replay, convert, compare and annotate records of the board game boop.

    \b
    Example:
      boop replay game.boop

    Exit status: 0 fine, 1 the records have errors, 2 the command could not do its job.
    """


def run() -> int:
    prepare_streams()
    # Not `boop.main`, which has its own ideas of the status for Ctrl-C and a closed pipe.
    try:
        with boop.make_context("boop", sys.argv[1:], **_SETTINGS) as context:
            status = int(boop.invoke(context) or 0)
    except click.exceptions.Exit as finished:
        status = finished.exit_code
    except click.ClickException as error:
        error.show()
        status = 2
    except RecordError as error:
        tell(diagnostic_text(error.diagnostic))
        status = 2
    except BoopError as error:
        click.echo(f"Error: {harmless(str(error))}", err=True)
        status = 2
    sys.stdout.flush()
    return status
