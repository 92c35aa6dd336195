"""A position as plain values, seen from the player to move."""

from . import rules
from .symmetry import Symmetry, transform_board
from .terms import FLAGS, Color, Rules

# mine, theirs, cats, my owned cats, their owned cats, whether Gray is to move, the rule flags.
# A bare tuple, because replaying makes one for every move.
State = tuple[int, int, int, int, int, bool, int]
# Orange's kittens and cats, then Gray's.
Pools = tuple[tuple[int, int], tuple[int, int]]

_COLORS = tuple(Color)


def empty_bed(first: Color, rule_set: Rules) -> State:
    return 0, 0, 0, 0, 0, first is Color.GRAY, FLAGS[rule_set]


def mover(state: State) -> Color:
    return _COLORS[state[5]]


def pieces_of(state: State, color: Color) -> int:
    return state[0] if color is mover(state) else state[1]


def pools(state: State) -> Pools:
    mine, theirs, cats, my_cats, their_cats, gray_moves, _ = state
    own, other = rules.pool(mine, cats, my_cats), rules.pool(theirs, cats, their_cats)
    return (other, own) if gray_moves else (own, other)


def pool_of(state: State, color: Color) -> tuple[int, int]:
    return pools(state)[color is Color.GRAY]


def winner(state: State) -> Color | None:
    waiting, moved, cats, _, _, _, flags = state
    outcome = rules.judge(moved, waiting, cats, flags)
    if outcome == rules.GOES_ON:
        return None
    return mover(state).other if outcome == rules.MOVER_WINS else mover(state)


def winning_pieces(state: State) -> int:
    """The winner's line, or else all eight; 0 while the game goes on."""
    color = winner(state)
    if color is None:
        return 0
    pieces = rules.contenders(pieces_of(state, color), state[2], state[6])
    return rules.group(pieces, 0) if rules.has_line(pieces) else pieces


def transform_state(state: State, symmetry: Symmetry) -> State:
    mine, theirs, cats = (transform_board(board, symmetry) for board in state[:3])
    return mine, theirs, cats, *state[3:]
