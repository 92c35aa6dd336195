"""Recognising a spreadsheet's layout: its separator, its header row, and what its columns mean."""

import re
from dataclasses import dataclass
from itertools import islice, pairwise

from ...record.diagnostics import Fault, shown
from ...record.tags import NAME, known_name, tag_key
from ...record.typography import keyword
from ..text.patterns import count_words, mostly_moves
from ..window import AHEAD, Window
from .rows import Row, read_rows

MOVES = "Moves"

_SIDES = {
    "Orange": "1|a|one|first|orange|white|home",
    "Gray": "2|b|two|second|gr[ae]y|black|away",
}
_PLAYER = {
    color: re.compile(f"(?:player|name|p)(?:{side})(?:name)?|(?:{side})(?:player|name)|{alone}")
    for (color, side), alone in zip(
        _SIDES.items(), ("white|home|player|name", "black|away|opponent"), strict=True
    )
}
_WINNER_AND_LOSER = {
    "Orange": re.compile("(?:winner|victor)s?(?:name)?|wonby|whowon|winningplayer"),
    "Gray": re.compile("losers?(?:name)?|lostby|wholost|losingplayer|defeated"),
}
_POINTS = {
    color: re.compile(
        f"(?:score|points|wins|games|result)(?:{side})|(?:player|p)?(?:{side})(?:score|points|wins|result)"
    )
    for color, side in _SIDES.items()
}
_RESULT = re.compile("(?:match|game|final)?(?:winner|wonby|victor|score|outcome|res|results?)")
_MAY_BE_PLAYERS = re.compile(".*player.*|names?|match|pairing|opponent|winner|loser|white|black")
_MAY_BE_RESULT = re.compile(".*(?:score|points|result|win|won|los[est]).*|pts.?")
_SEPARATOR_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_NOTATION = re.compile(r'\[\w+ +["“]|\{|1[.)] *[a-f][1-6]', re.IGNORECASE)
SAMPLE_ROWS = 200


def column_name(cell: str) -> str | None:
    """Return the name of the known tag that a heading spells, or `Moves`, or else None."""
    word = keyword(cell[:40]).rstrip(": ")
    return MOVES if word == "moves" else known_name(word)


def tag_name(cell: str) -> str:
    """Return the tag name for any heading or label: `Orange rating:` gives `OrangeRating`."""
    if NAME.fullmatch(cell):
        return MOVES if cell.casefold() == "moves" else cell
    words = re.findall(r"\w+", cell[:100])
    return column_name(cell) or "".join(word[0].upper() + word[1:] for word in words)[:100]


def _key(name: str) -> str:
    return re.sub("[_-]", "", name[:40].casefold())


def _pair(patterns: dict[str, re.Pattern[str]], names: list[str]) -> list[int]:
    """Return the columns that match Orange's and Gray's patterns, if each matches exactly one."""
    found = [
        [column for column, name in enumerate(names) if pattern.fullmatch(_key(name))]
        for pattern in patterns.values()
    ]
    return [own[0] for own in found] if all(len(own) == 1 for own in found) else []


def _names_players(row: Row) -> bool:
    """Return whether a row has a heading for each player, such as `Player 1` or `Winner`."""
    names = [tag_name(cell) for cell in list(row.cells.values())[:50]]
    return bool(_pair(_PLAYER, names) or _pair(_WINNER_AND_LOSER, names))


@dataclass(frozen=True, slots=True)
class Columns:
    """The meaning of each column in a table of games.

    `names` has each column's tag name. `verdicts` lists the columns other than Result that tell the
    result: a single column, or a pair with both players' points. `is_winner_first` says that the
    columns named Orange and Gray are really headed Winner and Loser.
    """

    names: list[str]
    verdicts: list[list[int]]
    has_result: bool
    is_winner_first: bool

    @classmethod
    def of(cls, header: Row) -> "Columns":
        names = [
            (tag_name(header.cells[at]) if at in header.cells else "") or f"Column{at + 1}"
            for at in range(max(header.cells) + 1)
        ]
        known = set(map(tag_key, names))
        by_result = []
        if not known & {"Orange", "Gray"}:
            players = _pair(_PLAYER, names) or (by_result := _pair(_WINNER_AND_LOSER, names))
            for column, color in zip(players, _PLAYER, strict=False):
                names[column] = color
        scores = [column for column, name in enumerate(names) if _key(name) in ("score", "points")]
        if len(scores) == 2 and names[scores[0]] == names[scores[1]] and "Result" not in known:
            for number, column in enumerate(scores, 1):
                names[column] += str(number)
        verdicts = [
            [column]
            for column, name in enumerate(names)
            if _RESULT.fullmatch(_key(name)) and tag_key(name) != "Result"
        ]
        # A winner's name is more reliable than a score, which may have the winner's games first.
        verdicts.sort(key=lambda columns: "score" in _key(names[columns[0]]))
        if points := _pair(_POINTS, names):
            verdicts.append(points)
        return cls(names, verdicts, "Result" in known, bool(by_result))

    def unread(self, header: Row) -> list[Fault]:
        """Return warnings for unrecognised columns that may hold the missing players or results."""
        known = set(map(tag_key, self.names))
        lacking = []
        if not known >= {"Orange", "Gray"}:
            lacking.append((_MAY_BE_PLAYERS, "players", "Orange and Gray"))
        if not (self.has_result or self.verdicts or self.is_winner_first):
            lacking.append((_MAY_BE_RESULT, "results", "Result or Winner"))
        return [
            Fault(
                "unread-result",
                f"The column {shown(cell)} may hold {what}, but is only kept as a tag.",
                header.where(column)(),
                f"head the {what} with {headings}",
            )
            for pattern, what, headings in lacking
            for column, cell in list(header.cells.items())[:50]
            if pattern.fullmatch(_key(self.names[column]))
        ]


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    is_score_sheet: bool
    strength: int  # higher for a row that is more surely a header


