"""Heeding what a record says of its result in words, or what a spreadsheet made of it."""

import re
from dataclasses import replace

from ..engine.position import Position
from ..engine.state import State, mover, winner
from .dates import looks_like_date
from .diagnostics import Fault, shown
from .ending import OPEN, OVERRULING, WINNERS, WINS
from .match_score import reversed_score
from .results import meaning_of, not_a_result, spelt_result
from .tags import tag_key
from .written import Said, Weight, Written, WrittenGame, WrittenTag

_TIME = re.compile("[0-9]{2}:[0-9]{2}:00")


def without_dated_result(written: WrittenGame) -> tuple[WrittenGame, Written | None]:
    """Set aside a result that a spreadsheet turned into a date, since the moves may tell it."""
    if written.result and _is_dated(written.result.text):
        return replace(written, result=None), written.result
    for tag in written.tags if written.line.moves or written.result else ():
        if tag.name.lower() == "result" and _is_dated(tag.value):
            others = [other for other in written.tags if other is not tag]
            return replace(written, tags=others), Written(tag.value, tag.where)
    return written, None


def _is_dated(text: str) -> bool:
    return not spelt_result(text) and looks_like_date(text)


def dated_result_warning(dated: Written, result: str) -> Fault:
    if result == OPEN:
        raise not_a_result(*dated)
    message = f"A spreadsheet made {shown(dated.text)} of the result; the moves say {result}."
    return Fault("result-from-moves", message, dated.where(), "format the column as text")


def heed(
    said: Said,
    tags: dict[str, WrittenTag],
    stated: Written | None,
    final: State,
    has_moves: bool,
    warnings: list[Fault],
) -> tuple[Written | None, bool]:
    """The result that is stated after these words, and whether they count.

    A tag that they imply is added to `tags`.
    """
    color = winner(final)
    known = stated.text if stated else WINS[color] if color else OPEN
    loser = WINNERS[known].other if known in WINNERS else mover(final)
    meaning = meaning_of(said.text, {name: tag.value for name, tag in tags.items()}, loser.title())
    if has_moves and "MatchScore" in meaning:
        if said.weight is Weight.ASIDE or known != OPEN:
            return stated, False  # the score of the match that this game is part of
        meaning = {}
    result = meaning.pop("Result", None)
    is_reversed = "MatchScore" in meaning and {result, known} == WINNERS.keys()
    if is_reversed and said.weight is Weight.LOOSE:
        message = f"The {said.column} {shown(said.text)} is read with the winner's games first."
        hint = "give the first player's games first, or correct the winner"
        warnings.append(Fault("unread-result", message, said.where(), hint))
        result, meaning["MatchScore"] = known, reversed_score(meaning["MatchScore"])
    may_overrule = not stated and meaning.get("Termination") in OVERRULING
    is_open = (known == OPEN or may_overrule) and said.weight is not Weight.ASIDE
    if result and (result == known or is_open):
        if said.weight is Weight.ASIDE or (color and not may_overrule):
            return stated, True
        for name, value in meaning.items():
            tags.setdefault(tag_key(name), WrittenTag(name, value, said.where))
        return stated or Written(result, said.where), True
    if not result and said.weight is Weight.ASIDE:
        return stated, False
    subject = f"The {said.column} {shown(said.text)}" if said.column else shown(said.text)
    cause = f"does not fit the result, {known}" if result else "names no result of these players"
    hint = "correct one of them" if result else "write 1-0 if Orange won, or 0-1 if Gray did"
    if not result and (looks_like_date(said.text) or _TIME.fullmatch(said.text)):
        cause = "looks like a score that a spreadsheet turned into a date or a time"
        hint = "format the column as text and type it again"
    if said.weight is Weight.BINDING:
        code = "result-mismatch" if result else "syntax"
        raise Fault(code, f"{subject} {cause}.", said.where(), hint, Position(final))
    warnings.append(
        Fault("unread-result", f"{subject} {cause}, and does not count.", said.where(), hint)
    )
    return stated, False
