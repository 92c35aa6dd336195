"""Searching for the games that a single faulty score sheet may record.

Every single edit is tried, from the illegal move backwards, since the slip is usually earlier than
that move. If no single edit is enough, the edited sheets that stay legal longest are edited again.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from math import log
from typing import NamedTuple

from ..engine.state import State, has_cats, under_rules, winner
from ..engine.terms import Rules
from ..engine.turn import legal_turns, resolve
from . import slips
from .evidence import Evidence, Guess, GuessStep, result_on_bed

BUDGET = 400_000  # moves replayed: a count and not a time, so that results can be repeated

# How many moves before the illegal one are edited. An earlier slip's effects would be booped away.
_LOOK_BACK = 120
_THOROUGH = 12  # edited sheets that get second edits of every kind; the rest get only likely ones
_LIKELY = slips.NEIGHBOUR.cost + 0.1


class _PossibleEdit(NamedTuple):
    """One edit to a sheet: the moves that it puts in, and where the sheet then resumes."""

    steps: tuple[GuessStep, ...]
    resumes_at: int
    state: State
    cost: float


@dataclass(frozen=True, slots=True)
class _EditedSheet:
    """A score sheet that is edited up to the move at `index`, and is as written from there on."""

    start: State
    steps: tuple[GuessStep, ...]
    index: int
    state: State
    cost: float
    slips: int


class _Queued(NamedTuple):
    """An edited sheet in the search's queue, ordered by fewest moves left, then cost, then age."""

    moves_left: int
    cost: float
    order: int
    edited: _EditedSheet


