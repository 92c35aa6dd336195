"""How a story differs from its sheet, as edits that a person can check, and the mended game."""

from dataclasses import replace

from ..engine.state import State, rules_of
from ..findings.comparisons import Edit
from ..formats.text.writer import write_line, write_notes
from ..record.diagnostics import Fault
from ..record.game import Game
from ..record.numbering import Numbering, number_value, says_second
from ..record.replay import Replay
from ..record.tags import tag_key
from ..record.validation import validate
from ..record.written import Written, WrittenGame, WrittenLine, WrittenNotes, WrittenTag
from . import slips
from .evidence import Evidence, Story
from .sheet import mark_of, plain_move, sheet_numbering


def first_misnumbered(written: WrittenGame, story: Story) -> tuple[int, str] | None:
    """The index of the first move whose number the story contradicts, and its right number.

    Numbers that agree with the sheet's own order say nothing: a scorer who skips a move just
    writes the next one in its place.
    """
    numbering, numbers = sheet_numbering(written, story.start), written.line.numbers
    stated = {index: number_value(number) for index, number in enumerate(numbers) if number}

    def fits(index: int, count: int) -> bool:
        dots_fit = numbering.is_second(count) == says_second(numbers[index])
        dots_matter = index > 0 and not numbers[index - 1]
        return stated[index] == numbering.number(count) and (dots_fit or not dots_matter)

    if all(fits(index, index) for index in stated):
        return None
    for count, (_, source, _) in enumerate(story.steps):
        if source in stated and not fits(source, count):
            return source, numbering.label(count)
    return None


def edits_of(story: Story, evidence: Evidence, written: WrittenGame) -> tuple[Edit, ...]:
    moves, rules = evidence.sheet.moves, rules_of(story.start)
    sources = sorted(step.source for step in story.steps if step.source is not None)
    places, place = iter(sources), -1
    edits = []
    for move, source, before in story.steps:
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
    if misnumbered := first_misnumbered(written, story):
        index, label = misnumbered
        numbered = (
            f"{number} {plain_move(moves[index])}"
            for number in (written.line.numbers[index], label)
        )
        edits.append(
            Edit("changed", index + 1, next(numbered), next(numbered), slips.MISNUMBERED.reason)
        )
    edits.sort(key=lambda edit: edit.ply or 0)
    if rules is not evidence.sheet.rules:
        edits.insert(0, Edit("rules", None, evidence.sheet.rules, rules, slips.OTHER_RULES.reason))
    return tuple(edits)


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
