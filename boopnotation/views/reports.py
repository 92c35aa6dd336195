"""What `analyze`, `diff` and `repair` report, as text and as JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import click

from ..findings.analysis import Analysis
from ..findings.comparisons import Diff, Edit, GameDiff, MoveDifference, Repair
from ..record.words import describe_evaluation
from . import comparisons as words
from .plain_text import harmless
from .terminal import bed_lines, position_lines, side_by_side

_MOST_LISTED = 20  # games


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
    for game in words.worth_telling(report):
        yield ""
        yield from _describe(game)
    if len(report.games) > 1:
        yield f"\n{words.tally(report)}"


def _describe(game: GameDiff) -> Iterator[str]:
    if game.a is None or game.b is None:
        yield words.headline(game)
        return
    yield click.style(words.headline(game), bold=True)
    yield from words.introduction(game)
    if game.position_a and game.position_b:
        a, b = words.captions(game)
        left, right = [a, *bed_lines(game.position_a)], [b, *bed_lines(game.position_b)]
        yield from ("", *side_by_side(left, right, gap=6), "")
    yield from map(harmless, words.differences(game))
    if game.moves and (game.error_a or game.error_b):
        yield "To find out which is right, try `boop repair A --with B`."


def repair_json(report: Repair) -> dict[str, object]:
    candidates = [
        {
            "moves": [str(ply.move) for ply in candidate.game.plies],
            "rules": candidate.game.rules,
            "likelihood": share / 1000,
            "edits": list(map(_edit_json, candidate.edits)),
            "other_edits": list(map(_edit_json, candidate.other_edits)),
        }
        for candidate, share in zip(report.candidates, words.shares(report, 1000), strict=True)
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


def repairs_text(
    reports: Sequence[Repair], sheets: words.SheetNames | None, choose: int | None
) -> Iterator[str]:
    """Yield the lines of `boop repair`. Among many games, the valid ones are only counted."""
    are_many = len(reports) > _MOST_LISTED
    for report in reports:
        lines = list(_repair_text(report, sheets, choose))
        if not (are_many and report.status == "valid" and len(lines) == 1):
            yield from lines
    if are_many:
        counts = Counter(report.status for report in reports).most_common()
        yield f"{len(reports):,} games: {', '.join(f'{n:,} {status}' for status, n in counts)}."


def _repair_text(
    report: Repair, sheets: words.SheetNames | None, choose: int | None
) -> Iterator[str]:
    if report.error:
        yield harmless(str(report.error))
    yield click.style(words.verdict(report), bold=True)
    shares = zip(report.candidates, words.shares(report), strict=True)
    for number, (candidate, percent) in enumerate(shares, 1):
        share = f"{percent:3}% " if report.status == "ambiguous" else ""
        lines = words.edits(candidate, sheets if report.used_other else None)
        edits = f"\n{' ' * (6 + len(share))}".join(lines)
        chosen = "  <- chosen" if number == choose else ""
        yield f"  {number:2}. {share}{harmless(edits)}{chosen}"
    yield from map(harmless, words.caveats(report, sheets))
