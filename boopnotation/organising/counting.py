"""Counting a source's records, for the standings and for everything else that shows a result."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import compress
from typing import NamedTuple, TypeVar

from ..files.reading import Reading, Work
from ..findings.counted import CountedRecord
from ..findings.standings import Standings
from ..formats.writer import Spool
from ..record.diagnostics import Diagnostic, Origin
from ..record.game import Game
from ..record.written import WrittenGame
from ..tournament.games import group_into_games
from ..tournament.notes import Report, TableNotes, explain_game
from ..tournament.records import Record, faulty_record, record_of
from ..tournament.standings import Tally, rank_players
from .season import Season

Value = TypeVar("Value")

# The notes that say why a record is left out, merged with another, or has no result.
_OF_SELECTION = ("sheets-disagree", "counted-once", "not-counted", "differing-copy")


class Count(NamedTuple):
    """The standings of some records, and the tally that the standings were made from."""

    standings: Standings
    tally: Tally


def count(
    season: Season,
    records: Iterable[Record],
    notes: TableNotes,
    by: str = "game",
    best_of: int | None = None,
) -> Count:
    """Count the records for the standings, each within its event if it belongs to one."""
    tally = Tally()
    if not season.events:
        return Count(rank_players(records, by, best_of, notes, tally), tally)
    from .season_table import season_table  # slow to import

    return Count(season_table(season, records, by, best_of, notes, tally), tally)


def counted_among(
    games: Iterable[tuple[Game, Origin]], season: Season | None = None
) -> dict[Origin, CountedRecord]:
    """Return each game's result in the standings, keyed by the game's place in its file.

    `season` says which event each game belongs to. Without it, no game is part of an event.
    """
    records = (record_of(game, origin) for game, origin in games)
    return count(season or Season.in_source(()), records, TableNotes()).tally.counted()


def with_count(
    season: Season,
    reading: Reading,
    work: Work[Value | None],
    jobs: int,
    takes: Callable[[Record, CountedRecord | None], object] = lambda *_: True,
    merges_unnamed: bool = False,
) -> Iterator[tuple[Value, CountedRecord | None]]:
    """Count all records for the standings, then yield `work`'s value for each selected record.

    A record is selected if `work` returns a value for it and `takes` accepts it. Each value comes
    with how its record is counted, or with None if the record is not counted. A record with a value
    gets a warning if the count leaves it out or merges it with another.
    """
    records, wanted, notes = list[Record](), list[Record](), TableNotes()
    with Spool() as values:
        for record, value in reading.map_with_origins(
            partial(_record_and_value, work), jobs, salvage=_faulty
        ):
            records.append(record)
            if isinstance(value, Diagnostic):
                reading.report(value)
            elif value is not None:
                values.add(value)
                wanted.append(record)
        tally = count(season, records, notes).tally
        counted, unnamed = tally.counted(), set(tally.unnamed)
        _warn(notes, (record for record in wanted if record not in unnamed), reading.report)
        if merges_unnamed:
            _mark_duplicates(
                [record for record in wanted if record in unnamed], counted, reading.report
            )
        are_taken = [takes(record, counted.get(record.origin)) for record in wanted]
        for value, record in compress(zip(values, wanted, strict=True), are_taken):
            yield value, counted.get(record.origin)


def _record_and_value(
    work: Work[Value], game: Game, origin: Origin
) -> tuple[Record, Value | Diagnostic]:
    return record_of(game, origin), work(game, origin)


def _faulty(written: WrittenGame, error: Diagnostic, origin: Origin) -> tuple[Record, Diagnostic]:
    return faulty_record(written, error, origin), error


def _warn(notes: TableNotes, about: Iterable[Record], report: Report) -> None:
    places = {(record.origin.file, record.origin.game) for record in about}
    for note in notes.listed:
        is_of_struck_player = note.code == "overruled" and not note.game
        if is_of_struck_player or (note.code in _OF_SELECTION and (note.file, note.game) in places):
            report(replace(note, severity="warning"))


def _mark_duplicates(
    unnamed: list[Record], counted: dict[Origin, CountedRecord], report: Report
) -> None:
    """Mark duplicates as not needed among records that do not name two players.

    The standings skip such records, and so never compare them.
    """
    notes = TableNotes()
    for game in group_into_games(unnamed):
        explain_game(game, False, notes)
        for record in set(game.records).difference(game.needed):
            counted[record.origin] = counted[record.origin]._replace(is_needed=False)
    _warn(notes, unnamed, report)
