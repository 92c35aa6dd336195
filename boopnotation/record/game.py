"""A legal game: its positions, its edits and its symmetries."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, SupportsIndex

from ..engine.errors import EngineError, IllegalMoveError, UsageError, require
from ..engine.move import Move, make_move, spell
from ..engine.position import Position, state_of
from ..engine.position_text import write_state
from ..engine.state import State, mover, transform_state, winner
from ..engine.symmetry import Symmetry
from ..engine.terms import Color, Rules
from . import limits
from .authorship import reworded
from .cursor import Cursor
from .diagnostics import Fault, RecordError
from .drawings import Arrow, Circle, arrows_in, circles_in, with_drawings_turned
from .ending import OPEN, WINNERS, bed_termination, ending_after_edit
from .line import (
    NO_NOTES,
    Evaluation,
    Ply,
    Size,
    UnbuiltLine,
    Variation,
    final_state,
    notes_of,
    state_after,
    state_before,
)
from .numbering import Numbering
from .review import Review, commands_in, review_in
from .tags import Tags, players_in, tag_key
from .validation import GameParts, validate
from .written import Written, WrittenGame, WrittenLine, WrittenTag

if TYPE_CHECKING:
    from .node import Node

# A position in a game: a number of single moves, `end`, or the move just played, `12.` or `12...`
PlyNumber = int | str

_MOVE_NUMBER = re.compile(r"([0-9]{1,7})(?:\.|(\.{2,3}|…))")
_STRETCH = re.compile(r"([0-9]{1,9})-(?:([0-9]{1,9})|end)")
_MOVE = re.compile(r"\bC?[a-f][1-6](?:=[a-f][1-6](?:-[a-f][1-6])?){0,2}\b")
_NEW_GAME = validate(WrittenGame(), [])


# An edited game holds the cursor of the edit until its moves are asked for, so that a series of
# edits copies them once.
_Moves = Variation | UnbuiltLine | Cursor


class _Frame(NamedTuple):
    """Everything in a game except its moves.

    `read_from` is the game's file, so that writing back to that file can be checked for loss.
    """

    tags: Tags
    start: State
    final: State
    first_number: int
    read_from: object = None


class Game:
    """Tags, moves and notes, always legal. `Game()` is a new game; every change makes a copy.

    >>> game = Game().with_tags(Orange="Ana").play("c3").play("d4", comment="Boop.")
    >>> game.tags["Orange"], game.result, [str(ply.move) for ply in game.plies]
    ('Ana', '*', ['c3', 'd4'])
    """

    __slots__ = ("_frame", "_moves", "_size")

    def __init__(self, _parts: GameParts = _NEW_GAME) -> None:
        if type(_parts) is not GameParts:
            raise UsageError("Game() takes nothing; loads makes games of text, and read of a file.")
        tags, start, first_number, line = _parts
        self._frame = _Frame(tags, start, final_state(line, start), first_number)
        self._moves: _Moves = line
        self._size: Size | None = None

    @property
    def tags(self) -> Tags:
        return self._frame.tags

    @property
    def preface(self) -> tuple[str, ...]:
        """The comments before the first move."""
        return line_of(self).preface

    @property
    def circles(self) -> tuple[Circle, ...]:
        """The circles that the preface draws on the start."""
        return circles_in(self.preface)

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        """The arrows that the preface draws on the start."""
        return arrows_in(self.preface)

    @property
    def plies(self) -> tuple[Ply, ...]:
        """The moves of the main line."""
        return line_of(self).plies

    @property
    def start(self) -> Position:
        return Position(self._frame.start)

    @property
    def position(self) -> Position:
        """The position at the end of the main line."""
        return Position(self._frame.final)

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def first(self) -> Color:
        """The color that moves first in each numbered pair."""
        return Color.GRAY if self.tags.get("First") == "Gray" else Color.ORANGE

    @property
    def first_number(self) -> int:
        return self._frame.first_number if self.plies else 1

    @property
    def result(self) -> str:
        """The result: `1-0`, `0-1`, `1/2-1/2`, `0-0`, or `*` while the game is unfinished."""
        return self.tags["Result"]

    @property
    def winner(self) -> Color | None:
        """The winner according to the result, which may come from a resignation or a ruling."""
        return WINNERS.get(self.result)

    @property
    def termination(self) -> str | None:
        """How the game ended: its Termination tag, or else `three-in-a-row` or `all-eight`."""
        return self.tags.get("Termination") or bed_termination(state_of(self.position))

    @property
    def review(self) -> Review | None:
        """Accuracy, marks and the turning point, if the engine has reviewed the game."""
        return review_in(self.preface, self.plies, numbering_in(self)) if self.preface else None

    def position_at(self, ply: int) -> Position:
        """Return the position after this many single moves; 0 is the start."""
        return self.at(ply).position

    def at(self, ply: int) -> "Node":
        """Return the `Node` after this many single moves of the main line, for editing."""
        from .node import Node

        require(ply, SupportsIndex, "A ply is a number of single moves")
        if not 0 <= ply <= len(self.plies):
            raise UsageError(f"There is no ply {ply}: this game has 0 to {len(self.plies)}.")
        return Node(self, Cursor.at(line_of(self), ply))

    def play(
        self,
        move: Move | str,
        *,
        comment: str | None = None,
        clock: float | None = None,
        evaluation: Evaluation | float | None = None,
    ) -> "Game":
        """Return the game with one more move and its notes. A win on the bed sets the result."""
        if self.result != OPEN and not winner(self._frame.final):
            raise IllegalMoveError("move-after-end", f"The game is over: it ended {self.result}.")
        return end_of(self).play(move, comment=comment, clock=clock, evaluation=evaluation).game

    def with_tags(self, /, **tags: str | int | None) -> "Game":
        """Return the game with these tags set; a value of None removes a tag.

        Raise `RecordError` if the tags do not fit the moves or each other.
        """
        changes = {tag_key(name): (name, value) for name, value in tags.items()}
        merged = {tag_key(name): (name, value) for name, value in self.tags.items()} | changes
        written = WrittenGame(
            [WrittenTag(name, str(value)) for name, value in merged.values() if value is not None],
            WrittenLine.of(line_of(self)),
        )
        if merged.get("Position", ("", None))[1]:
            written.first_number = Written(str(self.first_number))
        try:
            return read_from(Game(validate(written, [])), self._frame.read_from)
        except Fault as fault:
            raise RecordError(fault.diagnostic()) from None

    def transform(self, symmetry: Symmetry | str) -> "Game":
        """Return the game on a turned or mirrored bed.

        Circles and arrows turn with it, but squares that people name in comments do not.
        """
        turn = Symmetry(symmetry)
        start, final = (transform_state(state_of(at), turn) for at in (self.start, self.position))
        states = {"Position": start, "FinalPosition": final}
        turned = {name: write_state(state) for name, state in states.items() if name in self.tags}
        frame = self._frame._replace(tags=Tags({**self.tags, **turned}), start=start, final=final)
        return _game(frame, _turned_line(line_of(self), turn), self._size)

    def _parts(self) -> GameParts:
        return GameParts(self.tags, self._frame.start, self.first_number, line_of(self))

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[type["Game"], tuple[GameParts]]:
        return Game, (self._parts(),)

    def _repr_svg_(self) -> str:
        from ..views.pictures import position_svg

        return position_svg(self, "end")

    def __repr__(self) -> str:
        players = players_in(self.tags.items())
        return f"<Game {players + ', ' if players else ''}{len(self.plies)} plies, {self.result}>"


def _game(frame: _Frame, moves: _Moves, size: Size | None) -> Game:
    game = Game.__new__(Game)
    game._frame, game._moves, game._size = frame, moves, size
    return game


def line_of(game: Game) -> Variation:
    moves = game._moves
    if not isinstance(moves, Variation):
        game._moves = moves = moves.main_line() if isinstance(moves, Cursor) else moves.build()
    return moves


def size_of(game: Game) -> Size:
    game._size = game._size or Size.of(line_of(game))
    return game._size


def player_names(game: Game) -> tuple[str, str]:
    """Return the names of Orange and of Gray, each "" if the record has none."""
    return game.tags.get("Orange", ""), game.tags.get("Gray", "")


def numbering_in(game: Game) -> Numbering:
    return Numbering(game.first_number, mover(game._frame.start) is not game.first)


def end_of(game: Game) -> "Node":
    from .node import Node

    moves = game._moves
    if isinstance(moves, Cursor) and not moves.outer and moves.is_at_end:
        return Node(game, moves)
    return game.at(len(game.plies))


def edited(game: Game, cursor: Cursor, size: Size) -> Game:
    """Return the game that an edit's cursor now stands in. Only `Node` calls this."""
    try:
        limits.check_size(size)
    except Fault as fault:
        raise RecordError(fault.diagnostic()) from None
    frame = game._frame
    last = cursor.last_of_main_line()
    final = state_after(last) if last else frame.start
    if final != frame.final:
        tags = ending_after_edit(frame.tags, frame.final, final)
        frame = frame._replace(tags=Tags(tags), final=final)
    return _game(frame, cursor, size)


