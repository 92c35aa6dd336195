"""Finding the next game after a fault that makes the text before it untrustworthy."""

import re

from ...record.diagnostics import Fault
from ...record.limits import MAX_TEXT, too_long
from ...record.tags import ENDING_TAGS, tag_key
from ..window import Window, note_passed_over
from . import patterns
from .draft import FIRST_NUMBER, Draft

_MOVE = patterns.MOVE
_TAG_START = rf'[ \t]*+(?:\[[ \t]*+[\w-]++[ \t]*+["“]|{patterns.PLAIN_TAG})'
_ENDING_TAG = rf"[ \t]*+\[?(?i:{'|'.join(ENDING_TAGS)})\b"
_EMPTY_LINE = r"\n[ \t\xa0]*+\n"
_MOVES_OR_TAGS = re.compile(
    rf"(?P<moves>\b1[.)] ?{_MOVE}|\n[ \t]*+(?:{patterns.MOVES}|{patterns.RESULT}))"
    rf"|{_EMPTY_LINE}(?={_TAG_START})"
)
_NEXT_GAME = re.compile(
    rf"(?:{_EMPTY_LINE}|\n(?!{_ENDING_TAG}))(?={_TAG_START})"
    rf"|{_EMPTY_LINE}(?=[ \t]*+{FIRST_NUMBER.pattern}[.)\s]++{_MOVE})"
)


def pass_over(window: Window, draft: Draft, fault: Fault) -> None:
    """Skip to a line of tags after the game's moves, or to a fresh `1.` after an empty line."""
    start = window.passed + window.at
    in_head = not draft.has_moves
    while in_head and (found := window.skip_to(_MOVES_OR_TAGS)):
        if not found["moves"] and _name_at(window.text, found.end()) in draft.tag_names:
            break
        window.take(found.end())
        in_head = not found["moves"]
    if not in_head:
        window.skip_to(_NEXT_GAME)
    if fault.code == "unclosed-comment" and window.passed + window.at - start > MAX_TEXT:
        fault = too_long(MAX_TEXT, fault.place)
    draft.fault = note_passed_over(fault, fault.place.line, window.line - (window.column == 1))


def _name_at(text: str, at: int) -> str:
    return tag_key("".join(re.findall(r"\w[\w-]*", text[at : at + 120])[:1]))
