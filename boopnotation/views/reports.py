"""What `analyze`, `diff` and `repair` report, as text and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict

import click

from ..engine.symmetry import Symmetry
from ..findings.analysis import Analysis
from ..findings.comparisons import Candidate, Diff, Edit, GameDiff, MoveDifference, Repair
from ..record.game import numbering_in
from ..record.words import counted, describe_evaluation
from .plain_text import harmless
from .terminal import bed_lines, position_lines, side_by_side

_SHOWN = 20
_VERDICTS = {
    "valid": "valid.",
    "repaired": "repaired. One game stands clearly alone:",
    "ambiguous": "ambiguous. Ask the players which of these they played:",
    "unrepaired": "unrepaired. No few slips in the moves explain it.",
}


def analysis_text(analysis: Analysis) -> list[str]:
    text = [*position_lines(analysis.position), ""]
    if not analysis.lines:
        return [*text, "The game is over. To look at an earlier position, give --ply N."]
    text.append(f"Depth {analysis.depth}, {analysis.nodes:,} positions. A plus favours Orange.")
    for line in analysis.lines:
        worth = describe_evaluation(line.evaluation)
        if line.evaluation.score is not None:
            worth += f" (Orange {min(max(line.chance, 0.01), 0.99):.0%})"
        text.append(f"{worth:20} {' '.join(map(str, line.moves))}")
    return text


def diff_json(report: Diff) -> dict[str, object]:
    return {"same": report.same, "games": list(map(_game_json, report.games))}


def _game_json(game: GameDiff) -> dict[str, object]:
    return {
        "a": game.a,
        "b": game.b,
        "same": game.same,
        "legal_a": None if game.a is None else not game.error_a,
        "legal_b": None if game.b is None else not game.error_b,
        "transform": game.transform,
        "first_difference": game.first_difference,
        "rejoins": game.rejoins,
        "moves": list(map(_move_json, game.moves)),
        "tags": list(map(asdict, game.tags)),
        "notes": list(map(_move_json, game.notes)),
    }


def _move_json(move: MoveDifference) -> dict[str, object]:
    return {key: getattr(move, key) for key in ("kind", "ply_a", "ply_b", "a", "b")}


def diff_text(report: Diff, a: str, b: str) -> Iterator[str]:
    yield harmless(f"A: {a}\nB: {b}")
    for game in report.games:
        is_plain = game.same and not (game.tags or game.error_a or game.error_b)
        if len(report.games) == 1 or not is_plain:
            yield ""
            yield from _describe(game)
    if len(report.games) > 1:
        same = sum(game.same for game in report.games)
        alone = sum(None in (game.a, game.b) for game in report.games)
        differ = len(report.games) - same - alone
        yield f"\n{counted(same, 'game')} the same, {differ:,} different, {alone:,} unpartnered."


def _describe(game: GameDiff) -> Iterator[str]:
    if game.a is None or game.b is None:
        yield f"Game {game.a or game.b} of {'A' if game.a else 'B'} has no partner."
        return
    verdict = "are the same game" if game.same else "differ"
    yield click.style(f"Game {game.a} of A and game {game.b} of B {verdict}.", bold=True)
    if game.transform is not Symmetry.IDENTITY:
        yield f"B was kept from another side, and is shown after {game.transform}."
    if game.position_a and game.position_b:
        first = game.moves[0]
        place = _place(first).rstrip(":")
        yield f"The first difference is at {place} (ply {game.first_difference}):\n"
        left = [f"A: {first.a or 'no such move'}", *bed_lines(game.position_a)]
        right = [f"B: {first.b or 'no such move'}", *bed_lines(game.position_b)]
        yield from (*side_by_side(left, right, gap=6), "")
        yield from _listed(game.moves, "")
        if game.rejoins:
            yield f"The games come back to the same position after move {game.rejoins_at} of A."
        else:
            yield "The games do not come back to the same position."
    for tag in game.tags:
        yield harmless(f"  {tag.name}: A has {tag.a or 'none'}, B has {tag.b or 'none'}")
    yield from _listed(game.notes, "notes at ")
    for name, error in (("A", game.error_a), ("B", game.error_b)):
        if error:
            yield harmless(f"{name} is not legal: {error}")
    if game.moves and (game.error_a or game.error_b):
        yield "To find out which is right, try `boop repair A --with B`."


def _place(difference: MoveDifference) -> str:
    if difference.move_a:
        return f"move {difference.move_a}"
    return f"move {difference.move_b} of B:" if difference.move_b else "the start:"


def _listed(differences: tuple[MoveDifference, ...], subject: str) -> Iterator[str]:
    for one in differences[:_SHOWN]:
        yield harmless(
            f"  {subject}{_place(one)} A has {one.a or 'nothing'}, B has {one.b or 'nothing'}"
        )
    if len(differences) > _SHOWN:
        yield f"  and {len(differences) - _SHOWN:,} more, which --json lists"


def repair_json(report: Repair) -> dict[str, object]:
    candidates = [
        {
            "moves": [str(ply.move) for ply in candidate.game.plies],
            "rules": candidate.game.rules,
            "likelihood": round(candidate.likelihood, 3),
            "edits": list(map(_edit_json, candidate.edits)),
        }
        for candidate in report.candidates
    ]
    return {
        "game": report.game,
        "status": report.status,
        "error": report.error and report.error.code,
        "out_of_budget": report.out_of_budget,
        "candidates": candidates,
    }


def _edit_json(edit: Edit) -> dict[str, object]:
    change = {"from": edit.written, "to": edit.played}
    return {"kind": edit.kind, "ply": edit.ply, **change, "reason": edit.reason}


def repair_text(report: Repair, other: str | None, choose: int | None) -> Iterator[str]:
    if report.error:
        yield harmless(str(report.error))
    yield click.style(f"Game {report.game}: {_VERDICTS[report.status]}", bold=True)
    for number, candidate in enumerate(report.candidates, 1):
        share = ""
        if report.status == "ambiguous":
            share = f"{min(max(candidate.likelihood, 0.01), 0.99):4.0%} "
        edits = f"\n{' ' * (6 + len(share))}".join(_edits(candidate))
        chosen = "  <- written" if number == choose else ""
        yield f"  {number:2}. {share}{harmless(edits)}{chosen}"
    if other and not report.used_other:
        yield harmless(f"No game in {other} matches this one, so it gave no evidence.")
    if report.error and report.error.code == "result-mismatch":
        yield "It may be the result that is wrong, which only the players can say."
    if report.out_of_budget:
        yield "The search ran out of budget, so there may be other candidates."


def _edits(candidate: Candidate) -> list[str]:
    numbering = numbering_in(candidate.game)
    return [
        f"move {numbering.label(edit.ply - 1)} {edit}" if edit.ply else str(edit)
        for edit in candidate.edits
    ] or ["the record as it stands"]
