"""What one sheet says about its game, for weighing guesses at what was really played."""

from dataclasses import dataclass
from typing import NamedTuple

from ..engine.errors import EngineError
from ..engine.move import Move
from ..engine.position_text import read_state
from ..engine.state import State, rules_of, transform_state, winner
from ..engine.symmetry import Symmetry
from ..engine.turn import resolve
from ..record.ending import OPEN, OVERRULING, WINNERS, WINS
from ..record.same_game import TURNED_SQUARES
from .sheet import Sheet, spelling_of
from .slips import DOUBLED, NO_REMOVAL, OTHER_PIECE, SPURIOUS, UNUSUAL, Habits, Slip, slips_between


class Step(NamedTuple):
    """A move that was played, and the index of what stands for it on the sheet being repaired."""

    move: Move
    source: int | None
    before: State


@dataclass(frozen=True)
class Guess:
    """A legal game that a sheet may record. `oddities` are legal, but not what it would say."""

    start: State
    steps: tuple[Step, ...]
    cost: float
    slips: int
    oddities: int = 0


class Evidence:
    def __init__(self, sheet: Sheet, symmetry: Symmetry = Symmetry.IDENTITY) -> None:
        self.sheet = sheet
        self.written = [spelling_of(move, symmetry) for move in sheet.moves]
        self.squares = sheet.squares.translate(TURNED_SQUARES[symmetry])
        readable = [spelling for spelling in self.written if spelling]
        self.habits = Habits(
            writes_removals=any(spelling.groups for spelling in readable),
            writes_cats=any(spelling.as_cat for spelling in readable),
        )
        self._claims_win_on_bed = any(spelling.ends_game for spelling in readable)
        self._symmetry = symmetry

    def slips_at(self, index: int, move: Move, before: State) -> list[Slip]:
        """What went wrong if the sheet's move at `index` stands for `move`."""
        written = self.written[index]
        turn = resolve(before, written) if written else None
        return [] if turn and turn[0] == move else slips_between(written, move, before)

    def oddities_at(self, index: int, move: Move, before: State) -> int:
        """What the sheet leaves unsaid against its habits, unless that is the slip itself."""
        written = self.written[index]
        unusual = self.habits.unusual(written, move) if written else 0
        if not unusual:
            return 0
        slips = self.slips_at(index, move, before)
        return max(unusual - (NO_REMOVAL in slips) - (OTHER_PIECE in slips), 0)

    def cost_at(self, index: int, move: Move, before: State) -> float:
        slips = self.slips_at(index, move, before)
        return sum(slip.cost for slip in slips) + UNUSUAL * self.oddities_at(index, move, before)

    def surplus(self, index: int) -> Slip:
        """The slip if the move at `index` was not played."""
        earlier, this = self.written[index - 1], self.written[index]
        is_repeat = index > 0 and earlier and this and earlier.square == this.square
        return DOUBLED if is_repeat else SPURIOUS

    def oddities_at_end(self, final: State) -> int | None:
        """How strange it would be for the game to stop here; None if the sheet rules it out."""
        sheet, color = self.sheet, winner(final)
        termination = sheet.tags.get("Termination")
        if color and sheet.result not in (OPEN, WINS[color]) and termination not in OVERRULING:
            return None
        if "FinalPosition" in sheet.tags and self._final_position(final) != final:
            return None
        if color:
            return int(termination in ("resignation", "agreement", "unrecorded"))
        return (sheet.result in WINNERS and not termination) + self._claims_win_on_bed

    def _final_position(self, final: State) -> State | None:
        try:
            stated = read_state(self.sheet.tags["FinalPosition"], rules_of(final))
        except EngineError:
            return None
        return transform_state(stated, self._symmetry)
