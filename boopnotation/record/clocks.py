"""Time controls, and times worked out from moves' clocks. `web/core/clock.ts` mirrors this."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..engine.terms import Color
from .line import Ply

PATTERN = r"([1-9][0-9]{0,5})\+([0-9]{1,5})"


class TimeControl(NamedTuple):
    """A time control: each player's starting seconds, and the seconds added with each move."""

    seconds: int
    increment: int

    @classmethod
    def read(cls, text: str | None) -> "TimeControl | None":
        """Parse a time control such as `600+5`, or return None for any other text."""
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
    """Return the seconds that a player had left at their last move that has a clock time."""
    clocks = (ply.clock for ply in reversed(plies) if ply.color is color)
    return next((clock for clock in clocks if clock is not None), control.seconds)


def time_taken(control: TimeControl, plies: Sequence[Ply], at: int) -> float | None:
    """Return the seconds spent on the move at index `at`, or None if the clocks do not tell."""
    before, after = plies[at - 2].clock if at > 1 else control.seconds, plies[at].clock
    if before is None or after is None or after > before + control.increment:
        return None
    return before + control.increment - after
