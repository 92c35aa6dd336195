"""The tournament table as text, a spreadsheet, JSON or a page with a crosstable."""

import json
import re
from collections import defaultdict

from ..engine.errors import UsageError
from ..engine.terms import listed
from ..findings.standings import Standings, event_of
from ..formats.spreadsheets.writer import Cell, write_rows
from ..record.diagnostics import Diagnostic, players_of
from ..record.typography import name_key
from .plain_text import harmless, in_columns
from .rounds import cells_by_round, described, half
from .templates import render

FORMATS = ("table", "csv", "json", "html", "xlsx", "markdown")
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
_SETTLED = ("unfinished", "overruled", "tied-cut")
_BEFORE_NOTES = "Not counted, or counted on a guess:"
_ON_A_GUESS = "A result is counted on a guess, for the organiser to check."
_IN_PLAIN_WORDS = {
    "overruled": "The organiser has ruled on the result.",
    "sheets-disagree": "The score sheets disagree, for the organiser to settle.",
    "not-counted": "A record was handed in that does not count.",
    "differing-copy": "A game has a second version, which does not count.",
    "missing-round": "A round, or a result of it, is missing.",
    "other-date": "A result counts, although it has another day's date.",
    "taken-back": "Something that was saved has been lost, for the organiser to check.",
    "bad-event": "The event's settings have a mistake, for the organiser to mend.",
    "similar-names": "Two names are alike, and count as two players.",
    **dict.fromkeys(("counted-once", "double-booked", "repeated-result"), _ON_A_GUESS),
    **dict.fromkeys(("dated-round", "guessed-boundary", "guessed-match"), _ON_A_GUESS),
}
_MOST_CROSSED = 100  # players; a wider crosstable helps nobody


def write_standings(table: Standings, to: str) -> str | bytes:
    if to not in FORMATS:
        raise UsageError(f"{to!r} is not one of {listed(FORMATS)}.")
    if to == "csv":
        return write_rows(_grid(table))
    if to == "xlsx":
        from ..formats.spreadsheets.workbook_writer import workbook

        return workbook("Standings", _grid(table))
    if to == "json":
        players = [{key: getattr(player, key) for key in _COLUMNS} for player in table]
        notes = [{key: getattr(note, key) for key in _NOTE_KEYS} for note in table.notes]
        return json.dumps({"players": players, "notes": notes}, indent=2, ensure_ascii=False) + "\n"
    if to == "markdown":
        return _markdown(table)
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
            beside[places[player]].append(note_words(note))
        if not players & places.keys():
            beside[0].append(f"For the whole table: {note_words(note)}")
    rows = rows or [[None] * len(_COLUMNS)]
    return [[*_COLUMNS, "notes"], *([*row, " ".join(beside[n])] for n, row in enumerate(rows))]


def _columns(table: Standings) -> dict[str, str]:
    """For people. A round robin has no use for Buchholz."""
    event = event_of(table)
    has_buchholz = not event or event.settings.system == "swiss"
    return {key: title for key, title in _COLUMNS.items() if has_buchholz or key != "buchholz"}


def _rows(table: Standings) -> list[list[str]]:
    def shown(value: object) -> str:
        return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)

    columns = _columns(table)
    return [[*columns.values()], *([shown(getattr(row, key)) for key in columns] for row in table)]


def _text(table: Standings) -> str:
    rows = [list(map(_on_one_line, row)) for row in _rows(table)]
    lines = in_columns(rows, [key != "name" for key in _columns(table)])
    lines.insert(1, "─" * len(lines[0]))
    for summary in _summaries(table):
        lines += ["", harmless(summary)]
    lines += (f"  {harmless(note_words(note))}" for note in table.notes)
    return "".join(f"{line}\n" for line in lines)


def _markdown(table: Standings) -> str:
    def escaped(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|~&#@$!]", r"\\\g<0>", _on_one_line(text))

    rows = [list(map(escaped, row)) for row in _rows(table)]
    rows.insert(1, [":--" if key == "name" else "--:" for key in _columns(table)])
    lines = [f"| {' | '.join(row)} |" for row in rows]
    for summary in _summaries(table):
        lines += ["", escaped(summary)]
    lines += (f"- {escaped(note_words(note))}" for note in table.notes)
    return "".join(f"{line}\n" for line in lines)


def _on_one_line(cell: str) -> str:
    return harmless(cell).replace("\t", " ")


def _summaries(table: Standings) -> list[str]:
    lines = _caveats(table)
    if (event := event_of(table)) and event.winners:
        lines.insert(0, f"{event.settings.name} is won by {listed(event.winners, 'and')}.")
    return [*lines, _BEFORE_NOTES] if table.notes else lines


def _caveats(table: Standings) -> list[str]:
    event, lines = event_of(table), []
    if event and len(event.rounds) > event.settings.rounds:
        lines.append("The playoff decides the first places, and adds no points.")
    if not event and (waiting := [player.name for player in table if player.unfinished]):
        lines.append(f"Not counted yet: unfinished games of {listed(waiting, 'and')}.")
    return lines


def note_words(note: Diagnostic) -> str:
    place = f"{note.file}:{note.line}" if note.game or note.line > 1 else note.file
    if players := players_of(note):
        place = f"{players} ({place})"
    return f"{place}: {note.message}"


def _plain_words(note: Diagnostic) -> str:
    """For players and the public, to whom a file's name and its faults say nothing."""
    players = players_of(note)
    if note.code in ("tied-cut", "stale-pairing") or (note.code == "overruled" and not note.game):
        return note.message  # it is of players, and of no record
    if note.code == "sheets-disagree" and note.severity == "warning":
        words = "The score sheets differ in their moves, and count as one game."
    elif players:
        words = _IN_PLAIN_WORDS.get(note.code, "A record has a mistake, and does not count.")
    else:
        words = _IN_PLAIN_WORDS.get(note.code, "Something that was handed in is not counted.")
    return f"{players}: {words}" if players else words


def standings_page(
    table: Standings, live: bool = False, site: dict[str, object] | None = None
) -> str:
    """`site` has the links, if this is the first page of one."""
    event = event_of(table)
    titles, *rows = _rows(table)
    crossed = [] if event or len(table) > _MOST_CROSSED else _crossed(table)
    about = described(event.settings) if event else None
    if event and event.settings.date:
        about = f"{event.settings.date} · {about}"
    summary, notes = _caveats(table), list(map(note_words, table.notes))
    if event or live:
        plain = (_plain_words(note) for note in table.notes if note.code != "unfinished")
        notes = list(dict.fromkeys(plain))
    elif notes:
        summary.append(_BEFORE_NOTES)
    return render(
        "standings.html",
        titles=titles,
        rows=rows,
        event=event,
        about=about,
        by_round=event and cells_by_round(event),
        crossed=crossed,
        has_byes=any(cells[-1] for _, cells in crossed),
        summary=summary,
        notes=notes,
        is_in_doubt=any(note.code not in _SETTLED for note in table.notes),
        live=live,
        site=site,
    )


def _crossed(table: Standings) -> list[tuple[str, list[str]]]:
    crossed = []
    for player in table:
        against = defaultdict(list)
        for encounter in player.encounters:
            against[encounter.opponent].append(encounter.points)
        opponents = [*(other.name for other in table), None]
        crossed.append((player.name, [_scores(against[name]) for name in opponents]))
    return crossed


def _scores(points: list[float]) -> str:
    if len(points) > 5:
        return f"{sum(points):g} of {len(points)}"
    return " ".join(map(half, points))
