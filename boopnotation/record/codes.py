"""The table of diagnostic codes. The manual gives the cause of each."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]

_UNREAD_PART = "a part of it could not be read, and would be lost"
_PASSED_OVER = "what was not read would be lost"


@dataclass(frozen=True, slots=True)
class Code:
    severity: Severity
    # What rewriting the file would lose, if anything.
    loss: str | None = None
    # A slip in the moves, or the wrong rule set, can cause it.
    repair_helps: bool = False
    # The moves read before it can be trusted, and an error among them comes first.
    spares_earlier_moves: bool = False
    # It may leave the standings wrong or incomplete, so the table lists it.
    concerns_table: bool = False


def _error(*, repair_helps: bool = False, spares_earlier_moves: bool = False) -> Code:
    return Code("error", _UNREAD_PART, repair_helps, spares_earlier_moves, concerns_table=True)


def _warning(*, loss: str | None = None, concerns_table: bool = False) -> Code:
    return Code("warning", loss, concerns_table=concerns_table)


CODES = {
    "syntax": _error(spares_earlier_moves=True),
    "unclosed-comment": _error(),
    "unclosed-variation": _error(),
    "no-game": _error(),
    "too-large": _error(),
    "newer-format": _error(),
    "unreadable": _error(),
    "duplicate-tag": _error(),
    "bad-tag": _error(),
    "bad-position": _error(),
    "off-board": _error(repair_helps=True),
    "occupied-square": _error(repair_helps=True),
    "no-such-piece": _error(repair_helps=True),
    "ambiguous-piece": _error(),
    "missing-removal": _error(repair_helps=True),
    "wrong-removal": _error(repair_helps=True),
    "wrong-move-number": _error(repair_helps=True),
    "false-win": _error(repair_helps=True),
    "move-after-end": _error(repair_helps=True, spares_earlier_moves=True),
    "result-mismatch": _error(repair_helps=True),
    "position-mismatch": _error(repair_helps=True),
    "bad-event": _error(),
    "not-written": _error(),
    "sheets-disagree": _error(),
    "heading": _warning(),
    "ambiguous-date": _warning(),
    "guessed-encoding": _warning(loss="its encoding was only guessed; name it with --encoding"),
    "unexplained-result": _warning(),
    "unknown-key": _warning(loss=_PASSED_OVER),
    "not-a-game": _warning(loss=_PASSED_OVER, concerns_table=True),
    "not-read": _warning(concerns_table=True),
    "guessed-boundary": _warning(concerns_table=True),
    "unread-command": _warning(),
    "unread-result": _warning(concerns_table=True),
    "result-from-moves": _warning(),
    "not-counted": _warning(concerns_table=True),
    "similar-names": _warning(concerns_table=True),
    "repeated-result": _warning(concerns_table=True),
    "counted-once": _warning(concerns_table=True),
    "guessed-match": _warning(concerns_table=True),
    "double-booked": _warning(concerns_table=True),
    "stale-pairing": _warning(concerns_table=True),
    "unfinished": _warning(concerns_table=True),
    "overruled": _warning(concerns_table=True),
}
