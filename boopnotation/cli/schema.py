from pathlib import Path

import click

from ..api.schema import schema
from . import options
from .console import Console


@click.command("schema")
@options.out
def command(out: Path | None) -> None:
    """Print the JSON Schema of `convert --to json`.

    \b
    Example:
      boop schema -o boop.schema.json
    """
    Console(out).report_json(schema())
