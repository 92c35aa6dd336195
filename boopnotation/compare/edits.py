"""How a story differs from the sheet, as edits that a person can check."""

from ..engine.state import (
    rules_of,
)
from ..findings.repairs import Edit
from ..record.numbering import number_value, says_second
from ..record.written import WrittenGame
from . import slips
from .evidence import Evidence, Story
from .transcript import plain_move, sheet_numbering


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
