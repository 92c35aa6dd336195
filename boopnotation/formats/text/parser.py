"""From one game's text, through the grammar, to a written game."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import partial
from itertools import islice

from lark import Token, UnexpectedInput

from ...record import limits
from ...record.diagnostics import Fault, Passage, Place, Where, shown
from ...record.written import Written, WrittenGame, WrittenLine, WrittenNotes, WrittenTag
from ..decoding import undecoded
from .comments import read_comment
from .grammar import PARSER, pattern
from .prose import count_words
from .syntax_errors import syntax_fault

_NUMBER_AND_MOVE = re.compile(rf"[ \t\n,;|]*+({pattern('NUMBER')}|)[ \t,;|]*+({pattern('MOVE')})")
_COMMENT = re.compile(pattern("COMMENT"))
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


class _Places:
    """Finds a line's moves and numbers again in the text, when one of them is at fault."""

    def __init__(self, text: GameText, opened_at: int) -> None:
        self._text = text
        self.opened_at = opened_at
        self.runs: list[tuple[int, int]] = []  # the index of each run's first move, and its offset
        self.lone_numbers: dict[int, Written] = {}

    def of_move(self, index: int) -> Place:
        return self._find(index, 2) if self.runs else self._text.source.place(self.opened_at)

    def of_number(self, index: int) -> Place:
        lone = self.lone_numbers.get(index)
        return lone.where() if lone else self._find(index, 1)

    def _find(self, index: int, part: int) -> Place:
        first, at = self.runs[bisect_right(self.runs, (index + 1, -1)) - 1]
        matches = _NUMBER_AND_MOVE.finditer(self._text.plain, at)
        start, end = next(islice(matches, index - first, None)).span(part)
        return self._text.source.place(start, end - start)


class _Line:
    """A line being read."""

    def __init__(self, text: GameText, opened_at: int) -> None:
        self.places = places = _Places(text, opened_at)
        self.written = WrittenLine(move_place=places.of_move, number_place=places.of_number)
        self._pending: Written | None = None

    def add_number(self, number: Written) -> None:
        self.settle_number()
        self._pending = number

    def settle_number(self) -> None:
        """Set aside a number that turned out to have no move of its own."""
        if self._pending:
            self.written.spare_numbers.append((len(self.written.moves), self._pending))
            self._pending = None

    def add_run(self, run: str, at: int) -> int:
        line = self.written
        parts = _NUMBER_AND_MOVE.split(run)  # nothing, a number, a move, and so on
        first = len(line.moves)
        if parts[1]:
            self.settle_number()
        self.places.runs.append((first, at))
        line.numbers += parts[1::3]
        line.moves += parts[2::3]
        if self._pending:
            line.numbers[first] = self._pending.text
            self.places.lone_numbers[first] = self._pending
            self._pending = None
        return len(line.moves) - first

    def last_notes(self) -> WrittenNotes | None:
        if not self.written.moves:
            return None
        return self.written.notes.setdefault(len(self.written.moves) - 1, WrittenNotes())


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
        opened_at = line.places.opened_at if len(self._lines) > 1 else None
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
        if kind == "TAGS":
            self._add_tags(at, at + len(token))
        elif kind == "PLAIN_TAG":
            self.game.tags.append(self._plain_tag(token, at))
        elif kind == "MOVES":
            self._moves += line.add_run(token, at)
            if self._moves > limits.MAX_MOVES:
                raise limits.too_many_moves(self._where(token)())
        elif kind == "RESULT":
            self.game.result = Written(str(token), self._where(token))
        elif kind == "COMMENTS":
            self._add_comments(line, at, at + len(token))
        elif kind == "OPEN":
            self._open_variation(token, at)
        elif kind == "CLOSE":
            self._lines.pop().settle_number()
        else:
            line.add_number(Written(str(token), self._where(token)))

    def _where(self, token: Token) -> Where:
        return partial(self._text.source.place, token.start_pos or 0, len(token))

    def _open_variation(self, token: Token, at: int) -> None:
        notes = self._lines[-1].last_notes()
        if notes is None:
            message = "A variation replaces the move before it, and no move comes before this one."
            raise Fault("syntax", message, self._where(token)(), "write a comment in { }")
        self._lines.append(_Line(self._text, at))
        notes.variations.append(self._lines[-1].written)

    def _add_comments(self, line: _Line, at: int, end: int) -> None:
        notes = line.last_notes()
        comments = notes.comments if notes else line.written.preface
        for match in _COMMENT.finditer(self._text.plain, at, end):
            body = self._text.source.text[match.start() + 1 : match.end() - 1]
            if text := read_comment(body, notes):
                comments.append(text)

    def _add_tags(self, at: int, end: int) -> None:
        source, place = self._text.source.text, self._text.source.place
        for tag in self._text.plain[at:end].split("\n"):
            opening = tag.index('"')
            value = source[at + opening + 1 : at + tag.rindex('"')]
            if "\\" in value:
                value = _TAG_ESCAPE.sub(r"\1", value)
            where = partial(place, at, len(tag))
            self.game.tags.append(WrittenTag(tag[1:opening].strip(), value, where))
            at += len(tag) + 1

    def _plain_tag(self, token: Token, at: int) -> WrittenTag:
        source, where = self._text.source.text, self._where(token)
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
    return Fault("heading", message, place)
