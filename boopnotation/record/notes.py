"""Checking the notes that a program gives a move, so that each can be written and read again."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..engine.errors import UsageError, require
from ..engine.terms import listed
from .limits import MAX_CLOCK, MAX_SCORE
from .line import AUTO, AUTO_MARK, Evaluation, Notes, tidy_comment

MARKS = ("!", "?", "!!", "??", "!?", "?!")


def changed_notes(notes: Notes, changes: dict[str, Any]) -> Notes:
    """None takes a note away."""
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
    require(clock, int | float | None, "A clock is a number of seconds")
    if clock is not None and not 0 <= clock < MAX_CLOCK:
        raise UsageError(f"A clock has from 0 to {MAX_CLOCK - 1:,.0f} seconds left, not {clock}.")
    return None if clock is None else float(clock) + 0.0  # no negative zero


def _evaluation(evaluation: Evaluation | float | None) -> Evaluation | None:
    require(
        evaluation, Evaluation | int | float | None, "An evaluation is a score or an Evaluation"
    )
    if evaluation is None:
        return None
    if not isinstance(evaluation, Evaluation):
        evaluation = Evaluation(score=evaluation)
    score, win_in = evaluation.score, evaluation.win_in
    if win_in is None and isinstance(score, int | float) and abs(score) < MAX_SCORE:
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
