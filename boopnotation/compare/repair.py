"""Ranking the games that a faulty record may stand for, with the edits that lead to each."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce
from math import exp
from operator import and_

from rapidfuzz.distance import Levenshtein

from ..engine.move import Move
from ..engine.state import State, rules_of, under_rules
from ..findings.comparisons import Candidate, Edit, Repair
from ..formats.text.writer import write_line, write_notes
from ..record.diagnostics import CODES, Diagnostic, Fault
from ..record.game import Game
from ..record.numbering import Numbering, number_value, says_second
from ..record.replay import Replay
from ..record.same_game import MOST_DIFFERENT, slips_apart, square_code
from ..record.tags import tag_key
from ..record.validation import validate
from ..record.written import Written, WrittenGame, WrittenLine, WrittenNotes, WrittenTag
from . import slips
from .alignment import likeliest_orientations
from .evidence import Evidence, Guess
from .one_sheet import OneSheetSearch
from .sheet import Sheet, mark_of, plain_move, sheet_numbering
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
    others = _other_sheet_turned(sheet, other) if other else []
    guesses = _from_both_sheets(evidence, others, written)
    is_alone = bool(guesses) and all(
        one.cost > guesses[0].cost + _CLEAR_LEAD for one in guesses[1:]
    )
    report = replace(report, used_other=bool(others))
    if not guesses and sheet.error:
        search = OneSheetSearch(evidence, partial(_first_misnumbered, written))
        guesses = _distinct(search.run())
        is_alone = _stands_alone(guesses, others) and not search.ran_out
        report = replace(report, out_of_budget=search.ran_out)
    if not guesses:
        return report
    candidates = _candidates(guesses, evidence, written, surprise, is_alone)
    if is_alone and not candidates[0].edits:
        return report
    # It may be the result that is wrong, and no move should be bent to fit that.
    if sheet.error and sheet.error.code == "result-mismatch" and not others:
        is_alone = False
    return replace(report, status="repaired" if is_alone else "ambiguous", candidates=candidates)


def _may_be_a_slip(error: Diagnostic) -> bool:
    """A record that is whole and has a syntax error holds a mistyped move."""
    return CODES[error.code].repair_helps or error.code == "syntax"


def _other_sheet_turned(sheet: Sheet, other: Sheet) -> list[Evidence]:
    """The other sheet in each orientation that fits, unless it is of some other game."""
    shorter = min(len(sheet.moves), len(other.moves))
    if not shorter or slips_apart(sheet.squares, other.squares) > MOST_DIFFERENT * shorter + 1:
        return []
    _, symmetries = likeliest_orientations(sheet, other)
    if not other.is_whole:
        other = replace(other, result="*", tags={})
    return [Evidence(other, symmetry) for symmetry in symmetries]


def _from_both_sheets(own: Evidence, others: list[Evidence], written: WrittenGame) -> list[Guess]:
    guesses = []
    for other in others:
        for rules in dict.fromkeys([own.sheet.rules, other.sheet.rules]):
            guesses += search_both(own, other, under_rules(own.sheet.start, rules))
    misnumbered = partial(_first_misnumbered, written)
    penalty = slips.MISNUMBERED.cost
    guesses = _distinct(
        [replace(one, cost=one.cost + penalty) if misnumbered(one) else one for one in guesses]
    )
    # Where the sheets agree they are believed, so a slip on both gives only far-fetched games.
    return guesses if guesses and _is_supported(guesses[0], own, others[0]) else []


def _is_supported(guess: Guess, own: Evidence, other: Evidence) -> bool:
    """Whether the guess needs no more slips than the sheets have differences."""
    squares = _squares(guess)
    needed = sum(Levenshtein.distance(squares, sheet.squares) for sheet in (own, other))
    return needed <= Levenshtein.distance(own.squares, other.squares) + 2


def _squares(guess: Guess) -> bytes:
    return bytes(square_code(str(step.move)) for step in guess.steps)


def _distinct(guesses: list[Guess]) -> list[Guess]:
    """Each game once, by its cheapest guess, the cheapest first."""
    games: dict[object, Guess] = {}
    for guess in sorted(guesses, key=lambda guess: guess.cost):
        games.setdefault((guess.start, tuple(str(step.move) for step in guess.steps)), guess)
    return list(games.values())


def _stands_alone(guesses: list[Guess], others: list[Evidence]) -> bool:
    """No other game needs as few slips, of whatever kind, or comes near in likelihood."""
    if not guesses:
        return False
    best, *rivals = guesses
    if best.oddities or (others and others[0].squares != _squares(best)):
        return False
    return not any(
        rival.slips + rival.oddities <= max(best.slips, 1) or rival.cost <= best.cost + _CLEAR_LEAD
        for rival in rivals
    )


def _candidates(
    guesses: list[Guess],
    evidence: Evidence,
    written: WrittenGame,
    surprise: Surprise,
    is_alone: bool,
) -> tuple[Candidate, ...]:
    guesses = [
        guess for guess in guesses[:_WEIGHED] if guess.cost <= guesses[0].cost + 2 * _CLEAR_LEAD
    ]
    if is_alone:
        guesses = guesses[:1]
    moves = [Counter((step.before, step.move) for step in guess.steps) for guess in guesses]
    shared = reduce(and_, moves)
    costs = [
        guess.cost + sum(surprise(*turn) for turn in (own - shared).elements())
        for guess, own in zip(guesses, moves, strict=True)
    ]
    weights = [exp(min(costs) - round(cost, 6)) for cost in costs]
    ranked = sorted(zip(weights, guesses, strict=True), key=lambda entry: -entry[0])
    candidates = []
    for weight, guess in ranked[:_SHOWN]:
        edits = _edits_of(guess, evidence, written)
        game = _mended_game(written, guess, edits)
        candidates.append(Candidate(game, edits, weight / sum(weights)))
    return tuple(candidates)


def _first_misnumbered(written: WrittenGame, guess: Guess) -> tuple[int, str] | None:
    """The index of the first move whose number the guess contradicts, and its right number.

    Numbers that agree with the sheet's own order say nothing: a scorer who skips a move just
    writes the next one in its place.
    """
    numbering, numbers = sheet_numbering(written, guess.start), written.line.numbers
    stated = {index: number_value(number) for index, number in enumerate(numbers) if number}

    def fits(index: int, count: int) -> bool:
        dots_fit = numbering.is_second(count) == says_second(numbers[index])
        dots_matter = index > 0 and not numbers[index - 1]
        return stated[index] == numbering.number(count) and (dots_fit or not dots_matter)

    if all(fits(index, index) for index in stated):
        return None
    for count, (_, source, _) in enumerate(guess.steps):
        if source in stated and not fits(source, count):
            return source, numbering.label(count)
    return None


def _edits_of(guess: Guess, evidence: Evidence, written: WrittenGame) -> tuple[Edit, ...]:
    moves, rules = evidence.sheet.moves, rules_of(guess.start)
    sources = sorted(step.source for step in guess.steps if step.source is not None)
    places, place = iter(sources), -1
    edits = []
    for move, source, before in guess.steps:
        if source is None:
            edits.append(Edit("inserted", place + 2, None, str(move), slips.LEFT_OUT.reason))
            continue
        place = next(places)
        wrong = [slips.SWAPPED] if source != place else evidence.slips_at(source, move, before)
        if wrong:
            reason = ", and ".join(slip.reason for slip in wrong)
            edits.append(Edit("changed", place + 1, plain_move(moves[place]), str(move), reason))
    for index in set(range(len(moves))) - set(sources):
        reason = evidence.surplus(index).reason
        edits.append(Edit("deleted", index + 1, plain_move(moves[index]), None, reason))
    if misnumbered := _first_misnumbered(written, guess):
        index, label = misnumbered
        move_text = plain_move(moves[index])
        stated, right = f"{written.line.numbers[index]} {move_text}", f"{label} {move_text}"
        edits.append(Edit("changed", index + 1, stated, right, slips.MISNUMBERED.reason))
    edits.sort(key=lambda edit: edit.ply or 0)
    if rules is not evidence.sheet.rules:
        edits.insert(0, Edit("rules", None, evidence.sheet.rules, rules, slips.OTHER_RULES.reason))
    return tuple(edits)


def _mended_game(written: WrittenGame, guess: Guess, edits: tuple[Edit, ...]) -> Game:
    line = WrittenLine([str(step.move) for step in guess.steps], preface=list(written.line.preface))
    homes = {source: n for n, (_, source, _) in enumerate(guess.steps) if source is not None}

    def comments_at(index: int) -> list[str]:
        return line.notes.setdefault(index, WrittenNotes()).comments if index >= 0 else line.preface

    for source, index in homes.items():
        line.notes[index] = _fitted(_notes_at(written.line, source), guess.steps[index].before)
    places = dict(zip(sorted(homes), sorted(homes.values()), strict=True))
    inserted = (n for n, step in enumerate(guess.steps) if step.source is None)
    for edit in edits:
        source, remark = (edit.ply or 0) - 1, f"Repaired: {edit}."
        if edit.kind == "deleted":
            notes = _notes_at(written.line, source)
            if said := f"{notes.mark or ''} {write_notes(notes)}".strip():
                remark += f" Its notes were: {said}"
        nearest = max((index for place, index in places.items() if place <= source), default=-1)
        comments_at(next(inserted) if edit.kind == "inserted" else nearest).append(remark)

    tags = written.tags
    if edits and edits[0].kind == "rules":
        tags = [tag for tag in tags if tag_key(tag.name) != "Rules"]
        tags.append(WrittenTag("Rules", rules_of(guess.start).value))
    first_number = Written(str(sheet_numbering(written, guess.start).first_number))
    return Game(validate(WrittenGame(tags, line, written.result, first_number, written.said), []))


def _notes_at(line: WrittenLine, index: int) -> WrittenNotes:
    notes = line.notes.get(index) or WrittenNotes()
    return replace(notes, mark=mark_of(line.moves[index])[:2] or notes.mark)


def _fitted(notes: WrittenNotes, before: State) -> WrittenNotes:
    """A variation that the repair makes illegal is kept as a comment."""
    comments, variations = list(notes.comments), []
    for variation in notes.variations:
        unnumbered = _unnumbered(variation)
        try:
            Replay(unnumbered, Numbering()).line(unnumbered, before, depth=1)
            variations.append(unnumbered)
        except Fault:
            comments.append(f"A variation that cannot be played here: {write_line(variation)}")
    return replace(notes, comments=comments, variations=variations)


def _unnumbered(line: WrittenLine) -> WrittenLine:
    notes = {
        index: replace(own, variations=list(map(_unnumbered, own.variations)))
        for index, own in line.notes.items()
    }
    return WrittenLine(line.moves, preface=line.preface, notes=notes)
