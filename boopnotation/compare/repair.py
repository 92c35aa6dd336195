"""Repairing a score sheet: ranking the legal games that one sheet, or both players', may record."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import product
from math import exp
from operator import and_
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from ..engine.move import Move
from ..engine.state import State, empty_bed, mover, transform_state, under_rules
from ..engine.symmetry import Symmetry, inverse
from ..findings.comparisons import Candidate, Repair, Status
from ..record.diagnostics import CODES, Fault
from ..record.ending import OPEN
from ..record.same_game import may_be_one_game
from .alignment import likeliest_orientations, pair_up
from .edits import edits_of, mended_game
from .evidence import Evidence, Guess
from .one_sheet import OneSheetSearch
from .sheet import Sheet, plain_move
from .two_sheets import search_both, weighed_against

# How unlikely a person is to play a move, as a cost. It orders candidates, but makes none certain.
Surprise = Callable[[State, Move], float]

_CLEAR_LEAD = 6.0  # a lead in cost that makes one guess about 400 times as likely as another
# The cost of a guess without a result, since most games are played to their end. Like a
# `Surprise`, it only orders the candidates.
_UNFINISHED = 4.0
_WEIGHED = 300
_SHOWN = 10


class _Guesses(NamedTuple):
    """A search's guesses, likeliest first. `is_certain` says that the first has no close rival."""

    guesses: list[Guess]
    is_certain: bool
    ran_out: bool = False


def with_partners(
    own: list[Evidence], others: list[Evidence]
) -> list[tuple[Evidence, Evidence | None]]:
    """Pair each sheet in `own` with the sheet in `others` of the same game, or with None."""
    by_number = {one.sheet.number: one for one in others}
    pairs = pair_up([one.sheet for one in own], [one.sheet for one in others]) if others else []
    partners = {one.number: by_number[other.number] for one, other in pairs if one and other}
    return [(one, partners.get(one.sheet.number)) for one in own]


def repair_sheet(own: Evidence, other: Evidence | None, surprise: Surprise) -> Repair:
    sheet = own.sheet
    report = Repair(sheet.number, "unrepaired" if sheet.error else "valid", sheet.error)
    if sheet.error and not _may_be_a_slip(sheet):
        return report
    # The sheets are sorted, so that ties are broken alike whichever of them is `own`.
    first, *rest = sorted(filter(None, (own, other)), key=_content)
    if rest and (seconds := _turned_to_fit(first, rest[0])):
        found = _from_two_sheets(first, seconds)
    elif sheet.error:
        first, other, found = own, None, _from_one_sheet(own)
    else:
        return report
    report = replace(report, used_other=bool(other), out_of_budget=found.ran_out)
    ranked = [
        (guess if first is own else guess.for_other_sheet(), weight)
        for guess, weight in _ranked(found, surprise)
    ]
    candidates = _candidates(ranked, own, other)
    if not candidates:
        return report
    status: Status = "repaired" if found.is_certain else "ambiguous"
    if found.is_certain and not candidates[0].edits:
        status, candidates = report.status, candidates if candidates[0].other_edits else ()
    return replace(report, status=status, candidates=candidates)


def _may_be_a_slip(sheet: Sheet) -> bool:
    """Return whether a scorer's slip could explain a sheet's error.

    A syntax error counts if the whole record was read, since it is then a mistyped move.
    """
    if not sheet.error or not sheet.is_whole or sheet.has_false_claim:
        return False
    return CODES[sheet.error.code].repair_helps or sheet.error.code == "syntax"


def _turned_to_fit(first: Evidence, second: Evidence) -> dict[Symmetry, Evidence]:
    """Return the second sheet in each orientation that best fits the first sheet.

    The result is empty if the sheets record different games.
    """
    one, other = first.sheet, second.sheet
    if not may_be_one_game(one.squares, other.squares):
        return {}
    _, symmetries = likeliest_orientations(one, other)
    if _is_set_up(one, other):
        start = under_rules(other.start, one.rules)
        symmetries = [turn for turn in symmetries if transform_state(start, turn) == one.start]
    return {symmetry: second.turned(symmetry) for symmetry in symmetries}


def _is_set_up(one: Sheet, other: Sheet) -> bool:
    return "Position" in one.tags or "Position" in other.tags


def _content(evidence: Evidence) -> tuple[object, ...]:
    """Return all that a sheet says of its game, in a form that can be sorted."""
    sheet, line = evidence.sheet, evidence.record.line
    moves = list(map(plain_move, line.moves))
    return not sheet.is_whole, moves, line.numbers, evidence.result, sheet.start


def _from_one_sheet(own: Evidence) -> _Guesses:
    search = OneSheetSearch(own)
    guesses = _distinct(search.run(), lambda guess: guess.start)
    if not guesses:
        return _Guesses([], False, search.ran_out)
    best, *rivals = guesses
    has_rival = any(
        rival.slips + rival.oddities <= max(best.slips, 1) or rival.cost <= best.cost + _CLEAR_LEAD
        for rival in rivals
    )
    # The written result may be the mistake, so a move that is changed to fit it is never certain.
    doubts_result = own.sheet.error and own.sheet.error.code == "result-mismatch"
    is_certain = not (has_rival or best.oddities or search.ran_out or doubts_result)
    return _Guesses(guesses, is_certain, search.ran_out)