def with_parts(game: Game, tags: Tags, line: Variation) -> Game:
    """Return the game with other tags and notes. They must not change its moves or its ending."""
    return _game(game._frame._replace(tags=tags), line, game._size)


def read_from(game: Game, file: object) -> Game:
    """Return the same game, remembering the file that it came from, even through edits."""
    return _game(game._frame._replace(read_from=file), game._moves, game._size)


def file_of(game: Game) -> object:
    return game._frame.read_from


def ply_stretch(game: Game, ply: PlyNumber | None) -> tuple[int, int]:
    """Return the first and last ply of a range `A-B`. One ply means from the start up to it."""
    if not (stretch := _STRETCH.fullmatch(str(ply))):
        return 0, ply_count(game, ply)
    first, last = (ply_count(game, end and int(end)) for end in stretch.groups())
    if first > last:
        raise UsageError(f"The plies {ply} run backwards.")
    return first, last


def ply_count(game: Game, ply: PlyNumber | None) -> int:
    """Return the number of single moves that `ply` stands for; None and `end` mean all.

    Raise `UsageError` if the game has no such ply.
    """
    if ply is None or ply == "end":
        return len(game.plies)
    if not isinstance(ply, str):
        game.at(ply)
        return ply
    if _STRETCH.fullmatch(ply):
        raise UsageError(f"Only a gif shows a stretch such as {ply}. Here, name one position.")
    if not (move := _MOVE_NUMBER.fullmatch(ply)):
        raise UsageError(f"{ply!r} is not a number of single moves, end, or a move such as 12...")
    numbering = numbering_in(game)
    count = 2 * (int(move[1]) - numbering.first_number) + bool(move[2]) - numbering.starts_second
    if not 0 <= count < len(game.plies):
        span = f"{numbering.label(0)} to {numbering.label(len(game.plies) - 1)}"
        raise UsageError(
            f"There is no move {ply} in this game, which has {span if game.plies else 'none'}"
        )
    return count + 1


