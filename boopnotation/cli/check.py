"""The `boop check` command."""

import click

from ..api.common import Diagnostic, OneSource, counted, jobs_for
from ..api.read import check
from . import options
from .console import Console

_KEYS = ("severity", "code", "file", "line", "column", "game", "message", "hint")


@click.command("check")
@options.files
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.as_json
@options.jobs
@options.reads_games
def check_command(
    console: Console, files: list[OneSource], strict: bool, as_json: bool, jobs: int | None
) -> int:
    """Validate records, and say what is wrong with them.

    \b
    Example:
      boop check round1.boop
    """
    if as_json:
        console.options["on_diagnostic"] = None
    report = check(files, jobs=jobs or jobs_for(files), **console.options)
    if as_json:
        diagnostics = list(map(_as_json, report.diagnostics))
        summary = {"games": report.games, "valid": report.valid, "diagnostics": diagnostics}
        console.report_json(summary, files)
        return any(strict or found.severity == "error" for found in report.diagnostics)
    counts = [counted(report.games, "game"), f"{report.valid:,} valid"]
    found = {"error": console.errors, "warning": console.warnings}
    counts += [counted(count, severity) for severity, count in found.items() if count]
    console.report([", ".join(counts) + ".\n"], files)
    return strict and console.warnings > 0


def _as_json(diagnostic: Diagnostic) -> dict[str, object]:
    position = str(diagnostic.position) if diagnostic.position else None
    return {key: getattr(diagnostic, key) for key in _KEYS} | {"position": position}
