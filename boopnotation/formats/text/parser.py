"""From one game's text, through the grammar, to a written game."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import partial
from itertools import islice

from lark import Token, UnexpectedInput

from ...record import limits
from ...record.diagnostics import Fault, Passage, Place, Where, shown, warning
from ...record.written import Written, WrittenGame, WrittenLine, WrittenNotes, WrittenTag
from ..decoding import undecoded
from .comments import read_comment
from .grammar import PARSER, pattern
from .prose import count_words
from .syntax_errors import syntax_fault

_NUMBER_AND_MOVE = re.compile(rf"[ \t\n,;|]*+({pattern('NUMBER')}|)[ \t,;|]*+({pattern('MOVE')})")
_MAX_HEADING_WARNINGS = 100
_TAG_ESCAPE = re.compile(r'\\(["\\])')


@dataclass(slots=True)
class GameText:
    """One game: its `source`, and the same with plain typography and `headings` blanked out."""

    source: Passage
    plain: str
    headings: list[tuple[int, int]]
    fault: Fault | None

    def written(self) -> WrittenGame:
        builder = _Builder(self)
        try:
            if limits.exceeds(self.source.text, limits.MAX_TEXT):
                raise limits.too_long(limits.MAX_TEXT, self.source.place())
            builder.read()
        except Fault as fault:
            builder.game.fault = fault
        builder.game.fault = self.fault or undecoded(self.source) or builder.game.fault
        return builder.game


class _Line:
    """A line being read, which can later find the place of each of its moves."""

    def __init__(self, text: GameText, opened_at: int) -> None:
        self.written = WrittenLine(move_place=self._move_place, number_place=self._number_place)
        self.opened_at = opened_at
        self._text = text
        self._run_starts: list[tuple[int, int]] = []  # the index of a move, and its offset
        self._number_spans: dict[int, tuple[int, int]] = {}
        self._pending: tuple[str, int] | None = None

    def add_number(self, number: str, at: int) -> None:
        self.settle_number()
        self._pending = number, at

    def settle_number(self) -> None:
        """Set aside a number that turned out to have no move of its own."""
        if self._pending:
            number, at = self._pending
            spare = Written(number, partial(self._text.source.place, at, len(number)))
            self.written.spare_numbers.append((len(self.written.moves), spare))
            self._pending = None

    def add_run(self, run: str, at: int) -> int:
        line = self.written
        numbers, moves = zip(*_NUMBER_AND_MOVE.findall(run), strict=True)
        first = len(line.moves)
        if numbers[0]:
            self.settle_number()
        self._run_starts.append((first, at))
        line.numbers += numbers
        line.moves += moves
        if self._pending:
            number, start = self._pending
            line.numbers[first] = number
            self._number_spans[first] = start, start + len(number)
            self._pending = None
        return len(moves)

    def last_notes(self) -> WrittenNotes | None:
        if not self.written.moves:
            return None
        return self.written.notes.setdefault(len(self.written.moves) - 1, WrittenNotes())

    def _span(self, index: int, part: int) -> tuple[int, int]:
        if index >= len(self.written.moves):
            return self.opened_at, self.opened_at + 1
        first, at = self._run_starts[bisect_right(self._run_starts, (index + 1, -1)) - 1]
        matches = _NUMBER_AND_MOVE.finditer(self._text.plain, at)
        return next(islice(matches, index - first, None)).span(part)

    def _move_place(self, index: int) -> Place:
        start, end = self._span(index, 2)
        return self._text.source.place(start, end - start)

    def _number_place(self, index: int) -> Place:
        start, end = self._number_spans.get(index) or self._span(index, 1)
        return self._text.source.place(start, end - start)


class _Builder:
    """Takes tokens as the parser accepts them, so what precedes a syntax error is still read."""

    def __init__(self, text: GameText) -> None:
        self._text = text
        self._lines = [_Line(text, 0)]
        self._headings = text.headings[::-1]
        self._moves = 0
        self.game = WrittenGame(line=self._lines[0].written, where=text.source.place)

    def read(self) -> None:
        parser = PARSER.parse_interactive(self._text.plain, start="game")
        try:
            for token in parser.lexer_thread.lex(parser.parser_state):
                parser.feed_token(token)
                self._accept(token)
            parser.feed_eof()
        except UnexpectedInput as error:
            raise self._syntax_fault(error) from None
        self._add_headings(len(self._text.plain))
        self._lines[0].settle_number()

    def _syntax_fault(self, error: UnexpectedInput) -> Fault:
        line = self._lines[-1]
        opened_at = line.opened_at if len(self._lines) > 1 else None
        ended = self.game.result is not None
        if line.written.moves and not ended:
            # The last move may be the sound start of a garbled one.
            line.written.notes.pop(len(line.written.moves) - 1, None)
            line.written.moves.pop()
            line.written.numbers.pop()
        return syntax_fault(error, self._text.source, self._text.plain, opened_at, ended)

    def _accept(self, token: Token) -> None:
        kind, at, line = token.type, token.start_pos or 0, self._lines[-1]
        if self._headings:
            self._add_headings(at)
        if kind in ("TAG", "PLAIN_TAG"):
            self.game.tags.append(self._tag(token, at))
        elif kind == "MOVES":
            self._moves += line.add_run(token, at)
            if self._moves > limits.MAX_MOVES:
                raise limits.too_many_moves(self._where(token)())
        elif kind == "RESULT":
            self.game.result = Written(str(token), self._where(token))
        elif kind == "COMMENT":
            notes = line.last_notes()
            if text := read_comment(self._text.source.text[at + 1 : at + len(token) - 1], notes):
                (notes.comments if notes else line.written.preface).append(text)
        elif kind == "OPEN":
            self._open_variation(token, at)
        elif kind == "CLOSE":
            self._lines.pop().settle_number()
        else:
            line.add_number(str(token), at)

    def _where(self, token: Token) -> Where:
        return partial(self._text.source.place, token.start_pos or 0, len(token))

    def _open_variation(self, token: Token, at: int) -> None:
        notes = self._lines[-1].last_notes()
        if notes is None:
            message = "A variation replaces the move before it, and no move comes before this one."
            raise Fault("syntax", message, self._where(token)(), "write a comment in { }")
        self._lines.append(_Line(self._text, at))
        notes.variations.append(self._lines[-1].written)

    def _tag(self, token: Token, at: int) -> WrittenTag:
        source, where = self._text.source.text, self._where(token)
        if token.type == "TAG":
            opening = token.index('"')
            value = source[at + opening + 1 : at + token.rindex('"')]
            if "\\" in value:
                value = _TAG_ESCAPE.sub(r"\1", value)
            return WrittenTag(token[1:opening].strip(), value, where)
        name, _, value = token.partition(":")
        moves, others = count_words(value)
        if moves > others + 1:
            message = f"{shown(name)} starts a tag, but moves follow it."
            raise Fault("syntax", message, where(), "put the moves on a line of their own")
        value = source[at + len(name) + 1 : at + len(token)]
        return WrittenTag("".join(name.split()), value, where)

    def _add_headings(self, before: int) -> None:
        while self._headings and self._headings[-1][0] < before:
            start, end = self._headings.pop()
            heading = self._text.source.text[start:end].strip()
            self.game.line.preface += filter(None, [heading])
            if len(self.game.warnings) < _MAX_HEADING_WARNINGS:
                place = self._text.source.place(start, end - start)
                self.game.warnings.append(heading_warning(heading, place))


def heading_warning(heading: str, place: Place) -> Fault:
    message = f"{shown(heading)} is not notation, so it is kept as a comment on the game."
    return warning("heading", message, place)