def _turned_line(line: Variation, symmetry: Symmetry) -> Variation:
    plies = []
    for ply in line.plies:
        if (notes := notes_of(ply)) is not NO_NOTES:
            turned = [_turned_line(variation, symmetry) for variation in notes.variations]
            comments = _turned_comments(notes.comments, symmetry)
            notes = replace(notes, comments=comments, variations=tuple(turned))
        before, after = (transform_state(at(ply), symmetry) for at in (state_before, state_after))
        plies.append(Ply(before, ply.move.transform(symmetry), after, notes))
    now = tuple(plies)
    return Variation(_turned_comments(line.preface, symmetry, line.plies, now), now)


def _turned_comments(
    comments: tuple[str, ...],
    symmetry: Symmetry,
    was: tuple[Ply, ...] = (),
    now: tuple[Ply, ...] = (),
) -> tuple[str, ...]:
    def turned(found: re.Match[str]) -> str:
        try:
            move = spell(found[0])
        except EngineError:
            return found[0]
        return str(
            make_move(move.square, bool(move.as_cat), move.groups, False).transform(symmetry)
        )

    def with_moves_turned(words: str) -> str:
        """Turn the moves that a note names, except in a summary, where a name may look like one."""
        return words if "review" in commands_in(words) else _MOVE.sub(turned, words)

    texts = (reworded(text, with_moves_turned, was, now) for text in comments)
    return tuple(with_drawings_turned(text, symmetry) for text in texts)