def _from_two_sheets(first: Evidence, turned: dict[Symmetry, Evidence]) -> _Guesses:
    second = next(iter(turned.values()))
    guesses = [
        guess
        for other, start in product(turned.values(), _starts(first.sheet, second.sheet))
        for guess in search_both(first, other, start)
    ]

    def outcome(guess: Guess) -> Hashable:
        """Return what tells apart guesses with the same moves: their disputed tags and result.

        A tag that only one of the sheets states is not disputed.
        """
        tags = first.sheet.tags.keys() & second.sheet.tags.keys()
        disputed = (one.played for one in first.set_up_slips(guess.start) if one.tag in tags)
        is_won_on_bed = guess.steps and guess.steps[-1].move.ends_game
        return *disputed, None if is_won_on_bed else guess.result

    def extra_slips(guess: Guess) -> int:
        """Count the slips that a guess needs beyond the differences between the sheets."""
        one, other = first.squares, turned[guess.symmetry].squares
        needed = sum(Levenshtein.distance(guess.squares, squares) for squares in (one, other))
        return needed - Levenshtein.distance(one, other)

    guesses = _distinct(guesses, outcome)
    # Where the sheets agree they are believed, so a slip on both gives only far-fetched games.
    if not guesses or extra_slips(guesses[0]) > 2 or _is_denied_by_all(guesses[0], first, second):
        alone, ran_out = _from_each_alone(first, second)
        return _Guesses(_distinct(guesses + alone, outcome), False, ran_out)
    if _are_equally_sound(first.sheet, second.sheet):
        guesses = [guess for guess in guesses if not extra_slips(guess)] or guesses
        moves = [plain_move(move, guesses[0].symmetry) for move in second.sheet.moves]
        return _Guesses(guesses, moves == first.sheet.moves and not guesses[1:])
    best, *rivals = guesses
    return _Guesses(guesses, all(rival.cost > best.cost + _CLEAR_LEAD for rival in rivals))


def _starts(first: Sheet, second: Sheet) -> list[State]:
    """Return the possible starting positions, from either sheet's rules and first player."""
    all_rules = dict.fromkeys([first.rules, second.rules])
    if _is_set_up(first, second):
        return [under_rules(first.start, rules) for rules in all_rules]
    colors = dict.fromkeys([mover(first.start), mover(second.start)])
    return [empty_bed(color, rules) for color, rules in product(colors, all_rules)]


def _is_denied_by_all(guess: Guess, *sheets: Evidence) -> bool:
    denies = any(sheet.denies_result(guess.result) for sheet in sheets)
    return denies and all(sheet.result != guess.result for sheet in sheets)


def _are_equally_sound(one: Sheet, other: Sheet) -> bool:
    """Return whether two sheets are both legal, with the same length and result.

    Only the players can decide between such sheets.
    """
    are_legal = not (one.error or other.error)
    return are_legal and len(one.moves) == len(other.moves) and one.result == other.result


def _from_each_alone(first: Evidence, second: Evidence) -> tuple[list[Guess], bool]:
    """Repair each sheet alone, and weigh its guesses against the other sheet.

    Return the guesses, and whether either search ran out of budget.
    """
    upright = second.turned(Symmetry.IDENTITY)
    guesses, ran_out = list[Guess](), False
    for own, other in ((first, second), (upright, first.turned(inverse(second.symmetry)))):
        if not own.sheet.error or _may_be_a_slip(own.sheet):
            found = _from_one_sheet(own)
            weighed = filter(
                None, (weighed_against(guess, other) for guess in found.guesses[:_WEIGHED])
            )
            guesses += weighed if own is first else map(Guess.for_other_sheet, weighed)
            ran_out |= found.ran_out
    return guesses, ran_out


def _distinct(guesses: list[Guess], variant: Callable[[Guess], Hashable]) -> list[Guess]:
    """Keep only the cheapest guess at each game. `variant` tells apart games with equal moves."""
    games: dict[object, Guess] = {}
    for guess in sorted(guesses, key=lambda guess: guess.cost):
        games.setdefault((variant(guess), *(str(step.move) for step in guess.steps)), guess)
    return list(games.values())


def _ranked(found: _Guesses, surprise: Surprise) -> list[tuple[Guess, float]]:
    """Return the guesses to show, the likeliest first, each with its weight."""
    guesses = found.guesses[: 1 if found.is_certain else _WEIGHED]
    guesses = [guess for guess in guesses if guess.cost <= guesses[0].cost + 2 * _CLEAR_LEAD]
    if not guesses:
        return []
    moves = [Counter((step.before, step.move) for step in guess.steps) for guess in guesses]
    shared = reduce(and_, moves)
    costs = [
        guess.cost
        + _UNFINISHED * (guess.result == OPEN)
        + sum(surprise(*turn) for turn in (own - shared).elements())
        for guess, own in zip(guesses, moves, strict=True)
    ]
    weights = [exp(max(min(costs) - round(cost, 6), -700)) for cost in costs]
    return sorted(zip(guesses, weights, strict=True), key=lambda entry: -entry[1])[:_SHOWN]


def _candidates(
    ranked: list[tuple[Guess, float]], own: Evidence, other: Evidence | None
) -> tuple[Candidate, ...]:
    found = []
    for guess, weight in ranked:
        edits = edits_of(guess, own)
        other_edits = edits_of(guess.for_other_sheet(), other) if other else ()
        with suppress(Fault):  # no edit of moves mends a sheet that contradicts its own result
            found.append(Candidate(mended_game(guess, own, edits), edits, weight, other_edits))
    total = sum(one.likelihood for one in found)
    return tuple(replace(one, likelihood=one.likelihood / total) for one in found)
