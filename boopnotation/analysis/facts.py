"""What can be said of a move without a deep search."""

from collections import Counter

from ..engine.move import Move
from ..engine.state import (
    State,
    may_win_at_once,
    mover,
    winner,
    with_turn_passed,
)
from ..engine.terms import Piece, listed
from ..engine.turn import legal_turns
from ..record.line import Ply, state_after, state_before
from ..record.words import counted


def winning_move(state: State) -> Move | None:
    """A move with which the player to move wins at once."""
    if not may_win_at_once(state):
        return None
    turns = legal_turns(state)
    return next((m for m, after in turns if m.ends_game and winner(after) is mover(state)), None)


def events(ply: Ply) -> list[str]:
    """Graduations, and pieces booped off if it is a cat or several. One kitten is routine."""
    facts = []
    for removal in ply.removals:
        subject = (
            "Graduates" if removal.color is ply.color else f"{removal.color.title()} graduates"
        )
        if removal.graduated:
            facts.append(f"{subject} {counted(removal.graduated, 'kitten')}.")
    fallen = Counter(
        boop.piece for boop in ply.boops if not boop.target and boop.color != ply.color
    )
    if not ply.move.ends_game and (fallen[Piece.CAT] or fallen.total() > 1):
        pieces = (counted(n, f"{ply.color.other} {piece}") for piece, n in sorted(fallen.items()))
        facts.append(f"Boops {listed(pieces, 'and')} off the bed.")
    return facts


def tactics(ply: Ply) -> list[str]:
    """A win missed or allowed, an only move, a threat."""
    before, after = state_before(ply), state_after(ply)
    if winner(after) is ply.color:
        return []
    if missed := winning_move(before):
        return [f"Misses a win with {missed}."]
    if ply.move.ends_game:
        return [f"Leaves {ply.color.other.title()} with a winning line."]
    reply = winning_move(after)
    was_threatened = winning_move(with_turn_passed(before))
    safe = _safe_moves(before, enough=2) if reply or was_threatened else []
    if reply:
        return [f"Lets {ply.color.other.title()} win with {reply}."] if safe else []
    facts = ["The only move that does not lose at once."] if safe == [ply.move] else []
    if threat := winning_move(with_turn_passed(after)):
        facts.append(f"Threatens to win with {threat}.")
    return facts


def _safe_moves(state: State, enough: int) -> list[Move]:
    safe = []
    for move, after in legal_turns(state):
        if not move.ends_game and not winning_move(after):
            safe.append(move)
            if len(safe) == enough:
                break
    return safe
