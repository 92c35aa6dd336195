"""The table of subcommands, each imported only when it is used."""

import sys
from importlib import import_module
from typing import cast

import click

from ..api.common import BoopError, RecordError, diagnostic_text, harmless
from .console import prepare_streams, tell

_BY_JOB = {
    "Record games and run an event": (
        "serve",
        "record",
        "event",
        "standings",
        "ratings",
        "publish",
    ),
    "Replay and study": ("study", "replay", "annotate", "analyze", "puzzles", "openings", "find"),
    "Check and mend records": ("check", "diff", "repair", "fmt"),
    "Test a bot": ("match",),
    "Share and convert": ("convert", "schema"),
}
_MODULES = {
    "analysing": ("analyze", "annotate", "puzzles"),
    "check": ("check",),
    "club": ("openings", "ratings"),
    "comparing": ("diff", "repair"),
    "converting": ("convert", "fmt", "schema"),
    "event": ("event", "publish"),
    "find": ("find",),
    "playing": ("match",),
    "serving": ("serve", "study"),
    "standings": ("standings",),
    "terminal": ("replay", "record"),
}
COMMANDS = tuple(name for names in _BY_JOB.values() for name in names)
_SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 100}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name, commands in _MODULES.items():
            if cmd_name in commands:
                module = import_module(f"{__package__}.{name}")
                return cast(click.Command, getattr(module, f"{cmd_name}_command"))
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for job, names in _BY_JOB.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            rows = [(f"{one.name:9}", one.get_short_help_str(100)) for one in commands]
            with formatter.section(job):
                formatter.write_dl(rows)


@click.group(cls=_Commands, context_settings=_SETTINGS)
@click.version_option(package_name="boopnotation", message="%(package)s %(version)s")
def boop() -> None:
    """Record, study, check and share games of the board game boop.

    \b
    Examples:
      boop study game.boop
      boop serve tournament/ --host 0.0.0.0
      boop convert --help

    Exit status: 0 fine, 1 the records have errors, 2 the command could not do its job.
    """


def run() -> int:
    prepare_streams()
    # Not `boop.main`, which sets other exit statuses for Ctrl-C and a closed pipe.
    try:
        with boop.make_context("boop", sys.argv[1:]) as context:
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
