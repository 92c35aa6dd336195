"""Statistics over many games: the players' ratings, and the moves played in a position."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.move import Move
from ..record.diagnostics import Diagnostic

NOT_RATED = "Not rated:"  # begins the note on a bye, a forfeit or a placeholder name
FEWEST_GAMES = 10  # a rating from fewer games is provisional


@dataclass(frozen=True)
class Rating:
    """A player's rating on the Elo scale.

    With 95% confidence, the true strength lies within twice the `deviation` of the `rating`.
    """

    name: str
    rating: int
    deviation: int
    games: int

    @property
    def provisional(self) -> bool:
        return self.games < FEWEST_GAMES


class Ratings(list[Rating]):
    """A list of the players' ratings, best first, with the provisional ratings at the end.

    `notes` has a diagnostic for each record that is not rated, or that is counted on a guess.
    """

    def __init__(self, rows: Iterable[Rating] = (), notes: Iterable[Diagnostic] = ()) -> None:
        super().__init__(rows)
        self.notes = tuple(notes)


class RatingOn(NamedTuple):
    """A player's rating on one date."""

    date: str
    rating: int
    deviation: int


@dataclass(frozen=True)
class NextMove:
    """A move that was played in a position, with the results of the games that had the move.

    The results are from the mover's side or, if a player was asked about, from that player's side.
    `own` counts the games in which that player made the move, and is None if no player was asked
    about. Unfinished and disputed games count only in `games`. Only moves from the opening book
    have the mover's winning `chance`.
    """

    move: Move
    games: int
    wins: int
    draws: int
    losses: int
    own: int | None = None
    chance: float | None = None


class Openings(list[NextMove]):
    """A list of the moves played in a position, the commonest first (from the book: best first).

    `left_out` counts the games that were skipped for their rules: kittens-only games when games
    with cats were asked for, and the reverse.
    """

    def __init__(self, rows: Iterable[NextMove] = (), left_out: int = 0) -> None:
        super().__init__(rows)
        self.left_out = left_out
