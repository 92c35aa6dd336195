"""The result that each record and each game is given when the standings are counted."""

from typing import Literal, NamedTuple

from ..record.diagnostics import Origin

Basis = Literal["record", "elsewhere", "dispute", "overruled"]


class CountedRecord(NamedTuple):
    """A record's players and result as the standings count them.

    Everything that shows a record's players or result takes them from here. `names` are the current
    names of Orange and Gray, and `result` is for these colors.

    `basis` says where the result comes from: the `record` itself, or a ruling or another record
    `elsewhere`. The result is `*` if the game is in `dispute`, or is `overruled` without getting a
    result of its own.

    Among the records of one game, `has_the_moves` marks the one, if any, whose moves are used. A
    record `is_needed` if the game's moves or result would be lost without that record. `date` is
    the record's own or, failing that, comes from the game's other records or from its event.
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
    """The points that each player scored in one game or match, and the record that says so.

    `points` pairs each player's name key with that player's points.
    """

    points: tuple[tuple[str, float], ...]
    origin: Origin
    is_forfeit: bool = False
    date: str = ""
