"""Cutting a file's text into the coarse tokens that tell where games start and end.

Each token has its text twice: as the file has it, and with plain typography. Both are equally
long, so a place in one is a place in the other.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from ...record.diagnostics import Passage, Place
from ...record.limits import MAX_TEXT
from ...record.tags import tag_key
from ...record.typography import plain
from ..window import AHEAD, Window, any_number_of, end_of_match
from . import patterns
from .patterns import is_prose


class Kind(Enum):
    TAG = auto()
    COMMENT = auto()
    UNCLOSED_COMMENT = auto()
    PROSE = auto()
    RESULT = auto()
    MOVES = auto()
    BRACKET_NUMBER = auto()
    NUMBER = auto()
    OPEN = auto()
    CLOSE = auto()
    JUNK = auto()


@dataclass(slots=True)
class Token:
    kind: Kind
    raw: str
    plain: str
    line: int
    column: int
    space: str  # the white space and separators before it, as the file has them
    starts_line: bool
    after_empty_line: bool
    name: str = ""  # of a tag

    def place(self) -> Place:
        return Passage(self.raw, self.line, self.column).whole()


# Separators, and the marks of a Markdown code fence.
_SPACE = re.compile(r"[ \t\n,;|]*+(?:(?:`++|~{3,}+)(?:[A-Za-z]++(?=[ \t]*+\n))?[ \t\n,;|]*+){0,9}")
_TAG = re.compile(patterns.TAG)
_WELL_QUOTED = re.compile(r'[^"]*+"' + any_number_of(r'[^"\\]++|\\.') + r'"[ \t]*+\]')
_BROKEN_TAG = re.compile(r'\[[^\]\n]*+\]?|\w++ ++"[^\n]*"\](?=[ \t]*+\n)')
_TAG_NAME = re.compile(r"\[?\s*((?i:time |final )?[\w-]*)")
_COMMENT = re.compile(patterns.COMMENTS)
_PATTERNS = {
    "PLAIN_TAG": patterns.PLAIN_TAG,
    "RESULT": patterns.RESULT,
    "MOVES": patterns.MOVES,
    "BRACKET_NUMBER": patterns.BRACKETED_NUMBER,
    "NUMBER": patterns.NUMBER,
    "OPEN": r"\(",
    "CLOSE": r"\)",
}
_NOTATION = re.compile("|".join(f"(?P<{name}>{found})" for name, found in _PATTERNS.items()))
_KINDS = {kind.name: kind for kind in Kind} | {"PLAIN_TAG": Kind.TAG}
_JUNK = re.compile(rf"[^\n][^\s{{\[]*+(?:[ \t]++(?!{patterns.RESULT})[^\s{{\[]++){{0,999}}")
_LINE = re.compile(any_number_of(r'[^\n{\[]++|\[(?![\w-]++ ++")'))
_ODD_ASCII = "\v\f\x1a"


class Scanner:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._source = ""
        self._plain = ""

    def __iter__(self) -> Iterator[Token]:
        window = self._window
        starts_line = True
        while True:
            space = self._take_space()
            if window.at == len(window.text):
                return
            breaks = space.count("\n")
            starts_line = starts_line or breaks > 0
            kind, end, text = self._next(starts_line)
            line, column, flat = window.line, window.column, text[window.at : end]
            name = _name_of(flat) if kind is Kind.TAG else ""
            yield Token(
                kind, window.take(end), flat, line, column, space, starts_line, breaks > 1, name
            )
            starts_line = False

    def _view(self, size: int = AHEAD) -> str:
        """Read ahead, and return the window's text with its typography made plain."""
        self._window.want(size)
        text = self._window.text
        if text is not self._source:
            is_plain = text.isascii() and not any(odd in text for odd in _ODD_ASCII)
            self._source, self._plain = text, text if is_plain else plain(text)
        return self._plain

    def _take_space(self) -> str:
        window, space = self._window, ""
        while True:
            text = self._view()
            end = end_of_match(_SPACE, text, window.at)
            taken = window.take(end)
            space = (space + taken)[: MAX_TEXT + 1] if space else taken
            if not taken or (len(text) - end >= AHEAD // 2 and text[end] not in "`~"):
                return space

    def _next(self, starts_line: bool) -> tuple[Kind, int, str]:
        """Return the next token's kind and end, and the text in which it was recognised."""
        found = self._recognise(starts_line)
        cut_short = found[0] is Kind.UNCLOSED_COMMENT or found[1] > len(found[2]) - 64
        if cut_short and self._window.want(MAX_TEXT + AHEAD):
            self._view()
            return self._recognise(starts_line)
        return found

    def _recognise(self, starts_line: bool) -> tuple[Kind, int, str]:
        raw, text, at = self._window.text, self._plain, self._window.at
        if text[at] == "[":
            return self._tag()
        if text[at] == "{":
            # The original text is tried first: inside { }, a look-alike brace is only text.
            for view in (raw, text):
                if comment := _COMMENT.match(view, at):
                    return Kind.COMMENT, comment.end(), view
            return Kind.UNCLOSED_COMMENT, at + 1, text
        match = _NOTATION.match(text, at)
        kind, end = (_KINDS[match.lastgroup or ""], match.end()) if match else (Kind.JUNK, at)
        if starts_line and kind is not Kind.TAG and not (match and text.startswith("\n", end)):
            if broken := _BROKEN_TAG.match(text, at):
                return Kind.TAG, broken.end(), text
            line_end = end_of_match(_LINE, text, at)
            if is_prose(text[at:line_end]):
                return Kind.PROSE, line_end, text
        return kind, end if match else end_of_match(_JUNK, text, at), text

    def _tag(self) -> tuple[Kind, int, str]:
        raw, text, at = self._window.text, self._plain, self._window.at
        if raw is not text:
            tag = _TAG.match(raw, at)
            if tag and _WELL_QUOTED.fullmatch(tag[0]) and raw[at + 1] == text[at + 1]:
                return Kind.TAG, tag.end(), raw
        if tag := _TAG.match(text, at):
            return Kind.TAG, tag.end(), text
        if self._window.want(MAX_TEXT + AHEAD):
            self._view()
            return self._tag()
        return Kind.TAG, end_of_match(_BROKEN_TAG, text, at), text


def _name_of(tag: str) -> str:
    match = _TAG_NAME.match(tag[:120])
    return tag_key(match[1].replace(" ", "")) if match else ""
