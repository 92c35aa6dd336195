"""What the count behind the standings makes of each record and of each game."""

from typing import Literal, NamedTuple

from ..record.diagnostics import Origin

Basis = Literal["record", "elsewhere", "dispute", "overruled"]


class CountedRecord(NamedTuple):
    """A record as the count sees it. Whatever shows players or a result takes them from here.

    `names` are Orange's and Gray's as they are called now, and `result` is for these colors. Its
    `basis` is the record itself, or a ruling or a result `elsewhere`. It is open in a `dispute`,
    and where the game is `overruled` without getting a result of its own.

    Of the records of one game, at most one `has_the_moves`. A record `is_needed` if the game's
    moves or its result would be lost without it. `date` is as it was written.
    """

    origin: Origin
    names: tuple[str, ...]
    result: str
    basis: Basis
    has_the_moves: bool
    is_needed: bool
    date: str
    is_forfeit: bool = False

    @property
    def winner(self) -> str | None:
        return self.names[self.result == "0-1"] if self.result in ("1-0", "0-1") else None


class CountedResult(NamedTuple):
    """The points of one game or one match, by players' keys, with the record that gives them."""

    points: tuple[tuple[str, float], ...]
    origin: Origin
    is_forfeit: bool = False
    date: str = ""
