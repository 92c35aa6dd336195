"""The tournament table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Unpack

from ..engine.errors import require
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..findings.standings import Standing
from ..tournament.results import result_of
from ..tournament.standings import rank_players
from ..views.standings import FORMATS as FORMATS
from ..views.standings import write_standings


def standings(
    source: Source,
    *,
    by: Literal["match", "game"] = "match",
    jobs: int = 1,
    **options: Unpack[ReadOptions],
) -> list[Standing]:
    """The tournament table, best first. Disputes and doubtful names are diagnostics."""
    reading = Reading(source, options)
    found = reading.map_with_origins(result_of, jobs)
    results = (replace(result, origin=origin) for result, origin in found)
    return rank_players(results, by, reading.report)


def format_standings(table: Sequence[Standing], to: str = "table") -> str:
    """The table as `table`, `csv`, `json` or `html`."""
    for row in table if isinstance(table, Sequence) else [table]:
        require(row, Standing, "format_standings takes the rows that standings gives")
    return write_standings(table, to)
