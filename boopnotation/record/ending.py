"""How a game ended, which its Result tag, the text after its moves and the bed must agree on."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..engine.position import Position
from ..engine.position_text import write_state
from ..engine.state import State, mover, rules_of, winner, winning_pieces, with_turn_passed
from .dates import looks_like_date
from .diagnostics import Fault, shown
from .results import (
    SAY_WHO_WON,
    ambiguity_of,
    meaning_of,
    namesake_in,
    not_a_result,
    read_score,
    spelt_result,
    without_forfeit,
)
from .results import WINS as WINS
from .tags import TERMINATIONS, tag_key, tagged_state
from .written import Verdict, Weight, Written, WrittenGame, WrittenTag

OPEN = "*"
DRAW = "1/2-1/2"
WINNERS = {result: color for color, result in WINS.items()}
THREE_IN_A_ROW = "three-in-a-row"
ALL_EIGHT = "all-eight"

OVERRULING = ("forfeit", "time", "adjudication")
_CANONICAL_RESULTS = frozenset([OPEN, DRAW, *WINNERS])
_COLUMNS = {color.title(): color for color in WINS}
_NAMES_WINNER = re.compile("winner|wonby|victor", re.IGNORECASE)
_TIME = re.compile("[0-9]{2}:[0-9]{2}:00")


def written_result(tags: Mapping[str, WrittenTag], closing: Written | None) -> Written | None:
    """Return the result that the Result tag or the end of the moves states, or None."""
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
        hint += "a move is missing or wrong, which `boop repair --with` the other sheet can find"
        warnings.append(Fault("unexplained-result", message, stated.where(), hint))
    return stated.text


def refuse_score_as_result(written: Iterable[WrittenTag]) -> None:
    """Raise a fault if the Result tag of a game with moves holds a match score, such as 2-1."""
    for name, value, where in written:
        if tag_key(name) == "Result" and not spelt_result(value) and read_score(value):
            message = (
                f"{value.strip()} is a match's score. A game's Result can be 1-0, 0-1 or draw."
            )
            raise Fault("bad-tag", message, where())


def ending_after_edit(tags: Mapping[str, str], before: State, after: State) -> dict[str, str]:
    """Return a game's tags after an edit changed its final state from `before` to `after`.

    A result such as a resignation stays, unless the game is now won on the bed and so ended
    earlier. A forfeit, a loss on time or an adjudication stays even then.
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
    """Return `three-in-a-row` or `all-eight` if the game is won on the bed, else None."""
    if not (pieces := winning_pieces(final)):
        return None
    return THREE_IN_A_ROW if pieces.bit_count() == 3 else ALL_EIGHT


def without_dated_result(written: WrittenGame) -> tuple[WrittenGame, Written | None]:
    """Set aside a result that a spreadsheet turned into a date, since the moves may tell it.

    Return the game without that result, and the result, which is None if there was no such date.
    """
    stated = [Written(tag.value, tag.where) for tag in written.tags if tag.name.lower() == "result"]
    if written.result:
        stated.append(written.result)
    if _CANONICAL_RESULTS.issuperset([one.text for one in stated]):
        return written, None
    written = _with_namesakes_deferred(written, stated)
    if written.result and _is_dated(written.result.text):
        return replace(written, result=None), written.result
    if not (written.line.moves or written.result):
        return written, None
    for tag in written.tags:
        if tag.name.lower() == "result" and _is_dated(tag.value):
            others = [other for other in written.tags if other is not tag]
            return replace(written, tags=others), Written(tag.value, tag.where)
    return written, None


def _with_namesakes_deferred(written: WrittenGame, stated: list[Written]) -> WrittenGame:
    """Turn a result such as `Gray` into a verdict if the Orange player is also called Gray.

    A verdict is weighed after the replay, when the moves may tell which of the two is meant.
    """
    if not (written.line.moves and any(one.text[:1].isalpha() for one in stated)):
        return written
    names = {tag_key(tag.name): tag.value for tag in written.tags}
    unclear = [one for one in stated if namesake_in(one.text, names)]
    return replace(
        written,
        tags=[tag for tag in written.tags if tag[1:] not in unclear],
        result=None if written.result in unclear else written.result,
        said=[*written.said, *(Verdict(*one, Weight.BINDING, "Result") for one in unclear)],
    )


