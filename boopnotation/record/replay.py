"""Replaying written moves through the engine, variations included."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ..engine import refusals
from ..engine.errors import AmbiguousMoveError, EngineError
from ..engine.move import SQUARE, Spelling, groups_of, spell, square_of
from ..engine.position import Position
from ..engine.squares import NAMES, group_name, group_of, squares_in
from ..engine.state import State, mover, movers_pool
from ..engine.turn import legal_turns, resolve
from . import limits
from .diagnostics import Fault, shown
from .line import NO_NOTES, Notes, Ply, UnbuiltLine, Variation, state_before
from .numbering import Numbering, first_wrong_number
from .written import ParsedMove, WrittenLine, WrittenNotes


class Replay:
    """The replay of one game. It raises a `Fault` at the first move that cannot be played."""

    def __init__(self, main_line: WrittenLine, numbering: Numbering) -> None:
        self._main_line = main_line
        self._numbering = numbering
        self._variations = 0
        self._capitals_are_kittens = False

    def main_line(self, start: State) -> Variation | UnbuiltLine:
        written = self._main_line
        if (
            written.replayed
            and written.replayed.start == start
            and not first_wrong_number(written, self._numbering, 0, is_variation=False)
        ):
            return written.replayed
        return self.line(written, start)

    def line(self, written: WrittenLine, state: State, count: int = 0, depth: int = 0) -> Variation:
        misnumbered = first_wrong_number(written, self._numbering, count, depth > 0)
        playable = written.moves[: misnumbered[0]] if misnumbered else written.moves
        annotated = written.notes
        plies: list[Ply] = []
        try:
            for text in playable:
                spelling = text.spelling if type(text) is ParsedMove else spell(text)
                if spelling.capital:
                    self._check_capital(spelling, state)
                if not (turn := resolve(state, spelling)):
                    raise refusals.refusal(state, spelling)
                move, after = turn
                notes = NO_NOTES
                if spelling.mark or (annotated and len(plies) in annotated):
                    own = annotated.get(len(plies)) or WrittenNotes()
                    notes = self._notes(own, spelling, state, count + len(plies), depth)
                plies.append(Ply(state, move, after, notes))
                state = after
                if move.ends_game and len(plies) < len(written.moves):
                    raise refusals.game_over(state)
        except EngineError as error:
            self._refuse_split_removal(written, plies, state, count, depth)
            fault = Fault.of(error, written.move_place(len(plies)))
            raise self._at_move(fault, state, count + len(plies), depth) from None
        if misnumbered:
            self._refuse_split_removal(written, plies, state, count, depth)
            raise self._at_move(misnumbered[1], state, count + len(plies), depth)
        return Variation(tuple(written.preface), tuple(plies))

    def _refuse_split_removal(
        self, written: WrittenLine, plies: list[Ply], state: State, count: int, depth: int
    ) -> None:
        """Raise a clearer fault if this move's or the previous one's removal was read as moves."""
        suspects = [(len(plies), state)]
        if plies:
            suspects.append((len(plies) - 1, state_before(plies[-1])))
        for index, before in suspects:
            moves = written.moves[index : index + 3]
            if moves and (fault := _split_removal(moves, before, index < len(plies))):
                fault.place = written.move_place(index)
                raise self._at_move(fault, before, count + index, depth)

    def _notes(
        self, written: WrittenNotes, spelling: Spelling, state: State, count: int, depth: int
    ) -> Notes:
        variations = []
        for variation in written.variations:
            if depth == limits.MAX_DEPTH:
                raise limits.too_deep(variation.move_place(0))
            self._variations += 1
            if self._variations > limits.MAX_VARIATIONS:
                raise limits.too_many_variations(variation.move_place(0))
            variations.append(self.line(variation, state, count, depth + 1))
        return Notes(
            spelling.mark or written.mark,
            tuple(written.comments),
            written.clock,
            written.evaluation,
            tuple(variations),
        )

    def _at_move(self, fault: Fault, state: State, count: int, depth: int) -> Fault:
        fault.position = Position(state)
        fault.move = f"move {self._numbering.number(count)}, {mover(state).title()}"
        if depth:
            fault.move += ", in a variation"
        return fault

    def _check_capital(self, spelling: Spelling, state: State) -> None:
        """Refuse a move such as `C3` if it may mean a cat on c3, as some programs write it."""
        if spelling.as_cat is not None or self._capitals_are_kittens:
            return
        kittens, cats = movers_pool(state)
        if not cats:
            self._capitals_are_kittens = True
        elif kittens and self._capitals_may_be_cats:
            square = NAMES[spelling.square]
            raise AmbiguousMoveError(
                "ambiguous-piece",
                f"{square.upper()} could be a kitten or a cat: {mover(state).title()} holds both, "
                "and some programs write cats as capitals.",
                f"write {square} for a kitten or C{square} for a cat, throughout the game",
            )

    @cached_property
    def _capitals_may_be_cats(self) -> bool:
        moves = list(_all_moves(self._main_line))
        if any(text[:1] in "Cc" and not text[1:2].isdigit() for text in moves):
            return False
        return any(square.islower() for text in moves for square in SQUARE.findall(text))


def _all_moves(main_line: WrittenLine) -> Iterator[str]:
    lines = [main_line]
    while lines:
        line = lines.pop()
        yield from line.moves
        lines.extend(variation for notes in line.notes.values() for variation in notes.variations)


def _split_removal(moves: Sequence[str], before: State, was_played: bool) -> Fault | None:
    """Return a fault if the first move's removal was read as further moves, else None.

    That happens with `c4= e5` and with `c4=c4,d4,e4`.
    """
    try:
        spelling = spell(moves[0])
    except EngineError:
        return None
    if [group.bit_count() for group in spelling.groups] != [1]:
        return None
    placement, _, removed = moves[0].partition("=")
    removable = {
        group
        for move, _ in legal_turns(before)
        if square_of(move) == spelling.square
        for group in groups_of(move)
    }
    squares = [*squares_in(spelling.groups[0]), *_plain_squares(moves[1:3])]
    lines = (group_of(squares[:count]) for count in (3, 2) if len(squares) >= count)
    if line := next((line for line in lines if line in removable), None):
        message = "The squares of this line are listed apart, so they read as further moves."
        hint = f"name the line by its ends, as in {placement.strip()}={group_name(line)}"
    elif removed[:1].isspace() and not was_played:
        message = f"{shown(placement + '=')} names nothing that graduates, and takes the move "
        message += f"after it, {removed.strip()}, for that."
        hint = "write the line's ends straight after the =, as in c3=b2-d4"
    else:
        return None
    return Fault("syntax", message, hint=hint, misleads=True)


def _plain_squares(moves: Sequence[str]) -> list[int]:
    try:
        return [spell(move).square for move in moves]
    except EngineError:
        return []
