"""`Position`, the library's public wrapper around the engine's integer state."""

from dataclasses import dataclass

from . import refusals
from .errors import IllegalMoveError, UsageError, require
from .move import Move, Spelling, parts_of, spell
from .position_text import read_state, write_state
from .squares import FILES, SIZE, SQUARES
from .state import State, bed_of, empty_bed, mover, pools, rules_of, transform_state, winner
from .symmetry import Symmetry
from .terms import Color, Piece, Rules
from .turn import Turn, legal_turns, resolve

_USUAL_START = empty_bed(Color.ORANGE, Rules.INSTANT_WIN)
_NUMBER_OF_PIECE = {
    None: 0,
    (Color.ORANGE, Piece.KITTEN): 1,
    (Color.ORANGE, Piece.CAT): 2,
    (Color.GRAY, Piece.KITTEN): -1,
    (Color.GRAY, Piece.CAT): -2,
}


@dataclass(frozen=True, slots=True)
class Pool:
    """The pieces that a player has off the bed."""

    kittens: int
    cats: int


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """The bed, both pools, the color to move and the rule set. `Position()` is the usual start.

    >>> str(Position().play("c3").play("d4"))
    '6/6/3g2/6/1o4/6 o 0 0'
    """

    _state: State = _USUAL_START

    def __post_init__(self) -> None:
        if type(self._state) is not tuple:
            raise UsageError("Position() takes nothing; Position.parse reads position text.")

    @classmethod
    def parse(cls, text: str, rules: Rules | str = Rules.INSTANT_WIN) -> "Position":
        """Read position text, or raise `NotationError`."""
        require(text, str, "Position.parse takes position text")
        return cls(read_state(text, Rules(rules)))

    @property
    def rules(self) -> Rules:
        return rules_of(self._state)

    @property
    def turn(self) -> Color:
        """The color to move; after a finished game, the one that did not move last."""
        return mover(self._state)

    @property
    def winner(self) -> Color | None:
        return winner(self._state)

    @property
    def bed(self) -> tuple[tuple[int, ...], ...]:
        """The bed as six rows of numbers, as it is drawn: rank 6 comes first, and file a.

        0 is an empty square, 1 a kitten and 2 a cat. Orange's pieces are positive, Gray's negative.

        >>> Position().play("b6").play("f6").bed[0]
        (0, 1, 0, 0, 0, -1)
        """
        return tuple(
            tuple(_NUMBER_OF_PIECE[self.piece_at(f"{file}{rank}")] for file in FILES)
            for rank in range(SIZE, 0, -1)
        )

    def pool(self, color: Color | str) -> Pool:
        orange, gray = pools(self._state)
        return Pool(*(gray if Color(color) is Color.GRAY else orange))

    def piece_at(self, square: str) -> tuple[Color, Piece] | None:
        if square not in SQUARES:
            raise UsageError(f"{square!r} is not a square: they run from a1 to f6.")
        mine, theirs, cats = (board >> SQUARES[square] & 1 for board in bed_of(self._state))
        if not mine | theirs:
            return None
        return self.turn if mine else self.turn.other, Piece.CAT if cats else Piece.KITTEN

    def legal_moves(self) -> list[Move]:
        """Return the legal moves, with one for each choice of removal; none if the game is over."""
        return [] if self.winner else [move for move, _ in legal_turns(self._state)]

    def play(self, move: Move | str) -> "Position":
        """Return the position after a move, or raise an error if the move is illegal.

        Notation may leave out the piece's letter, a removal or `#` if only one legal move fits.
        A `Move` must be one of `legal_moves`.
        """
        return Position(checked_turn(self._state, move).after)

    def transform(self, symmetry: Symmetry | str) -> "Position":
        return Position(transform_state(self._state, Symmetry(symmetry)))

    def __str__(self) -> str:
        return write_state(self._state)

    def _repr_svg_(self) -> str:
        from ..views.pictures import Picture

        return Picture.of_position(self).svg()

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, rules={self.rules.value!r})"


def state_of(position: Position) -> State:
    return position._state


def checked_turn(state: State, move: Move | str) -> Turn:
    """Check a move that a caller gave, and return the complete move with the state after it."""
    if not isinstance(move, Move | str):
        raise UsageError(f"A move is a Move or its notation, not {move!r}.")
    if winner(state):
        raise refusals.game_over(state)
    spelling = spell(move) if isinstance(move, str) else Spelling(*parts_of(move), move.ends_game)
    if not (turn := resolve(state, spelling)):
        raise refusals.refusal(state, spelling)
    played = turn.move
    if isinstance(move, Move) and played != move:
        code = "false-win" if played.ends_game else "missing-removal"
        raise IllegalMoveError(code, f"{move} is not the whole move here.", f"play {played}")
    return turn
