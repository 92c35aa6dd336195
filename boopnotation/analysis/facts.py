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

FAULTS = ("Misses", "Lets", "Leaves")  # how the facts start that count against a move


def winning_move(state: State) -> Move | None:
    """A move with which the player to move wins at once."""
    if not may_win_at_once(state):
        return None
    turns = legal_turns(state)
    return next((m for m, after in turns if m.ends_game and winner(after) is mover(state)), None)


def graduating_move(state: State) -> Move | None:
    """A move with which the player to move graduates a line."""
    plies = (Ply(state, *turn) for turn in legal_turns(state))
    for ply in plies:
        if any(
            one.color is ply.color and one.graduated and one.squares[1:] for one in ply.removals
        ):
            return ply.move
    return None


def events(ply: Ply) -> list[str]:
    """A cat or several pieces booped off. One kitten is routine, and graduations are written."""
    fallen = booped_off(ply)
    return [f"Boops {fallen} off the bed."] if fallen and not ply.move.ends_game else []


def booped_off(ply: Ply) -> str | None:
    fallen = Counter(
        boop.piece for boop in ply.boops if not boop.target and boop.color != ply.color
    )
    pieces = (counted(n, f"{ply.color.other} {piece}") for piece, n in sorted(fallen.items()))
    return listed(pieces, "and") if fallen[Piece.CAT] or fallen.total() > 1 else None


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
