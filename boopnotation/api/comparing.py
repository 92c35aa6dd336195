"""Comparing two sources, and repairing one."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

from ..analysis.plausibility import surprise
from ..compare.diff import Diff, diff_sheets
from ..compare.pairing import pair_up
from ..compare.repair import Repair, repair_sheet
from ..compare.sheet import Sheet, read_sheet
from ..engine.errors import UsageError
from ..formats.decoding import UNDECODED
from ..formats.text.parser import GameText
from ..formats.text.written_writer import write_as_written
from ..record.diagnostics import Diagnostic
from ..record.game import Game
from ..record.validation import validate
from ..record.written import WrittenGame
from .outputs import Destination, format_for, output_format, write_games
from .reading import Found, Reading, ReadOptions
from .sources import Source, files_of, is_among


def _sheets(reading: Reading) -> Iterator[tuple[Found, WrittenGame, Sheet]]:
    """A faulty game is what these commands are for, so only whole files report errors."""
    for item in reading.found():
        if isinstance(item, Diagnostic):
            reading.report(item)
        else:
            written = item.written(past_typos=True)
            yield (
                item,
                written,
                read_sheet(written, item.index, partial(item.diagnostic, written=written)),
            )


def diff(a: Source, b: Source, *, exact: bool = False, **options: Unpack[ReadOptions]) -> Diff:
    """Compare the games of two sources, legal or not, in any order and orientation."""
    readings = Reading(a, options), Reading(b, options)
    first, second = ([sheet for _, _, sheet in _sheets(reading)] for reading in readings)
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
    """Find the slips in each game, with the opponents' sheets in `other` as evidence.

    `out` gets every game: repaired where one candidate stands alone, or where `choose` gives the
    number of one, and otherwise as it was.
    """
    to = format_for(out, None) if out is not None else "boop"
    reading = Reading(source, options)
    games = list(_sheets(reading))
    partners: dict[int, Sheet | None] = {}
    if other is not None:
        others = [sheet for _, _, sheet in _sheets(Reading(other, {**options, "game": None}))]
        pairs = pair_up([sheet for _, _, sheet in games], others)
        partners = {own.number: partner for own, partner in pairs if own}
    repairs = []
    for _, written, sheet in games:
        repairs.append(repair_sheet(sheet, written, partners.get(sheet.number), surprise))
        if on_progress := options.get("on_progress"):
            on_progress(len(repairs), len(repairs) / len(games))
    if choose is not None and (len(repairs) != 1 or not 1 <= choose <= len(repairs[0].candidates)):
        raise UsageError(f"There is no candidate {choose} of one single game to choose.")
    if out is not None:
        if other is not None and is_among(out, files_of(other)):
            raise UsageError(f"{out} is the other sheet, and would be lost.")
        output = output_format(to)
        parts = []
        for (found, written, _), report in zip(games, repairs, strict=True):
            game = _outcome(written, report, choose)
            parts.append(output.render(game) if game else _as_it_was(found, written, to))
        write_games(reading, parts, output, out)
    return repairs


def _outcome(written: WrittenGame, report: Repair, choose: int | None) -> Game | None:
    if choose or report.status == "repaired":
        return report.candidates[(choose or 1) - 1].game
    return None if report.error else Game(validate(written, []))


def _as_it_was(found: Found, written: WrittenGame, to: str) -> str:
    entry = found.entry
    if to != "boop":
        raise UsageError(f"Game {found.index} stays faulty, and only a .boop file can hold it so.")
    if isinstance(entry, GameText) and not entry.fault and not UNDECODED.search(entry.source.text):
        return f"{entry.source.text}\n"
    if written.fault:
        raise UsageError(
            f"Nothing was written: game {found.index} cannot be read, and would be lost."
        )
    return write_as_written(written)
