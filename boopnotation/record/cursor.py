"""A cursor in a game's tree of variations, and the edits that reshape the tree.

Stepping forward copies no moves.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from ..engine import refusals
from ..engine.errors import EngineError
from ..engine.move import Spelling, parts_of
from ..engine.state import State, winner
from ..engine.turn import resolve
from .line import Ply, Variation, notes_of, state_after, with_notes
from .numbering import Numbering

# A linked list of moves, the latest first.
_Chain: TypeAlias = "tuple[Ply, _Chain] | None"
# The number of moves along the main line, then for each variation entered its index and the
# number of moves along it.
TreePath = tuple[int, ...]
_IN_VARIATION = ", in a variation,"


class Cursor(NamedTuple):
    """A point in a game's tree of variations, with the edits made to its line so far.

    The cursor stands after `length` moves of the edited line, which is `line.plies[:kept]`, then
    `added`, then `line.plies[resume:]`. In a variation, `outer` is the cursor at the move that the
    variation replaces, and `order` is the variation's index among that move's variations.
    """

    line: Variation
    length: int
    kept: int
    added: _Chain
    resume: int
    outer: "Cursor | None"
    order: int

    @classmethod
    def at(
        cls, line: Variation, length: int, outer: "Cursor | None" = None, order: int = 0
    ) -> "Cursor":
        return cls(line, length, length, None, length, outer, order)

    @classmethod
    def along(cls, main_line: Variation, path: TreePath) -> "Cursor":
        cursor = cls.at(main_line, path[0])
        for order, length in zip(path[1::2], path[2::2], strict=True):
            cursor = cursor.into(order, length)
        return cursor

    @property
    def path(self) -> TreePath:
        return (*self.outer.path, self.order, self.length) if self.outer else (self.length,)

    @property
    def moves_played(self) -> int:
        return self.length + (self.outer.moves_played - 1 if self.outer else 0)

    @property
    def ply(self) -> Ply:
        """Return the move just before the cursor."""
        return self.added[0] if self.added else self.line.plies[self.kept - 1]

    @property
    def is_at_end(self) -> bool:
        return self.resume == len(self.line.plies)

    def forward(self) -> "Cursor":
        if not self.added:
            return Cursor.at(self.line, self.length + 1, self.outer, self.order)
        return self.then(self.line.plies[self.resume])._replace(resume=self.resume + 1)

    def back(self) -> "Cursor":
        """Return the cursor one move earlier, leaving a variation from its first move."""
        if self.outer and self.length == 1:
            return self.out().back()
        return self.with_line(self.whole_line(), self.length - 1)

    def into(self, order: int, length: int = 1) -> "Cursor":
        """Return a cursor `length` moves into the current move's variation at index `order`."""
        return Cursor.at(self.ply.variations[order], length, self, order)

    def alternatives(self) -> Iterator["Cursor"]:
        """Yield this cursor, and then a cursor at each alternative to the current move."""
        yield self
        for order, variation in enumerate(self.ply.variations):
            if variation.plies:
                yield from self.into(order).alternatives()

    def out(self) -> "Cursor":
        """Return the cursor at the move that this variation replaces, with any edits kept."""
        assert self.outer
        variations, line = list(self.outer.ply.variations), self.whole_line()
        if variations[self.order] is line:
            return self.outer
        variations[self.order] = line
        return self.outer.with_ply(with_variations(self.outer.ply, variations))

    def then(self, ply: Ply) -> "Cursor":
        """Insert a move at the cursor, and return the cursor after the new move."""
        return self._replace(length=self.length + 1, added=(ply, self.added))

    def with_ply(self, ply: Ply) -> "Cursor":
        if self.added:
            return self._replace(added=(ply, self.added[1]))
        return self._replace(kept=self.kept - 1, added=(ply, None))

    def with_line(self, line: Variation, length: int) -> "Cursor":
        return Cursor.at(line, length, self.outer, self.order)

    def whole_line(self) -> Variation:
        if not self.added:
            return self.line
        added: list[Ply] = []
        chain: _Chain = self.added
        while chain:
            ply, chain = chain
            added.append(ply)
        plies = self.line.plies
        return Variation(
            self.line.preface, plies[: self.kept] + tuple(added[::-1]) + plies[self.resume :]
        )

    def last_of_main_line(self) -> Ply | None:
        if self.outer:
            return self.outer.last_of_main_line()
        if self.is_at_end:
            return self.ply if self.length else None
        return self.line.plies[-1]

    def main_line(self) -> Variation:
        return self.out().main_line() if self.outer else self.whole_line()


def with_variations(ply: Ply, variations: Iterable[Variation]) -> Ply:
    return with_notes(ply, replace(notes_of(ply), variations=tuple(variations)))


def replaced(cursor: Cursor, ply: Ply, numbering: Numbering) -> Cursor:
    line = cursor.whole_line()
    later = _replayed(line.plies[cursor.length :], state_after(ply), cursor.moves_played, numbering)
    plies = (*line.plies[: cursor.length - 1], ply, *later)
    return cursor.with_line(Variation(line.preface, plies), cursor.length)


def _replayed(
    plies: tuple[Ply, ...], state: State, first: int, numbering: Numbering, where: str = ""
) -> tuple[Ply, ...]:
    """Replay moves, with their notes and variations, from a different position.

    Raise an error if a move is now illegal, or if its removals or its win no longer happen.
    """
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
        state = turn.after
    return tuple(replayed)


def _cannot_stay(move: str, state: State, spelling: Spelling) -> EngineError:
    cause = refusals.game_over(state) if winner(state) else refusals.refusal(state, spelling)
    return type(cause)(cause.code, f"The later move {move} could not stay. {cause.message}")


def promoted(cursor: Cursor) -> Cursor:
    """Swap the cursor's variation with the rest of its outer line, and return the new cursor.

    Other variations from the same position stay where they are, so swapping back restores the tree.
    """
    outer, variation = cursor.out(), cursor.whole_line()
    line, earlier = outer.whole_line(), outer.length - 1
    rising, sinking = variation.plies[0], outer.ply
    preface, sinking_preface = line.preface, line.preface[:0]
    if outer.outer and not earlier:
        preface, sinking_preface = variation.preface, line.preface
    elif variation.preface:  # a preface cannot stand in the middle of a line
        comments = (*variation.preface, *rising.comments)
        rising = with_notes(rising, replace(notes_of(rising), comments=comments))
    variations = list(sinking.variations)
    variations[cursor.order] = Variation(
        sinking_preface, (with_variations(sinking, rising.variations), *line.plies[outer.length :])
    )
    plies = (*line.plies[:earlier], with_variations(rising, variations), *variation.plies[1:])
    return outer.with_line(Variation(preface, plies), earlier + cursor.length)


def deleted(cursor: Cursor) -> Cursor:
    """Delete the current move and the rest of its line, and return the cursor before that move.

    If the move has variations, the first variation takes its place.
    """
    successor = next((n for n, line in enumerate(cursor.ply.variations) if line.plies), None)
    if successor is not None:
        cursor = promoted(cursor.into(successor)).into(successor)
    line = cursor.whole_line()
    if cursor.outer and cursor.length == 1:
        variations = list(cursor.outer.ply.variations)
        variations[cursor.order : cursor.order + 1] = cursor.ply.variations
        return cursor.outer.with_ply(with_variations(cursor.outer.ply, variations)).back()
    shorter = Variation(line.preface, line.plies[: cursor.length - 1])
    return cursor.with_line(shorter, cursor.length - 1)
