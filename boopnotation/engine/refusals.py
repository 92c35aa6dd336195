"""The errors that tell a player why a move cannot be played."""

from .errors import AmbiguousMoveError, EngineError, IllegalMoveError
from .move import Move, Spelling, groups_of, make_move, parts_of
from .squares import NAMES, group_name
from .state import State, bed_of, mover, movers_pool, occupied, rules_of, winner
from .terms import Rules, listed
from .turn import Turn, completions, fitting_turns

# A written graduation or win that does not happen usually reveals a miswritten move, so the hint
# does not advise deleting it.
_LOOK_BACK = "look for a slip in this move or an earlier one"
_NUMBERS = {2: "two", 3: "three", 4: "four"}


def game_over(state: State) -> IllegalMoveError:
    return IllegalMoveError(
        "move-after-end", f"The game is over: {str(winner(state)).title()} has already won."
    )


def refusal(state: State, spelling: Spelling) -> EngineError:
    """Return the error for a written move that fits no legal move, or several."""
    square = spelling.square
    if occupied(state) >> square & 1:
        return _occupied(state, square)
    kittens, cats = movers_pool(state)
    as_cat = not kittens if spelling.as_cat is None else spelling.as_cat
    if not (cats if as_cat else kittens):
        return _no_such_piece(state, square, as_cat)
    return _unfinished(spelling, list(completions(state, square, as_cat)))


def _occupied(state: State, square: int) -> IllegalMoveError:
    mine, _, cats = bed_of(state)
    owner = mover(state) if mine >> square & 1 else mover(state).other
    piece = "cat" if cats >> square & 1 else "kitten"
    return IllegalMoveError(
        "occupied-square", f"{NAMES[square]} is not empty: {owner.title()}'s {piece} is on it."
    )


def _no_such_piece(state: State, square: int, as_cat: bool) -> IllegalMoveError:
    wanted, held = ("cat", "kitten") if as_cat else ("kitten", "cat")
    message = f"{mover(state).title()} has no {wanted} in the pool, only {held}s."
    if rules_of(state) is Rules.KITTENS:
        message = "There are no cats under the kittens rules."
    other = make_move(square, not as_cat, (), False)
    return IllegalMoveError("no-such-piece", message, f"write {other} for a {held}")


def _unfinished(spelling: Spelling, turns: list[Turn]) -> EngineError:
    """Return the error for a legal placement whose removal or `#` is wrong or ambiguous.

    `turns` are the legal ways to complete that placement.
    """
    legal = [move for move, _ in turns]
    square, _, groups = parts_of(legal[0])
    placement = make_move(square, bool(spelling.as_cat), (), False)  # as it was written
    if spelling.ends_game and not legal[0].ends_game:
        return IllegalMoveError(
            "false-win", f"{placement} is marked with #, but it does not end the game.", _LOOK_BACK
        )
    fitting = [move for move, _ in fitting_turns(turns, spelling)]
    if len(fitting) > 1:
        return _choice_left_open(placement, fitting)
    if legal[0].ends_game:
        reason = "a move that ends the game removes nothing"
    elif not groups:
        reason = "it leaves no line of three to graduate, and fewer than eight pieces on the bed"
    else:
        reason = f"it can only remove {listed(map(group_name, _removable(legal)))}"
    hint = _LOOK_BACK
    if groups or legal[0].ends_game:
        hint += f"; if there is none, write {listed(map(str, legal))}"
    named = listed(map(group_name, spelling.groups), "and")
    return IllegalMoveError("wrong-removal", f"{placement} cannot remove {named}: {reason}.", hint)


def _removable(moves: list[Move]) -> list[int]:
    return sorted({group for move in moves for group in groups_of(move)}, key=group_name)


def _choice_left_open(placement: Move, choices: list[Move]) -> AmbiguousMoveError:
    groups = [g for g in _removable(choices) if not all(g in groups_of(m) for m in choices)]
    if any(group.bit_count() == 1 for group in groups):
        cause, unsaid = "puts all eight pieces on the bed", "what was lifted"
    else:
        cause = f"makes {_NUMBERS.get(len(groups), len(groups))} lines"
        unsaid = "which one graduated"
    return AmbiguousMoveError(
        "missing-removal",
        f"{placement} {cause}, and the record does not say {unsaid}: "
        f"{listed(map(group_name, groups))}.",
        f"write {listed(sorted(map(str, choices)))}",
    )
