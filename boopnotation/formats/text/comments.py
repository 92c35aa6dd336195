"""Comments between their braces: escapes, and the clocks and evaluations that they carry."""

import re
from decimal import Decimal

from ...record.limits import MAX_CLOCK, MAX_SCORE
from ...record.line import Evaluation, Notes, tidy_comment
from ...record.written import WrittenNotes

_DATA = (
    r"%eval[ \xa0]+(?:#(?P<win_in>[-+]?[1-9][0-9]{0,8})"
    r"|(?P<score>[-+]?[0-9]{1,9}(?:\.[0-9]{1,400})?)) *\]"
    r"|%clk[ \xa0]+(?P<hours>[0-9]{1,6}):(?P<minutes>[0-5][0-9]):"
    r"(?P<seconds>[0-5][0-9](?:\.[0-9]{1,400})?) *\]"
)
_ESCAPE_OR_DATA = re.compile(rf"\\([\\{{}}\[])|\[(?:{_DATA}) ?")
_READS_AS_DATA = re.compile(rf"\[(?={_DATA})")


def read_comment(body: str, notes: WrittenNotes | None) -> str:
    """A comment's text. If it is a move's, the first clock and evaluation go to its `notes`."""

    def replace(match: re.Match[str]) -> str:
        return match[1] or ("" if notes and _take_data(match, notes) else match[0])

    return tidy_comment(_ESCAPE_OR_DATA.sub(replace, body))


def _take_data(match: re.Match[str], notes: WrittenNotes) -> bool:
    if match["hours"]:
        minutes = 60 * int(match["hours"]) + int(match["minutes"])
        clock = float(60 * minutes + Decimal(match["seconds"]))
        if notes.clock is not None or clock >= MAX_CLOCK:
            return False
        notes.clock = clock
    elif notes.evaluation or abs(float(match["score"] or 0)) >= MAX_SCORE:
        return False
    elif match["win_in"]:
        notes.evaluation = Evaluation(win_in=int(match["win_in"]))
    else:
        notes.evaluation = Evaluation(score=float(match["score"]) + 0.0)  # no negative zero
    return True


def write_comment(text: str) -> str:
    return f"{{{_escape(text)}}}"


def write_move_comments(notes: Notes | WrittenNotes) -> list[str]:
    bodies = [_READS_AS_DATA.sub(r"\\[", _escape(comment)) for comment in notes.comments]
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
    """The digits before and after the point, with none lost and no exponent."""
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
