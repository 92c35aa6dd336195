"""Finding each game in `{"games": […]}`, a list or JSON Lines, without loading the whole file."""

import re
from collections.abc import Generator, Iterator

from ...record import limits
from ...record.diagnostics import Fault, Passage, shown
from ..window import Window, any_number_of, note_passed_over
from .places import JsonText
from .reader import GameJson, check_version, unknown_key

_STRING = '"' + any_number_of(r'[^"\\\n]++|\\.') + '"'
_SPACE = re.compile(r"(?:\s++|```\w*+){1,99}")
_TO_BRACKET = re.compile(any_number_of(r'[^"\[\]{}]++|' + _STRING) + r'([\[\]{}"]|\Z)')
_SCALAR = re.compile(rf"{_STRING}|[^,\]\n]{{1,99}}")
_GAMES_KEY = re.compile(r'"games"\s*+:\s*+\[\Z')
_ANOTHER_GAME = re.compile(r'\{(?=[^\n]*?"moves")(?!"preface")')
_ENVELOPE_KEYS = ("format", "version", "games")
# A variation nests an object and a list in a move's object and list.
_MAX_NESTING = 4 * limits.MAX_DEPTH + 16
# More than the largest legal game has; empty lists by the million would exhaust memory.
_MAX_BRACKETS = 1_500_000


def split_games(window: Window, _is_named: bool) -> Iterator[GameJson | Fault]:
    window.skip(_SPACE)
    while not window.at_end():
        if window.text[window.at] == "[":
            window.take(window.at + 1)
            yield from _list_of_games(window)
        else:
            game, opens_envelope = _take_value(window, may_be_envelope=True)
            yield from _envelope(window, game.source) if opens_envelope else [game]
        window.skip(_SPACE)
        if window.text.startswith(",", window.at):
            window.take(window.at + 1)
            window.skip(_SPACE)


def _envelope(window: Window, head: Passage) -> Iterator[GameJson | Fault]:
    yield from _check_envelope(Passage(head.text + "]}", head.line, head.column))
    if not (yield from _list_of_games(window)):
        return
    window.want()
    line, column = window.line, window.column
    end, _ = _find_end(window, depth=1, may_be_envelope=False)
    stand_in = '{"games":0'
    yield from _check_envelope(Passage(stand_in + window.take(end), line, column - len(stand_in)))


def _check_envelope(passage: Passage) -> Iterator[Fault]:
    text = JsonText(passage)
    members = text.load()
    check_version(members, text)
    if members.get("format", "boop") != "boop":
        message = f"This is JSON in the format {shown(str(members['format']))}, not boop."
        raise Fault("unreadable", message, text.place(("format",)))
    for key in [key for key in members if key not in _ENVELOPE_KEYS][:20]:
        yield unknown_key(text, (key,))


def _list_of_games(window: Window) -> Generator[GameJson, None, bool]:
    """Yield the games of a list, and return False if a broken game hid the end of the list."""
    while True:
        window.skip(_SPACE)
        if window.at_end():
            raise Fault("syntax", "The JSON stops before the list of games ends.", window.place())
        if window.text[window.at] == "]":
            window.take(window.at + 1)
            return True
        if window.text[window.at] == ",":
            window.take(window.at + 1)
            continue
        game, _ = _take_value(window, may_be_envelope=False)
        yield game
        if game.cut_off and window.at_end():
            return False


def _take_value(window: Window, may_be_envelope: bool) -> tuple[GameJson, bool]:
    """Take the next JSON value, and return it with whether it opens an envelope.

    An envelope is the object that holds `games`. It is taken only up to the start of that list.
    """
    if window.text[window.at] not in "{[":
        scalar = _SCALAR.match(window.text, window.at)
        end = scalar.end() if scalar else window.at + 1
        if may_be_envelope:
            end = max(end, window.text.find("\n", window.at))
        return GameJson(window.take_passage(end)), False
    line, column = window.line, window.column
    try:
        end, outcome = _find_end(window, 0, may_be_envelope)
    except Fault as fault:
        _skip_to_sibling(window, column)
        fault = note_passed_over(fault, line, window.last_line_taken)
        return GameJson(Passage("", line, column), fault, cut_off=True), False
    game = GameJson(window.take_passage(end), cut_off=outcome == "broken")
    if game.cut_off and window.column > 1:
        _skip_to_sibling(window, column)
    return game, outcome == "envelope"


def _skip_to_sibling(window: Window, column: int) -> None:
    """Skip to the next line that opens an object in this column, where the next game starts."""
    window.skip_to(re.compile(rf"\n[ \t]{{{min(column, 500) - 1}}}\{{"))


def _find_end(window: Window, depth: int, may_be_envelope: bool) -> tuple[int, str]:
    """Return where the next value ends, and whether it is `whole`, `broken` or an `envelope`."""
    length = 0
    for _ in range(_MAX_BRACKETS):
        text, start = window.text, window.at
        match = _TO_BRACKET.match(text, start + length)
        sign, end = (match[1], match.end()) if match else ("", len(text))
        if end - start > limits.MAX_JSON:
            break
        if sign in ("[", "{"):
            starts_line = depth and text[end - 2] == "\n" and window.column == 1
            if starts_line and _ANOTHER_GAME.match(text, end - 1):
                return end - 1, "broken"
            depth += 1
            if may_be_envelope and depth == 2 and _GAMES_KEY.search(text, start + length, end):
                return end, "envelope"
            if depth > _MAX_NESTING:
                raise limits.too_deep(window.place())
        elif sign in ("]", "}"):
            depth -= 1
            if not depth:
                return end, "whole"
        elif sign and (line_end := text.find("\n", end)) >= 0:
            return line_end, "broken"
        elif len(text) - start > limits.MAX_JSON:
            break
        elif window.want(2 * (len(text) - start) + 1):
            continue
        else:
            return len(text), "broken"
        length = end - start
    else:
        raise limits.too_many_parts(window.place())
    raise limits.too_long(limits.MAX_JSON, window.place())
