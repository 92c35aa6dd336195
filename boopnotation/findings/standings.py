"""A row of the tournament table."""

from dataclasses import dataclass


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
    unfinished: int  # games that do not count yet
    encounters: tuple[Encounter, ...]
