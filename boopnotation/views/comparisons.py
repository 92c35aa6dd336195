"""The sentences that report what `diff` and `repair` have found, for a terminal and for a page."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..engine.symmetry import Symmetry
from ..findings.comparisons import Candidate, Diff, Edit, GameDiff, MoveDifference, Repair
from ..record.game import numbering_in
from ..record.numbering import Numbering
from ..record.words import counted

_SHOWN = 20
_VERDICTS = {
    "valid": "valid.",
    "repaired": "repaired. One game stands clearly alone:",
    "ambiguous": "ambiguous. Ask the players which of these they played:",
    "unrepaired": "unrepaired. The fault is not explained by a few slips in the moves.",
}


class SheetNames(NamedTuple):
    """What to call the sheet that is being repaired, and the opponent's."""

    own: str
    other: str


def worth_telling(report: Diff) -> list[GameDiff]:
    """Return the compared games to report.

    If there are several, a pair of legal records with the same game and tags is left out.
    """
    return [
        game
        for game in report.games
        if len(report.games) == 1 or not game.same or game.tags or game.error_a or game.error_b
    ]


def tally(report: Diff) -> str:
    same = sum(game.same for game in report.games)
    alone = sum(None in (game.a, game.b) for game in report.games)
    differ = len(report.games) - same - alone
    return f"{counted(same, 'game')} the same, {differ:,} different, {alone:,} unpartnered."


def headline(game: GameDiff) -> str:
    if game.a is None or game.b is None:
        return f"Game {game.a or game.b} of {'A' if game.a else 'B'} has no partner."
    verdict = "are the same game" if game.same else "differ"
    return f"Game {game.a} of A and game {game.b} of B {verdict}."


def introduction(game: GameDiff) -> Iterator[str]:
    """Yield the sentences that come before the two differing positions in a diff."""
    if game.transform not in (None, Symmetry.IDENTITY):
        yield f"B was kept from another side, and is shown after {game.transform}."
    if game.position_a and game.position_b:
        place = _place(game.moves[0]).rstrip(":")
        yield f"The first difference is at {place} (ply {game.first_difference}):"


def captions(game: GameDiff) -> tuple[str, str]:
    first = game.moves[0]
    return f"A: {first.a or 'no such move'}", f"B: {first.b or 'no such move'}"


def differences(game: GameDiff) -> Iterator[str]:
    if game.position_a and game.position_b:
        yield from _listed(game.moves, "")
        if game.rejoins:
            yield f"The games come back to the same position after move {game.rejoins_at} of A."
        else:
            yield "The games do not come back to the same position."
    for tag in game.tags:
        yield f"  {tag.name}: A has {tag.a or 'none'}, B has {tag.b or 'none'}"
    yield from _listed(game.notes, "notes at ")
    for name, error in (("A", game.error_a), ("B", game.error_b)):
        if error:
            yield f"{name} is not legal: {error}"


def _place(difference: MoveDifference) -> str:
    if difference.move_a:
        return f"move {difference.move_a}"
    return f"move {difference.move_b} of B:" if difference.move_b else "the start:"


def _listed(found: tuple[MoveDifference, ...], subject: str) -> Iterator[str]:
    for one in found[:_SHOWN]:
        yield f"  {subject}{_place(one)} A has {one.a or 'nothing'}, B has {one.b or 'nothing'}"
    if len(found) > _SHOWN:
        yield f"  and {len(found) - _SHOWN:,} more, which `boop diff --json` lists"


def verdict(report: Repair) -> str:
    return f"Game {report.game}: {_VERDICTS[report.status]}"


def shares(report: Repair, whole: int = 100) -> list[int]:
    """Return each candidate's likelihood as an integer of at least 1, adding up to `whole`."""
    exact = [candidate.likelihood * whole for candidate in report.candidates]
    parts = [max(int(share), 1) for share in exact]
    while parts and sum(parts) < whole:
        parts[max(range(len(parts)), key=lambda at: exact[at] - parts[at])] += 1
    while sum(parts) > whole:
        parts[max(range(len(parts)), key=lambda at: (parts[at], at))] -= 1
    return parts


def edits(candidate: Candidate, sheets: SheetNames | None) -> list[str]:
    """Return a line for each edit of a repair. With two sheets, also say which sheet was wrong."""
    numbering = numbering_in(candidate.game)
    own, others = (
        list(_numbered(found, numbering)) for found in (candidate.edits, candidate.other_edits)
    )
    if not sheets or not (own or others):
        return own or ["the record as it stands"]
    if not others:
        return [*own, f"{sheets.own} slipped, and {sheets.other} is right"]
    if not own:
        return [f"{sheets.own} is right, and {sheets.other} slipped:", *others]
    return [*own, f"{sheets.own} slipped, and {sheets.other} did too:", *others]


def _numbered(found: Iterable[Edit], numbering: Numbering) -> Iterator[str]:
    """Yield each edit with its move number. Moves inserted at one place get successive numbers."""
    inserted = Counter[int]()
    for edit in found:
        if not edit.ply:
            yield str(edit)
            continue
        is_inserted = edit.kind == "inserted"
        yield f"move {numbering.label(edit.ply - 1 + is_inserted * inserted[edit.ply])} {edit}"
        inserted[edit.ply] += is_inserted


def caveats(report: Repair, sheets: SheetNames | None) -> Iterator[str]:
    if sheets and not report.used_other:
        yield f"No game in {sheets.other} matches this one, so it gave no evidence."
    if report.error and report.error.code == "result-mismatch" and report.status != "repaired":
        yield "It may be the result that is wrong, which only the players can say."
    if report.out_of_budget:
        yield "The search ran out of budget, so there may be other candidates."
