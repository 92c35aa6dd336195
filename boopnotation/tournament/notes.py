"""The notes below the standings, which say why a record is not counted as it was written."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..record.diagnostics import CODES, Diagnostic
from ..record.same_game import ENOUGH_MOVES
from .games import MergedGame, same_day
from .records import Record

Report = Callable[[Diagnostic], object]

NUMBER_THEM = "if they are two games, give each a Game tag of its own"


class TableNotes:
    """A collector of the notes that are listed below the standings.

    `note` lists a diagnostic if its code concerns the standings. `report` does the same, and also
    passes any diagnostic at once to the caller's handler.
    """

    def __init__(self, report: Report = lambda _: None) -> None:
        self._report = report
        self.listed: list[Diagnostic] = []

    def report(self, diagnostic: Diagnostic) -> None:
        self.note(diagnostic)
        self._report(diagnostic)

    def note(self, diagnostic: Diagnostic) -> None:
        if CODES[diagnostic.code].concerns_table:
            self.listed.append(diagnostic)

    def take_over(self, listed: Iterable[Diagnostic], reported: Iterable[Diagnostic]) -> None:
        """Add the notes that another table listed, and report the diagnostics that it reported."""
        self.listed += listed
        for diagnostic in reported:
            self._report(diagnostic)

    def report_flaw(self, flaw: Diagnostic, consequence: str) -> None:
        self.note(replace(flaw, message=f"{consequence} {flaw.message}"))
        self._report(flaw)


def explain_game(game: MergedGame, is_one_of_several: bool, notes: TableNotes) -> None:
    """Add a note for each of a game's records that is faulty, overruled, disputed or merged.

    `is_one_of_several` says that these players play more than one game in the round.
    """
    deciding = game.deciding
    ruling = deciding[0] if game.points and deciding[0].is_ruling else None
    for record in game.records:
        if ruling and (record.flaw or record.points not in (None, ruling.points)):
            notes.note(record.finding("overruled", f"This record is overruled by {ruling}."))
        elif record.flaw:
            other = f"This record is faulty, and {deciding[0]} counts." if game.points else None
            notes.report_flaw(record.flaw, other or "Not counted:")
        elif record in deciding and record.points != deciding[0].points:
            message = (
                f"This record and {deciding[0]} disagree on the result, so neither is counted."
            )
            hint = f"compare them with `boop diff`, or add an adjudication; {NUMBER_THEM}"
            notes.report(record.finding("sheets-disagree", message, hint))
            continue
        if record is not game.first and not record.flaw and not game.is_disputed:
            _explain_merge(game, record, ruling, is_one_of_several, notes)


def _explain_merge(
    game: MergedGame,
    record: Record,
    ruling: Record | None,
    is_one_of_several: bool,
    notes: TableNotes,
) -> None:
    first = game.first
    earlier = game.records[: game.records.index(record)]
    twins = [one for one in earlier if one.fingerprint == record.fingerprint and not one.flaw]
    beside = next((one for one in twins if one.origin.source == record.origin.source), None)
    has_moves = bool(first.squares and record.squares)
    if has_moves and not twins and not ruling and not first.flaw:
        message = f"This sheet and {first} disagree on the moves, and count as one game."
        hint = f"compare them with `boop diff`; {NUMBER_THEM}"
        notes.report(record.finding("sheets-disagree", message, hint, "warning"))
        return
    if not (record.squares or record.points):
        return  # it is only the pairing, and the game has been played since
    if beside and beside.points == record.points and beside.is_ruling == record.is_ruling:
        reason, first = "they are equal, and stand in one file", beside
    elif has_moves and min(len(first.squares), len(record.squares)) >= ENOUGH_MOVES:
        return
    elif not (first.round and record.round):
        reason = "a Round is missing that could tell them apart"
    elif len(game.events) > 1:
        reason = "they differ only in their Event"
    elif not same_day(first.date, record.date):
        reason = "they differ only in their Date"
    elif record.is_ruling and first.is_bare and record.is_bare:
        return
    elif is_one_of_several and not ((first.game and record.game) or record.is_match):
        reason = "a Game number is missing that could tell them apart"
    else:
        return
    message = f"This record and {first} count as one game: {reason}."
    notes.report(record.finding("counted-once", message, NUMBER_THEM))
