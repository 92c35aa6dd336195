"""Changing the shape of a game's tree: replacing a move, promoting a line, deleting one."""

from dataclasses import replace

from ..engine import refusals
from ..engine.errors import EngineError
from ..engine.move import parts_of
from ..engine.spelling import Spelling
from ..engine.state import State, winner
from ..engine.turn import resolve
from .cursor import Cursor, with_variations
from .line import Ply, Variation, notes_of, state_after, with_notes
from .numbering import Numbering

_IN_VARIATION = ", in a variation,"


def replaced(cursor: Cursor, ply: Ply, numbering: Numbering) -> Cursor:
    line = cursor.whole_line()
    later = _replayed(line.plies[cursor.length :], state_after(ply), cursor.moves_played, numbering)
    plies = (*line.plies[: cursor.length - 1], ply, *later)
    return cursor.with_line(Variation(line.preface, plies), cursor.length)


def _replayed(
    plies: tuple[Ply, ...], state: State, first: int, numbering: Numbering, where: str = ""
) -> tuple[Ply, ...]:
    """The same moves on another bed. Each removal and win that they had must still come true."""
    replayed = []
    for count, ply in enumerate(plies, first):
        spelling = Spelling(*parts_of(ply.move), ply.move.ends_game)
        turn = None if winner(state) else resolve(state, spelling)
        if not turn:
            raise _cannot_stay(f"{numbering.label(count)} {ply.move}{where}", state, spelling)
        variations = [
            Variation(line.preface, _replayed(line.plies, state, count, numbering, _IN_VARIATION))
            for line in ply.variations
        ]
        replayed.append(with_variations(Ply(state, *turn, notes_of(ply)), variations))
        state = turn[1]
    return tuple(replayed)


def _cannot_stay(move: str, state: State, spelling: Spelling) -> EngineError:
    cause = refusals.game_over(state) if winner(state) else refusals.refusal(state, spelling)
    return type(cause)(cause.code, f"The later move {move} could not stay. {cause.message}")


def promoted(cursor: Cursor) -> Cursor:
    """A variation and the rest of the line that it leaves change places.

    The other lines from the same position stay where they are, so twice is as never.
    """
    outer, variation = cursor.out(), cursor.whole_line()
    line, earlier = outer.whole_line(), outer.length - 1
    rising, sinking = variation.plies[0], outer.ply
    preface, sinking_preface = line.preface, line.preface[:0]
    if outer.outer and not earlier:
        preface, sinking_preface = variation.preface, line.preface
    elif variation.preface:  # the middle of a line has no place for it
        comments = (*variation.preface, *rising.comments)
        rising = with_notes(rising, replace(notes_of(rising), comments=comments))
    variations = list(sinking.variations)
    variations[cursor.order] = Variation(
        sinking_preface, (with_variations(sinking, rising.variations), *line.plies[outer.length :])
    )
    plies = (*line.plies[:earlier], with_variations(rising, variations), *variation.plies[1:])
    return outer.with_line(Variation(preface, plies), earlier + cursor.length)


def deleted(cursor: Cursor) -> Cursor:
    """Before a move that is gone with all after it. The first alternative takes its place."""
    heir = next((n for n, line in enumerate(cursor.ply.variations) if line.plies), None)
    if heir is not None:
        cursor = promoted(cursor.into(heir)).into(heir)
    line = cursor.whole_line()
    if cursor.outer and cursor.length == 1:
        variations = list(cursor.outer.ply.variations)
        variations[cursor.order : cursor.order + 1] = cursor.ply.variations
        return cursor.outer.with_ply(with_variations(cursor.outer.ply, variations)).back()
    shorter = Variation(line.preface, line.plies[: cursor.length - 1])
    return cursor.with_line(shorter, cursor.length - 1)
