"""Searching for the games that a single faulty sheet may record.

Every single edit is tried, from the fault backwards, since the slip is usually earlier than the
error. If none is enough, those that get furthest are edited again.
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
from .evidence import Evidence, Guess, Step, result_on_bed

BUDGET = 400_000  # moves replayed: a count and not a time, so that results can be repeated

_LOOK_BACK = 120  # a slip that stays hidden for longer has had its traces booped away
_THOROUGH = 12  # second edits of every kind are tried on this many drafts, then only likely ones
_LIKELY = slips.NEIGHBOUR.cost + 0.1

# The moves put in, the index at which the sheet goes on, the state there, and the cost.
_Change = tuple[tuple[Step, ...], int, State, float]


@dataclass(frozen=True, slots=True)
class _Draft:
    """The sheet as edited up to `index`, from where it goes on as written."""

    start: State
    steps: tuple[Step, ...]
    index: int
    state: State
    cost: float
    slips: int


class _Waiting(NamedTuple):
    """The draft that gets furthest is taken first, then the cheapest, then the oldest."""

    moves_left: int
    cost: float
    order: int
    draft: _Draft


class OneSheetSearch:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._written = evidence.written
        self._queue: list[_Waiting] = []
        self._order = count()
        self._guesses: list[Guess] = []
        self._fewest = 1 << 30
        self._spent = 0
        self.ran_out = False

    def run(self) -> list[Guess]:
        start = self._evidence.sheet.start
        unedited = _Draft(start, (), 0, start, 0, 0)
        self._expand(unedited, thorough=True)
        self._choose_removal(unedited)
        for rules in Rules:
            other = under_rules(start, rules)
            is_possible = not winner(other) and not (rules is Rules.KITTENS and has_cats(start))
            if other != start and is_possible:
                self._consider(_Draft(other, (), 0, other, slips.OTHER_RULES.cost, 1))
        expanded = 0
        while self._queue and not self.ran_out:
            draft = heapq.heappop(self._queue).draft
            if draft.slips > self._fewest or self._choose_removal(draft):
                continue
            if draft.slips < self._fewest:
                self._expand(draft, thorough=expanded < _THOROUGH)
                expanded += 1
        return self._guesses

    def _replay(self, index: int, state: State) -> Iterator[tuple[Step, State]]:
        """The sheet's moves from `index`, for as long as they can be played."""
        over = winner(state) is not None
        for source in range(index, len(self._written)):
            self._spent += 1
            written = self._written[source]
            if over or not written or not (turn := resolve(state, written)):
                return
            yield Step(turn[0], source, state), turn[1]
            state, over = turn[1], turn[0].ends_game

    def _choose_removal(self, draft: _Draft) -> bool:
        """If a draft only stops for want of a choice that this scorer never writes, make each."""
        if self._evidence.habits.writes_removals:
            return False
        trail = list(self._replay(draft.index, draft.state))
        state = trail[-1][1] if trail else draft.state
        steps = (*draft.steps, *(step for step, _ in trail))
        index, chosen = draft.index + len(trail), False
        if winner(state) or index == len(self._written):
            return False
        for move, after in legal_turns(state):
            self._spent += 1
            if self._evidence.slips_at(index, move, state) == [slips.NO_REMOVAL]:
                longer = (*steps, Step(move, index, state))
                self._consider(replace(draft, steps=longer, index=index + 1, state=after))
                chosen = True
        self.ran_out = self._spent > BUDGET
        return chosen

    def _expand(self, draft: _Draft, thorough: bool) -> None:
        trail = list(self._replay(draft.index, draft.state))
        states = [draft.state, *(state for _, state in trail)]
        steps = (*draft.steps, *(step for step, _ in trail))
        is_legal = draft.index + len(trail) == len(self._written)
        if not draft.slips and is_legal:
            self._finish(_Draft(draft.start, steps, len(self._written), states[-1], 0, 0))
        for offset in range(len(trail), max(len(trail) - _LOOK_BACK, -1), -1):
            kept = steps[: len(draft.steps) + offset]
            for new_steps, index, state, cost in self._edits(draft.index + offset, states[offset]):
                self._spent += 1
                if thorough or cost <= _LIKELY:
                    total = draft.cost + cost
                    edited = _Draft(
                        draft.start, kept + new_steps, index, state, total, draft.slips + 1
                    )
                    self._consider(edited, draft.index, states)
            if self._spent > BUDGET:
                self.ran_out = True
                return

    def _edits(self, index: int, state: State) -> Iterator[_Change]:
        evidence, is_written = self._evidence, index < len(self._written)
        if is_written:
            yield (), index + 1, state, evidence.surplus(index).cost
            if index > 1 and self._written[index - 2 : index] == self._written[index : index + 2]:
                yield (), index + 2, state, slips.DOUBLED.cost
        if winner(state):
            return
        for move, after in legal_turns(state):
            yield (Step(move, None, state),), index, after, slips.LEFT_OUT.cost
            if is_written and (wrong := evidence.slips_at(index, move, state)):
                cost = sum(slip.cost for slip in wrong)
                yield (Step(move, index, state),), index + 1, after, cost
        for order in ((index + 1, index), (index + 2, index + 1, index)):
            if order[0] < len(self._written) and (played := self._play_in_order(order, state)):
                yield played[0], order[0] + 1, played[1], slips.SWAPPED.cost + len(order) - 2

    def _play_in_order(
        self, order: tuple[int, ...], state: State
    ) -> tuple[tuple[Step, ...], State] | None:
        steps = []
        for source in order:
            written = self._written[source]
            if winner(state) or not written or not (turn := resolve(state, written)):
                return None
            steps.append(Step(turn[0], source, state))
            state = turn[1]
        return tuple(steps), state

    def _consider(
        self, draft: _Draft, known_from: int = 0, known: list[State] | None = None
    ) -> None:
        """Replay the rest of the sheet. `known` are the states without the last edit."""
        steps, state = [], draft.state
        for step, state in self._replay(draft.index, draft.state):
            steps.append(step)
            offset = draft.index + len(steps) - known_from
            is_shifted = len(draft.steps) != draft.index
            if known and offset < len(known) and known[offset] == state and not is_shifted:
                return  # the edit has left no trace, so it cures nothing
        end = draft.index + len(steps)
        if end == len(self._written):
            whole = _Draft(draft.start, (*draft.steps, *steps), end, state, draft.cost, draft.slips)
            if self._finish(whole):
                return
        if draft.slips < self._fewest or not self._evidence.habits.writes_removals:
            got_further = known is None or end >= known_from + len(known)
            if got_further or (draft.slips == 1 and draft.cost <= _LIKELY):
                left = len(self._written) - end
                heapq.heappush(self._queue, _Waiting(left, draft.cost, next(self._order), draft))

    def _finish(self, draft: _Draft) -> bool:
        """Keep a game that reached the end of the sheet, unless the sheet rules its ending out."""
        evidence = self._evidence
        oddities, result = evidence.oddities_at_end(draft.state), result_on_bed(draft.state)
        if oddities is None:
            return False
        if evidence.denies_result(result):
            if draft.slips:
                return False
            # Other slips share their likelihood among all the moves, and this one has one place.
            cost = slips.OTHER_RESULT.cost - log(max(len(draft.steps), 1))
            draft = replace(draft, cost=cost, slips=1)
        oddities += sum(
            evidence.oddities_at(source, move, before)
            for move, source, before, _ in draft.steps
            if source is not None
        )
        cost = draft.cost + slips.UNUSUAL * oddities
        guess = Guess(draft.start, draft.steps, cost, draft.slips, oddities, result)
        if evidence.first_misnumbered([step.source for step in draft.steps]):
            guess = replace(guess, cost=cost + slips.MISNUMBERED.cost, slips=draft.slips + 1)
        self._guesses.append(guess)
        self._fewest = min(self._fewest, guess.slips + oddities)
        return True
