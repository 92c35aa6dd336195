"""Reading a list of players: one name per line, or a column of a spreadsheet or a sign-up form."""

import re
from collections.abc import Iterable
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from ..record.diagnostics import Fault, Passage, Place, RecordError, shown
from ..record.typography import keyword, name_key
from .decoding import Decoding, refuse_other_kinds, undecoded
from .event_file import MAX_PLAYERS
from .spreadsheets.rows import Row, read_rows
from .window import Window

_PLAYER = (
    r"(?:player|participant|entrant|attendee|competitor|child|student|spieler|teilnehmer|joueur"
    r"|jugador|speler)(?:s|ren|in)?"
)
_NAMES_PLAYER = re.compile(rf"\b{_PLAYER}\b|\bwho\b.*\bplay")
_ONLY_PLAYER = re.compile(rf"{_PLAYER}(?: [0-9]+)?|who\b.*\bplay\w*\b.*")
_NAME = re.compile(r"\b(?:\w*names?|nom|prénom|nombre|apellidos?|nome|\w*naam)\b")
_OWN_NAME = re.compile(
    r"(?:.*\byour )?(?:(?:full|first|given|last|family|real|and|sur) )*"
    r"(?:(?:sur|fore|vor|nach)?names?|nom|prénom|nombre|apellidos?|nome|(?:voor|achter)?naam)"
    r"(?: [0-9]| please| as .*| and surname)?"
)
_FIRST = re.compile(r"\b(?:(?:first|given|fore) ?|vor)names?\b|prénom|voornaam")
_LAST = re.compile(r"\b(?:(?:last|family|second|sur) ?|nach)names?\b|apellido|achternaam")
_WHOLE = re.compile(r"\b(?:full|and)\b")
_SOMETHING_ELSE = re.compile(
    r"\b(?:e ?mail|phone|mobile|club|team|school|city|town|country|parent|guardian|emergency"
    r"|contact|partner|buyer|purchaser|order|ticket|event|company|id|number|rating|age|paid"
    r"|timestamp|date|time|sheet|table|feedback|points|notes?|comments?)s?\b"
)
_LISTED = re.compile(r"\A(?:[0-9]{1,4}[.)]|[-*•]) +")
_NO_NAME = re.compile(
    r"[\W\d_]+(?:[ap]m\b.*)?|[^@]*@.*\..*|https?:.*|yes|no|true|false|n/a|anonymous|#[A-Z/0]+[!?]",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"\W*(?:(?:grand |sub.?)?totals?|sum|summe|gesamt|average|count|anzahl|[0-9]+ (?=[ep]))"
    r"(?:[\W\d]|of|number|players|participants|entries|entrants|paid|fees?|due)*",
    re.IGNORECASE,
)
_TICK_OR_CODE = re.compile(r"\w|\w{1,2}\W?[0-9]+")  # in a column headed Player, these are not names
_HEADER_WITHIN = 15  # rows from the top


class PlayerList(NamedTuple):
    """The players' names read from a file, with any warning.

    If it is unclear which column has the players, `names` is empty and `columns` lists the headings
    for the user to choose from.
    """

    names: list[str]
    columns: list[str]
    warning: str | None  # for example, that the encoding was guessed


class _HeadingFit(IntEnum):
    """How strongly a column's heading suggests that the column holds the players' names."""

    NOTHING = 0
    SOME_NAME = 1
    NAME = 2
    PLAYER = 3


class _NameColumn(NamedTuple):
    """A column that may hold the players' names, or a pair of columns for first and last names."""

    label: str
    columns: list[int]
    fit: _HeadingFit = _HeadingFit.NOTHING

    def cell(self, row: Row) -> str:
        cells = (row.cells[at] for at in self.columns if at in row.cells)
        return _LISTED.sub("", " ".join(" ".join(cells).split()))

    def names(self, rows: list[Row]) -> list[str]:
        return list(filter(_is_name, map(self.cell, rows)))

    def has_names(self, rows: list[Row]) -> bool:
        cells = [cell for cell in map(self.cell, rows) if cell and not _TOTAL.fullmatch(cell)]
        return 2 * len(self.names(rows)) >= len(cells) > 0


