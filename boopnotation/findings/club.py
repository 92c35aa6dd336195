"""What many games tell: the players' ratings, and what was played in a position."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.move import Move
from ..record.diagnostics import Diagnostic

NOT_RATED = "Not rated:"  # begins the note on a bye or a forfeit
FEWEST_GAMES = 10  # of a rating that is not provisional


@dataclass(frozen=True)
class Rating:
    """On the Elo scale. The true strength is within twice the `deviation`, 19 times in 20."""

    name: str
    rating: int
    deviation: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < FEWEST_GAMES


class Ratings(list[Rating]):
    """Best first, with the provisional after the others.

    `notes` name each record that is not rated, or counted on a guess.
    """

    def __init__(self, rows: Iterable[Rating] = (), notes: Iterable[Diagnostic] = ()) -> None:
        super().__init__(rows)
        self.notes = tuple(notes)


class RatingOn(NamedTuple):
    date: str
    rating: int
    deviation: int


@dataclass(frozen=True)
class NextMove:
    """How the games with a move went: for whoever made it, or else for the player asked about.

    `own` counts the games in which that player made the move, and is None if none was asked about.
    Unfinished and disputed games count only in `games`. Only the book has the mover's `chance`.
    """

    move: Move
    games: int
    wins: int
    draws: int
    losses: int
    own: int | None = None
    chance: float | None = None


class Openings(list[NextMove]):
    """The commonest first. `left_out` counts the games of the other kind: kittens, or with cats."""

    def __init__(self, rows: Iterable[NextMove] = (), left_out: int = 0) -> None:
        super().__init__(rows)
        self.left_out = left_out
