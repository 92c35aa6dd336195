"""A game as its file gives it: possibly illegal, and with the place of each part in the file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Self

from ..engine.move import Spelling
from .diagnostics import Fault, Place, Where
from .line import Evaluation, UnbuiltLine, Variation


class Written(NamedTuple):
    """A result or a move number as the file spells it, with its place there."""

    text: str
    where: Where = Place


class ParsedMove(str):
    """A move's text together with its parsed `spelling`, so that it is not parsed again."""

    __slots__ = ("spelling",)
    spelling: Spelling

    def __new__(cls, text: str, spelling: Spelling) -> Self:
        move = super().__new__(cls, text)
        move.spelling = spelling
        return move


class Aside(str):
    """Text beside a game that is kept as a comment, though nobody wrote it as one.

    It is a title row, a stray cell or a heading, and is never published.
    """

    __slots__ = ()


class Weight(Enum):
    """How seriously to take words about the result that are unclear or contradict the record."""

    BINDING = auto()  # an error
    LOOSE = auto()  # a warning
    ASIDE = auto()  # a warning if they contradict it, and they never give the result


class Verdict(NamedTuple):
    """Words about the result: `Gray resigns` below the moves, or a cell of a Winner column."""

    text: str
    where: Where
    weight: Weight
    column: str = ""


class WrittenTag(NamedTuple):
    name: str
    value: str
    where: Where = Place


@dataclass(slots=True)
class WrittenNotes:
    mark: str | None = None
    comments: list[str] = field(default_factory=list)
    clock: float | None = None
    evaluation: Evaluation | None = None
    variations: list["WrittenLine"] = field(default_factory=list)


def _nowhere(_: int) -> Place:
    return Place()


@dataclass(slots=True)
class WrittenLine:
    """The main line or a variation, as written. Parallel lists keep long plain games cheap.

    `numbers` is empty, or has for each move the number written before it, or "". `notes` and
    `spare_numbers` (those with no move straight after them) go by the index of a move.
    """

    moves: list[str] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)
    preface: list[str] = field(default_factory=list)
    notes: dict[int, WrittenNotes] = field(default_factory=dict)
    spare_numbers: list[tuple[int, Written]] = field(default_factory=list)
    move_place: Callable[[int], Place] = _nowhere
    number_place: Callable[[int], Place] = _nowhere
    replayed: UnbuiltLine | None = None  # set if compiled code has already found the moves legal

    @classmethod
    def of(cls, line: Variation) -> "WrittenLine":
        notes = {
            index: WrittenNotes(
                ply.mark,
                list(ply.comments),
                ply.clock,
                ply.evaluation,
                list(map(cls.of, ply.variations)),
            )
            for index, ply in enumerate(line.plies)
        }
        return cls([str(ply.move) for ply in line.plies], preface=list(line.preface), notes=notes)


@dataclass(slots=True)
class WrittenGame:
    """One game as a reader found it, before validation.

    If the reader had to stop, `fault` says why, and the other fields hold what it had read.
    """

    tags: list[WrittenTag] = field(default_factory=list)
    line: WrittenLine = field(default_factory=WrittenLine)
    result: Written | None = None
    first_number: Written | None = None
    said: list[Verdict] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    fault: Fault | None = None
    where: Where = Place
    # Changes a fault's place to a worksheet's cell, since a workbook has no lines.
    relocate: Callable[[Fault], None] | None = None
    # Raises a fault if the file's other claims, such as JSON's `boops`, differ from the replay.
    verify: Callable[[dict[str, str], Variation], None] | None = None
