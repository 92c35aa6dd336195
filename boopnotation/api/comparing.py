"""The library functions that compare two records and repair faulty ones."""

import os
from pathlib import Path
from typing import Unpack

from ..analysis.surprise import surprises
from ..compare.diff import diff_sheets
from ..compare.evidence import Evidence
from ..compare.repair import repair_sheet, with_partners
from ..engine.errors import UsageError
from ..files.formats import TEXT, Format
from ..files.reading import Found, Reading, ReadOptions
from ..files.sheets import sheets_in
from ..files.sources import Source, files_of, is_among
from ..files.writing import Destination, Rewriting
from ..findings.comparisons import Diff, Repair
from ..formats.decoding import UNDECODED
from ..formats.text.parser import GameText
from ..formats.text.writer import write_as_written, write_tags
from ..record.diagnostics import CODES
from ..record.game import Game
from ..record.validation import validate
from ..record.written import WrittenGame
from ..views.comparisons import SheetNames as SheetNames
from ..views.reports import diff_json as diff_json
from ..views.reports import diff_text as diff_text
from ..views.reports import repair_json as repair_json
from ..views.reports import repairs_text as repairs_text


def diff(a: Source, b: Source, *, exact: bool = False, **options: Unpack[ReadOptions]) -> Diff:
    """Compare the games of two sources, legal or not, in any order and orientation."""
    readings = Reading(a, options), Reading(b, options)
    first, second = ([sheet for _, _, sheet in sheets_in(reading)] for reading in readings)
    report = diff_sheets(first, second, exact)
    return Diff(report.same and not any(reading.errors for reading in readings), report.games)


def repair(
    source: Source,
    other: Source | None = None,
    out: Destination | None = None,
    *,
    choose: int | None = None,
    **options: Unpack[ReadOptions],
) -> list[Repair]:
    """Find the recording mistakes in each game, with the opponents' sheets in `other` as evidence.

    Every game is written to `out`, if that is given. A game is repaired if it has one clear
    candidate, or if `choose` gives a candidate's number. Otherwise a legal game is written in
    canonical form, and a faulty game as it was.
    """
    reading = Reading(source, options)
    rewriting = None if out is None else Rewriting(reading, out, None)
    games = list(sheets_in(reading))
    others = [] if other is None else sheets_in(Reading(other, {**options, "game": None}))
    pairs = with_partners(
        [Evidence(sheet, written) for _, written, sheet in games],
        [Evidence(sheet, written) for _, written, sheet in others],
    )
    repairs, surprise = [], surprises()
    for own, partner in pairs:
        repairs.append(repair_sheet(own, partner, surprise))
        if on_progress := options.get("on_progress"):
            on_progress(len(repairs), len(repairs) / len(games))
    if choose is not None and (len(repairs) != 1 or not 1 <= choose <= len(repairs[0].candidates)):
        raise UsageError(f"There is no candidate {choose} of one single game to choose.")
    if rewriting:
        if other and isinstance(out, str | os.PathLike) and is_among(Path(out), files_of(other)):
            raise UsageError(f"{out} is the other sheet, and would be lost.")
        parts = []
        for (found, written, _), report in zip(games, repairs, strict=True):
            for dropped in (fault for fault in written.warnings if CODES[fault.code].loss):
                reading.report(found.diagnostic(dropped, written))
            if choose or report.status == "repaired":
                parts.append(rewriting.writer.render(report.candidates[(choose or 1) - 1].game))
            elif report.error:
                parts.append(_as_it_was(found, written, rewriting.format))
            else:
                parts.append(rewriting.writer.render(Game(validate(written, []))))
        rewriting.write(parts)
    return repairs


def _as_it_was(found: Found, written: WrittenGame, to: Format) -> str:
    entry = found.entry
    if to is not TEXT:
        raise UsageError(f"Game {found.index} stays faulty, and only a .boop file can hold it so.")
    if isinstance(entry, GameText) and not entry.fault and not UNDECODED.search(entry.source.text):
        round = write_tags([("Round", entry.round.value.strip())] if entry.round else [])
        return f"{round}{entry.source.text}\n"
    if written.fault:
        raise UsageError(
            f"Nothing was written: game {found.index} cannot be read, and would be lost. "
            f"Correct it by hand first.\n{found.diagnostic(written.fault, written)}"
        )
    return write_as_written(written)
