"""A game's time control, and the times that its clocks give. `web/core/clock.ts` has the same."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.terms import Color
from .line import Ply

PATTERN = r"([1-9][0-9]{0,5})\+([0-9]{1,5})"


class TimeControl(NamedTuple):
    """Seconds for each player, and seconds that are added with each move."""

    seconds: int
    increment: int

    @classmethod
    def read(cls, text: str | None) -> "TimeControl | None":
        """Return the time control that a text such as `600+5` is, or None for any other text."""
        found = re.fullmatch(PATTERN, text or "")
        return cls(int(found[1]), int(found[2])) if found else None

    def __str__(self) -> str:
        each = duration(self.seconds)
        return f"{each} + {self.increment} s" if self.increment else each


def duration(seconds: float) -> str:
    """Return a time as `45 s`, `10 min` or `1 min 30 s`."""
    minutes, rest = divmod(round(seconds), 60)
    return " ".join([f"{minutes} min"] * bool(minutes) + [f"{rest} s"] * bool(rest or not minutes))


def time_left(control: TimeControl, plies: Sequence[Ply], color: Color) -> float:
    """Return a player's seconds at their last move that has a clock."""
    clocks = (ply.clock for ply in reversed(plies) if ply.color is color)
    return next((clock for clock in clocks if clock is not None), control.seconds)


def time_taken(control: TimeControl, plies: Sequence[Ply], at: int) -> float | None:
    """Return the seconds that a move took, if its clock and its player's last one say."""
    before, after = plies[at - 2].clock if at > 1 else control.seconds, plies[at].clock
    if before is None or after is None or after > before + control.increment:
        return None
    return before + control.increment - after
