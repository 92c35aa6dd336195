"""Turning the typography of phones and word processors, such as curly quotes, into plain text."""

import re
import unicodedata
from functools import lru_cache

_ZERO_WIDTH = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
_LOOKALIKES = {
    " ": "\v\f\x1a\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
    + "".join(map(chr, range(0x2000, 0x200B))),
    '"': "“”„‟«»″‘’‚",
    "-": "‐‑‒–—―−﹣ー",
    "x": "×✕",
    "/": "⁄∕",
    ".": "。",
    ",": "、",
}
_PLAIN = {ord(fancy): plain for plain, group in _LOOKALIKES.items() for fancy in group} | {
    full_width: chr(full_width - 0xFEE0) for full_width in range(0xFF01, 0xFF5F)
}

_HAS_ZERO_WIDTH = re.compile(f"[{_ZERO_WIDTH}]")
_BETWEEN_MOVES = re.compile(f"(?:(?<=[a-fA-F][1-6])|(?<=[#!?]))[{_ZERO_WIDTH}](?=[0-9a-wA-W])")
_WORD = re.compile(f"[0-9A-Za-z.=#!?/{_ZERO_WIDTH}-]+")


def plain(text: str) -> str:
    """Return text with curly quotes, dashes and other lookalikes replaced by plain characters.

    The length stays the same, so that lines and columns in messages remain correct.
    """
    text = text.translate(_PLAIN)
    if _HAS_ZERO_WIDTH.search(text):
        text = _WORD.sub(_close_up, _BETWEEN_MOVES.sub(" ", text))
    return text


def _close_up(word: re.Match[str]) -> str:
    """Remove the zero-width characters from a matched word, padding with spaces to keep its length.

    The word's first letter stays where it is.
    """
    indent = len(word[0]) - len(_HAS_ZERO_WIDTH.sub(" ", word[0]).lstrip())
    return (" " * indent + _HAS_ZERO_WIDTH.sub("", word[0])).ljust(len(word[0]))


def keyword(text: str) -> str:
    """Return text normalised for matching keywords: plain characters, lower case, single spaces."""
    return " ".join(plain(text).lower().split())


@lru_cache(maxsize=1 << 12)
def name_key(name: str) -> str:
    """Return a key for comparing names that ignores case, spaces and Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(plain(folded.replace("’", "'")).split())
