"""The games that a faulty record may stand for."""

from dataclasses import dataclass
from typing import Literal

from ..record.diagnostics import Diagnostic
from ..record.game import Game

Status = Literal["valid", "repaired", "ambiguous", "unrepaired"]


@dataclass(frozen=True)
class Edit:
    """`ply` counts the moves of the record as it was written; an inserted move goes before it."""

    kind: Literal["changed", "inserted", "deleted", "rules"]
    ply: int | None
    written: str | None
    played: str | None
    reason: str

    def __str__(self) -> str:
        change = {
            "inserted": f"{self.played} put in",
            "deleted": f"{self.written} taken out",
        }.get(self.kind, f"{self.written} changed to {self.played}")
        return f"{change} ({self.reason})"


@dataclass(frozen=True)
class Candidate:
    """A legal game, with each edit noted in a comment. `likelihood` is among those found."""

    game: Game
    edits: tuple[Edit, ...]
    likelihood: float


@dataclass(frozen=True)
class Repair:
    """`game` counts through the source. `out_of_budget` says that the search was cut short."""

    game: int
    status: Status
    error: Diagnostic | None
    candidates: tuple[Candidate, ...] = ()
    out_of_budget: bool = False
    used_other: bool = False
