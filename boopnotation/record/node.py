"""`Node`, a point in a game's tree of moves from which the game can be explored and edited."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from numbers import Real
from types import EllipsisType
from typing import Any

from ..engine.errors import UsageError, require
from ..engine.move import Move, spell
from ..engine.position import Position, checked_turn, state_of
from ..engine.terms import listed
from .cursor import Cursor, TreePath, deleted, promoted, replaced, with_variations
from .game import Game, edited, line_of, numbering_in, size_of
from .limits import MAX_CLOCK, MAX_SCORE
from .line import (
    NO_NOTES,
    Evaluation,
    Notes,
    Ply,
    Size,
    Variation,
    notes_of,
    tidy_comment,
    with_notes,
)
from .review import AUTO, AUTO_MARK

MARKS = ("!", "?", "!!", "??", "!?", "?!")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Node:
    """A point in a game: its start, or a move of its main line or of a variation.

    `Game.at` returns a node. Every edit returns a node of a new, legal game, whose result and other
    tags are still true.

    >>> node = Game().play("c3").play("d4").at(1).play("f6")
    >>> [str(child.ply.move) for child in node.parent.children]
    ['d4', 'f6']
    """

    _game: Game
    _cursor: Cursor

    def __post_init__(self) -> None:
        if type(self._cursor) is not Cursor:
            raise UsageError("A Node comes from Game.at.")

    @property
    def game(self) -> Game:
        return self._game

    @property
    def ply(self) -> Ply | None:
        """Return the move that led to this node, with its notes, or None at the game's start."""
        return self._cursor.ply if self._cursor.length else None

    @property
    def position(self) -> Position:
        return self._cursor.ply.position if self._cursor.length else self._game.start

    @property
    def parent(self) -> "Node | None":
        return Node(self._game, self._cursor.back()) if self._cursor.length else None

    @property
    def children(self) -> tuple["Node", ...]:
        """Return the nodes for the next moves: the main continuation, then each variation."""
        if self._cursor.is_at_end:
            return ()
        return tuple(Node(self._game, at) for at in self._cursor.forward().alternatives())

    def play(
        self,
        move: Move | str,
        *,
        comment: str | None = None,
        clock: float | None = None,
        evaluation: Evaluation | float | None = None,
    ) -> "Node":
        """Return the node after a move, adding the move to the game if it is not there yet.

        The move becomes a variation if another move already follows. `comment` is added to the
        move's existing comments. The move's notation may end in a mark, such as `!`.
        """
        ply = _ply(self.position, move, NO_NOTES)
        found = next((node for node in self.children if node._cursor.ply.move == ply.move), None)
        node = found or self._add(ply)
        given = {"mark": ply.mark, "clock": clock, "evaluation": evaluation}
        changes: dict[str, object] = {name: v for name, v in given.items() if v is not None}
        if comment is not None:
            changes["comments"] = (*node._cursor.ply.comments, comment)
        return node._noted(changes) if changes else node

    def with_notes(
        self,
        *,
        comments: Iterable[str] | EllipsisType | None = ...,
        mark: str | EllipsisType | None = ...,
        clock: float | EllipsisType | None = ...,
        evaluation: Evaluation | float | EllipsisType | None = ...,
    ) -> "Node":
        """Return this node with the given notes replaced. A value of None removes that note.

        The start of a game can have only comments.
        """
        given = {"comments": comments, "mark": mark, "clock": clock, "evaluation": evaluation}
        changes = {name: value for name, value in given.items() if value is not ...}
        if self._cursor.length:
            return self._noted(changes)
        if any(changes.get(name) is not None for name in ("mark", "clock", "evaluation")):
            raise UsageError("The start of a game has comments, and no other notes.")
        if comments is ...:
            return self
        line = Variation(checked_comments(comments), self._game.plies)
        return self._changed(Cursor.at(line, 0), size_of(self._game))

    def replace(self, move: Move | str) -> "Node":
        """Replace this node's move with another move, keeping its notes, and return the new node.

        The later moves are kept. If that is impossible, the error names the first that no longer
        fits.
        """
        old = self._move("replaced")
        ply = _ply(old.before, move, notes_of(old))
        cursor = replaced(self._cursor, ply, numbering_in(self._game))
        return self._changed(cursor, size_of(self._game))

    def promote(self) -> "Node":
        """Swap this variation with the line that it branches from, and return the new node.

        A node on the main line is returned unchanged.
        """
        return self._changed(promoted(self._cursor)) if self._cursor.outer else self

    def delete(self) -> "Node":
        """Delete this move and the rest of its line, and return the parent node.

        The alternatives to the move are kept.
        """
        self._move("deleted")
        return self._changed(deleted(self._cursor))

    def _move(self, action: str) -> Ply:
        if not self._cursor.length:
            raise UsageError(f"The start of a game is no move, and cannot be {action}.")
        return self._cursor.ply

    def _add(self, ply: Ply) -> "Node":
        if self._cursor.is_at_end:
            size = size_of(self._game)
            return self._changed(self._cursor.then(ply), size._replace(moves=size.moves + 1))
        existing = Node(self._game, self._cursor.forward())
        variations = (*existing._cursor.ply.variations, Variation((), (ply,)))
        node = with_lines_instead(existing, variations)
        return Node(node._game, node._cursor.into(len(variations) - 1))

    def _noted(self, changes: Mapping[str, object]) -> "Node":
        ply = self._cursor.ply
        noted = with_notes(ply, _changed_notes(notes_of(ply), changes))
        return self._changed(self._cursor.with_ply(noted), size_of(self._game))

    def _changed(self, cursor: Cursor, size: Size | None = None) -> "Node":
        return Node(edited(self._game, cursor, size or Size.of(cursor.main_line())), cursor)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node):
            return NotImplemented
        return self._cursor.path == other._cursor.path and self._game == other._game

    def __hash__(self) -> int:
        return hash((self._game, self._cursor.path))

    def __reduce__(self) -> tuple[object, tuple[Game, TreePath]]:
        return _node_along, (self._game, self._cursor.path)

    def __repr__(self) -> str:
        if not (ply := self.ply):
            return "<Node at the start>"
        label = numbering_in(self._game).label(self._cursor.moves_played - 1)
        return f"<Node {label} {ply.move}{', in a variation' if self._cursor.outer else ''}>"


