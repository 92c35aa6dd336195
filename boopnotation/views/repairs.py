"""Repairs as text and as JSON."""

from collections.abc import Iterator

import click

from ..findings.repairs import Candidate, Repair
from ..record.game import numbering_in
from .terminal import harmless

_VERDICTS = {
    "valid": "valid.",
    "repaired": "repaired. One game stands clearly alone:",
    "ambiguous": "ambiguous. Ask the players which of these they played:",
    "unrepaired": "unrepaired. No few slips in the moves explain it.",
}


def repair_json(report: Repair) -> dict[str, object]:
    candidates = [
        {
            "moves": [str(ply.move) for ply in candidate.game.plies],
            "rules": candidate.game.rules,
            "likelihood": round(candidate.likelihood, 3),
            "edits": [
                {
                    "kind": e.kind,
                    "ply": e.ply,
                    "from": e.written,
                    "to": e.played,
                    "reason": e.reason,
                }
                for e in candidate.edits
            ],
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


def repair_text(report: Repair, other: str | None, choose: int | None) -> Iterator[str]:
    if report.error:
        yield harmless(str(report.error))
    yield click.style(f"Game {report.game}: {_VERDICTS[report.status]}", bold=True)
    for number, candidate in enumerate(report.candidates, 1):
        share = (
            f"{min(max(candidate.likelihood, 0.01), 0.99):4.0%} "
            if report.status == "ambiguous"
            else ""
        )
        edits = f"\n{' ' * (6 + len(share))}".join(_edits(candidate))
        yield f"  {number:2}. {share}{harmless(edits)}{'  <- written' * (number == choose)}"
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
