"""The tournament table as text, CSV, JSON or a page with a crosstable."""

import io
import json
from collections import defaultdict
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..engine.errors import UsageError
from ..engine.terms import listed
from ..findings.standings import Standing
from ..formats.sheets.writer import write_rows
from .templates import render
from .terminal import harmless

FORMATS = ("table", "csv", "json", "html")
_COLUMNS = {
    "rank": "Rank",
    "name": "Name",
    "points": "Points",
    "games": "Played",
    "wins": "Won",
    "draws": "Drawn",
    "losses": "Lost",
    "buchholz": "Buchholz",
    "sonneborn_berger": "S-B",
}
_MOST_CROSSED = 100  # players; a wider crosstable helps nobody


def write_standings(table: Sequence[Standing], to: str) -> str:
    if to not in FORMATS:
        raise UsageError(f"{to!r} is not one of {listed(FORMATS)}.")
    rows = [[getattr(player, key) for key in _COLUMNS] for player in table]
    if to == "csv":
        return write_rows([_COLUMNS, *rows])
    if to == "json":
        players = [dict(zip(_COLUMNS, row, strict=True)) for row in rows]
        return json.dumps({"players": players}, indent=2, ensure_ascii=False) + "\n"
    return standings_page(table) if to == "html" else _text(table)


def _cells(player: Standing) -> list[str]:
    values = (getattr(player, key) for key in _COLUMNS)
    return [f"{v:.2f}".rstrip("0").rstrip(".") if isinstance(v, float) else str(v) for v in values]


def _text(table: Sequence[Standing]) -> str:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for key, title in _COLUMNS.items():
        grid.add_column(title, justify="left" if key == "name" else "right")
    for player in table:
        grid.add_row(*(Text(harmless(cell)) for cell in _cells(player)))
    text = io.StringIO()
    Console(file=text, width=1000, color_system=None).print(grid)
    return text.getvalue() + "".join(f"\n{harmless(note)}\n" for note in _notes(table))


def _notes(table: Sequence[Standing]) -> list[str]:
    waiting = [player.name for player in table if player.unfinished]
    return [f"Not counted yet: unfinished games of {listed(waiting, 'and')}."] if waiting else []


def standings_page(
    table: Sequence[Standing], notices: Sequence[str] = (), live: bool = False
) -> str:
    crossed = []
    for player in table if len(table) <= _MOST_CROSSED else ():
        against = defaultdict(list)
        for encounter in player.encounters:
            against[encounter.opponent].append(encounter.points)
        opponents = [*(other.name for other in table), None]
        crossed.append((player.name, [_scores(against[name]) for name in opponents]))
    return render(
        "standings.html",
        titles=_COLUMNS.values(),
        rows=list(map(_cells, table)),
        crossed=crossed,
        has_byes=any(cells[-1] for _, cells in crossed),
        notes=_notes(table),
        notices=notices,
        live=live,
    )


def _scores(points: list[float]) -> str:
    if len(points) > 5:
        return f"{sum(points):g} of {len(points)}"
    return " ".join("½" if scored == 0.5 else f"{scored:g}" for scored in points)
