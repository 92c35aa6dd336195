"""A legal game."""

from dataclasses import dataclass

from ..engine.errors import IllegalMoveError, UsageError
from ..engine.move import Move
from ..engine.position import Position, checked_turn, state_of
from ..engine.position_text import write_state
from ..engine.spelling import spell
from ..engine.state import mover, transform_state, winner
from ..engine.symmetry import Symmetry
from ..engine.terms import Color, Rules
from . import limits
from .diagnostics import Fault, Place, RecordError
from .ending import OPEN, WINNERS, WINS, bed_termination
from .game_parts import GameParts
from .line import Notes, Ply, Variation, count_moves, state_after, transform_line
from .numbering import Numbering
from .tags import Tags, players_in, tag_key
from .validation import validate
from .written import Written, WrittenGame, WrittenLine, WrittenTag

_NEW_GAME = validate(WrittenGame(), [])


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """Tags, moves and notes, always legal. `Game()` is a new game; every change makes a copy.

    >>> game = Game().with_tags(Orange="Ana").play("c3").play("d4")
    >>> game.tags["Orange"], game.result, [str(ply.move) for ply in game.plies]
    ('Ana', '*', ['c3', 'd4'])
    """

    _parts: GameParts = _NEW_GAME

    @property
    def tags(self) -> Tags:
        return self._parts.tags

    @property
    def preface(self) -> tuple[str, ...]:
        """The comments before the first move."""
        return self._parts.line.preface

    @property
    def plies(self) -> tuple[Ply, ...]:
        """The main line."""
        return self._parts.line.plies

    @property
    def start(self) -> Position:
        return Position(self._parts.start)

    @property
    def position(self) -> Position:
        """The position at the end."""
        return self.plies[-1].position if self.plies else self.start

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def first(self) -> Color:
        """Who comes first in each numbered pair."""
        return Color.GRAY if self.tags.get("First") == "Gray" else Color.ORANGE

    @property
    def first_number(self) -> int:
        return self._parts.first_number

    @property
    def result(self) -> str:
        """`1-0`, `0-1`, `1/2-1/2`, `0-0` or `*`."""
        return self.tags["Result"]

    @property
    def winner(self) -> Color | None:
        """Who won by the result, on the bed or off it."""
        return WINNERS.get(self.result)

    @property
    def termination(self) -> str | None:
        """The Termination tag; else `three-in-a-row` or `all-eight` for a win on the bed."""
        return self.tags.get("Termination") or bed_termination(state_of(self.position))

    def position_at(self, ply: int) -> Position:
        """The position after so many single moves; 0 is the start."""
        if not 0 <= ply <= len(self.plies):
            raise UsageError(f"There is no ply {ply}: this game has 0 to {len(self.plies)}.")
        return self.plies[ply - 1].position if ply else self.start

    def play(self, move: Move | str) -> "Game":
        """The game with one more move. A win on the bed sets the result."""
        before = state_of(self.position)
        if self.result != OPEN and not winner(before):
            raise IllegalMoveError("move-after-end", f"The game is over: it ended {self.result}.")
        played, after = checked_turn(before, move)
        if count_moves(self._parts.line) >= limits.MAX_MOVES:
            raise RecordError(limits.too_many_moves(Place()).diagnostic())
        notes = Notes(mark=spell(move).mark if isinstance(move, str) else None)
        return with_line(
            self, Variation(self.preface, (*self.plies, Ply(before, played, after, notes)))
        )

    def with_tags(self, /, **tags: str | int | None) -> "Game":
        """The game with tags set, or removed by None. Raises `RecordError` if they do not fit."""
        changes = {tag_key(name): (name, value) for name, value in tags.items()}
        merged = {tag_key(name): (name, value) for name, value in self.tags.items()} | changes
        written = WrittenGame(
            [WrittenTag(name, str(value)) for name, value in merged.values() if value is not None],
            WrittenLine.of(self._parts.line),
        )
        if merged.get("Position", ("", None))[1]:
            written.first_number = Written(str(self.first_number))
        try:
            return Game(validate(written, []))
        except Fault as fault:
            raise RecordError(fault.diagnostic()) from None

    def transform(self, symmetry: Symmetry | str) -> "Game":
        """The game on a turned or mirrored bed. Comments are left as they are."""
        turn = Symmetry(symmetry)
        start = transform_state(self._parts.start, turn)
        line = transform_line(self._parts.line, turn)
        return _assemble(self._parts._replace(start=start, line=line), self.result)

    def __repr__(self) -> str:
        players = players_in(self.tags.items())
        return f"<Game {players + ', ' if players else ''}{len(self.plies)} plies, {self.result}>"


def line_of(game: Game) -> Variation:
    return game._parts.line


def numbering_in(game: Game) -> Numbering:
    return Numbering(game.first_number, mover(game._parts.start) is not game.first)


def with_line(game: Game, line: Variation) -> Game:
    """The game with other legal moves or notes. If it ends elsewhere, the bed gives the result."""
    final = state_after(line.plies[-1]) if line.plies else game._parts.start
    result = game.result
    if final != state_of(game.position):
        color = winner(final)
        result = WINS[color] if color else OPEN
    first_number = game.first_number if line.plies else 1
    return _assemble(game._parts._replace(line=line, first_number=first_number), result)


def _assemble(parts: GameParts, result: str) -> Game:
    """Bring the tags that follow from the moves up to date."""
    final = state_after(parts.line.plies[-1]) if parts.line.plies else parts.start
    tags = dict(parts.tags) | {"Result": result}
    for name, state in (("Position", parts.start), ("FinalPosition", final)):
        if name in tags:
            tags[name] = write_state(state)
    return Game(parts._replace(tags=Tags(tags)))
