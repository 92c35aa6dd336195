from collections.abc import Iterator

import click

from ..api.comparing import repair
from ..api.sources import OneSource
from ..compare.repair import Candidate, Repair
from ..record.game import numbering_in
from ..views.terminal import harmless
from . import options
from .console import Console

_VERDICTS = {
    "valid": "valid.",
    "repaired": "repaired. One game stands clearly alone:",
    "ambiguous": "ambiguous. Ask the players which of these they played:",
    "unrepaired": "unrepaired. No few slips in the moves explain it.",
}


@click.command("repair")
@options.files()
@click.option("--with", "other", metavar="OTHER", help="The opponent's sheet, as evidence.")
@click.option("--choose", type=int, metavar="N", help="With -o, write candidate N of one game.")
@options.as_json
@options.reads_games
def command(
    console: Console, files: list[OneSource], other: str | None, choose: int | None, as_json: bool
) -> int:
    """Find the slips in a faulty record. With -o, write the games with each edit noted.

    \b
    Example:
      boop repair ana.boop --with bo.boop -o settled.boop
    """
    out, console.out = console.out, None
    if choose is not None and not out:
        raise click.UsageError("--choose needs -o, to say where the game goes.")
    evidence = None if other is None else options.source_of(other)
    repairs = repair(files, evidence, out, choose=choose, **console.options)
    if as_json:
        console.report_json({"games": list(map(_as_json, repairs))})
    else:
        console.report(f"{line}\n" for one in repairs for line in _as_text(one, other, choose))
        if not out and any(one.candidates for one in repairs):
            console.report(["\nTo save: add -o OUT, and for an ambiguous game --choose N.\n"])
        elif not choose and any(one.status == "ambiguous" for one in repairs):
            console.report(
                ["\nAmbiguous games were written as they were; --choose N settles one.\n"]
            )
    return not choose and any(one.status not in ("valid", "repaired") for one in repairs)


def _as_json(report: Repair) -> dict[str, object]:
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


def _as_text(report: Repair, other: str | None, choose: int | None) -> Iterator[str]:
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
