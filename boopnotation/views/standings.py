"""The tournament table as text, a spreadsheet, JSON or a page with a crosstable."""

import json
from collections import defaultdict

from rich.cells import cell_len

from ..engine.errors import UsageError
from ..engine.terms import listed
from ..findings.standings import Standing, Standings
from ..formats.sheets.writer import Cell, write_rows
from ..record.diagnostics import Diagnostic, players_of
from ..record.typography import name_key
from .templates import render
from .terminal import harmless

FORMATS = ("table", "csv", "json", "html", "xlsx")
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
_NOTE_KEYS = ("code", "file", "line", "game", "message")
_SETTLED = ("unfinished", "overruled")
_MOST_CROSSED = 100  # players; a wider crosstable helps nobody


def write_standings(table: Standings, to: str) -> str | bytes:
    if to not in FORMATS:
        raise UsageError(f"{to!r} is not one of {listed(FORMATS)}.")
    if to == "csv":
        return write_rows(_grid(table))
    if to == "xlsx":
        from ..formats.sheets.workbook_writer import workbook

        return workbook("Standings", _grid(table))
    if to == "json":
        players = [{key: getattr(player, key) for key in _COLUMNS} for player in table]
        notes = [{key: getattr(note, key) for key in _NOTE_KEYS} for note in table.notes]
        return json.dumps({"players": players, "notes": notes}, indent=2, ensure_ascii=False) + "\n"
    return standings_page(table) if to == "html" else _text(table)


def _grid(table: Standings) -> list[list[Cell]]:
    """Any notes get a column: each beside its players, or in the first row if they have none."""
    rows: list[list[Cell]] = [[getattr(player, key) for key in _COLUMNS] for player in table]
    if not table.notes:
        return [list(_COLUMNS), *rows]
    places = {name_key(player.name): place for place, player in enumerate(table)}
    beside = defaultdict(list)
    for note in table.notes:
        players = set(map(name_key, (players_of(note) or "").split(" – ")))
        for player in players & places.keys():
            beside[places[player]].append(_note(note))
        if not players & places.keys():
            beside[0].append(f"For the whole table: {_note(note)}")
    rows = rows or [[None] * len(_COLUMNS)]
    return [[*_COLUMNS, "notes"], *([*row, " ".join(beside[n])] for n, row in enumerate(rows))]


def _cells(player: Standing) -> list[str]:
    values = (getattr(player, key) for key in _COLUMNS)
    return [f"{v:.2f}".rstrip("0").rstrip(".") if isinstance(v, float) else str(v) for v in values]


def _text(table: Standings) -> str:
    rows = [list(_COLUMNS.values()), *([*map(_on_one_line, _cells(player))] for player in table)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(_padded, row, widths, _COLUMNS)) for row in rows]
    lines.insert(1, "─" * len(lines[0]))
    for summary in _summary(table):
        lines += ["", harmless(summary)]
    lines += (f"  {harmless(_note(note))}" for note in table.notes)
    return "".join(f"{line}\n" for line in lines)


def _on_one_line(cell: str) -> str:
    return harmless(cell).replace("\t", " ")


def _padded(cell: str, width: int, key: str) -> str:
    padding = " " * (width - cell_len(cell))
    return cell + padding if key == "name" else padding + cell


def _summary(table: Standings) -> list[str]:
    waiting = [player.name for player in table if player.unfinished]
    lines = [f"Not counted yet: unfinished games of {listed(waiting, 'and')}."] if waiting else []
    return lines + ["Not counted, or counted on a guess:"] * bool(table.notes)


def _note(note: Diagnostic) -> str:
    place = f"{note.file}:{note.line}" if note.game or note.line > 1 else note.file
    return (
        f"{players} ({place}): {note.message}"
        if (players := players_of(note))
        else f"{place}: {note.message}"
    )


def standings_page(table: Standings, live: bool = False) -> str:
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
        summary=_summary(table),
        notes=list(map(_note, table.notes)),
        is_in_doubt=any(note.code not in _SETTLED for note in table.notes),
        live=live,
    )


def _scores(points: list[float]) -> str:
    if len(points) > 5:
        return f"{sum(points):g} of {len(points)}"
    return " ".join("½" if scored == 0.5 else f"{scored:g}" for scored in points)
