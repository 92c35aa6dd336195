"""A place in a game's tree of lines. Stepping and writing there copy nothing."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from .line import Ply, Variation, notes_of, with_notes

# The latest move first.
_Chain: TypeAlias = "tuple[Ply, _Chain] | None"
# A number of moves along the main line, then for each variation entered its order and its moves.
Path = tuple[int, ...]


class Cursor(NamedTuple):
    """After `length` moves of a line that now reads `plies[:kept]`, `added`, `plies[resume:]`.

    In a variation, `outer` is at the move that it replaces, and `order` says which one it is.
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
    def along(cls, main_line: Variation, path: Path) -> "Cursor":
        cursor = cls.at(main_line, path[0])
        for order, length in zip(path[1::2], path[2::2], strict=True):
            cursor = cursor.into(order, length)
        return cursor

    @property
    def path(self) -> Path:
        return (*self.outer.path, self.order, self.length) if self.outer else (self.length,)

    @property
    def moves_played(self) -> int:
        return self.length + (self.outer.moves_played - 1 if self.outer else 0)

    @property
    def ply(self) -> Ply:
        """The move just before the cursor."""
        return self.added[0] if self.added else self.line.plies[self.kept - 1]

    @property
    def is_at_end(self) -> bool:
        return self.resume == len(self.line.plies)

    def forward(self) -> "Cursor":
        if not self.added:
            return Cursor.at(self.line, self.length + 1, self.outer, self.order)
        return self.then(self.line.plies[self.resume])._replace(resume=self.resume + 1)

    def back(self) -> "Cursor":
        """Before this move: from a variation's first, that is on the line which it leaves."""
        if self.outer and self.length == 1:
            return self.out().back()
        return self.with_line(self.whole_line(), self.length - 1)

    def into(self, order: int, length: int = 1) -> "Cursor":
        return Cursor.at(self.ply.variations[order], length, self, order)

    def alternatives(self) -> Iterator["Cursor"]:
        """At this move, and then at each that replaces it."""
        yield self
        for order, variation in enumerate(self.ply.variations):
            if variation.plies:
                yield from self.into(order).alternatives()

    def out(self) -> "Cursor":
        """At the move that this variation replaces."""
        assert self.outer
        variations, line = list(self.outer.ply.variations), self.whole_line()
        if variations[self.order] is line:
            return self.outer
        variations[self.order] = line
        return self.outer.with_ply(with_variations(self.outer.ply, variations))

    def then(self, ply: Ply) -> "Cursor":
        """After one more move, put in here."""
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


def with_variations(ply: Ply, variations: list[Variation] | tuple[Variation, ...]) -> Ply:
    return with_notes(ply, replace(notes_of(ply), variations=tuple(variations)))
