"""What the columns of a table of games stand for."""

import re
from dataclasses import dataclass

from ...record.diagnostics import Fault, shown
from ...record.tags import NAME, known_name, tag_key
from ...record.typography import keyword
from .rows import Row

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
_POINTS = {
    color: re.compile(
        f"(?:score|points|wins|games|result)(?:{side})|(?:player|p)?(?:{side})(?:score|points|wins|result)"
    )
    for color, side in _SIDES.items()
}
_RESULT = re.compile("(?:match|game|final)?(?:winner|wonby|victor|score|outcome|res|results?)")
_MAY_BE_PLAYERS = re.compile(".*player.*|names?|match|pairing|opponent|winner|loser|white|black")
_MAY_BE_RESULT = re.compile(".*(?:score|points|result|win|won|los[est]).*|pts.?")


def column_name(cell: str) -> str | None:
    """The known tag, or Moves, that a cell names."""
    word = keyword(cell[:40]).rstrip(": ")
    return MOVES if word == "moves" else known_name(word)


def tag_name(cell: str) -> str:
    """The name of the tag that a label stands for: `Orange rating:` is OrangeRating."""
    if NAME.fullmatch(cell):
        return MOVES if cell.casefold() == "moves" else cell
    words = re.findall(r"\w+", cell[:100])
    return column_name(cell) or "".join(word[0].upper() + word[1:] for word in words)[:100]


def _key(name: str) -> str:
    return re.sub("[_-]", "", name[:40].casefold())


def _pair(patterns: dict[str, re.Pattern[str]], names: list[str]) -> list[int]:
    """Orange's column and Gray's, if there is just one of each."""
    found = [
        [column for column, name in enumerate(names) if pattern.fullmatch(_key(name))]
        for pattern in patterns.values()
    ]
    return [own[0] for own in found] if all(len(own) == 1 for own in found) else []


def names_players(row: Row) -> bool:
    """Whether it has a heading for each player in other words, such as `Player 1`."""
    return bool(_pair(_PLAYER, [tag_name(cell) for cell in list(row.cells.values())[:50]]))


@dataclass(frozen=True, slots=True)
class Columns:
    """`verdicts` tell the result in another way: one column each, or both players' points."""

    names: list[str]
    verdicts: list[list[int]]
    has_result: bool

    @classmethod
    def of(cls, header: Row) -> "Columns":
        names = [
            (tag_name(header.cells[at]) if at in header.cells else "") or f"Column{at + 1}"
            for at in range(max(header.cells) + 1)
        ]
        known = set(map(tag_key, names))
        if not known & {"Orange", "Gray"}:
            for column, color in zip(_pair(_PLAYER, names), _PLAYER, strict=False):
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
        # A name is surer than a score, which may have the winner's games first.
        verdicts.sort(key=lambda columns: "score" in _key(names[columns[0]]))
        verdicts += filter(None, [_pair(_POINTS, names)])
        return cls(names, verdicts, "Result" in known)

    def unread(self, header: Row) -> list[Fault]:
        """Warnings for columns that may hold what the table otherwise lacks."""
        known = set(map(tag_key, self.names))
        lacking = []
        if not known >= {"Orange", "Gray"}:
            lacking.append((_MAY_BE_PLAYERS, "players", "Orange and Gray"))
        if not (self.has_result or self.verdicts):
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
