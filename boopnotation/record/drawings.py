"""The commands in comments that draw circles and arrows, or that ask for a diagram.

The grammar's `drawing` rule defines them, and `web/core/drawings.ts` reads the same commands.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ..engine.squares import NAMES, SQUARES
from ..engine.symmetry import IMAGES, Symmetry

_SQUARE = "[a-f][1-6]"
_CIRCLE = f"[GRYB]{_SQUARE}"
_ARROW = _CIRCLE + _SQUARE
DRAWING = rf"\[%(?:csl\s+{_CIRCLE}(?:\s*,\s*{_CIRCLE})*|cal\s+{_ARROW}(?:\s*,\s*{_ARROW})*)\s*\]"
DIAGRAM = r"\[%diagram\]|\[#\]"


@dataclass(frozen=True, slots=True)
class Circle:
    """A circle drawn on a square. `color` is `G`, `R`, `Y` or `B`: green, red, yellow or blue."""

    color: str
    square: str

    def __str__(self) -> str:
        return self.color + self.square


@dataclass(frozen=True, slots=True)
class Arrow:
    """An arrow drawn between two squares. `color` is `G`, `R`, `Y` or `B`, as for circles."""

    color: str
    origin: str
    target: str

    def __str__(self) -> str:
        return self.color + self.origin + self.target


def _shapes_in(comments: Iterable[str], name: str) -> list[str]:
    commands = (one for text in comments if name in text for one in re.findall(DRAWING, text))
    own = (one for one in commands if one.startswith(name))
    return list(dict.fromkeys(shape for one in own for shape in re.findall(r"[GRYB]\w+", one)))


def circles_in(comments: Iterable[str]) -> tuple[Circle, ...]:
    return tuple(Circle(one[0], one[1:]) for one in _shapes_in(comments, "[%csl"))


def arrows_in(comments: Iterable[str]) -> tuple[Arrow, ...]:
    return tuple(Arrow(one[0], one[1:3], one[3:]) for one in _shapes_in(comments, "[%cal"))


def command_for(shapes: Iterable[Circle] | Iterable[Arrow]) -> str:
    """Return the `[%csl]` command that draws these circles, or the `[%cal]` for these arrows."""
    first, *others = shapes
    name = "csl" if isinstance(first, Circle) else "cal"
    return f"[%{name} {','.join(map(str, (first, *others)))}]"


def asks_for_diagram(comments: Iterable[str]) -> bool:
    return any(re.search(DIAGRAM, text) for text in comments)


def with_drawings_turned(text: str, symmetry: Symmetry) -> str:
    def turned(square: re.Match[str]) -> str:
        return NAMES[IMAGES[symmetry][SQUARES[square[0]]]]

    if "[%c" not in text:
        return text
    return re.sub(DRAWING, lambda command: re.sub(_SQUARE, turned, command[0]), text)