def read_players(data: bytes, file: str, column: str | None = None) -> PlayerList:
    """Return the players listed in a text file, a CSV file or a workbook.

    `column` picks the column of names, from the headings that an earlier call returned.
    """
    try:
        if data.startswith(b"PK\x03\x04"):
            return _in_workbook(data, column)
        refuse_other_kinds(data, "a list of players")
        decoding = Decoding(iter([data]))
        text = "".join(decoding)
        if fault := decoding.refusal or undecoded(Passage(text)):
            fault.hint = "save the file as UTF-8"
            raise fault
        players = _in_rows(_rows_in(text, file.lower().endswith((".csv", ".tsv"))), column)
    except Fault as fault:
        raise RecordError(fault.diagnostic(file)) from None
    guess = "The file is not UTF-8, so its encoding was guessed as Windows-1252: check the accents."
    return _warned(players, guess if decoding.guess else None)


def _warned(players: PlayerList, *warnings: str | None) -> PlayerList:
    return players._replace(warning=" ".join(filter(None, (players.warning, *warnings))) or None)


def _is_name(cell: str) -> bool:
    return bool(cell) and not (_NO_NAME.fullmatch(cell[:200]) or _TOTAL.fullmatch(cell[:200]))


def _limited(rows: Iterable[Row]) -> list[Row]:
    return list(islice(rows, 2 * MAX_PLAYERS))


def _in_workbook(data: bytes, column: str | None) -> PlayerList:
    """Return the players listed in an Excel workbook.

    A worksheet with a title such as `Players` is preferred, then the first with a heading for
    names.
    """
    from .spreadsheets.workbook import worksheets

    sheets = [sheet for sheet in worksheets(data) if sheet.is_visible]
    tables = {sheet: _limited(sheet.rows()) for sheet in sheets}
    filled = [sheet for sheet in sheets if tables[sheet] or sheet.uncalculated()]
    lists = [
        one
        for one in filled
        if not (one.is_summary or one.has_games or _is_read_me_or_summary(tables[one]))
    ]
    headed = [sheet for sheet in lists if _header_in(tables[sheet])]
    if not (likely := [one for one in filled if one.is_of_players] or headed or lists or filled):
        return PlayerList([], [], None)
    sheet, formula = likely[0], likely[0].uncalculated()
    players = _in_rows(tables[sheet], column)
    if formula and not (players.names or players.columns):
        formula.severity = "error"
        raise formula
    is_one_of_several = not sheet.is_of_players and len(lists) > 1
    return _warned(
        players,
        f"Only the sheet {shown(sheet.title)} was read." if is_one_of_several else None,
        f"{formula.message} Open the workbook and save it again." if formula else None,
        *(fault.message for fault in sheet.unusual_rows()),
    )


def _is_read_me_or_summary(rows: list[Row]) -> bool:
    """Return whether a worksheet's rows look like a read-me or a summary, not a list of players.

    A read-me is in sentences, and a summary has labels down its first column.
    """
    firsts = [next(iter(row.cells.values()), "") for row in rows]
    sentences = sum(len(cell.split()) > 4 or cell.endswith(":") for cell in firsts)
    labels = sum(bool(_SOMETHING_ELSE.fullmatch(_label(cell))) for cell in firsts[1:])
    return bool(rows) and (2 * sentences >= len(rows) or 4 * labels >= len(rows))


def _rows_in(text: str, is_spreadsheet: bool) -> list[Row]:
    """Split a list of players into rows and cells, guessing the separator.

    In a file of one column, a comma is part of a name.
    """
    text = re.sub(r'\A"?sep=.*', "", text)
    if not is_spreadsheet:
        text = re.sub(r"(?m)^ *#(?![,;\t]).*", "", text)
    tables = {mark: _limited(read_rows(Window([text]), mark)) for mark in "\t;,"}

    def rank(mark: str) -> tuple[bool, int]:
        header = _header_in(tables[mark])
        is_headed = bool(header and mark in header.source.text and len(header.cells) > 1)
        if is_headed or is_spreadsheet or mark == "\t":
            return is_headed, sum(mark in row.source.text for row in tables[mark])
        return False, -1

    mark = max(tables, key=rank)
    rows, header = tables[mark], _header_in(tables[mark])
    further = [(row, at) for row in rows for at in list(row.cells)[1:]]
    if mark != "," or not further or not all(_is_name(row.cells[at]) for row, at in further):
        return rows
    if header:
        is_one_column = mark not in header.source.text
    else:
        is_one_column = all(f", {row.cells[at]}" in row.source.text for row, at in further)
    return tables["\t"] if is_one_column else rows


