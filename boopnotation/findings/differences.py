"""How two records of a game differ."""

from dataclasses import dataclass, field
from typing import Literal

from ..engine.position import Position
from ..engine.symmetry import Symmetry
from ..record.diagnostics import Diagnostic

Kind = Literal["changed", "only-a", "only-b"]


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
