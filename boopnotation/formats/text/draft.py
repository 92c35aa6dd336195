"""The text of one game while it is being collected, token by token."""

import re

from ...record import limits
from ...record.diagnostics import Fault, Passage, Place
from ...record.written import Weight, WrittenTag
from .parser import GameText
from .patterns import COLOR_VERDICT, VERDICT, count_words
from .scanner import Kind, Token

# `1.`, `1)` or `1`, but not `1...`
FIRST_NUMBER = re.compile(r"0*1(?![0-9]|[.)]? ?\.\.|\. ?\.|[.) ]*…)")
# More than canonical text has within the other limits. Millions of tiny ones would take minutes.
_MAX_TOKENS = 4 * limits.MAX_VARIATIONS + 3 * limits.MAX_MOVES


class Draft:
    def __init__(self, line: int, column: int) -> None:
        self.line, self.column = line, column
        self.tag_names: set[str] = set()
        self.has_moves = False  # or a result: anything that only comes below the tags
        self.result: str | None = None
        self.depth = 0
        self.last_kind: Kind | None = None
        self.just_opened = False
        self.is_game = False
        self.fault: Fault | None = None
        self.has_verdict = False  # such as `Gray resigns`
        self.verdict_weight = Weight.BINDING
        self._warnings: tuple[Fault, ...] = ()
        self._raw: list[str] = []
        self._plain: list[str] = []
        self._headings: list[tuple[int, int]] = []
        self._length = 0
        self._runs = 0
        self._tags = 0
        self._numbers_have_brackets = False

    def add(self, token: Token, is_heading: bool = False) -> None:
        """Raises a fault after which the end of the game has to be searched for."""
        kind, flat = token.kind, token.plain
        space = token.space if self._raw else ""
        self._length += len(space) + len(flat)
        if self.has_moves and not is_heading and is_verdict(token):
            self.has_verdict, self.result = True, self.result or token.plain
        elif kind is Kind.TAG:
            self.tag_names.add(token.name)
            self._tags += '"' in flat
            self.is_game = True
        elif is_heading:
            self._headings.append((self._length - len(flat), self._length))
            flat = " " * len(flat)
        elif kind is not Kind.COMMENT:
            self.is_game = True
            flat = self._note_notation(token)
        if self._length > limits.MAX_TEXT:
            raise limits.too_long(limits.MAX_TEXT, Place(self.line, self.column))
        if self._tags > limits.MAX_TAGS or len(self._raw) - self._tags > _MAX_TOKENS:
            raise limits.too_many_parts(token.place())
        self.last_kind = kind
        self._raw.append(space + token.raw)
        self._plain.append((space if space in "\n\n " else _blank(space)) + flat)

    def _note_notation(self, token: Token) -> str:
        kind = token.kind
        self.just_opened = kind is Kind.OPEN
        if kind is Kind.UNCLOSED_COMMENT:
            raise Fault(
                "unclosed-comment",
                "This comment is never closed.",
                token.place(),
                r"end it with }, and write a { inside a comment as \{",
            )
        self.has_moves |= kind is not Kind.JUNK or count_words(token.plain)[0] > 0
        if kind is Kind.MOVES:
            if token.after_empty_line and self._runs:
                self._doubt_boundary(token)
            self._runs += 1
            if self._runs > limits.MAX_MOVES:
                raise limits.too_many_moves(token.place())
        elif kind is Kind.RESULT:
            self.result = token.plain
        elif kind is Kind.OPEN:
            self.depth += 1
            if self.depth > limits.MAX_DEPTH:
                raise limits.too_deep(token.place())
        elif kind is Kind.BRACKET_NUMBER and not self.depth:
            self._numbers_have_brackets = True
        elif kind is Kind.BRACKET_NUMBER and self._numbers_have_brackets:
            return token.plain.replace(")", ".")  # or the grammar would close the variation
        elif kind in (Kind.CLOSE, Kind.BRACKET_NUMBER):
            self.depth = max(self.depth - 1, 0)
        return token.plain

    def _doubt_boundary(self, moves: Token) -> None:
        if not (
            self._warnings
            or self.depth
            or moves.plain[0].isdigit()
            or self.last_kind is Kind.NUMBER
        ):
            message = "These moves follow an empty line, and are read as more of the same game."
            hint = "if a new game starts here, end the one above with its result, or with *"
            self._warnings = (Fault("guessed-boundary", message, moves.place(), hint),)

    def mentions(self, word: str) -> bool:
        return word.casefold() in "".join(self._plain[:100]).casefold()

    def text(self, round: WrittenTag | None = None) -> GameText:
        raw, flat = "".join(self._raw), "".join(self._plain)
        source = Passage(raw, self.line, self.column)
        round = None if "Round" in self.tag_names else round
        return GameText(
            source, flat, self._headings, self.fault, self._warnings, round, self.verdict_weight
        )


def is_verdict(token: Token) -> bool:
    if token.kind is Kind.TAG:
        return bool(COLOR_VERDICT.fullmatch(token.plain))
    return token.kind in (Kind.PROSE, Kind.JUNK) and bool(VERDICT.fullmatch(token.plain))


def _blank(space: str) -> str:
    return re.sub("[^\n]", " ", space)