def _label(cell: str) -> str:
    """Return a heading as lower-case words: `Player's name? *` becomes `player name`."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", cell[:200])
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"['\"]s\b|\(s\)", "", keyword(text))))


def _heading_fit(cell: str) -> _HeadingFit:
    label = _label(re.sub(r"\(.*|(?<=\?).+", "", cell[:200], flags=re.DOTALL))
    aside = _label(cell).removeprefix(label).strip()
    if _ONLY_PLAYER.fullmatch(label):
        return _HeadingFit.PLAYER
    if not _NAME.search(label):
        return _HeadingFit.NOTHING
    if _SOMETHING_ELSE.search(label) or _SOMETHING_ELSE.fullmatch(aside):
        # `Your name for the event` is still a heading for names.
        return (
            _HeadingFit.NAME
            if re.search(r"\byour (?:full )?name\b", label)
            else _HeadingFit.NOTHING
        )
    is_other = any(kind in label for kind in ("nick", "user", "display", "prefer", "middle"))
    if (_NAMES_PLAYER.search(label) or _ONLY_PLAYER.fullmatch(aside)) and not is_other:
        return _HeadingFit.PLAYER
    is_own = _OWN_NAME.fullmatch(label) or _FIRST.fullmatch(label) or _LAST.fullmatch(label)
    return _HeadingFit.NAME if is_own else _HeadingFit.SOME_NAME


def _recurs(row: Row, column: int, rows: list[Row]) -> bool:
    """Return whether a cell's text recurs in its column in other rows, and so is no heading.

    Examples are `Player` or `paid` written beside several names.
    """
    others = (other for other in rows[: 2 * _HEADER_WITHIN] if other.cells != row.cells)
    return any(len(one.cells) > 1 and one.cells.get(column) == row.cells[column] for one in others)


def _header_in(rows: list[Row]) -> Row | None:
    """Return the row near the top that has a heading for names, or None.

    Of several, one whose heading surely means the players wins, and then the widest. The header
    need not be the first row, since a title may stand above it.
    """

    def heads(row: Row) -> bool:
        cells = list(row.cells.values())
        if len(cells) > 1:
            return any(
                _heading_fit(cell) and not _recurs(row, at, rows) for at, cell in row.cells.items()
            )
        return any(
            _heading_fit(cell) >= _HeadingFit.NAME and not cell[-1].isdigit() for cell in cells
        )

    def rank(row: Row) -> tuple[bool, int]:
        return any(_heading_fit(cell) >= _HeadingFit.NAME for cell in row.cells.values()), len(
            row.cells
        )

    return max(filter(heads, rows[:_HEADER_WITHIN]), key=rank, default=None)


def _unknown_header(rows: list[Row]) -> Row | None:
    """Return the widest top row if it looks like a header though no heading in it means names."""
    first = max(rows[:_HEADER_WITHIN], key=lambda row: len(row.cells))
    below = rows[rows.index(first) + 1 :]
    for at, cell in first.cells.items():
        column = _NameColumn(cell, [at])
        is_over_numbers = any(map(column.cell, below)) and not column.names(below)
        is_heading = cell.endswith(("?", ":")) or _SOMETHING_ELSE.fullmatch(_label(cell))
        is_heading = is_heading or re.search(r"names?\b", _label(cell))
        if (is_heading or (_is_name(cell) and is_over_numbers)) and not _recurs(first, at, rows):
            return first
    return None


def _in_rows(rows: list[Row], column: str | None) -> PlayerList:
    if fault := next((row.fault for row in rows if row.fault), None):
        raise fault
    if not rows:
        return PlayerList([], [], None)
    if not (header := _header_in(rows) or _unknown_header(rows)):
        return _without_header(rows)
    above, rows = rows[: rows.index(header)], rows[rows.index(header) + 1 :]
    rows = [row for row in rows if row.cells != header.cells and not _is_heading_again(row)]
    choices = [one for one in _name_columns(header, rows) if one.has_names(rows)]
    if column is not None:
        if not (chosen := [one for one in choices if name_key(one.label) == name_key(column)]):
            message = f"No column headed {shown(column)} has names in it."
            raise Fault("syntax", message, Place(header.source.line))
        return _names_of(chosen[0], rows)
    best = max((one.fit for one in choices), default=_HeadingFit.NOTHING)
    likely = [one for one in choices if one.fit == best]
    if best < _HeadingFit.NAME:
        likely = [one for one in choices if not _SOMETHING_ELSE.search(_label(one.label))]
    if len({frozenset(map(name_key, one.names(rows))) for one in likely}) != 1:
        return PlayerList([], [one.label for one in likely or choices], None)
    own = [one for one in choices if one.fit == _HeadingFit.NAME < best]
    players = _names_of(likely[0], rows, own[0] if len(own) == 1 else None)
    if best < _HeadingFit.NAME and not likely[0].label.endswith(":"):
        return _warned(players, f"{shown(likely[0].label)} was taken for a heading, not a player.")
    if len(above) > 1 and len(header.cells) == 1:
        return _warned(players, f"The lines above {shown(header.source.text)} were left out.")
    return players


def _is_heading_again(row: Row) -> bool:
    return len(row.cells) == 1 and _header_in([row]) is not None


def _without_header(rows: list[Row]) -> PlayerList:
    columns = sorted({at for row in rows for at, cell in row.cells.items() if _is_name(cell)})
    if len(columns) > 1:
        row = next((row for row in rows if len(row.cells) > 1), rows[0])
        message = f"It is not clear which column has the names, as in {shown(row.source.text)}."
        raise Fault("syntax", message, row.source.place(), "head that column with Name")
    return _names_of(_NameColumn("", columns), rows)


def _name_columns(header: Row, rows: list[Row]) -> list[_NameColumn]:
    """Return the candidates for the column of names, with first and last names paired up."""
    headings = {at: " ".join(cell.split()) for at, cell in islice(header.cells.items(), 200)}
    labels, texts = {at: _label(cell) for at, cell in headings.items()}, list(headings.values())
    single = {
        at: _NameColumn(
            cell if texts.count(cell) == 1 else f"{cell} (column {at + 1})",
            [at],
            _heading_fit(cell),
        )
        for at, cell in headings.items()
    }
    for at, choice in single.items():
        if choice.fit == _HeadingFit.PLAYER and all(
            map(_TICK_OR_CODE.fullmatch, choice.names(rows))
        ):
            single[at] = choice._replace(fit=_HeadingFit.SOME_NAME)
    # Microsoft Forms puts the name of whoever was signed in before the answers.
    if "completion time" in labels.values():
        for at in [at for at, label in labels.items() if label == "name"][:1]:
            single[at] = single[at]._replace(fit=_HeadingFit.SOME_NAME)
    pairs = []
    for fit in reversed(_HeadingFit):
        parts = [at for at in single if single[at].fit == fit and not _WHOLE.search(labels[at])]
        firsts = [at for at in parts if _FIRST.search(labels[at])]
        lasts = [at for at in parts if _LAST.search(labels[at]) and at not in firsts]
        # Beside only a first or only a last name, a plain `Name` is the other part or the whole.
        others = (at for at in single if at not in firsts + lasts)
        plain = [at for at in others if single[at].fit == fit >= _HeadingFit.NAME]
        for first, last in zip(firsts or (lasts and plain), lasts or plain, strict=False):
            one, other = single.pop(first), single.pop(last)
            both = _NameColumn(f"{one.label} + {other.label}", [first, last], fit)
            whole = [a for a, b in ((one, other), (other, one)) if _includes(a, b, rows)]
            whole += (a for a in (one, other) if _WHOLE.search(labels[a.columns[0]]))
            pairs.append(whole[0] if whole else both)
    return [*pairs, *single.values()]


def _includes(whole: _NameColumn, part: _NameColumn, rows: list[Row]) -> bool:
    return all(set(part.cell(row).split()) <= set(whole.cell(row).split()) for row in rows)


def _names_of(
    choice: _NameColumn, rows: list[Row], otherwise: _NameColumn | None = None
) -> PlayerList:
    """Return the names in the chosen column, with a warning about rows that have no name.

    An empty cell is filled from the column `otherwise`, because a form may ask for the player's
    name only if it differs from the name of whoever fills the form in.
    """
    names, borrowed, left_out = [], [], []
    last = max((row.source.line for row in rows if _is_name(choice.cell(row))), default=0)
    for row in rows:
        if _is_name(cell := choice.cell(row)):
            names.append(cell)
        elif cell and row.source.line < last:
            left_out.append(str(row.source.line))
        elif any(_TOTAL.fullmatch(cell[:200]) for cell in row.cells.values()):
            continue
        elif otherwise and not cell and _is_name(name := otherwise.cell(row)):
            names.append(name)
            borrowed.append(name)
        elif "@" in row.source.text or any(map(_is_name, row.cells.values())):
            left_out.append(str(row.source.line))
    return _warned(
        PlayerList(names, [], None),
        f"{shown(choice.label)} is empty for {', '.join(borrowed)}, so {shown(otherwise.label)} "
        "was taken."
        if borrowed and otherwise
        else None,
        f"Left out for lack of a name: row {', '.join(left_out[:20])}." if left_out else None,
    )
