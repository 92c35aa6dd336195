"""What a move wins, threatens, stops and gives away, worked out from the rules without a search."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from ..engine.effects import Boop
from ..engine.squares import names_in
from ..engine.state import State, pieces_of, winner, winning_pieces, with_turn_passed
from ..engine.terms import Color
from ..engine.turn import Turn, legal_turns, turns_with_groups
from ..record.line import Ply, state_after, state_before

MIDDLE, EDGE = 0, 2  # the innermost and outermost of the bed's three rings

SquarePair = tuple[str, str]


def plies_of(start: State, turns: Sequence[Turn]) -> tuple[Ply, ...]:
    befores = [start, *(after for _, after in turns)]
    return tuple(Ply(before, *turn) for before, turn in zip(befores, turns, strict=False))


def replies(state: State) -> Iterator[Ply]:
    return (Ply(state, *turn) for turn in (() if winner(state) else legal_turns(state)))


def wins(ply: Ply) -> bool:
    return ply.move.ends_game and winner(state_after(ply)) is ply.color


def graduated(ply: Ply, color: Color | None = None) -> int:
    """Return how many kittens a move graduates, of the mover unless a color is given."""
    return sum(one.graduated for one in ply.removals if one.color is (color or ply.color))


def group_of(ply: Ply) -> tuple[str, ...]:
    """Return the squares of a move's winning pieces, or else of those that the mover removes."""
    if ply.move.ends_game:
        return names_in(winning_pieces(state_after(ply)))
    return next((one.squares for one in ply.removals if one.color is ply.color), ())


def makes_row(ply: Ply) -> bool:
    return len(group_of(ply)) == 3


def wins_or_graduates(ply: Ply) -> bool:
    """Return whether a move wins, or graduates a kitten by a row of three."""
    return wins(ply) if ply.move.ends_game else makes_row(ply) and graduated(ply) > 0


def _wins_and_graduations(state: State) -> Iterator[Ply]:
    return filter(wins_or_graduates, (Ply(state, *turn) for turn in turns_with_groups(state)))


@lru_cache(maxsize=1024)
def win_or_graduation(state: State) -> Ply | None:
    """Return a winning move, or else the move whose row graduates the most kittens, or None."""
    plies = _wins_and_graduations(state)
    return max(plies, key=lambda ply: (wins(ply), graduated(ply), -len(ply.boops)), default=None)


def winning_move(state: State) -> Ply | None:
    return found if (found := win_or_graduation(state)) and wins(found) else None


def threat_after(ply: Ply) -> Ply | None:
    """Return the win or graduation that a move threatens, if the opponent were to pass."""
    return None if ply.move.ends_game else win_or_graduation(with_turn_passed(state_after(ply)))


def threat_before(ply: Ply) -> Ply | None:
    """Return the win or graduation that the opponent was threatening before a move."""
    return win_or_graduation(with_turn_passed(state_before(ply)))


def is_unstoppable(ply: Ply) -> bool:
    """Return whether a move makes a threat, and its player wins or graduates after every reply."""
    return bool(threat_after(ply)) and all(
        not wins(reply) and (reply.move.ends_game or any(_wins_and_graduations(state_after(reply))))
        for reply in replies(state_after(ply))
    )


def stopped_threat(ply: Ply) -> Ply | None:
    """Return the opponent's threat if a move stops it and leaves none as serious, or else None."""
    threat, left = threat_before(ply), win_or_graduation(state_after(ply))
    if not threat or ply.move.ends_game or (left and wins(left) >= wins(threat)):
        return None
    return None if not wins(threat) and graduated(ply, threat.color) else threat


def row_partners(ply: Ply) -> tuple[str, ...]:
    """Return where the other pieces of the row that a move makes stood before the move."""
    origins = {one.target: one.origin for one in ply.boops}
    return tuple(origins.get(at, at) for at in group_of(ply) if at != ply.move.square)


def booped_off(ply: Ply, color: Color) -> list[Boop]:
    """Return the pieces of a color that a move boops off the bed."""
    return [one for one in ply.boops if not one.target and one.color is color]


def ring_of(square: str) -> int:
    file, rank = "abcdef".index(square[0]), int(square[1]) - 1
    return EDGE - min(file, rank, 5 - file, 5 - rank)


def pushed_outward(ply: Ply, color: Color) -> list[Boop]:
    """Return the pieces of a color that a move boops to a ring that is nearer the edge."""
    own = (one for one in ply.boops if one.color is color)
    return [one for one in own if one.target and ring_of(one.target) > ring_of(one.origin)]


def pairs(state: State, color: Color) -> list[SquarePair]:
    """Return the pairs of a player's pieces that are adjacent, including diagonally."""
    return [
        (one, other)
        for one, other in combinations(sorted(names_in(pieces_of(state, color))), 2)
        if all(abs(ord(a) - ord(b)) <= 1 for a, b in zip(one, other, strict=True))
    ]


def _followed(ply: Ply, pair: SquarePair) -> set[str | None]:
    """Return the squares of two pieces after a move's boops, with None for a piece booped off."""
    targets = {one.origin: one.target for one in ply.boops}
    return {targets.get(square, square) for square in pair}


def parted_pairs(ply: Ply, color: Color) -> list[SquarePair]:
    after = [set(pair) for pair in pairs(state_after(ply), color)]
    return [pair for pair in pairs(state_before(ply), color) if _followed(ply, pair) not in after]


def new_pairs(ply: Ply, color: Color) -> list[SquarePair]:
    before = [_followed(ply, pair) for pair in pairs(state_before(ply), color)]
    return [pair for pair in pairs(state_after(ply), color) if set(pair) not in before]
