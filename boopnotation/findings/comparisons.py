"""How two records of a game differ, and the games that a faulty one may stand for."""

from dataclasses import dataclass, field
from typing import Literal

from ..engine.position import Position
from ..engine.symmetry import Symmetry
from ..record.diagnostics import Diagnostic
from ..record.game import Game

Kind = Literal["changed", "only-a", "only-b"]
Status = Literal["valid", "repaired", "ambiguous", "unrepaired"]


@dataclass(frozen=True)
class MoveDifference:
    """Of two moves or, among a game's `notes`, of what is written about them (ply 0: the game)."""

    kind: Kind
    ply_a: int | None
    ply_b: int | None
    a: str | None
    b: str | None
    move_a: str | None = field(default=None, compare=False)  # such as `12...`
    move_b: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class TagDifference:
    name: str
    a: str | None
    b: str | None


@dataclass(frozen=True, kw_only=True)
class GameDiff:
    """`a` and `b` count games in each source; one is None for a game with no partner.

    B's moves and positions are given in A's orientation. `position_a` and `position_b` are the
    beds after the first difference, and `rejoins` is the ply of A after which they are equal again.
    """

    a: int | None
    b: int | None
    same: bool = False
    error_a: Diagnostic | None = None
    error_b: Diagnostic | None = None
    transform: Symmetry | None = None
    first_difference: int | None = None
    position_a: Position | None = None
    position_b: Position | None = None
    rejoins: int | None = None
    rejoins_at: str | None = field(default=None, compare=False)  # its number, such as `12...`
    moves: tuple[MoveDifference, ...] = ()
    tags: tuple[TagDifference, ...] = ()
    notes: tuple[MoveDifference, ...] = ()


@dataclass(frozen=True)
class Diff:
    same: bool
    games: tuple[GameDiff, ...]


@dataclass(frozen=True)
class Edit:
    """`ply` counts the moves of the record as it was written; an inserted move goes before it.

    An edit of the `Rules`, `First` or `Result` tag has no ply.
    """

    kind: Literal["changed", "inserted", "deleted", "rules", "first", "result"]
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
    """A legal game, with each edit noted in a comment.

    The `likelihood` of a game's candidates adds up to 1. `other_edits` are those that the
    opponent's sheet needs, as seen from their side of the bed.
    """

    game: Game
    edits: tuple[Edit, ...]
    likelihood: float
    other_edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Repair:
    """`game` counts through the source. `out_of_budget` says that the search was cut short."""

    game: int
    status: Status
    error: Diagnostic | None
    candidates: tuple[Candidate, ...] = ()
    out_of_budget: bool = False
    used_other: bool = False