def _is_dated(text: str) -> bool:
    return not spelt_result(text) and looks_like_date(text)


def dated_result_warning(dated: Written, result: str) -> Fault:
    if result == OPEN:
        raise not_a_result(*dated)
    message = f"A spreadsheet made {shown(dated.text)} of the result; the moves say {result}."
    return Fault("result-from-moves", message, dated.where(), "format the column as text")


def _forfeit_in(verdict: Verdict, tags: Mapping[str, str], known: str) -> dict[str, str]:
    """Return the tags for a forfeit such as `w/o` if the winner is known or named; else no tags."""
    rest = without_forfeit(verdict.text)
    if not rest and known in WINNERS:
        return {"Result": known, "Termination": "forfeit"}
    if rest and _NAMES_WINNER.search(verdict.column) and ambiguity_of(verdict.text, tags):
        return meaning_of(f"{rest} wins by forfeit", tags)
    return {}


def apply_verdict(
    verdict: Verdict,
    tags: dict[str, WrittenTag],
    stated: Written | None,
    final: State,
    has_moves: bool,
    warnings: list[Fault],
) -> tuple[Written | None, bool]:
    """Weigh words about the result, such as `Gray resigns`, against the rest of the record.

    Return the result that is stated after them, and whether they were accepted. Any tag that they
    imply is added to `tags`.
    """
    color = winner(final)
    known = stated.text if stated else WINS[color] if color else OPEN
    loser = WINNERS[known].other if known in WINNERS else mover(final)
    if verdict.column in _COLUMNS:  # on a score sheet, the column says who resigns
        loser = _COLUMNS[verdict.column]
    values = {name: tag.value for name, tag in tags.items()}
    meaning = meaning_of(verdict.text, values, loser) or _forfeit_in(verdict, values, known)
    if known in WINNERS and namesake_in(verdict.text, values):
        either = meaning_of(verdict.text, {})
        if either and (stated or either.get("Termination") not in OVERRULING):
            meaning = either | {"Result": known}  # only one of the two readings fits
    if has_moves and "MatchScore" in meaning:
        if verdict.weight is Weight.ASIDE or known != OPEN:
            return stated, False  # the score of the match that this game is part of
        meaning = {}
    result = meaning.pop("Result", None)
    is_reversed = "MatchScore" in meaning and {result, known} == WINNERS.keys()
    if is_reversed and verdict.weight is Weight.LOOSE:
        message = (
            f"The {verdict.column} {shown(verdict.text)} is read with the winner's games first."
        )
        hint = "give the first player's games first, or correct the winner"
        warnings.append(Fault("unread-result", message, verdict.where(), hint))
        result, meaning["MatchScore"] = known, "-".join(reversed(meaning["MatchScore"].split("-")))
    may_overrule = not stated and meaning.get("Termination") in OVERRULING
    is_open = (known == OPEN or may_overrule) and verdict.weight is not Weight.ASIDE
    if result and (result == known or is_open):
        if verdict.weight is Weight.ASIDE or (color and not may_overrule):
            return stated, True
        for name, value in meaning.items():
            tags.setdefault(tag_key(name), WrittenTag(name, value, verdict.where))
        return stated or Written(result, verdict.where), True
    if not result and verdict.weight is Weight.ASIDE:
        return stated, False
    subject = (
        f"The {verdict.column} {shown(verdict.text)}" if verdict.column else shown(verdict.text)
    )
    if verdict.column in _COLUMNS:
        subject = f"{shown(verdict.text)} in {verdict.column}'s column"
    cause = f"does not fit the result, {known}" if result else "names no result of these players"
    hint = "correct one of them" if result else "write 1-0 if Orange won, or 0-1 if Gray did"
    if not result and (ambiguity := ambiguity_of(verdict.text, values)):
        cause, hint = ambiguity, SAY_WHO_WON
    if not result and (looks_like_date(verdict.text) or _TIME.fullmatch(verdict.text)):
        cause = "looks like a score that a spreadsheet turned into a date or a time"
        hint = "format the column as text and type it again"
    if verdict.weight is Weight.BINDING:
        code = "result-mismatch" if result else "syntax"
        raise Fault(code, f"{subject} {cause}.", verdict.where(), hint, Position(final))
    warnings.append(
        Fault("unread-result", f"{subject} {cause}, and does not count.", verdict.where(), hint)
    )
    return stated, False
