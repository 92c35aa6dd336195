"""What `diff` and `repair` have found, in words, for a terminal and for a page."""

from collections.abc import Iterator

from ..engine.symmetry import Symmetry
from ..findings.comparisons import Candidate, Diff, GameDiff, MoveDifference, Repair
from ..record.game import numbering_in
from ..record.words import counted

_SHOWN = 20
_VERDICTS = {
    "valid": "valid.",
    "repaired": "repaired. One game stands clearly alone:",
    "ambiguous": "ambiguous. Ask the players which of these they played:",
    "unrepaired": "unrepaired. No few slips in the moves explain it.",
}


def worth_telling(report: Diff) -> list[GameDiff]:
    """Among many games, not those that are plainly the same."""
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
    """It leads up to the two beds, if there are any."""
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


def share_of(candidate: Candidate) -> str:
    return f"{min(max(candidate.likelihood, 0.01), 0.99):.0%}"


def edits(candidate: Candidate) -> list[str]:
    numbering = numbering_in(candidate.game)
    return [
        f"move {numbering.label(edit.ply - 1)} {edit}" if edit.ply else str(edit)
        for edit in candidate.edits
    ] or ["the record as it stands"]


def caveats(report: Repair, other: str | None) -> Iterator[str]:
    if other and not report.used_other:
        yield f"No game in {other} matches this one, so it gave no evidence."
    if report.error and report.error.code == "result-mismatch":
        yield "It may be the result that is wrong, which only the players can say."
    if report.out_of_budget:
        yield "The search ran out of budget, so there may be other candidates."
