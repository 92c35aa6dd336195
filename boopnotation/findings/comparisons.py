"""The results of `diff`, which compares records, and of `repair`, which mends faulty games."""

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
    """A difference between records A and B at one move.

    In `GameDiff.moves` the moves themselves differ. In `GameDiff.notes` their annotations differ,
    and ply 0 stands for the notes on the whole game.
    """

    kind: Kind
    ply_a: int | None
    ply_b: int | None
    a: str | None
    b: str | None
    move_a: str | None = field(default=None, compare=False)  # the move number, such as `12...`
    move_b: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class TagDifference:
    name: str
    a: str | None
    b: str | None


@dataclass(frozen=True, kw_only=True)
class GameDiff:
    """The differences between one game of source A and the matching game of source B.

    `a` and `b` are the games' numbers in their sources, and one is None if a game has no partner.
    B's moves and positions are given in A's orientation. `position_a` and `position_b` are the
    positions after the first difference, and `rejoins` is the ply of A after which the positions
    are equal again.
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
    rejoins_at: str | None = field(default=None, compare=False)  # a move number, such as `12...`
    moves: tuple[MoveDifference, ...] = ()
    tags: tuple[TagDifference, ...] = ()
    notes: tuple[MoveDifference, ...] = ()


@dataclass(frozen=True)
class Diff:
    same: bool
    games: tuple[GameDiff, ...]


@dataclass(frozen=True)
class Edit:
    """One correction that a repair makes to a faulty record.

    `ply` counts the moves of the record as it was written, and an inserted move goes before that
    ply. An edit of the `Rules`, `First` or `Result` tag has no ply.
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
    """A legal game that a faulty record may have meant, with each edit noted in a comment.

    The likelihoods of one record's candidates add up to 1. `other_edits` are the edits that the
    opponent's score sheet needs, as seen from the opponent's side of the bed.
    """

    game: Game
    edits: tuple[Edit, ...]
    likelihood: float
    other_edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Repair:
    """The result of trying to repair one game, with the legal games that were found.

    `game` is the game's number in its source. `out_of_budget` says that the search was cut short.
    """

    game: int
    status: Status
    error: Diagnostic | None
    candidates: tuple[Candidate, ...] = ()
    out_of_budget: bool = False
    used_other: bool = False
