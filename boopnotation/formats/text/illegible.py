"""Reading past a mistyped move, for the tools whose job is faulty records."""

import re
from dataclasses import replace

from ...record.diagnostics import Place
from ...record.written import WrittenGame
from .parser import GameText

# Short, and with nothing in it that has a meaning among moves.
MISTYPED = re.compile(r"[\w?][\w?!=#-]{0,11}(?![^\s,;|{()])")

_MOST = 10
_STAND_IN = "z99"


def with_mistyped_moves(text: GameText) -> WrittenGame:
    """The game with each mistyped word among its moves taken for a move, if that makes it whole."""
    original = game = text.written()
    words: dict[str, str] = {}
    while game.fault and game.fault.code == "syntax" and len(words) < _MOST:
        word = MISTYPED.match(text.plain, _offset(text, game.fault.place))
        if not word:
            break
        stand_in = f"{_STAND_IN}{len(words)}"
        words[stand_in] = text.source.text[word.start() : word.end()]
        source, plain = (
            view[: word.start()] + stand_in + view[word.end() :]
            for view in (text.source.text, text.plain)
        )
        text = replace(text, source=replace(text.source, text=source), plain=plain)
        game = text.written()
    if game.fault or not words.keys() <= set(game.line.moves):
        return original
    game.line.moves = [words.get(move, move) for move in game.line.moves]
    return game


def _offset(text: GameText, place: Place) -> int:
    before = text.plain.split("\n")[: place.line - text.source.line]
    return (
        sum(len(line) + 1 for line in before) + place.column - (1 if before else text.source.column)
    )
