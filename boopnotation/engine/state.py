"""Named access to the parts of a `State`. Code outside the engine never indexes one."""

from . import rules
from .rules import GRAY_MOVES, RULE_SET
from .rules import State as State
from .symmetry import Symmetry, transform_board
from .terms import Color, Rules

# Orange's kittens and cats, then Gray's.
Pools = tuple[tuple[int, int], tuple[int, int]]

_FLAGS = {
    Rules.INSTANT_WIN: rules.OPPONENT_WINS_AT_ONCE,
    Rules.OWN_TURN: 0,
    Rules.INSTANT_GRADUATION: rules.OPPONENT_WINS_AT_ONCE | rules.OPPONENT_GRADUATES_AT_ONCE,
    Rules.KITTENS: rules.OPPONENT_WINS_AT_ONCE | rules.KITTENS_ONLY,
}
_RULES_OF_FLAGS = {flags: rule_set for rule_set, flags in _FLAGS.items()}
_ORANGE, _GRAY = Color  # a member is slow to look up in its class


def empty_bed(first: Color, rule_set: Rules) -> State:
    return 0, 0, 0, 0, 0, flags_for(first, rule_set)


def flags_for(to_move: Color, rule_set: Rules) -> int:
    return _FLAGS[rule_set] | (GRAY_MOVES if to_move is Color.GRAY else 0)


def mover(state: State) -> Color:
    return _GRAY if state[5] & GRAY_MOVES else _ORANGE


def rules_of(state: State) -> Rules:
    return _RULES_OF_FLAGS[state[5] & RULE_SET]


def under_rules(state: State, rule_set: Rules) -> State:
    return *state[:5], flags_for(mover(state), rule_set)


def with_turn_passed(state: State) -> State:
    mine, theirs, cats, my_cats, their_cats, flags = state
    return theirs, mine, cats, their_cats, my_cats, flags ^ GRAY_MOVES


def bed_of(state: State) -> tuple[int, int, int]:
    """Return three bitboards: the mover's pieces, the opponent's, and the cats of both."""
    return state[:3]


def all_but_the_bed(state: State) -> tuple[int, ...]:
    """Return the parts of a state that turning the bed does not change: owned cats and flags."""
    return state[3:]


def as_the_mover_sees(state: State) -> tuple[int, ...]:
    """Return the bed and the pools, without the color to move and the rule set."""
    return state[:-1]


def occupied(state: State) -> int:
    return state[0] | state[1]


def has_cats(state: State) -> bool:
    return bool(state[3] or state[4])


def pieces_of(state: State, color: Color) -> int:
    return state[0] if color is mover(state) else state[1]


def pools(state: State) -> Pools:
    mine, theirs, cats, my_cats, their_cats, flags = state
    own, other = rules.pool(mine, cats, my_cats), rules.pool(theirs, cats, their_cats)
    return (other, own) if flags & GRAY_MOVES else (own, other)


def movers_pool(state: State) -> tuple[int, int]:
    mine, _, cats, my_cats, _, _ = state
    return rules.pool(mine, cats, my_cats)


def winner(state: State) -> Color | None:
    waiting, moved, cats, _, _, flags = state
    outcome = rules.judge(moved, waiting, cats, flags)
    if outcome == rules.GOES_ON:
        return None
    return mover(state).other if outcome == rules.MOVER_WINS else mover(state)


def winning_pieces(state: State) -> int:
    """Return the bitboard of the winner's line or eight pieces, or 0 if nobody has won."""
    color = winner(state)
    if color is None:
        return 0
    _, _, cats, _, _, flags = state
    pieces = rules.contenders(pieces_of(state, color), cats, flags)
    return rules.group(pieces, 0) if rules.has_line(pieces) else pieces


def symmetries_of(state: State) -> list[Symmetry]:
    """Return the ways to turn or mirror the bed that leave a state as it is."""
    return [symmetry for symmetry in Symmetry if transform_state(state, symmetry) == state]


def transform_state(state: State, symmetry: Symmetry) -> State:
    mine, theirs, cats = (transform_board(board, symmetry) for board in bed_of(state))
    return mine, theirs, cats, *state[3:]
