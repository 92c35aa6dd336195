"""Searching for the game that best explains both players' score sheets.

A beam search reads both sheets together, move by move. Where the sheets agree they are believed.
Where they differ, each explanation is followed until the rules or the sheets speak against it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from ..engine.move import Move
from ..engine.state import State, movers_pool, occupied, winner
from ..engine.turn import Turn, completions
from ..record.ending import OPEN
from . import slips
from .evidence import Evidence, Guess, GuessStep, result_on_bed

_BEAM_COST = 16.0  # how much more than the best a partial game may cost: a little over two slips
_BEAM_WIDTH = 60


class _SheetPlace(NamedTuple):
    """The index of the next move to read on a sheet.

    If `swapped`, the move after that index has been read already.
    """

    at: int = 0
    swapped: bool = False


class _Accounting(NamedTuple):
    """A way to match the game's next move to a sheet: which written move, if any, and the cost."""

    source: int | None
    cursor: _SheetPlace
    cost: float


@dataclass(frozen=True, slots=True)
class _PartialGame:
    state: State
    cursors: tuple[_SheetPlace, _SheetPlace]
    cost: float = 0
    step: GuessStep | None = None
    earlier: "_PartialGame | None" = None

    def steps(self) -> tuple[GuessStep, ...]:
        steps, path = [], self
        while path.step and path.earlier:
            steps.append(path.step)
            path = path.earlier
        return tuple(reversed(steps))


def search_both(own: Evidence, other: Evidence, start: State) -> list[Guess]:
    """Return the legal games that may explain two score sheets together.

    Each move is on at least one sheet, or is a likely slip away from both.
    """
    sheets = (own, other)
    guesses: list[Guess] = []
    paths = [
        _PartialGame(
            start, (_SheetPlace(), _SheetPlace()), sum(_cost_of_start(one, start) for one in sheets)
        )
    ]
    while paths:
        longer, best = [], min((guess.cost for guess in guesses), default=inf)
        for path in paths:
            guesses += _ending_here(sheets, start, path)
            if not winner(path.state):
                for continued in _continuations(sheets, path, best + _BEAM_COST):
                    longer.append(continued)
                    best = min(best, continued.cost)
        longer.sort(key=lambda path: path.cost)
        paths = [path for path in longer[:_BEAM_WIDTH] if path.cost <= best + _BEAM_COST]
    return guesses


def weighed_against(guess: Guess, other: Evidence) -> Guess | None:
    """Add the cost of the other sheet's slips to a guess that was made from one sheet.

    Return None if the other sheet rules the guess out.
    """
    if (oddities := other.oddities_at_end(guess.final)) is None:
        return None
    sources: dict[int, int] = {}
    for kind, start, end, *theirs in Levenshtein.opcodes(guess.squares, other.squares).as_list():
        if kind in ("equal", "replace"):
            sources.update(zip(range(start, end), range(*theirs), strict=True))
    steps = tuple(
        step._replace(other_source=sources.get(at)) for at, step in enumerate(guess.steps)
    )
    cost = guess.cost + _cost_of_start(other, guess.start) + slips.UNUSUAL * oddities
    cost += slips.OTHER_RESULT.cost * other.denies_result(guess.result)
    cost += sum(other.surplus(at).cost for at in {*range(len(other.written))} - {*sources.values()})
    for move, _, before, source in steps:
        cost += slips.LEFT_OUT.cost if source is None else other.cost_at(source, move, before)
    return replace(guess, steps=steps, cost=cost, symmetry=other.symmetry)


def _cost_of_start(sheet: Evidence, start: State) -> float:
    """Return the cost of a sheet's tags that contradict `start`. An unwritten tag costs nothing."""
    return sum(one.slip.cost for one in sheet.set_up_slips(start) if one.tag in sheet.sheet.tags)


def _ending_here(
    sheets: tuple[Evidence, Evidence], start: State, path: _PartialGame
) -> Iterator[Guess]:
    """Yield the guesses in which the game ends after `path`.

    A game that is won on the bed gives one guess. Otherwise each written result gives a guess.
    """
    if (stopping := _cost_of_stopping(sheets, path)) is None:
        return
    steps, on_bed = path.steps(), result_on_bed(path.state)
    sources = [step.source for step in steps], [step.other_source for step in steps]
    misnumbered = sum(map(bool, map(Evidence.first_misnumbered, sheets, sources)))
    cost = path.cost + stopping + slips.MISNUMBERED.cost * misnumbered
    written = sorted({sheet.result for sheet in sheets} - {OPEN})
    for result in written if written and on_bed == OPEN else [on_bed]:
        denials = slips.OTHER_RESULT.cost * sum(sheet.denies_result(result) for sheet in sheets)
        yield Guess(start, steps, cost + denials, 0, result=result, symmetry=sheets[1].symmetry)