def with_lines_instead(node: Node, variations: tuple[Variation, ...]) -> Node:
    """Return the node with all the variations of its move replaced by these.

    Each variation must start from the position before the move.
    """
    cursor = node._cursor
    size = size_of(node.game)
    before, after = (Size.of_variations(own) for own in (cursor.ply.variations, variations))
    size = Size(
        size.moves + after.moves - before.moves,
        size.variations + after.variations - before.variations,
        max(size.depth, len(cursor.path) // 2 + after.depth),
    )
    return node._changed(cursor.with_ply(with_variations(cursor.ply, variations)), size)


def _node_along(game: Game, path: TreePath) -> Node:
    return Node(game, Cursor.along(line_of(game), path))


def _ply(position: Position, move: Move | str, notes: Notes) -> Ply:
    before = state_of(position)
    turn = checked_turn(before, move)
    mark = spell(move).mark if isinstance(move, str) else None
    return Ply(before, *turn, replace(notes, mark=mark) if mark else notes)


def _changed_notes(notes: Notes, changes: Mapping[str, object]) -> Notes:
    """Return a move's notes with the changes checked and applied. None removes a note."""
    checked = {name: _CHECKS[name](value) for name, value in changes.items()}
    if "comments" not in checked and checked.get("mark", notes.mark) != notes.mark:
        # The mark is no longer the one that a program gave.
        checked["comments"] = tuple(text.replace(AUTO_MARK, AUTO) for text in notes.comments)
    return replace(notes, **checked)


def checked_comments(comments: str | Iterable[str] | None) -> tuple[str, ...]:
    require(comments, Iterable | None, "Comments are a list of texts")
    kept = []
    for comment in [comments] if isinstance(comments, str) else comments or ():
        require(comment, str, "A comment is text")
        if re.search("[\ud800-\udfff]", comment):
            raise UsageError("The comment holds bytes that are not text.")
        kept.append(tidy_comment(comment))
    return tuple(filter(None, kept))


def _mark(mark: str | None) -> str | None:
    if mark not in (None, *MARKS):
        raise UsageError(f"A mark is {listed(MARKS)}, not {mark!r}.")
    return mark


def _clock(clock: float | None) -> float | None:
    require(clock, Real | None, "A clock is a number of seconds")
    if clock is not None and not 0 <= clock < MAX_CLOCK:
        raise UsageError(f"A clock has from 0 to {MAX_CLOCK - 1:,.0f} seconds left, not {clock}.")
    return None if clock is None else float(clock) + 0.0  # no negative zero


def _evaluation(evaluation: Evaluation | float | None) -> Evaluation | None:
    require(evaluation, Evaluation | Real | None, "An evaluation is a score or an Evaluation")
    if evaluation is None:
        return None
    if not isinstance(evaluation, Evaluation):
        evaluation = Evaluation(score=evaluation)
    score, win_in = evaluation.score, evaluation.win_in
    if win_in is None and isinstance(score, Real) and abs(float(score)) < MAX_SCORE:
        return Evaluation(score=float(score) + 0.0)
    if score is None and type(win_in) is int and 0 < abs(win_in) < MAX_SCORE:
        return evaluation
    raise UsageError(
        f"An evaluation has a score or a win_in that is not 0, below a billion: not {evaluation}."
    )


_CHECKS: dict[str, Any] = {
    "comments": checked_comments,
    "mark": _mark,
    "clock": _clock,
    "evaluation": _evaluation,
}
