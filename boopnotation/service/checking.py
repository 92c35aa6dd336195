"""The answers to a page's requests to compare two score sheets, or to repair faulty ones."""

from pydantic import BaseModel
from typing_extensions import TypedDict

from ..analysis.surprise import surprises
from ..compare.diff import diff_sheets
from ..compare.evidence import Evidence
from ..compare.repair import repair_sheet, with_partners
from ..compare.sheet import Sheet
from ..files.reading import Reading
from ..files.sheets import sheets_in
from ..findings.comparisons import Repair
from ..record.written import WrittenGame
from ..views.comparisons import caveats, shares, worth_telling
from ..views.page_data import GameRecord, record_data
from . import sheet_words as words
from .sheet_words import Difference
from .studied_files import file_id
from .study import OnProgress, SentFile, SentFiles, sources_of

_MOST_LISTED = 50  # differing games in one reply
_MOST_REPAIRED = 10


class CompareRequest(BaseModel):
    a: SentFile
    b: SentFile


class RepairRequest(SentFiles):
    """A request to find repairs for the faulty games in some files."""

    other: SentFile | None = None  # the opponents' sheets


class CompareReply(TypedDict):
    """The differences between two files. `may_repair` says that some game's sheets disagree."""

    games: list[Difference]
    summary: str
    may_repair: bool


class Repaired(TypedDict):
    edits: list[str]
    share: str | None
    record: GameRecord


class Slips(TypedDict):
    """The possible repairs of one faulty game: game `number` in the file at index `file`.

    To replace the faulty game, a page saves a candidate as a change with this `id` and `number`.
    """

    file: int
    id: str
    number: int
    headline: str
    candidates: list[Repaired]
    caveats: list[str]


class Repairs(TypedDict):
    """The repairs found for faulty games. `left` counts the games that were not searched."""

    games: list[Slips]
    left: int


class Checker:
    def __init__(self, progress: OnProgress) -> None:
        self._progress = progress

    def compare(self, asked: CompareRequest) -> CompareReply:
        first, second = ([sheet for _, sheet in _sheets(file)] for file in (asked.a, asked.b))
        report = diff_sheets(first, second, False)
        told = worth_telling(report)
        summary = words.tally(report) if report.games[1:] else ""
        if told[_MOST_LISTED:]:
            summary += f" The first {_MOST_LISTED} are shown."
        pairs = [
            (game, first[game.a - 1] if game.a else None, second[game.b - 1] if game.b else None)
            for game in told[:_MOST_LISTED]
        ]
        return CompareReply(
            games=[words.difference(*pair) for pair in pairs],
            summary=summary,
            may_repair=any(a and b and _disagree(a, b) for _, a, b in pairs),
        )

    def repairs(self, asked: RepairRequest) -> Repairs:
        others = _evidence(asked.other) if asked.other else []
        doubtful = [
            (at, one, other)
            for at, file in enumerate(asked.files)
            for one, other in with_partners(_evidence(file), others)
            if (_disagree(one.sheet, other.sheet) if other else one.sheet.error)
        ]
        found, surprise = [], surprises()
        for at, one, other in doubtful[:_MOST_REPAIRED]:
            report = repair_sheet(one, other, surprise)
            if report.status != "valid" or report.candidates:
                found.append(_slips(report, one.sheet, at, asked.files[at]))
            self._progress(len(found) / min(len(doubtful), _MOST_REPAIRED))
        return Repairs(games=found, left=len(doubtful[_MOST_REPAIRED:]))


def _disagree(one: Sheet, other: Sheet) -> bool:
    """Return whether two sheets seem to be of the same game, but differ or have an error."""
    differ = one.error or other.error or (one.moves, one.result) != (other.moves, other.result)
    return bool(differ) and not words.are_two_games(one, other)


def _sheets(file: SentFile) -> list[tuple[WrittenGame, Sheet]]:
    reading = Reading(sources_of([(file.name, file.data)]), {})
    return [(written, sheet) for _, written, sheet in sheets_in(reading)]


def _evidence(file: SentFile) -> list[Evidence]:
    return [Evidence(sheet, written) for written, sheet in _sheets(file)]


def _slips(report: Repair, sheet: Sheet, index: int, file: SentFile) -> Slips:
    candidates = [
        Repaired(
            edits=words.slips(candidate, report.used_other),
            share=f"{share}%" if report.status == "ambiguous" else None,
            record=record_data(candidate.game),
        )
        for candidate, share in zip(report.candidates, shares(report), strict=True)
    ]
    return Slips(
        file=index,
        id=file_id(file.data),
        number=sheet.number,
        headline=words.verdict(report, sheet),
        candidates=candidates,
        caveats=list(caveats(report, None)),
    )
