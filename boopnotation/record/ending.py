"""How a game ended: the Result tag, the closing result and the bed must agree."""

from collections.abc import Iterable, Mapping

from ..engine.position import Position
from ..engine.position_text import write_state
from ..engine.state import (
    State,
    mover,
    rules_of,
    winner,
    winning_pieces,
    with_turn_passed,
)
from ..engine.terms import Color
from .diagnostics import Fault
from .match_score import read_score
from .results import not_a_result, spelt_result
from .setup import tagged_state
from .tags import TERMINATIONS, tag_key
from .written import Written, WrittenTag

OPEN = "*"
DRAW = "1/2-1/2"
WINS = {Color.ORANGE: "1-0", Color.GRAY: "0-1"}
WINNERS = {result: color for color, result in WINS.items()}
THREE_IN_A_ROW = "three-in-a-row"
ALL_EIGHT = "all-eight"

OVERRULING = ("forfeit", "time", "adjudication")


def written_result(tags: Mapping[str, WrittenTag], closing: Written | None) -> Written | None:
    """The result that the record states, if it states one."""
    tag = tags.get("Result")
    tagged = Written(tag.value, tag.where) if tag and tag.value != OPEN else None
    result = spelt_result(closing.text) if closing else OPEN
    if closing and not result:
        raise not_a_result(*closing)
    if closing is None or result is None or result == OPEN:
        return tagged
    if tagged and tagged.text != result:
        message = f"The moves end in {result}, but the Result tag says {tagged.text}."
        raise Fault("result-mismatch", message, closing.where(), "correct one of them")
    return Written(result, closing.where)


def settle_result(
    tags: Mapping[str, WrittenTag],
    stated: Written | None,
    final: State,
    has_moves: bool,
    warnings: list[Fault],
) -> str:
    color = winner(final)
    if stated is None:
        return WINS[color] if color else OPEN
    termination = tags["Termination"].value if "Termination" in tags else None
    if color and stated.text != WINS[color] and termination not in OVERRULING:
        raise Fault(
            "result-mismatch",
            f"The result is given as {stated.text}, but {color.title()} has won on the bed.",
            stated.where(),
            f"write {WINS[color]}; only a Termination of forfeit, time or adjudication "
            "overrules the bed",
            Position(final),
        )
    if not color and has_moves and stated.text in WINNERS and termination is None:
        message = f"{WINNERS[stated.text].title()} is given the win, but the bed does not show it."
        hint = 'if the game ended early, add a tag such as [Termination "resignation"]; if not, '
        hint += "try `boop repair`"
        warnings.append(Fault("unexplained-result", message, stated.where(), hint))
    return stated.text


def refuse_score_as_result(written: Iterable[WrittenTag]) -> None:
    """For a record with moves."""
    for name, value, where in written:
        if tag_key(name) == "Result" and not spelt_result(value) and read_score(value):
            message = (
                f"{value.strip()} is a match's score. A game's Result can be 1-0, 0-1 or draw."
            )
            raise Fault("bad-tag", message, where())


def ending_after_edit(tags: Mapping[str, str], before: State, after: State) -> dict[str, str]:
    """The tags of a game whose main line led to `before`, and now leads to `after`.

    A result off the bed stays, unless the game is now won on the bed and so ended earlier.
    """
    result, termination = tags["Result"], tags.get("Termination")
    was_on_bed = winner(before) and termination not in TERMINATIONS
    color = winner(after)
    changed = dict(tags)
    if result == OPEN or was_on_bed or (color and termination not in OVERRULING):
        changed["Result"] = WINS[color] if color else OPEN
        if result != OPEN and not (was_on_bed and changed["Result"] == result):
            changed.pop("Termination", None)
    if "FinalPosition" in tags:
        changed["FinalPosition"] = write_state(after)
    return changed


def check_final_position(tag: WrittenTag, final: State) -> None:
    stated = tagged_state(tag, rules_of(final))
    if stated != final:
        message = f"The moves lead to {Position(final)}, not to the FinalPosition."
        if with_turn_passed(stated) == final:
            message += f" Only the color to move differs: it is {mover(final).title()}'s turn."
        raise Fault("position-mismatch", message, tag.where(), position=Position(final))


def bed_termination(final: State) -> str | None:
    """How the game was won on the bed, if it was."""
    return {0: None, 3: THREE_IN_A_ROW}.get(winning_pieces(final).bit_count(), ALL_EIGHT)