class OneSheetSearch:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._written = evidence.written
        self._queue: list[_Queued] = []
        self._order = count()
        self._guesses: list[Guess] = []
        self._fewest = 1 << 30
        self._spent = 0
        self.ran_out = False

    def run(self) -> list[Guess]:
        start = self._evidence.sheet.start
        unedited = _EditedSheet(start, (), 0, start, 0, 0)
        self._fill_skipped_row(start)
        self._expand(unedited, thorough=True)
        self._choose_removal(unedited)
        for rules in Rules:
            other = under_rules(start, rules)
            is_possible = not winner(other) and not (rules is Rules.KITTENS and has_cats(start))
            if other != start and is_possible:
                self._consider(_EditedSheet(other, (), 0, other, slips.OTHER_RULES.cost, 1))
        expanded = 0
        while self._queue and not self.ran_out:
            edited = heapq.heappop(self._queue).edited
            if edited.slips > self._fewest or self._choose_removal(edited):
                continue
            if edited.slips < self._fewest:
                self._expand(edited, thorough=expanded < _THOROUGH)
                expanded += 1
        return self._guesses

    def _replay(self, index: int, state: State) -> Iterator[tuple[GuessStep, State]]:
        """Yield the sheet's moves from `index`, with the state after each, while they are legal."""
        over = winner(state) is not None
        for source in range(index, len(self._written)):
            self._spent += 1
            written = self._written[source]
            if over or not written or not (turn := resolve(state, written)):
                return
            yield GuessStep(turn.move, source, state), turn.after
            state, over = turn.after, turn.move.ends_game

    def _fill_skipped_row(self, start: State) -> None:
        """Try every pair of moves where the numbers skip a row, unless the moves are legal."""
        if (index := self._evidence.skipped_row_at()) is None:
            return
        trail = list(self._replay(0, start))
        if not index <= len(trail) < len(self._written):
            return
        kept = [step for step, _ in trail[:index]]
        before = trail[index - 1][1] if index else start
        for first in () if winner(before) else legal_turns(before):
            for second in () if first.move.ends_game else legal_turns(first.after):
                row = GuessStep(first.move, None, before), GuessStep(second.move, None, first.after)
                cost = slips.LEFT_OUT.cost
                self._consider(_EditedSheet(start, (*kept, *row), index, second.after, cost, 1))

    def _choose_removal(self, edited: _EditedSheet) -> bool:
        """Try each possible removal, if the replay stops at a move that needs a choice of them.

        This is only for a scorer who never writes removals. Return whether any was tried.
        """
        if self._evidence.habits.writes_removals:
            return False
        trail = list(self._replay(edited.index, edited.state))
        state = trail[-1][1] if trail else edited.state
        steps = (*edited.steps, *(step for step, _ in trail))
        index, chosen = edited.index + len(trail), False
        if winner(state) or index == len(self._written):
            return False
        for move, after in legal_turns(state):
            self._spent += 1
            if self._evidence.slips_at(index, move, state) == [slips.NO_REMOVAL]:
                longer = (*steps, GuessStep(move, index, state))
                self._consider(replace(edited, steps=longer, index=index + 1, state=after))
                chosen = True
        self.ran_out = self._spent > BUDGET
        return chosen

    def _expand(self, edited: _EditedSheet, thorough: bool) -> None:
        trail = list(self._replay(edited.index, edited.state))
        states = [edited.state, *(state for _, state in trail)]
        steps = (*edited.steps, *(step for step, _ in trail))
        is_legal = edited.index + len(trail) == len(self._written)
        if not edited.slips and is_legal:
            self._finish(_EditedSheet(edited.start, steps, len(self._written), states[-1], 0, 0))
        for offset in range(len(trail), max(len(trail) - _LOOK_BACK, -1), -1):
            kept = steps[: len(edited.steps) + offset]
            for new_steps, index, state, cost in self._edits(edited.index + offset, states[offset]):
                self._spent += 1
                if thorough or cost <= _LIKELY:
                    total = edited.cost + cost
                    further = _EditedSheet(
                        edited.start, kept + new_steps, index, state, total, edited.slips + 1
                    )
                    self._consider(further, edited.index, states)
            if self._spent > BUDGET:
                self.ran_out = True
                return

    def _edits(self, index: int, state: State) -> Iterator[_PossibleEdit]:
        evidence, is_written = self._evidence, index < len(self._written)
        if is_written:
            yield _PossibleEdit((), index + 1, state, evidence.surplus(index).cost)
            if index > 1 and self._written[index - 2 : index] == self._written[index : index + 2]:
                yield _PossibleEdit((), index + 2, state, slips.DOUBLED.cost)
        if winner(state):
            return
        for move, after in legal_turns(state):
            yield _PossibleEdit((GuessStep(move, None, state),), index, after, slips.LEFT_OUT.cost)
            if is_written and (wrong := evidence.slips_at(index, move, state)):
                cost = sum(slip.cost for slip in wrong)
                yield _PossibleEdit((GuessStep(move, index, state),), index + 1, after, cost)
        for order in ((index + 1, index), (index + 2, index + 1, index)):
            if order[0] < len(self._written) and (played := self._play_in_order(order, state)):
                steps, after = played
                yield _PossibleEdit(steps, order[0] + 1, after, slips.SWAPPED.cost + len(order) - 2)

    def _play_in_order(
        self, order: tuple[int, ...], state: State
    ) -> tuple[tuple[GuessStep, ...], State] | None:
        steps = []
        for source in order:
            written = self._written[source]
            if winner(state) or not written or not (turn := resolve(state, written)):
                return None
            steps.append(GuessStep(turn.move, source, state))
            state = turn.after
        return tuple(steps), state

    def _consider(
        self, edited: _EditedSheet, known_from: int = 0, known: list[State] | None = None
    ) -> None:
        """Replay the rest of an edited sheet, and keep it as a guess or queue it for more edits.

        `known` are the states without the last edit, from the move at `known_from` on.
        """
        steps, state = [], edited.state
        for step, state in self._replay(edited.index, edited.state):
            steps.append(step)
            offset = edited.index + len(steps) - known_from
            is_shifted = len(edited.steps) != edited.index
            if known and offset < len(known) and known[offset] == state and not is_shifted:
                return  # the edit has left no trace, so it cures nothing
        end = edited.index + len(steps)
        if end == len(self._written):
            whole = _EditedSheet(
                edited.start, (*edited.steps, *steps), end, state, edited.cost, edited.slips
            )
            if self._finish(whole):
                return
        if edited.slips < self._fewest or not self._evidence.habits.writes_removals:
            got_further = known is None or end >= known_from + len(known)
            if got_further or (edited.slips == 1 and edited.cost <= _LIKELY):
                left = len(self._written) - end
                heapq.heappush(self._queue, _Queued(left, edited.cost, next(self._order), edited))

    def _finish(self, edited: _EditedSheet) -> bool:
        """Keep a fully replayed sheet as a guess, or return False if its ending is ruled out."""
        evidence = self._evidence
        oddities, result = evidence.oddities_at_end(edited.state), result_on_bed(edited.state)
        if oddities is None:
            return False
        if evidence.denies_result(result):
            if edited.slips:
                return False
            # Other slips could be at any move, but a wrong result has only one place.
            cost = slips.OTHER_RESULT.cost - log(max(len(edited.steps), 1))
            edited = replace(edited, cost=cost, slips=1)
        oddities += sum(
            evidence.oddities_at(source, move, before)
            for move, source, before, _ in edited.steps
            if source is not None
        )
        cost = edited.cost + slips.UNUSUAL * oddities
        guess = Guess(edited.start, edited.steps, cost, edited.slips, oddities, result)
        if evidence.first_misnumbered([step.source for step in edited.steps]):
            guess = replace(guess, cost=cost + slips.MISNUMBERED.cost, slips=edited.slips + 1)
        self._guesses.append(guess)
        self._fewest = min(self._fewest, guess.slips + oddities)
        return True
