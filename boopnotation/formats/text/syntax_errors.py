"""What the parser refused, in a player's words."""

import re
import unicodedata

from lark import UnexpectedInput, UnexpectedToken

from ...record.diagnostics import Fault, Passage, shown

_WORD = re.compile(r"[^\s,;|]{1,40}|.", re.DOTALL)
_MOVE_TERMINALS = ("MOVES", "MOVE", "NUMBER", "BRACKET_NUMBER")
_MOVE_HINT = "moves look like c3, Cc3 or c3=b2-d4, and any other words go in { }"
_BY_FIRST_CHARACTER = {
    "[": ("This tag cannot be read.", 'a tag is written on one line, as [Name "value"]'),
    "}": ("This } closes no comment.", "start the comment with {"),
    ")": ("This ) closes no variation.", "remove it, or start the variation with ("),
    "(": ("A variation cannot stand here.", "it follows the move it replaces; comments go in { }"),
}


def syntax_fault(
    error: UnexpectedInput, source: Passage, plain: str, opened_at: int | None, ended: bool
) -> Fault:
    """`opened_at` is the bracket of a variation still open; `ended` says a result was read."""
    kind = error.token.type if isinstance(error, UnexpectedToken) else None
    if opened_at is not None and kind in ("$END", "RESULT", "TAGS", "PLAIN_TAG"):
        cause = "is not closed before the result" if kind == "RESULT" else "is never closed"
        place = source.place(opened_at)
        return Fault("unclosed-variation", f"This variation {cause}.", place, "end it with )")
    at = min(error.pos_in_stream or 0, len(plain) - 1)
    word = "".join(_WORD.findall(plain[at : at + 40])[:1])
    place = source.place(at, len(word))
    if ended and kind in _MOVE_TERMINALS:
        hint = "if a new game starts here, put an empty line before it"
        return Fault("move-after-end", "A move comes after the game's result.", place, hint)
    if kind == "RESULT":
        return Fault("syntax", "The game already has a result.", place, "keep only one")
    message, hint = _BY_FIRST_CHARACTER.get(
        word[0], (f"{shown(word)} is not notation.", _MOVE_HINT)
    )
    odd = next((letter for letter in word if not " " <= letter <= "~"), None)
    if odd and len(word) <= 4:
        message += f" It holds {unicodedata.name(odd, 'a control character')} (U+{ord(odd):04X})."
    return Fault("syntax", message, place, hint)
