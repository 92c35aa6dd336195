"""A table of players or moves, and its notes, as text, Markdown, JSON or a spreadsheet."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..formats.spreadsheets.writer import Cell, write_rows
from ..record.diagnostics import Diagnostic, players_of
from ..record.typography import name_key
from .markdown import escaped
from .plain_text import harmless, in_columns
from .recurring import RecurringWarnings

_NOTE_KEYS = ("code", "file", "line", "game", "message")
_FEWEST_JOINED = 10  # fewer notes of a kind get a line each, which names their players
_TEXT_COLUMNS = ("Name", "Move", "")  # the titles of left-aligned columns; others hold numbers


@dataclass(frozen=True)
class Table:
    """A table of players or moves, in one form for programs and another for people.

    `rows` are for programs, and have a value for each of the `keys`. `shown` is for people, and its
    first row has the titles.
    """

    title: str
    rows_are: str
    keys: Sequence[str]
    rows: list[list[Cell]]
    shown: list[list[str]]
    summaries: Sequence[str] = ()
    notes: Sequence[Diagnostic] = ()


def write_table(table: Table, to: str) -> str | bytes:
    if to == "csv":
        return write_rows(_grid(table))
    if to == "xlsx":
        from ..formats.spreadsheets.workbook_writer import workbook

        return workbook(table.title, _grid(table))
    if to == "json":
        rows = [dict(zip(table.keys, row, strict=True)) for row in table.rows]
        notes = [{key: getattr(note, key) for key in _NOTE_KEYS} for note in table.notes]
        whole = {table.rows_are: rows, "notes": notes}
        return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"
    return _markdown(table) if to == "markdown" else _text(table)


def _grid(table: Table) -> list[list[Cell]]:
    """Return a table's rows for a spreadsheet, with a column for the notes if there are any.

    A note goes in the rows of its players, or in the first row if it is about none of them.
    """
    if not table.notes:
        return [list(table.keys), *table.rows]
    names = table.keys.index("name")
    places = {name_key(str(row[names])): place for place, row in enumerate(table.rows)}
    beside, general = defaultdict(list), []
    for note in table.notes:
        players = set(map(name_key, (players_of(note) or "").split(" – ")))
        for player in players & places.keys():
            beside[places[player]].append(note)
        if not players & places.keys():
            general.append(note)
    words = defaultdict(list, {place: notes_in_words(own) for place, own in beside.items()})
    words[0] += (f"For the whole table: {one}" for one in notes_in_words(general))
    rows = table.rows or [[None] * len(table.keys)]
    return [[*table.keys, "notes"], *([*row, " ".join(words[n])] for n, row in enumerate(rows))]


def _text(table: Table) -> str:
    rows = [list(map(_on_one_line, row)) for row in table.shown]
    lines = in_columns(rows, [title not in _TEXT_COLUMNS for title in rows[0]])
    lines.insert(1, "─" * len(lines[0]))
    for summary in table.summaries:
        lines += ["", harmless(summary)]
    lines += (f"  {harmless(words)}" for words in notes_in_words(table.notes))
    return "".join(f"{line}\n" for line in lines)


def _markdown(table: Table) -> str:
    rows = [list(map(escaped, row)) for row in table.shown]
    rows.insert(1, [":--" if title in _TEXT_COLUMNS else "--:" for title in table.shown[0]])
    lines = [f"| {' | '.join(row)} |" for row in rows]
    for summary in table.summaries:
        lines += ["", escaped(summary)]
    lines += (f"- {escaped(words)}" for words in notes_in_words(table.notes))
    return "".join(f"{line}\n" for line in lines)


def _on_one_line(cell: str) -> str:
    return harmless(cell).replace("\t", " ")


def notes_in_words(notes: Sequence[Diagnostic]) -> list[str]:
    told = RecurringWarnings(notes).told_once(_FEWEST_JOINED)
    return [f"{note_words(note)} {repeats}".rstrip() for note, repeats in told]


def note_words(note: Diagnostic) -> str:
    place = f"{note.file}:{note.line}" if note.game or note.line > 1 else note.file
    if players := players_of(note):
        place = f"{players} ({place})"
    return f"{place}: {note.message}"
