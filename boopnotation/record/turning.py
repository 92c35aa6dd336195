"""Turning a game's moves with the bed, and with them the moves that our own comments name."""

import re
from dataclasses import replace

from ..engine.errors import EngineError
from ..engine.move import make_move
from ..engine.spelling import spell
from ..engine.state import transform_state
from ..engine.symmetry import Symmetry
from .line import NO_NOTES, Ply, Variation, is_automatic, notes_of, state_after, state_before
from .review import names_a_player

_MOVE = re.compile(r"\bC?[a-f][1-6](?:=[a-f][1-6](?:-[a-f][1-6])?){0,2}\b")


def transform_line(line: Variation, symmetry: Symmetry) -> Variation:
    plies = []
    for ply in line.plies:
        if (notes := notes_of(ply)) is not NO_NOTES:
            turned = [transform_line(variation, symmetry) for variation in notes.variations]
            comments = _comments(notes.comments, symmetry)
            notes = replace(notes, comments=comments, variations=tuple(turned))
        before, after = (transform_state(at(ply), symmetry) for at in (state_before, state_after))
        plies.append(Ply(before, ply.move.transform(symmetry), after, notes))
    return Variation(_comments(line.preface, symmetry), tuple(plies))


def _comments(comments: tuple[str, ...], symmetry: Symmetry) -> tuple[str, ...]:
    def turned(found: re.Match[str]) -> str:
        try:
            move = spell(found[0])
        except EngineError:
            return found[0]
        return str(
            make_move(move.square, bool(move.as_cat), move.groups, False).transform(symmetry)
        )

    return tuple(
        _MOVE.sub(turned, text) if is_automatic(text) and not names_a_player(text) else text
        for text in comments
    )
