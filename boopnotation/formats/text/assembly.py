"""Assembling the parts that the grammar found into a written game, each with its place."""

import re
from collections.abc import Sequence
from functools import partial

from lark import Token

from ...record.diagnostics import Fault, Passage, Place, shown
from ...record.written import (
    Aside,
    Verdict,
    Weight,
    Written,
    WrittenGame,
    WrittenLine,
    WrittenNotes,
    WrittenTag,
)
from .comments import read_comment
from .grammar import Branch, MovePart, Part, TagPart, start_of
from .patterns import COLOR_VERDICT, count_words

_MAX_WARNINGS = 100
_OTHER_PLAYER = re.compile(" +(?i:orange|gr[ae]y):")
_VERSUS = re.compile(r"\s(?:vs?\.?|versus|[-–—])$", re.IGNORECASE)
_TAG_ESCAPE = re.compile(r'\\(["\\])')


class _Line:
    """The main line or a variation, while its moves and numbers are being added."""

    def __init__(self, source: Passage, opened_at: int) -> None:
        self._source = source
        self._opened_at = opened_at
        self._moves: list[MovePart] = []
        self._numbers: list[Token | None] = []
        self._pending: Token | None = None
        self.written = WrittenLine(move_place=self._move_place, number_place=self._number_place)

    def add_number(self, number: Token) -> None:
        if self._pending:
            self.settle_number()
        self._pending = number

    def settle_number(self) -> None:
        """Record the waiting move number as a spare one, since no move followed it."""
        if self._pending:
            spare = _written(self._pending, self._source)
            self.written.spare_numbers.append((len(self._moves), spare))
            self._pending = None

    def add_move(self, part: MovePart) -> None:
        number, self._pending = self._pending, None
        self._moves.append(part)
        self._numbers.append(number)
        self.written.moves.append(part.move)
        self.written.numbers.append(number.value if number else "")

    def last_notes(self) -> WrittenNotes | None:
        notes, last = self.written.notes, len(self._moves) - 1
        if last >= 0 and last not in notes:
            notes[last] = WrittenNotes()
        return notes.get(last)

    def _move_place(self, index: int) -> Place:
        if not self._moves:
            return self._source.place(self._opened_at)
        return self._source.place(self._moves[index].at, len(self._moves[index].move))

    def _number_place(self, index: int) -> Place:
        number = self._numbers[index]
        return _written(number, self._source).where() if number else self._move_place(index)


def _written(token: Token, source: Passage) -> Written:
    return Written(token.value, partial(source.place, start_of(token), len(token)))


class Assembly:
    def __init__(
        self, source: Passage, plain: str, headings: list[tuple[int, int]], verdict_weight: Weight
    ) -> None:
        self._verdict_weight = verdict_weight
        self._source = source
        self._plain = plain
        self._headings = headings[::-1]
        self._lines = [_Line(source, 0)]
        self.game = WrittenGame(line=self._lines[0].written, where=source.place)

    def add(self, parts: list[Part], end: int, still_open: Sequence[int] = ()) -> None:
        """Add the parts that start before the index `end`.

        A variation that starts at an index in `still_open` is left open.
        """
        line = self._lines[-1]
        for part in parts:
            at = start_of(part) if isinstance(part, Token) else part.at
            if at >= end:
                break
            if self._headings:
                self._add_headings(at)
            if isinstance(part, MovePart):
                line.add_move(part)
            elif isinstance(part, TagPart):
                self._add_tag(part)
            elif isinstance(part, Branch):
                self._open_variation(line, at)
                self.add(part.parts, end, still_open)
                if at not in still_open:
                    self._lines.pop().settle_number()
            elif part.type == "NUMBER":
                line.add_number(part)
            elif part.type == "COMMENT":
                self._add_comment(line, at, self._source.text[at + 1 : at + len(part) - 1])
            elif part.type == "LATE_MARK":
                self._add_mark(line, part)
            elif part.type == "VERDICT":
                self._add_verdict(at, len(part))
            else:
                self.game.result = _written(part, self._source)

    def finish(self) -> None:
        self._add_headings(len(self._plain))
        self._lines[0].settle_number()

    def drop_last_move(self) -> None:
        line = self._lines[-1].written
        if line.moves:
            line.notes.pop(len(line.moves) - 1, None)
            line.moves.pop()
            line.numbers.pop()

    def _open_variation(self, line: _Line, at: int) -> None:
        notes = line.last_notes()
        if notes is None:
            message = "A variation replaces the move before it, and no move comes before this one."
            raise Fault("syntax", message, self._source.place(at), "write a comment in { }")
        self._lines.append(_Line(self._source, at))
        notes.variations.append(self._lines[-1].written)

    def _add_comment(self, line: _Line, at: int, body: str) -> None:
        notes = line.last_notes()
        text, unread = read_comment(body, notes)
        if text:
            (notes.comments if notes else line.written.preface).append(text)
        if unread and len(self.game.warnings) < _MAX_WARNINGS:
            message = (
                f"{shown(unread)} is kept as text, since it is malformed, repeated or on no move."
            )
            hint = "a move takes one [%clk 0:04:57], with hours, and one [%eval 0.35] or [%eval #3]"
            if not unread.lower().startswith(("[%clk", "[%eval")):
                hint = "write [%csl Gc3,Rd4], [%cal Gc3e5] or [%diagram]; the colors are G R Y B"
            place = self._source.place(at + 1 + max(body.rfind(unread), 0), len(unread))
            self.game.warnings.append(Fault("unread-command", message, place, hint))

    def _add_mark(self, line: _Line, mark: Token) -> None:
        notes, sign = line.last_notes(), mark.strip()
        if not notes or notes.mark or re.search("[!?]", line.written.moves[-1]):
            place = self._source.place(start_of(mark) + len(mark) - len(sign), len(sign))
            raise Fault("syntax", "A mark follows a move, and a move has only one.", place)
        notes.mark = sign

    def _add_verdict(self, at: int, width: int) -> None:
        text, where = self._source.text[at : at + width], partial(self._source.place, at, width)
        self.game.said.append(Verdict(text.strip(), where, self._verdict_weight))

    def _add_tag(self, part: TagPart) -> None:
        span = slice(*part.value)
        value, where = self._source.text[span], partial(self._source.place, part.at, part.width)
        if part.is_quoted:
            value = _TAG_ESCAPE.sub(r"\1", value) if "\\" in value else value
        else:
            moves, others = count_words(self._plain[span])
            if moves > others + 1:
                label = self._plain[part.at : span.start - 1]
                message = f"{shown(label)} starts a tag, but moves follow it."
                raise Fault("syntax", message, where(), "put the moves on a line of their own")
            if self.game.line.moves and COLOR_VERDICT.fullmatch(self._plain, part.at, span.stop):
                return self._add_verdict(part.at, part.width)
            if _OTHER_PLAYER.match(self._plain, span.stop):
                value = _VERSUS.sub("", value)
        self.game.tags.append(WrittenTag(part.name, value, where))

    def _add_headings(self, before: int) -> None:
        while self._headings and self._headings[-1][0] < before:
            start, end = self._headings.pop()
            heading = self._source.text[start:end].strip()
            if heading:
                self.game.line.preface.append(Aside(heading))
            if len(self.game.warnings) < _MAX_WARNINGS:
                place = self._source.place(start, end - start)
                self.game.warnings.append(heading_warning(heading, place))


def heading_warning(heading: str, place: Place) -> Fault:
    message = f"{shown(heading)} is not notation, so it is kept as a comment on the game."
    return Fault("heading", message, place)
