"""The tournament table."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..record.diagnostics import Diagnostic

if TYPE_CHECKING:
    from .events import EventState


@dataclass(frozen=True, slots=True)
class Encounter:
    """A game or a match that counted. A bye has no opponent."""

    opponent: str | None
    points: float


@dataclass(frozen=True)
class Standing:
    rank: int
    name: str
    points: float
    games: int
    wins: int
    draws: int
    losses: int
    buchholz: float
    sonneborn_berger: float
    unfinished: int  # games without a result
    encounters: tuple[Encounter, ...]


class Standings(list[Standing]):
    """The rows, best first. `notes` name each record that is not counted, or counted on a guess."""

    def __init__(self, rows: Iterable[Standing] = (), notes: Iterable[Diagnostic] = ()) -> None:
        super().__init__(rows)
        self.notes = tuple(notes)
        self._event: EventState | None = None


def event_of(table: Standings) -> "EventState | None":
    return table._event


def belongs_to(event: "EventState") -> "EventState":
    event.table._event = event
    return event
