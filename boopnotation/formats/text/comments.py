"""Reading and writing the text of comments, with its escapes, clocks and evaluations."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import cast

from ...record.drawings import DIAGRAM, DRAWING
from ...record.limits import MAX_CLOCK, MAX_SCORE
from ...record.line import Evaluation, Notes, tidy_comment
from ...record.written import WrittenNotes
from .grammar import PARSER, Command

_ESCAPE = re.compile(r"\\([\\{}\[])")
_LOOKS_LIKE_COMMAND = re.compile(
    rf"(?<!\\)(?!{DRAWING}|{DIAGRAM})\[%(?i:(?:eval|clk|csl|cal|diagram)(?![a-z]))[^\]]{{0,30}}\]?"
)
_LONGEST_REMEMBERED = 500
_MAY_HOLD_COMMAND = re.compile(r"\[%(?:eval|clk)")


def read_comment(body: str, notes: WrittenNotes | None) -> tuple[str, str | None]:
    """Return a comment's text, and the first command in it that could not be read, if any.

    If the comment is on a move, its first clock and evaluation are moved into `notes`.
    """
    unread = None
    if "[%" in body:
        if notes and _MAY_HOLD_COMMAND.search(body):
            left = (part for part in _remark(body) if not _is_taken(part, notes))
            body = "".join(part.text if isinstance(part, Command) else part for part in left)
        unread = _LOOKS_LIKE_COMMAND.search(body)
    text = tidy_comment(_ESCAPE.sub(r"\1", body) if "\\" in body else body)
    return text, unread[0] if unread else None


def _remark(body: str) -> list[str | Command]:
    """Split a comment into text and commands, with a cache, since commands recur across games."""
    if "\\" in body or len(body) > _LONGEST_REMEMBERED:
        return _parsed(body)
    text, *commands = body.split("[%")
    return [text, *(part for command in commands for part in _remembered(f"[%{command}"))]


def _parsed(text: str) -> list[str | Command]:
    return cast(list[str | Command], PARSER.parse(text, start="remark"))


_remembered = lru_cache(maxsize=1 << 14)(_parsed)


def _is_taken(part: str | Command, notes: WrittenNotes) -> bool:
    if not isinstance(part, Command):
        return False
    if isinstance(part.value, Evaluation):
        if notes.evaluation or abs(part.value.score or 0) >= MAX_SCORE:
            return False
        notes.evaluation = part.value
    elif notes.clock is not None or part.value >= MAX_CLOCK:
        return False
    else:
        notes.clock = part.value
    return True


def _as_mere_text(body: str) -> str:
    """Put a backslash before any text in a comment that would be read as a clock or evaluation."""
    if not _MAY_HOLD_COMMAND.search(body):
        return body
    return "".join(
        f"\\{part.text}" if isinstance(part, Command) else part for part in _remark(body)
    )


def write_comment(text: str) -> str:
    return f"{{{_escape(text)}}}"


def write_move_comments(notes: Notes | WrittenNotes) -> list[str]:
    bodies = [_as_mere_text(_escape(comment)) for comment in notes.comments]
    data = []
    if notes.evaluation:
        data.append(f"[%eval {_write_evaluation(notes.evaluation)}]")
    if notes.clock is not None:
        data.append(f"[%clk {write_clock(notes.clock)}]")
    if data:
        bodies[-1:] = [" ".join(bodies[-1:] + data)]
    return [f"{{{body}}}" for body in bodies]


def _escape(text: str) -> str:
    return text.replace("\\", "\\\\").replace("{", "\\{").replace("}", "\\}")


def _decimal(number: float | None) -> tuple[str, str]:
    """Return a number's digits before and after the point, with none lost and no exponent."""
    whole, _, fraction = format(Decimal(repr(number)), "f").partition(".")
    return whole, fraction.rstrip("0")


def _write_evaluation(evaluation: Evaluation) -> str:
    if evaluation.win_in:
        return f"#{evaluation.win_in}"
    whole, fraction = _decimal(evaluation.score)
    return f"{whole}.{fraction:0<2}"


def write_clock(clock: float) -> str:
    whole, fraction = _decimal(clock)
    minutes, seconds = divmod(int(whole), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" + (f".{fraction}" if fraction else "")
