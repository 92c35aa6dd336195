"""Statistics of the moves played in a position, in any orientation and by any move order."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..engine.move import Move
from ..engine.state import State, as_the_mover_sees, transform_state
from ..engine.symmetry import Symmetry, inverse
from ..engine.terms import Color
from ..findings.club import NextMove
from ..record.game import Game
from ..record.line import state_before
from ..record.results import GAME_SCORES


class PlayedMove(NamedTuple):
    move: Move
    color: Color  # of the player who made the move


class MoveResult(NamedTuple):
    """A move from one game, with the game's result and the color of any player asked about."""

    choice: PlayedMove
    result: str
    player: Color | None = None


class Explorer:
    """A finder of the move that a game played in one position, or in a rotation or mirror of it."""

    def __init__(self, state: State) -> None:
        self._ways_back: dict[tuple[int, ...], list[Symmetry]] = defaultdict(list)
        for symmetry in Symmetry:
            turned = as_the_mover_sees(transform_state(state, symmetry))
            self._ways_back[turned].append(inverse(symmetry))

    def choice_in(self, game: Game) -> PlayedMove | None:
        """Return the move played when the game first reached the position, or None if it never did.

        Moves that are equivalent by the position's symmetry are all returned as the same move.
        """
        for ply in game.plies:
            if ways_back := self._ways_back.get(as_the_mover_sees(state_before(ply))):
                return PlayedMove(min(map(ply.move.transform, ways_back), key=str), ply.color)
        return None


def next_moves(outcomes: Iterable[MoveResult]) -> list[NextMove]:
    """Return the wins, draws and losses of each move that was played, the commonest move first."""
    went: dict[Move, Counter[float | None]] = defaultdict(Counter)
    own: dict[Move, int] = {}
    for (move, mover), result, player in outcomes:
        score = GAME_SCORES.get(result)
        went[move][score[(player or mover) is Color.GRAY] if score else None] += 1
        if player:
            own[move] = own.get(move, 0) + (player is mover)
    rows = [
        NextMove(move, points.total(), points[1], points[0.5], points[0], own.get(move))
        for move, points in went.items()
    ]
    return sorted(rows, key=lambda row: (-row.games, str(row.move)))
