"""A removal typed so that it reads as other moves."""

from collections.abc import Sequence

from ..engine.errors import EngineError
from ..engine.move import parts_of
from ..engine.spelling import spell
from ..engine.squares import group_name, group_of, squares_in
from ..engine.state import State
from ..engine.turn import legal_turns
from .diagnostics import Fault, shown


def garbled_removal(moves: Sequence[str], before: State, was_played: bool) -> Fault | None:
    """If the first of these moves is `c4= e5`, or the start of `c4=c4,d4,e4`."""
    try:
        spelling = spell(moves[0])
    except EngineError:
        return None
    if [group.bit_count() for group in spelling.groups] != [1]:
        return None
    placement, _, removed = moves[0].partition("=")
    removable = {
        group
        for move, _ in legal_turns(before)
        if parts_of(move)[0] == spelling.square
        for group in parts_of(move)[2]
    }
    squares = [*squares_in(spelling.groups[0]), *_plain_squares(moves[1:3])]
    lines = (group_of(squares[:count]) for count in (3, 2) if len(squares) >= count)
    if line := next((line for line in lines if line in removable), None):
        message = "The squares of this line are listed apart, so they read as further moves."
        hint = f"name the line by its ends, as in {placement.strip()}={group_name(line)}"
    elif removed[:1].isspace() and not was_played:
        message = f"{shown(placement + '=')} names nothing that graduates, and takes the move "
        message += f"after it, {removed.strip()}, for that."
        hint = "write the line's ends straight after the =, as in c3=b2-d4"
    else:
        return None
    return Fault("syntax", message, hint=hint, is_garbled=True)


def _plain_squares(moves: Sequence[str]) -> list[int]:
    try:
        return [spell(move).square for move in moves]
    except EngineError:
        return []
