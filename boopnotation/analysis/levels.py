"""The computer opponent's levels of strength. `web/core/levels.ts` is generated from this table."""

from typing import NamedTuple

from ..engine.errors import UsageError
from .kernel.moves import LIST as ALL

POSITION_DEPTH = 14
_FEW = 3


class Level(NamedTuple):
    """A strength of the computer opponent: how far it looks, and how much it overlooks and errs."""

    number: float
    depth: int
    ranks: int  # how many of the best moves are candidates
    notices: int  # how many candidates are compared, drawn at random in favour of eye-catching ones
    misjudges: int  # the random error in each move's score, in hundredths of an `[%eval]`
    name: str = ""


LEVELS = (
    Level(1, 1, ALL, 1, 300, "Sleepy"),
    Level(1.5, 1, ALL, 2, 260),
    Level(2, 1, ALL, 3, 200, "Playful"),
    Level(2.5, 1, ALL, 5, 140),
    Level(2.8, 1, ALL, 7, 105),
    Level(3, 1, ALL, 9, 80, "Curious"),
    Level(3.2, 1, ALL, 13, 58),
    Level(3.5, 1, ALL, 18, 45),
    Level(3.8, 2, ALL, 17, 45),
    Level(4, 2, ALL, 22, 35, "Clever"),
    Level(4.2, 2, ALL, 33, 28),
    Level(4.5, 2, ALL, 48, 22),
    Level(4.7, 2, _FEW, _FEW, 17),
    Level(4.9, 3, _FEW, _FEW, 23),
    Level(5, 4, _FEW, _FEW, 12, "Sharp"),
    Level(5.2, 6, _FEW, _FEW, 10),
    Level(5.5, 8, _FEW, _FEW, 8),
    Level(5.7, 10, _FEW, _FEW, 7),
    Level(5.8, 11, _FEW, _FEW, 4),
    Level(6, POSITION_DEPTH, _FEW, _FEW, 1, "Full strength"),
)


def level_numbered(number: object) -> Level:
    """Return the level with this number, which may also be given as text."""
    for level in LEVELS:
        if str(number) in (str(level.number), str(float(level.number))):
            return level
    numbers = ", ".join(str(level.number) for level in LEVELS)
    raise UsageError(f"There is no level {number}. The levels are {numbers}.")
