"""Reading and validating games."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Unpack

from ..engine.errors import require
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..record.diagnostics import Diagnostic
from ..record.game import Game


def read(source: Source, **options: Unpack[ReadOptions]) -> Iterator[Game]:
    """Yield the games of a path, a folder, an open file or a list of those, one at a time.

    The first faulty game raises `RecordError`, unless `on_diagnostic` is given: that is handed
    every error and warning, and reading goes on.
    """
    return Reading(source, options).valid_games()


def loads(text: str | bytes, **options: Unpack[ReadOptions]) -> list[Game]:
    """Return the games in a string or bytes of any readable format. The options are as for `read`.

    >>> loads("1. c3 d4")
    [<Game 2 plies, *>]
    """
    require(text, str | bytes, "loads takes text", "read takes a path or an open file.")
    stream = io.BytesIO(text) if isinstance(text, bytes) else io.StringIO(text, newline="")
    return list(read(stream, **options))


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
