"""What many games tell: the players' ratings, and what was played in a position."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.move import Move
from ..record.diagnostics import Diagnostic
from ..record.game import Game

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
    """Best first. `notes` name each record that is not rated, or counted on a guess."""

    def __init__(self, rows: Iterable[Rating] = (), notes: Iterable[Diagnostic] = ()) -> None:
        super().__init__(rows)
        self.notes = tuple(notes)


class RatingAfter(NamedTuple):
    date: str
    rating: int
    deviation: int


class SeasonGame(NamedTuple):
    """`names` are Orange's and Gray's, as the season spells them."""

    game: Game
    names: tuple[str, ...]
    date: str


@dataclass(frozen=True)
class NextMove:
    """How its games went for whoever made it. Unfinished ones count only in `games`."""

    move: Move
    games: int
    wins: int
    draws: int
    losses: int
