"""Listing the edits that turn a score sheet into a guessed game, and building the repaired game."""

from dataclasses import replace

from ..engine.state import State
from ..findings.comparisons import Edit
from ..formats.text.writer import write_line, write_notes
from ..record.diagnostics import Fault
from ..record.ending import OPEN
from ..record.game import Game
from ..record.numbering import Numbering
from ..record.replay import Replay
from ..record.tags import tag_key
from ..record.validation import validate
from ..record.written import Written, WrittenGame, WrittenLine, WrittenNotes, WrittenTag
from . import slips
from .evidence import Evidence, Guess
from .sheet import mark_of, plain_move


def edits_of(guess: Guess, evidence: Evidence) -> tuple[Edit, ...]:
    """Return the edits that turn a sheet into a guessed game: to its tags, moves, then result."""
    edits = [
        Edit("rules" if tag == "Rules" else "first", None, written, played, slip.reason)
        for tag, written, played, slip in evidence.set_up_slips(guess.start)
    ]
    edits += sorted(_edits_of_moves(guess, evidence), key=lambda edit: edit.ply or 0)
    if evidence.denies_result(guess.result):
        edits.append(Edit("result", None, evidence.result, guess.result, slips.OTHER_RESULT.reason))
    return tuple(edits)


def _edits_of_moves(guess: Guess, evidence: Evidence) -> list[Edit]:
    line = evidence.record.line
    moves = list(map(plain_move, line.moves))
    sources = sorted(step.source for step in guess.steps if step.source is not None)
    places, place = iter(sources), -1
    edits = []
    for move, source, before, _ in guess.steps:
        if source is None:
            if evidence.sheet.is_whole or place + 1 < len(moves):
                edits.append(Edit("inserted", place + 2, None, str(move), slips.LEFT_OUT.reason))
            continue
        place = next(places)
        wrong = [slips.SWAPPED] if source != place else evidence.slips_at(source, move, before)
        if wrong:
            reason = ", and ".join(slip.reason for slip in wrong)
            edits.append(Edit("changed", place + 1, moves[place], str(move), reason))
    for index in set(range(len(moves))) - set(sources):
        edits.append(Edit("deleted", index + 1, moves[index], None, evidence.surplus(index).reason))
    if misnumbered := evidence.first_misnumbered([step.source for step in guess.steps]):
        index, label = misnumbered
        stated, right = f"{line.numbers[index]} {moves[index]}", f"{label} {moves[index]}"
        edits.append(Edit("changed", index + 1, stated, right, slips.MISNUMBERED.reason))
    return edits


def mended_game(guess: Guess, evidence: Evidence, edits: tuple[Edit, ...]) -> Game:
    """Return the guessed game with the sheet's tags and notes, and a comment on each edit."""
    written = evidence.record
    line = _mended_line(written.line, guess, edits)
    changed = {edit.kind.title(): edit.played or "" for edit in edits if not edit.ply}
    tags = [tag for tag in written.tags if tag_key(tag.name) not in changed]
    tags += (WrittenTag(name, value) for name, value in changed.items())
    first_number = Written(str(evidence.sheet.numbering.first_number))
    game = WrittenGame(tags, line, written.result, first_number, written.said)
    is_won_on_bed = bool(guess.steps) and guess.steps[-1].move.ends_game
    # Words such as `resigns` may have been put in the wrong player's column by the slip.
    if "Result" in changed or (evidence.result == OPEN and is_won_on_bed and written.said):
        line.preface += (verdict.text for verdict in written.said if not verdict.column)
        game.result, game.said = None, []
    return Game(validate(game, []))


def _mended_line(written: WrittenLine, guess: Guess, edits: tuple[Edit, ...]) -> WrittenLine:
    line = WrittenLine([str(step.move) for step in guess.steps], preface=list(written.preface))
    homes = {step.source: n for n, step in enumerate(guess.steps) if step.source is not None}

    def comments_at(index: int) -> list[str]:
        return line.notes.setdefault(index, WrittenNotes()).comments if index >= 0 else line.preface

    for source, index in homes.items():
        line.notes[index] = _with_playable_variations(
            _notes_at(written, source), guess.steps[index].before
        )
    places = dict(zip(sorted(homes), sorted(homes.values()), strict=True))
    inserted = (n for n, step in enumerate(guess.steps) if step.source is None)
    for edit in edits:
        source, remark = (edit.ply or 0) - 1, f"Repaired: {edit}."
        if edit.kind == "deleted":
            notes = _notes_at(written, source)
            if said := f"{notes.mark or ''} {write_notes(notes)}".strip():
                remark += f" Its notes were: {said}"
        nearest = max((index for place, index in places.items() if place <= source), default=-1)
        comments_at(next(inserted) if edit.kind == "inserted" else nearest).append(remark)
    return line


def _notes_at(line: WrittenLine, index: int) -> WrittenNotes:
    notes = line.notes.get(index) or WrittenNotes()
    return replace(notes, mark=mark_of(line.moves[index])[:2] or notes.mark)


def _with_playable_variations(notes: WrittenNotes, before: State) -> WrittenNotes:
    """Return a move's notes, with each variation that the repair made illegal as a comment."""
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
