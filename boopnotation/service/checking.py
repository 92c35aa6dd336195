"""Comparing two records for a page, and finding the slips in faulty ones."""

from pydantic import BaseModel
from typing_extensions import TypedDict

from ..analysis.surprise import surprises
from ..compare.diff import diff_sheets
from ..compare.evidence import Evidence
from ..compare.repair import repair_sheet, with_partners
from ..compare.sheet import Sheet
from ..files.reading import Reading
from ..files.sheets import sheets_in
from ..findings.comparisons import GameDiff, Repair
from ..record.written import WrittenGame
from ..views import comparisons as words
from ..views.page_data import GameRecord, PositionScene, position_scene, record_data
from .study import File, Files, OnProgress, sources_of

_MOST_TOLD = 50  # games that differ
_MOST_REPAIRED = 10


class Pair(BaseModel):
    a: File
    b: File


class Faulty(Files):
    other: File | None = None  # the opponents' sheets


class Difference(TypedDict):
    headline: str
    introduction: list[str]
    beds: list[tuple[str, PositionScene]]
    details: list[str]


class Compared(TypedDict):
    """The differences between two files. `may_repair` says that some game's moves differ."""

    games: list[Difference]
    summary: str
    may_repair: bool


class Repaired(TypedDict):
    edits: list[str]
    share: str | None
    record: GameRecord


class Slips(TypedDict):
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

    def compare(self, asked: Pair) -> Compared:
        first, second = ([sheet for _, sheet in _sheets([file])] for file in (asked.a, asked.b))
        report = diff_sheets(first, second, False)
        told = words.worth_telling(report)
        summary = words.tally(report) if report.games[1:] else ""
        if told[_MOST_TOLD:]:
            summary += f" The first {_MOST_TOLD} are shown."
        return Compared(
            games=list(map(_difference, told[:_MOST_TOLD])),
            summary=summary,
            may_repair=any(game.moves for game in told),
        )

    def repairs(self, asked: Faulty) -> Repairs:
        own, others = (
            [Evidence(sheet, written) for written, sheet in _sheets(files)]
            for files in (asked.files, [asked.other] if asked.other else [])
        )
        doubtful = [
            (one, other)
            for one, other in with_partners(own, others)
            if one.sheet.error or (other and _differ(one.sheet, other.sheet))
        ]
        names = words.SheetNames("record A", "record B") if asked.other else None
        found, surprise = [], surprises()
        for one, other in doubtful[:_MOST_REPAIRED]:
            report = repair_sheet(one, other, surprise)
            if report.status != "valid" or report.candidates:
                found.append(_slips(report, names))
            self._progress(len(found) / min(len(doubtful), _MOST_REPAIRED))
        return Repairs(games=found, left=len(doubtful[_MOST_REPAIRED:]))


def _differ(one: Sheet, other: Sheet) -> bool:
    return (one.moves, one.result) != (other.moves, other.result)


def _sheets(files: list[File]) -> list[tuple[WrittenGame, Sheet]]:
    reading = Reading(sources_of((file.name, file.data) for file in files), {})
    return [(written, sheet) for _, written, sheet in sheets_in(reading)]


def _difference(game: GameDiff) -> Difference:
    beds = []
    if game.position_a and game.position_b:
        scenes = map(position_scene, (game.position_a, game.position_b))
        beds = list(zip(words.captions(game), scenes, strict=True))
    return Difference(
        headline=words.headline(game),
        introduction=list(words.introduction(game)),
        beds=beds,
        details=list(words.differences(game)),
    )


def _slips(report: Repair, names: words.SheetNames | None) -> Slips:
    candidates = [
        Repaired(
            edits=words.edits(candidate, names if report.used_other else None),
            share=f"{share}%" if report.status == "ambiguous" else None,
            record=record_data(candidate.game),
        )
        for candidate, share in zip(report.candidates, words.shares(report), strict=True)
    ]
    caveats = list(words.caveats(report, names))
    return Slips(headline=words.verdict(report), candidates=candidates, caveats=caveats)
