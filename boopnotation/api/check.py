"""Validating records."""

from dataclasses import dataclass
from typing import Unpack

from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..record.diagnostics import Diagnostic


@dataclass(frozen=True)
class CheckReport:
    games: int
    valid: int
    diagnostics: tuple[Diagnostic, ...]


def check(source: Source, *, jobs: int = 1, **options: Unpack[ReadOptions]) -> CheckReport:
    """Validate every game. Diagnostics go to `on_diagnostic` if given, else into the report."""
    diagnostics: list[Diagnostic] = []
    options["on_diagnostic"] = options.get("on_diagnostic") or diagnostics.append
    reading = Reading(source, options)
    valid = sum(reading.map(bool, jobs))
    return CheckReport(reading.games, valid, tuple(diagnostics))