def _cost_of_stopping(sheets: tuple[Evidence, Evidence], path: _PartialGame) -> float | None:
    left = [
        len(sheet.written) - cursor.at for sheet, cursor in zip(sheets, path.cursors, strict=True)
    ]
    if max(left) > 2 or any(cursor.swapped for cursor in path.cursors):
        return None
    total = 0.0
    for sheet, cursor in zip(sheets, path.cursors, strict=True):
        if (oddities := sheet.oddities_at_end(path.state)) is None:
            return None
        surplus = map(sheet.surplus, range(cursor.at, len(sheet.written)))
        total += slips.UNUSUAL * oddities + sum(slip.cost for slip in surplus)
    return total


def _continuations(
    sheets: tuple[Evidence, Evidence], path: _PartialGame, limit: float
) -> Iterator[_PartialGame]:
    agree = _agree(sheets, path.cursors)
    takes = [_takes(sheet, at, agree) for sheet, at in zip(sheets, path.cursors, strict=True)]
    best: dict[tuple[Move, _SheetPlace, _SheetPlace], _PartialGame] = {}
    for pair in product(*takes):
        if not agree and all(take.cost for take in pair) and pair[0].cost == pair[1].cost:
            continue  # the same slip on both sheets at once
        least = path.cost + sum(take.cost for take in pair)
        if least > limit:
            continue
        for move, after in _proposals(sheets, pair, path.state):
            cost = least
            for sheet, take in zip(sheets, pair, strict=True):
                if take.source is not None:
                    cost += sheet.cost_at(take.source, move, path.state)
            key = (move, pair[0].cursor, pair[1].cursor)
            if key not in best or cost < best[key].cost:
                step = GuessStep(move, pair[0].source, path.state, pair[1].source)
                best[key] = _PartialGame(after, key[1:], cost, step, path)
    return iter(best.values())


def _agree(sheets: tuple[Evidence, Evidence], cursors: tuple[_SheetPlace, _SheetPlace]) -> bool:
    """Return whether the next two moves on both sheets name the same squares."""
    one, other = (
        sheet.squares[at : at + 2] for sheet, (at, _) in zip(sheets, cursors, strict=True)
    )
    return one == other


def _takes(sheet: Evidence, cursor: _SheetPlace, agree: bool) -> list[_Accounting]:
    index, length = cursor.at, len(sheet.written)
    if cursor.swapped:
        return [_Accounting(index, _SheetPlace(index + 2), 0)]
    if index >= length:
        # A scorer who stops writing makes one slip, however long the game goes on.
        return [
            _Accounting(
                None, _SheetPlace(length + 1), slips.LEFT_OUT.cost if index == length else 0
            )
        ]
    takes = [_Accounting(index, _SheetPlace(index + 1), 0)]
    if not agree:
        takes.append(_Accounting(None, cursor, slips.LEFT_OUT.cost))
        if index + 1 < length:
            surplus = sheet.surplus(index).cost
            takes.append(_Accounting(index + 1, _SheetPlace(index + 2), surplus))
            takes.append(
                _Accounting(index + 1, _SheetPlace(index, swapped=True), slips.SWAPPED.cost)
            )
        if index + 2 < length and sheet.surplus(index) is slips.DOUBLED:
            swapped = _SheetPlace(index + 1, swapped=True)
            takes.append(_Accounting(index + 2, swapped, slips.DOUBLED.cost + slips.SWAPPED.cost))
    return takes


def _proposals(
    sheets: tuple[Evidence, Evidence], takes: tuple[_Accounting, ...], state: State
) -> Iterator[Turn]:
    """Yield the legal moves on squares that the sheets name, or that both may have miswritten."""
    named = [
        sheet.squares[t.source]
        for sheet, t in zip(sheets, takes, strict=True)
        if t.source is not None
    ]
    squares = set(named) & slips.MISTAKEN_FOR.keys()
    if len(squares) == 2 and not any(take.cost for take in takes):
        squares |= slips.MISTAKEN_FOR[named[0]] & slips.MISTAKEN_FOR[named[1]]
    kinds = [bool(kind) for kind, held in enumerate(movers_pool(state)) if held]
    for square, as_cat in product(sorted(squares), kinds):
        if not occupied(state) >> square & 1:
            yield from completions(state, square, as_cat)
