"""One player's record of a game, as far as it can be understood, legal or not."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..engine.errors import EngineError
from ..engine.move import SQUARE, Spelling, make_move, spell
from ..engine.state import State, empty_bed, mover, rules_of
from ..engine.symmetry import IMAGES, Symmetry, transform_board
from ..engine.terms import Color, Rules
from ..engine.turn import Turn, resolve
from ..record.diagnostics import Diagnostic, Fault
from ..record.ending import OPEN, written_result
from ..record.line import built
from ..record.numbering import Numbering, numbering_of
from ..record.same_game import square_code
from ..record.tags import first_color, read_tags, readable_tags, rule_set, start_state, tag_key
from ..record.validation import validate
from ..record.written import WrittenGame, WrittenLine


@dataclass(slots=True)
class Sheet:
    """One player's record of a game, which may be illegal.

    `moves` are in canonical notation if the game is legal, and otherwise as written.
    """

    number: int
    tags: dict[str, str]
    start: State
    moves: list[str]
    result: str
    line: WrittenLine  # only the comments and other notes, without the moves
    error: Diagnostic | None = None
    is_whole: bool = True  # False if a part of the record could not be read at all
    has_false_claim: bool = False  # the error is in a JSON key, and the moves are legal
    squares: bytes = b""
    as_written: Sequence[str] = ()  # the moves, with nothing filled in
    numbering: Numbering = field(default_factory=Numbering)

    @property
    def rules(self) -> Rules:
        return rules_of(self.start)

    def turns(self) -> list[Turn]:
        """Return the sheet's moves with the state after each, up to the first illegal move."""
        turns: list[Turn] = []
        state = self.start
        for spelling in map(spelling_of, self.moves):
            turn = resolve(state, spelling) if spelling else None
            if not turn or (turns and turns[-1].move.ends_game):
                break
            turns.append(turn)
            state = turn.after
        return turns


def sheet_of(written: WrittenGame, number: int, diagnose: Callable[[Fault], Diagnostic]) -> Sheet:
    notes = WrittenLine(preface=written.line.preface, notes=written.line.notes)
    try:
        tags, start, _, checked = validate(written, [])
    except Fault as fault:
        sheet = _faulty_sheet(written, number, notes)
        sheet.error = diagnose(fault)
        sheet.is_whole &= not fault.misleads
        sheet.has_false_claim = fault.is_false_claim
    else:
        line = built(checked)
        moves = [str(ply.move) for ply in line.plies]
        sheet = Sheet(number, dict(tags), start, moves, tags["Result"], notes)
        for index, ply in enumerate(line.plies):
            if ply.mark or ply.variations:
                notes.notes[index] = WrittenLine.of(replace(line, plies=(ply,))).notes[0]
    sheet.squares = bytes(map(square_code, sheet.moves))
    sheet.as_written = written.line.moves
    sheet.numbering = sheet_numbering(written, sheet.start)
    return sheet


def sheet_numbering(written: WrittenGame, start: State) -> Numbering:
    tags = readable_tags(tag for tag in written.tags if tag_key(tag.name) in ("First", "Position"))
    starts_second = mover(start) is not first_color(tags)
    try:
        return numbering_of(written, "Position" in tags, starts_second)
    except Fault:
        return Numbering(1, starts_second)


def _faulty_sheet(written: WrittenGame, number: int, notes: WrittenLine) -> Sheet:
    tags = readable_tags(written.tags)
    start, result, is_whole = empty_bed(Color.ORANGE, Rules.INSTANT_WIN), OPEN, False
    with suppress(Fault):
        start = empty_bed(first_color(tags), rule_set(tags))
        start = start_state(tags, rule_set(tags))
        read_tags(written.tags, [])
        stated = written_result(tags, written.result)
        result, is_whole = stated.text if stated else OPEN, written.fault is None
    values = {tag.name: tag.value for tag in tags.values()} | {"Result": result}
    return Sheet(number, values, start, written.line.moves, result, notes, is_whole=is_whole)


@lru_cache(maxsize=1 << 15)
def spelling_of(text: str, symmetry: Symmetry = Symmetry.IDENTITY) -> Spelling | None:
    """Parse a written move and turn it by `symmetry`. Return None if it cannot be parsed."""
    try:
        spelling = spell(text)
    except EngineError:
        return None
    groups = tuple(transform_board(group, symmetry) for group in spelling.groups)
    return Spelling(IMAGES[symmetry][spelling.square], spelling.as_cat, groups, spelling.ends_game)


def mark_of(text: str) -> str:
    """Return the `!` and `?` signs of a written move.

    A move without a whole square has no mark: in `d?` the sign stands for what was illegible.
    """
    return "".join(sign for sign in text if sign in "!?") if SQUARE.search(text) else ""


@lru_cache(maxsize=1 << 15)
def plain_move(text: str, symmetry: Symmetry = Symmetry.IDENTITY) -> str:
    """Return a written move in canonical spelling, without its mark, and with nothing filled in."""
    if not (spelling := spelling_of(text, symmetry)):
        return text.replace(mark_of(text), "")
    return str(
        make_move(spelling.square, bool(spelling.as_cat), spelling.groups, spelling.ends_game)
    )