@dataclass(frozen=True, slots=True)
class Layout:
    separator: str
    header: Header
    skip: int  # the length of a `sep=` line


def color_and_player(cell: str) -> tuple[str | None, str]:
    """Split a score sheet's heading, such as `Gray (Bo)`, into its color and its player's name."""
    label, _, player = cell.removesuffix(")").partition("(")
    return column_name(label), player.strip()


def color_columns(row: Row) -> tuple[int, int] | None:
    """Return the two colors' columns in playing order if the row could head a score sheet."""
    names = {column: color_and_player(cell)[0] for column, cell in islice(row.cells.items(), 50)}
    known = [column for column, name in names.items() if name]
    for first, second in pairwise(known[:3]):
        is_early = first in list(names)[:2]
        if is_early and {names[first], names[second]} == {"Orange", "Gray"}:
            has_moves = any(names[later] == MOVES for later in known if later > first)
            return None if has_moves else (first, second)
    return None


def find_layout(window: Window, is_certain: bool) -> Layout | None:
    """Return the separator and header of the text in the window, or None if it is no spreadsheet.

    If the text `is_certain` to be a spreadsheet, one recognised heading is enough.
    """
    window.want(2 * AHEAD)
    sample = window.text[window.at : window.at + 2 * AHEAD]
    declared = _SEPARATOR_LINE.match(sample)
    skip = declared.end() if declared else 0
    first_line = window.line + sample.count("\n", 0, skip)
    found = []
    for separator in declared[1] if declared else sorted(",;\t", key=sample.count, reverse=True):
        rows = read_rows(Window([sample[skip:]], first_line), separator)
        if header := find_header(list(islice(rows, SAMPLE_ROWS)), is_certain or bool(declared)):
            found.append(Layout(separator, header, skip))
    return max(found, key=lambda layout: layout.header.strength, default=None)


def find_header(rows: list[Row], is_certain: bool) -> Header | None:
    """Return the row that most likely heads a score sheet or a table of games, or None."""
    best = None
    for index, row in enumerate(rows):
        if _NOTATION.match(row.source.text.lstrip()):
            break
        columns = color_columns(row)
        if columns and _is_tag_row(row, columns, rows[index + 1 :]):
            continue
        if columns and _heads_moves(row, columns, rows[index + 1 :]):
            return Header(row.source.line, True, 100)
        names = [column_name(cell) for cell in islice(row.cells.values(), 50)]
        strength = len(set(names) - {None})
        if (is_certain or strength or len(row.cells) > 2) and _names_players(row):
            strength += 2
        is_best = best is None or best.strength < min(strength, 3)
        if strength >= (1 if is_certain else 2) and is_best:
            best = Header(row.source.line, False, strength)
        if columns or MOVES in names[1:]:
            break
    return best


def _is_tag_row(row: Row, columns: tuple[int, int], below: list[Row]) -> bool:
    """Return whether a row holds tags, as in `Orange, Ana, Gray, Bo`, above the real header."""
    has_cell_between = any(columns[0] < column < columns[1] for column in row.cells)
    return has_cell_between and any(
        color_columns(later) and later.cells != row.cells for later in below
    )


def _heads_moves(header: Row, columns: tuple[int, int], below: list[Row]) -> bool:
    """Return whether the Orange and Gray columns hold moves, as in a score sheet, and not names."""
    rows = [row for row in below if not column_name(next(iter(row.cells.values()), ""))]
    cells = [row.cells[column] for row in rows for column in columns if column in row.cells]
    words = [cell for cell in cells if any(count_words(cell))]
    if not words:
        # An empty score sheet, unless the header also names what only a table of games has.
        return sum(map(bool, map(column_name, header.cells.values()))) == len(columns)
    # If half the cells are moves, a column on the left that may hold move numbers decides.
    leftmost = min(header.cells)
    is_numbered = leftmost < columns[0] and not column_name(header.cells[leftmost])
    moves = sum(map(mostly_moves, words))
    return 2 * moves > len(words) or (is_numbered and 2 * moves == len(words))
