"""Patterns that tell notation from other text at a glance, to find where games start and end.

They take nothing apart. Each is strung from the grammar's terminals, and a test holds them to it.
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
# It reads as a plain tag.
COLOR_VERDICT = re.compile(r"(?i:(?:orange|gr[ae]y) *: *(?:resign(?:s|ed)?|wins|won)[.!]? *)")
