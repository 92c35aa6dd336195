"""What the parser refused, in a player's words."""

import re
import unicodedata
from typing import Any

from lark import Token, UnexpectedInput, UnexpectedToken

from ...record.diagnostics import Fault, Passage, shown
from . import landmarks
from .grammar import terminal
from .tree import start_of

_WORD = re.compile(r"[^\s,;|]{1,40}|.", re.DOTALL)
_SEPARATORS = re.compile(terminal("SEPARATOR"))
_UNFINISHED = ("TAG_OPENS", "NAME", "VALUE", "PIECE")
_GOES_ON = re.compile("[=#!?-]|[xX](?![0-9])")
_KINDS = (
    rf"(?P<end>\Z)|(?P<result>{landmarks.RESULT})|(?P<tag>{landmarks.TAG}|{landmarks.PLAIN_TAG})"
    f"|(?P<move>{landmarks.MOVE}|{landmarks.NUMBER})"
)
_MOVE_HINT = "moves look like c3, Cc3 or c3=b2-d4, and any other words go in { }"
_BY_FIRST_CHARACTER = {
    "[": ("This tag cannot be read.", 'a tag is written on one line, as [Name "value"]'),
    "}": ("This } closes no comment.", "start the comment with {"),
    ")": ("This ) closes no variation.", "remove it, or start the variation with ("),
    "(": ("A variation cannot stand here.", "it follows the move it replaces; comments go in { }"),
}


def first_unread(
    error: UnexpectedInput, stack: list[Any], plain: str, last_move: int | None
) -> int:
    """Where a player would say that the trouble starts: at a whole tag or move, not inside it."""
    is_at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
    at = len(plain) if is_at_end else error.pos_in_stream or 0
    for part in reversed(stack[-3:]):
        if not isinstance(part, Token) or part.type not in _UNFINISHED:
            break
        at = start_of(part)
    if last_move is not None:
        move = re.compile(landmarks.MOVE).match(plain, last_move)
        if not move:
            return last_move
        after = _past_separators(plain, move.end())
        if after < at and _GOES_ON.match(plain, after):
            return after
    return _past_separators(plain, at)


def _past_separators(plain: str, at: int) -> int:
    separators = _SEPARATORS.match(plain, at)
    return separators.end() if separators else at


def syntax_fault(at: int, source: Passage, plain: str, opened_at: int | None, ended: bool) -> Fault:
    """`opened_at` is the bracket of a variation still open; `ended` says a result was read."""
    found = re.compile(_KINDS).match(plain, at)
    kind = found.lastgroup if found else None
    if opened_at is not None and kind in ("end", "result", "tag"):
        cause = "is not closed before the result" if kind == "result" else "is never closed"
        place = source.place(opened_at)
        return Fault("unclosed-variation", f"This variation {cause}.", place, "end it with )")
    at = min(at, len(plain) - 1)
    word = "".join(_WORD.findall(plain[at : at + 40])[:1])
    place = source.place(at, len(word))
    if ended and kind == "move":
        hint = "if a new game starts here, put an empty line before it"
        return Fault("move-after-end", "A move comes after the game's result.", place, hint)
    if kind == "result":
        return Fault("syntax", "The game already has a result.", place, "keep only one")
    message, hint = _BY_FIRST_CHARACTER.get(
        word[0], (f"{shown(word)} is not notation.", _MOVE_HINT)
    )
    if re.fullmatch(landmarks.MOVE + "=", word):
        message, hint = f"{shown(word)} names nothing that graduates.", "write it as in c3=b2-d4"
    odd = next((letter for letter in word if not " " <= letter <= "~"), None)
    if odd and len(word) <= 4:
        message += f" It holds {unicodedata.name(odd, 'a control character')} (U+{ord(odd):04X})."
    return Fault("syntax", message, place, hint)
