"""Validated moves with their notes, and the lines that they form."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..engine import effects
from ..engine.move import Move
from ..engine.position import Position
from ..engine.state import State, mover
from ..engine.terms import Color
from .drawings import Arrow, Circle, arrows_in, circles_in


@dataclass(frozen=True, slots=True)
class Evaluation:
    """A position's worth: a `score`, or a forced win in `win_in` of the winner's own moves.

    Positive values favour Orange.
    """

    score: float | None = None
    win_in: int | None = None


@dataclass(frozen=True, slots=True)
class Notes:
    mark: str | None = None
    comments: tuple[str, ...] = ()
    clock: float | None = None
    evaluation: Evaluation | None = None
    variations: tuple["Variation", ...] = ()


NO_NOTES = Notes()


# Read-only through its properties: a frozen dataclass is several times slower to make.
@dataclass(slots=True, unsafe_hash=True, repr=False)
class Ply:
    """One move of a game: what was played, what it did, and what was written about it."""

    _before: State
    _move: Move
    _after: State
    _notes: Notes = NO_NOTES

    @property
    def move(self) -> Move:
        return self._move

    @property
    def color(self) -> Color:
        return mover(self._before)

    @property
    def before(self) -> Position:
        return Position(self._before)

    @property
    def position(self) -> Position:
        """The position after the whole move."""
        return Position(self._after)

    @property
    def boops(self) -> tuple[effects.Boop, ...]:
        return effects.boops(self._before, self._move, self._after)

    @property
    def removals(self) -> tuple[effects.Removal, ...]:
        return effects.removals(self._before, self._move)

    @property
    def mark(self) -> str | None:
        return self._notes.mark

    @property
    def comments(self) -> tuple[str, ...]:
        return self._notes.comments

    @property
    def circles(self) -> tuple[Circle, ...]:
        """The circles that the move's comments draw on the position after it."""
        return circles_in(self._notes.comments)

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        """The arrows that the move's comments draw on the position after it."""
        return arrows_in(self._notes.comments)

    @property
    def clock(self) -> float | None:
        """The mover's time left, in seconds."""
        return self._notes.clock

    @property
    def evaluation(self) -> Evaluation | None:
        return self._notes.evaluation

    @property
    def variations(self) -> tuple["Variation", ...]:
        """The alternative lines that start in place of this move."""
        return self._notes.variations

    def __repr__(self) -> str:
        return f"<Ply {self.color} {self.move}{self.mark or ''}>"


@dataclass(frozen=True, slots=True, eq=False)
class Variation:
    """A line of moves, and the comments before its first."""

    preface: tuple[str, ...] = ()
    plies: tuple[Ply, ...] = ()

    # Compared flat, because nesting 200 deep would overflow the stack.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variation) and list(self._flat()) == list(other._flat())

    def __hash__(self) -> int:
        return hash(tuple(self._flat()))

    def _flat(self) -> Iterator[object]:
        yield self.preface, len(self.plies)
        for ply in self.plies:
            yield ply._before, ply.move, ply.mark, ply.comments, ply.clock, ply.evaluation
            yield len(ply.variations)
            for variation in ply.variations:
                yield from variation._flat()


class UnbuiltLine(NamedTuple):
    """A main line that is known to be legal, and whose plies are made only when they are needed.

    Checking a file needs no plies, and making them would take a third of its time.
    """

    start: State
    final: State
    build: Callable[[], Variation]


def built(line: Variation | UnbuiltLine) -> Variation:
    return line.build() if isinstance(line, UnbuiltLine) else line


def final_state(line: Variation | UnbuiltLine, start: State) -> State:
    """Return the state after the line's last move, or `start` if it has no moves."""
    if isinstance(line, UnbuiltLine):
        return line.final
    return line.plies[-1]._after if line.plies else start


def notes_of(ply: Ply) -> Notes:
    return ply._notes


def with_notes(ply: Ply, notes: Notes) -> Ply:
    return Ply(ply._before, ply._move, ply._after, notes)


def state_before(ply: Ply) -> State:
    return ply._before


def state_after(ply: Ply) -> State:
    return ply._after


class Size(NamedTuple):
    """A line's size as the limits count it: all its moves and variations, and their depth."""

    moves: int
    variations: int
    depth: int

    @classmethod
    def of(cls, line: Variation) -> "Size":
        inner = cls.of_variations([own for ply in line.plies for own in ply.variations])
        return inner._replace(moves=inner.moves + len(line.plies))

    @classmethod
    def of_variations(cls, variations: Sequence[Variation]) -> "Size":
        sizes = list(map(cls.of, variations))
        return cls(
            sum(size.moves for size in sizes),
            sum(size.variations + 1 for size in sizes),
            max((size.depth + 1 for size in sizes), default=0),
        )


def tidy_comment(text: str) -> str:
    """Return a comment with plain line ends and no space around it."""
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()
