"""Quick patterns that tell notation from prose, to find where games start and end.

They parse nothing. The exact ones are built from the grammar's terminals, and tested against it.
"""

import re

from .grammar import terminal

# A run stops at an empty line, where a new game may start.
_GAP = r"(?:[ \t,;|]++\n?+|\n)[ \t,;|]*+"
_FURTHER = f"(?:{terminal('DASH', 'SQUARE')}|{terminal('NEXT_SQUARE')})"
_REMOVAL = f"(?:{terminal('REMOVES', 'SQUARE')}{_FURTHER}{{0,7}})"
_SIGNS = f"(?:{terminal('END', 'MARK')}?|{terminal('MARK', 'END')}?)"
_MORE = r"(?=[ \t\n]{0,8}+[=xX#!?])"
_PLACEMENT = f"{terminal('PIECE')}?{terminal('SQUARE')}"

MOVE = rf"(?:{_PLACEMENT}(?:{_MORE}{_REMOVAL}{{0,4}}{_SIGNS}?)?(?![\w=#!?-]))"
NUMBER = terminal("NUMBER")
BRACKETED_NUMBER = terminal("NUMBER", "BRACKET")
MOVES = rf"(?:(?:{_GAP})?(?:{NUMBER}[ \t,;|]*+)?{MOVE}){{1,200}}"
COMMENTS = f"(?:(?:{_GAP})?{terminal('COMMENT')}){{1,200}}"
RESULT = terminal("RESULT")
TAG = terminal("TAG_OPENS", "NAME", "VALUE") + r"[ \t]*+\]"
PLAIN_TAG = terminal("LABEL", "PLAIN_VALUE")
VERDICT = re.compile(terminal("VERDICT") + " *")
# `Gray: resigns` is a verdict, although it has the form of a tag without brackets.
COLOR_VERDICT = re.compile(r"(?i:(?:orange|gr[ae]y) *: *(?:resign(?:s|ed)?|wins|won)[.!]? *)")
_COMMENT = re.compile(r"\{[^}]*\}?")
_MOVE = re.compile(r"(?:\w{1,3}[.)…]+)?[ck]?[a-h][0-9](?:[=x#!?].*|\.)?", re.IGNORECASE)
_FILLER = re.compile(
    r"[0-9]+[.…]*|\w\.|[=x#!?*]+|[0-9/½.]{1,3}[-:][0-9/½.]{1,3}|-|[a-f]\d-?[a-f]\d"
)
_NUMBERED = re.compile(r"\s*[0-9]{1,3}(?:[.)…]+\s|[.)…]*\s*[ckCK]?[a-fA-F][1-6]\b)")
_LABEL = re.compile(r"\b(?:orange|gr[ae]y|kitten|cat|move|turn)\b|\b[0-9]+:(?!\S)", re.IGNORECASE)
_SAMPLE = 2000


def count_words(text: str) -> tuple[int, int]:
    """Return how many words look like moves, and how many are neither moves nor numbers."""
    words = re.findall(r"[^\s,;|()]+", _COMMENT.sub(" ", text[:_SAMPLE]))
    words = [word for word in words if not _FILLER.fullmatch(word)]
    moves = sum(1 for word in words if _MOVE.fullmatch(word))
    return moves, len(words) - moves


def mostly_moves(text: str) -> bool:
    moves, others = count_words(text)
    return moves > others


def is_prose(line: str) -> bool:
    if _NUMBERED.match(line):
        return False
    moves, others = count_words(line)
    if moves:
        others -= len(_LABEL.findall(line[:_SAMPLE]))
    return others > 0 and moves <= others
