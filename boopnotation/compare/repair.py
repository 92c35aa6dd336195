"""Ranking the games that a faulty record may stand for, and deciding whether one stands alone."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from math import exp
from operator import and_

from rapidfuzz.distance import Levenshtein

from ..engine.move import Move
from ..engine.state import State, under_rules
from ..findings.comparisons import Candidate, Repair
from ..record.diagnostics import CODES, Diagnostic
from ..record.same_game import MOST_DIFFERENT, slips_apart, square_code
from ..record.written import WrittenGame
from . import slips
from .alignment import likeliest_orientations
from .edits import edits_of, first_misnumbered, mended_game
from .evidence import Evidence, Story
from .one_sheet import OneSheetSearch
from .sheet import Sheet
from .two_sheets import search_both

# How unlike a player a move is, as a cost. It orders candidates, and never makes one certain.
Surprise = Callable[[State, Move], float]

_CLEAR_LEAD = 6.0  # about 400 to 1
_WEIGHED = 300
_SHOWN = 10


def repair_sheet(
    sheet: Sheet, written: WrittenGame, other: Sheet | None, surprise: Surprise
) -> Repair:
    report = Repair(sheet.number, "unrepaired" if sheet.error else "valid", sheet.error)
    if sheet.error and not (sheet.is_whole and _may_be_a_slip(sheet.error)):
        return report
    evidence = Evidence(sheet)
    witnesses = _witnesses(sheet, other) if other else []
    stories = _jointly(evidence, witnesses, written)
    is_alone = bool(stories) and all(s.cost > stories[0].cost + _CLEAR_LEAD for s in stories[1:])
    report = replace(report, used_other=bool(witnesses))
    if not stories and sheet.error:
        search = OneSheetSearch(evidence, partial(_is_misnumbered, written))
        stories = _distinct(search.run())
        is_alone = _stands_alone(stories, witnesses) and not search.ran_out
        report = replace(report, out_of_budget=search.ran_out)
    if not stories:
        return report
    candidates = _candidates(stories, evidence, written, surprise, is_alone)
    if is_alone and not candidates[0].edits:
        return report
    # It may be the result that is wrong, and no move should be bent to fit that.
    is_alone = is_alone and not (
        sheet.error and sheet.error.code == "result-mismatch" and not witnesses
    )
    return replace(report, status="repaired" if is_alone else "ambiguous", candidates=candidates)


def _may_be_a_slip(error: Diagnostic) -> bool:
    """A record that is whole and has a syntax error holds a mistyped move."""
    return CODES[error.code].repair_helps or error.code == "syntax"


def _witnesses(sheet: Sheet, other: Sheet) -> list[Evidence]:
    """The other sheet in each orientation that fits, unless it is of some other game."""
    shorter = min(len(sheet.moves), len(other.moves))
    if not shorter or slips_apart(sheet.squares, other.squares) > MOST_DIFFERENT * shorter + 1:
        return []
    _, symmetries = likeliest_orientations(sheet, other)
    if not other.is_whole:
        other = replace(other, result="*", tags={})
    return [Evidence(other, symmetry) for symmetry in symmetries]


def _jointly(own: Evidence, witnesses: list[Evidence], written: WrittenGame) -> list[Story]:
    stories = []
    for witness in witnesses:
        for rules in dict.fromkeys([own.sheet.rules, witness.sheet.rules]):
            stories += search_both(own, witness, under_rules(own.sheet.start, rules))
    misnumbered = partial(_is_misnumbered, written)
    penalty = slips.MISNUMBERED.cost
    stories = _distinct(
        [replace(s, cost=s.cost + penalty) if misnumbered(s) else s for s in stories]
    )
    # Where the sheets agree they are believed, so a slip on both gives only far-fetched games.
    return stories if stories and _is_supported(stories[0], own, witnesses[0]) else []


def _is_supported(story: Story, own: Evidence, witness: Evidence) -> bool:
    """Whether the story needs no more slips than the sheets have differences."""
    squares = _squares(story)
    needed = sum(Levenshtein.distance(squares, sheet.squares) for sheet in (own, witness))
    return needed <= Levenshtein.distance(own.squares, witness.squares) + 2


def _squares(story: Story) -> bytes:
    return bytes(square_code(str(step.move)) for step in story.steps)


def _is_misnumbered(written: WrittenGame, story: Story) -> bool:
    return first_misnumbered(written, story) is not None


def _distinct(stories: list[Story]) -> list[Story]:
    """Each game once, by its cheapest story, the cheapest first."""
    games: dict[object, Story] = {}
    for story in sorted(stories, key=lambda story: story.cost):
        games.setdefault((story.start, tuple(str(step.move) for step in story.steps)), story)
    return list(games.values())


def _stands_alone(stories: list[Story], witnesses: list[Evidence]) -> bool:
    """No other game needs as few slips, of whatever kind, or comes near in likelihood."""
    if not stories:
        return False
    best, *rivals = stories
    if best.oddities or any(witness.squares != _squares(best) for witness in witnesses[:1]):
        return False
    return not any(
        rival.slips + rival.oddities <= max(best.slips, 1) or rival.cost <= best.cost + _CLEAR_LEAD
        for rival in rivals
    )


def _candidates(
    stories: list[Story],
    evidence: Evidence,
    written: WrittenGame,
    surprise: Surprise,
    is_alone: bool,
) -> tuple[Candidate, ...]:
    stories = [
        story for story in stories[:_WEIGHED] if story.cost <= stories[0].cost + 2 * _CLEAR_LEAD
    ]
    if is_alone:
        stories = stories[:1]
    moves = [Counter((step.before, step.move) for step in story.steps) for story in stories]
    shared = reduce(and_, moves)
    costs = [
        story.cost + sum(surprise(*turn) for turn in (own - shared).elements())
        for story, own in zip(stories, moves, strict=True)
    ]
    weights = [exp(min(costs) - round(cost, 6)) for cost in costs]
    ranked = sorted(zip(weights, stories, strict=True), key=lambda entry: -entry[0])
    candidates = []
    for weight, story in ranked[:_SHOWN]:
        edits = edits_of(story, evidence, written)
        candidates.append(
            Candidate(mended_game(written, story, edits), edits, weight / sum(weights))
        )
    return tuple(candidates)
