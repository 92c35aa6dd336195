"""The game's fixed words: colors, pieces and rule sets."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from .errors import UsageError


def listed(words: Iterable[str], last: str = "or") -> str:
    """Join words as a sentence lists them: `a, b or c`."""
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


class Keyword(StrEnum):
    """An enum of words that accepts any case, and lists its choices when given an unknown word."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        for word in cls:
            if word == str(value).strip().lower().replace("grey", "gray"):
                return word
        raise UsageError(f"{value!r} is not one of {listed(cls)}.")


class Color(Keyword):
    ORANGE = "orange"
    GRAY = "gray"

    @property
    def other(self) -> "Color":
        return Color.GRAY if self is Color.ORANGE else Color.ORANGE


class Piece(Keyword):
    KITTEN = "kitten"
    CAT = "cat"


class Rules(Keyword):
    INSTANT_WIN = "instant-win"
    OWN_TURN = "own-turn"
    INSTANT_GRADUATION = "instant-graduation"
    KITTENS = "kittens"
