"""What a person wrote on one score sheet, used to weigh guesses at what was really played.

Nothing here is worked out from the sheet's own moves, such as who won or what graduated. A slip
would have changed those facts too, and they would then count as evidence for the slip.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.errors import EngineError
from ..engine.move import Move
from ..engine.position_text import read_state
from ..engine.state import State, mover, rules_of, transform_state, winner
from ..engine.symmetry import Symmetry, inverse
from ..engine.turn import legal_turns, resolve
from ..record.diagnostics import Fault
from ..record.ending import OPEN, OVERRULING, WINNERS, WINS, without_dated_result, written_result
from ..record.numbering import number_value, says_second
from ..record.results import meaning_of
from ..record.same_game import TURNED_SQUARES, square_code
from ..record.tags import read_tags
from ..record.written import Weight, WrittenGame
from . import slips
from .sheet import Sheet, spelling_of
from .slips import DOUBLED, NO_REMOVAL, OTHER_PIECE, SPURIOUS, UNUSUAL, Habits, Slip, slips_between


class GuessStep(NamedTuple):
    """One move of a guessed game, with the index of the matching move on each sheet, if any."""

    move: Move
    source: int | None
    before: State
    other_source: int | None = None


@dataclass(frozen=True)
class Guess:
    """A legal game that a faulty score sheet may stand for. The lower its cost, the likelier.

    `oddities` counts what is legal, but unlike the way that the sheet is kept. If there is a second
    sheet, `symmetry` turns that sheet's squares to the first's.
    """

    start: State
    steps: tuple[GuessStep, ...]
    cost: float
    slips: int
    oddities: int = 0
    result: str = OPEN
    symmetry: Symmetry = Symmetry.IDENTITY

    @property
    def final(self) -> State:
        if not self.steps:
            return self.start
        move, _, before, _ = self.steps[-1]
        return next(after for legal, after in legal_turns(before) if legal == move)

    @property
    def squares(self) -> bytes:
        return bytes(square_code(str(step.move)) for step in self.steps)

    def for_other_sheet(self) -> "Guess":
        """Return this guess in the other sheet's orientation, with the sheets' roles swapped."""
        back = inverse(self.symmetry)
        steps = tuple(
            GuessStep(move.transform(back), other_source, transform_state(before, back), source)
            for move, source, before, other_source in self.steps
        )
        start = transform_state(self.start, back)
        return Guess(start, steps, self.cost, self.slips, self.oddities, self.result, back)


class SetUpSlip(NamedTuple):
    """A wrong `Rules` or `First` tag, with the value on the sheet and the value that was played."""

    tag: str
    written: str
    played: str
    slip: Slip


class Evidence:
    """One score sheet as written, for weighing guesses, with squares turned by `symmetry`."""

    def __init__(
        self, sheet: Sheet, record: WrittenGame, symmetry: Symmetry = Symmetry.IDENTITY
    ) -> None:
        record, _ = without_dated_result(record)
        self.sheet, self.record, self.symmetry = sheet, record, symmetry
        self.written = [spelling_of(move, symmetry) for move in record.line.moves]
        self.squares = sheet.squares.translate(TURNED_SQUARES[symmetry])
        readable = [spelling for spelling in self.written if spelling]
        self.habits = Habits(
            writes_removals=any(spelling.groups for spelling in readable),
            writes_cats=any(spelling.as_cat for spelling in readable),
        )
        self._claims_win_on_bed = any(spelling.ends_game for spelling in readable)
        self._ending = _written_ending(record) if sheet.is_whole else {}
        self.result = self._ending.get("Result", OPEN)

    def turned(self, symmetry: Symmetry) -> "Evidence":
        return Evidence(self.sheet, self.record, symmetry)

    def slips_at(self, index: int, move: Move, before: State) -> list[Slip]:
        """Return the scorer's slips, supposing that the move written at `index` was `move`."""
        written = self.written[index]
        turn = resolve(before, written) if written else None
        return [] if turn and turn.move == move else slips_between(written, move, before)

    def oddities_at(self, index: int, move: Move, before: State) -> int:
        """Count the details of a move that this scorer usually writes, but left out at `index`.

        A detail that already counts as a slip is not counted again.
        """
        written = self.written[index]
        unusual = self.habits.unusual(written, move) if written else 0
        if not unusual:
            return 0
        found = self.slips_at(index, move, before)
        return max(unusual - (NO_REMOVAL in found) - (OTHER_PIECE in found), 0)

    def cost_at(self, index: int, move: Move, before: State) -> float:
        found = self.slips_at(index, move, before)
        return sum(slip.cost for slip in found) + UNUSUAL * self.oddities_at(index, move, before)

    def surplus(self, index: int) -> Slip:
        """Return the slip that explains the move written at `index`, if it was never played."""
        earlier, this = self.written[index - 1], self.written[index]
        is_repeat = index > 0 and earlier and this and earlier.square == this.square
        return DOUBLED if is_repeat else SPURIOUS

    def set_up_slips(self, start: State) -> list[SetUpSlip]:
        """Return the sheet's tags that would have to change for the game to begin from `start`."""
        own = self.sheet.start
        firsts = mover(own).title(), mover(start).title()
        compared = (
            SetUpSlip("Rules", rules_of(own).value, rules_of(start).value, slips.OTHER_RULES),
            SetUpSlip("First", *firsts, slips.OTHER_FIRST),
        )
        return [one for one in compared if one.written != one.played]

    def denies_result(self, result: str) -> bool:
        """Return whether the sheet states a result other than `result`.

        A sheet whose termination overrules the position, such as a forfeit, denies no result.
        """
        is_overruling = self._ending.get("Termination") in OVERRULING
        return result != OPEN and self.result not in (OPEN, result) and not is_overruling

    def oddities_at_end(self, final: State) -> int | None:
        """Count what the sheet says against the game ending at `final`; None if impossible."""
        termination = self._ending.get("Termination")
        if "FinalPosition" in self._ending and self._final_position(final) != final:
            return None
        if winner(final):
            return int(termination in ("resignation", "agreement", "unrecorded"))
        return (self.result in WINNERS and not termination) + self._claims_win_on_bed

    def _final_position(self, final: State) -> State | None:
        try:
            stated = read_state(self._ending["FinalPosition"], rules_of(final))
        except EngineError:
            return None
        return transform_state(stated, self.symmetry)

    def skipped_row_at(self) -> int | None:
        """Return the index of the move at which the written numbers first skip a whole row."""
        numbering = self.sheet.numbering
        for index, number in enumerate(self.record.line.numbers):
            if number and (stated := number_value(number)) != numbering.number(index):
                return index if stated == numbering.number(index + 2) else None
        return None

    def first_misnumbered(self, sources: Sequence[int | None]) -> tuple[int, str] | None:
        """Find the first wrongly numbered move, if the moves were played in the order `sources`.

        Return the move's index and its right number, or None. Numbers that agree with the sheet's
        own order are no evidence: a scorer who skips a move just writes the next move in its place.
        """
        numbering, numbers = self.sheet.numbering, self.record.line.numbers
        stated = {index: number_value(number) for index, number in enumerate(numbers) if number}

        def fits(index: int, count: int) -> bool:
            dots_fit = numbering.is_second(count) == says_second(numbers[index])
            dots_matter = index > 0 and not numbers[index - 1]
            return stated[index] == numbering.number(count) and (dots_fit or not dots_matter)

        if all(fits(index, index) for index in stated):
            return None
        for count, source in enumerate(sources):
            if source in stated and not fits(source, count):
                return source, numbering.label(count)
        return None


def result_on_bed(final: State) -> str:
    color = winner(final)
    return WINS[color] if color else OPEN


def _written_ending(record: WrittenGame) -> dict[str, str]:
    """Return a record's tags, adding the result and termination that words like `resigns` give."""
    with suppress(Fault):
        tags = read_tags(record.tags, [])
        stated = written_result(tags, record.result)
        values = {tag.name: tag.value for tag in tags.values() if tag.name != "Result"}
        values |= {"Result": stated.text} if stated else {}
        for verdict in (one for one in record.said if one.weight is not Weight.ASIDE):
            meaning = meaning_of(verdict.text, values)
            if not meaning and verdict.text.lower().startswith("resign"):
                meaning = {"Termination": "resignation"}  # who resigned depends on the moves
            values = values if "MatchScore" in meaning else meaning | values
        return values
    return {}
