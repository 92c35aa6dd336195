"""Making the game that a story tells, with every note of the record that it repairs."""

from dataclasses import replace

from ..engine.state import (
    State,
    rules_of,
)
from ..findings.repairs import Edit
from ..formats.text.written_writer import write_line, write_notes
from ..record.diagnostics import Fault
from ..record.game import Game
from ..record.numbering import Numbering
from ..record.replay import Replay
from ..record.tags import tag_key
from ..record.validation import validate
from ..record.written import Written, WrittenGame, WrittenLine, WrittenNotes, WrittenTag
from .evidence import Story
from .transcript import mark_of, sheet_numbering


def mended_game(written: WrittenGame, story: Story, edits: tuple[Edit, ...]) -> Game:
    line = WrittenLine([str(step.move) for step in story.steps], preface=list(written.line.preface))
    homes = {source: n for n, (_, source, _) in enumerate(story.steps) if source is not None}

    def comments_at(index: int) -> list[str]:
        return line.notes.setdefault(index, WrittenNotes()).comments if index >= 0 else line.preface

    for source, index in homes.items():
        line.notes[index] = _fitted(_notes_at(written.line, source), story.steps[index].before)
    places = dict(zip(sorted(homes), sorted(homes.values()), strict=True))
    inserted = (n for n, step in enumerate(story.steps) if step.source is None)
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
        tags.append(WrittenTag("Rules", rules_of(story.start).value))
    first_number = Written(str(sheet_numbering(written, story.start).first_number))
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
