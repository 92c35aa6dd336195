"""What games played in one position, however their beds were turned and however they came to it."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ..engine.move import Move
from ..engine.state import State, as_the_mover_sees, transform_state
from ..engine.symmetry import Symmetry, inverse
from ..engine.terms import Color
from ..findings.club import NextMove
from ..record.game import Game
from ..record.line import state_before
from ..record.results import GAME_SCORES

Choice = tuple[Move, float | None]  # with the points that whoever made it went on to score


class Explorer:
    def __init__(self, state: State) -> None:
        self._ways_back: dict[tuple[int, ...], list[Symmetry]] = defaultdict(list)
        for symmetry in Symmetry:
            turned = as_the_mover_sees(transform_state(state, symmetry))
            self._ways_back[turned].append(inverse(symmetry))

    def choice_in(self, game: Game) -> Choice | None:
        """The first time that it stood there. Of moves that mirror each other, one names all."""
        for ply in game.plies:
            if ways_back := self._ways_back.get(as_the_mover_sees(state_before(ply))):
                move = min(map(ply.move.transform, ways_back), key=str)
                score = GAME_SCORES.get(game.result)
                return move, score[ply.color is Color.GRAY] if score else None
        return None


def next_moves(choices: Iterable[Choice]) -> list[NextMove]:
    """The commonest first."""
    went: dict[Move, Counter[float | None]] = defaultdict(Counter)
    for move, points in choices:
        went[move][points] += 1
    rows = [NextMove(move, own.total(), own[1], own[0.5], own[0]) for move, own in went.items()]
    return sorted(rows, key=lambda row: (-row.games, str(row.move)))
