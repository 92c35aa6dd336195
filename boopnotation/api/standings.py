"""The library functions that compute and format a tournament's standings."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, Unpack

from ..engine.errors import UsageError, require
from ..engine.terms import listed
from ..files.reading import ReadOptions, handler_in
from ..files.sources import Source
from ..files.writing import as_text
from ..findings.standings import Standing, Standings
from ..organising.counting import count
from ..organising.season import Season
from ..tournament.notes import TableNotes
from ..tournament.records import Record, faulty_record, record_of
from ..views.standings import FORMATS as FORMATS
from ..views.standings import write_standings as write_standings

_EXTENSIONS = {
    ".csv": "csv",
    ".json": "json",
    ".html": "html",
    ".htm": "html",
    ".xlsx": "xlsx",
    ".md": "markdown",
}
_NOT_TEXT = (
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".svg", ".pdf", ".zip"),
    *(".xls", ".xlsm", ".ods", ".numbers", ".doc", ".docx", ".odt", ".rtf", ".pages", ".pptx"),
)


def standings(
    source: Source,
    *,
    by: Literal["match", "game"] = "match",
    best_of: int | None = None,
    jobs: int = 1,
    **options: Unpack[ReadOptions],
) -> Standings:
    """Return the tournament table, best player first.

    Disputes and doubtful names are reported as diagnostics. With `best_of`, a match counts only
    once it is decided. An event's folder gives that event's table, and several events give the sum
    of their tables.
    """
    notes, season = TableNotes(handler_in(options)), Season.in_source(source)
    if season.only and by == "match":
        from ..organising.folder import read_event

        state = read_event(season.only, options, season.parts).state
        if best_of not in (None, state.settings.best_of):
            raise UsageError(f"This event's matches are the best of {state.settings.best_of}.")
        return state.table
    return count(season, read_records(season, options, notes, jobs), notes, by, best_of).standings


def read_records(
    season: Season, options: ReadOptions, notes: TableNotes, jobs: int
) -> Iterator[Record]:
    reading = season.reading({**options, "on_diagnostic": notes.report})
    return reading.map_with_origins(record_of, jobs, salvage=faulty_record)


def format_standings(table: Sequence[Standing], to: str = "table") -> str:
    """Return the standings and their notes as `table`, `csv`, `json`, `markdown` or `html` text."""
    for row in table if isinstance(table, Sequence) else [table]:
        require(row, Standing, "format_standings takes the rows that standings gives")
    return as_text(write_standings(table if isinstance(table, Standings) else Standings(table), to))


def table_format(out: Path | None, to: str | None, what: str, formats: Sequence[str]) -> str:
    """Return the format `to`, or else the one for the extension of `out`, or else `table`."""
    extension = out.suffix.lower() if out else ""
    chosen = to or _EXTENSIONS.get(extension, "table")
    if not to and (extension in _NOT_TEXT or chosen not in formats):
        usual = [one for one in (".html", ".xlsx", ".csv") if _EXTENSIONS[one] in formats]
        choices = listed([*(usual or [".json"]), ".txt"])
        raise UsageError(f"{what} are not written as {extension}: use {choices}.")
    return chosen
