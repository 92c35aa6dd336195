"""Reading a canonical game without notes by its spaces. Most of a large file is like this.

Each word is looked up among the moves that the grammar has parsed before.
"""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import cast

from lark import UnexpectedInput

from ...engine.move import Spelling
from ...record import limits
from ...record.diagnostics import Passage, Place
from ...record.numbering import canonical_numbers
from ...record.written import ParsedMove, Written, WrittenGame, WrittenLine, WrittenTag
from .grammar import PARSER, MovePart

_TAG = re.compile(r'^\[(\w{1,100}) "([^"\\\[\n\ud800-\udfff]*)"\]$', re.MULTILINE)
_MOST_KNOWN = 1 << 15
_RESULTS = ("1-0", "0-1", "1/2-1/2", "0-0", "*")
_LONGEST = 2 * limits.MAX_MOVES  # characters, which cannot be past any limit

Parse = Callable[[], WrittenGame]


def canonical_game(source: Passage, parse: Parse) -> WrittenGame | None:
    """None on any doubt. If a place is needed after all, `parse` is asked for it."""
    text = source.text
    head, _, body = text.partition("\n\n")
    if len(text) > _LONGEST or not body.isascii() or "{" in body:
        return None
    tags = [
        WrittenTag(name, value, partial(_tag_place, parse, index))
        for index, (name, value) in enumerate(_TAG.findall(head))
    ]
    words = body.replace("\n", " ").split(" ")
    result, written_numbers = words.pop(), words[::3]
    del words[::3]
    numbers = canonical_numbers(len(words))
    if len(tags) <= head.count("\n") or result not in _RESULTS or written_numbers != numbers[::2]:
        return None
    try:
        moves = list(map(_KNOWN.__getitem__, words))
    except UnexpectedInput:
        return None
    line = WrittenLine(
        moves,
        numbers[:],
        move_place=lambda index: parse().line.move_place(index),
        number_place=lambda index: parse().line.number_place(index),
    )
    closing = Written(result, partial(source.place, len(text) - len(result), len(result)))
    return WrittenGame(tags, line, closing, where=source.place)


class _KnownMoves(dict[str, str]):
    def __missing__(self, word: str) -> str:
        if len(self) > _MOST_KNOWN:
            self.clear()
        self[word] = move = _move(word)
        return move


_KNOWN = _KnownMoves()


def _move(word: str) -> str:
    """There are thousands of moves that remove something, and few placements and removals."""
    placement, equals, rest = word.partition("=")
    if not equals or len(placement) > len("Cc3") or not placement[-1:].isdigit():
        return _parsed(word)
    placed, removing = _parsed(placement), _parsed(f"a1={rest}")
    if not (isinstance(placed, ParsedMove) and isinstance(removing, ParsedMove)):
        return _parsed(word)
    one, other = placed.spelling, removing.spelling
    whole = Spelling(one.square, one.as_cat, other.groups, other.ends_game, other.mark, one.capital)
    return ParsedMove(word, whole)


@lru_cache(maxsize=1 << 12)
def _parsed(word: str) -> str:
    move = cast(MovePart, PARSER.parse(word, start="move")).move
    if move != word:
        raise UnexpectedInput
    return move


def _tag_place(parse: Parse, index: int) -> Place:
    return parse().tags[index].where()
