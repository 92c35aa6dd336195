"""Ranking players by points, with ties broken by Buchholz, Sonneborn-Berger and wins."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from ..engine.errors import UsageError
from ..findings.counted import CountedRecord, CountedResult
from ..findings.standings import Encounter, Standing, Standings
from ..record.diagnostics import Origin
from .counted import counted_alone, counted_records, results_by_game
from .games import group_into_games
from .matches import Match, matches_of, warn_of_double_bookings
from .names import warn_of_close_names
from .notes import TableNotes
from .records import Record


class Faced(NamedTuple):
    """An opponent's total score, and the points that a player made against that opponent."""

    opponent_score: float
    points: float


class Merit(NamedTuple):
    """The figures that rank a player, the most important first."""

    playoff: int
    points: float
    buchholz: float
    sonneborn_berger: float
    wins: int

    @classmethod
    def of(cls, met: list[Encounter], faced: list[Faced]) -> Self:
        """Return the figures that rank a player, from the player's results and opponents."""
        return cls(
            playoff=0,
            points=sum(one.points for one in met),
            buchholz=sum(one.opponent_score for one in faced),
            sonneborn_berger=sum(one.opponent_score * one.points for one in faced),
            wins=sum(one.points == 1 for one in met),
        )


@dataclass
class Tally:
    """The results and records counted so far for the standings, with players under name keys."""

    names: dict[str, str] = field(default_factory=dict)
    results: list[CountedResult] = field(default_factory=list)
    unfinished: Counter[str] = field(default_factory=Counter)
    records: list[Record] = field(default_factory=list)  # kept for how they spell names
    events: list[Path] = field(default_factory=list)
    in_events: dict[Origin, CountedRecord] = field(default_factory=dict)
    matches: list[Match] = field(default_factory=list)  # only those outside any event
    unnamed: list[Record] = field(default_factory=list)  # valid, but not naming two players

    def counted(self) -> dict[Origin, CountedRecord]:
        """Return how each record is counted, keyed by the record's origin.

        A record that does not name two players keeps its own result.
        """
        loose = (record for match in self.matches for record in counted_records(match))
        counted = self.in_events | {record.origin: record for record in loose}
        return counted | {record.origin: counted_alone(record) for record in self.unnamed}


def rank_players(
    records: Iterable[Record],
    by: str,
    best_of: int | None,
    notes: TableNotes,
    tally: Tally | None = None,
) -> Standings:
    """Count records that belong to no event, add them to the events' `tally`, and rank everyone."""
    if by not in ("match", "game"):
        raise UsageError(f"Standings go by match or by game, not by {by!r}.")
    if best_of is not None and (type(best_of) is not int or best_of < 1):
        raise UsageError(f"A match is the best of one game or more, not of {best_of!r}.")
    tally = tally or Tally()
    named = list(_with_players(records, tally, notes))
    games = group_into_games(named)
    for record in named:
        for player, name in zip(record.players, record.names, strict=True):
            if not record.flaw:
                tally.names.setdefault(player, name)
    matches = matches_of(games, best_of, notes)
    for match in (Match(own, best_of, notes) for own in matches):
        tally.results += _results(match, by, notes)
        tally.matches.append(match)
    tally.unfinished.update(
        one for game in games if game.is_unfinished for one in game.first.players
    )
    warn_of_double_bookings(matches, notes)
    tally.records += named
    warn_of_close_names(tally.records, notes.report)
    return Standings(_rows(tally), notes.listed)


def _rows(tally: Tally) -> list[Standing]:
    names = tally.names
    met: dict[str, list[Encounter]] = {names[player]: [] for player in sorted(names)}
    for result in tally.results:
        for player, scored in result.points:
            opponent = next((names[one] for one, _ in result.points if one != player), None)
            met[names[player]].append(Encounter(opponent, scored))
    unfinished = {name: tally.unfinished[player] for player, name in names.items()}
    return table_of(_merits(met), met, unfinished)


def _with_players(records: Iterable[Record], tally: Tally, notes: TableNotes) -> Iterator[Record]:
    for record in records:
        if record.has_players and not record.has_placeholder:
            yield record
        elif record.flaw:
            notes.report_flaw(record.flaw, "Not counted:")
        else:
            tally.unnamed.append(record)
            message = "This game does not name two different players, so it is not counted."
            notes.report(record.finding("not-counted", message, "give it an Orange and a Gray tag"))


def _results(match: Match, by: str, notes: TableNotes) -> list[CountedResult]:
    for game in match.games:
        if game.is_unfinished:
            notes.note(game.first.finding("unfinished", "Not counted: this game has no result."))
    if by == "game":
        return list(results_by_game(match))
    if match.points:
        first = match.games[0]
        return [CountedResult(tuple(match.points.items()), first.first.origin)]
    for game in match.games if any(match.results) else ():
        if game.points:
            message = "Not counted yet: its match is not decided."
            if len(match.games) == 1 and game.first.is_bare and not game.is_match:
                message += " If this is the whole match, give its score, such as 2-0."
            notes.note(game.first.finding("unfinished", message))
    return []


def _merits(met: dict[str, list[Encounter]]) -> dict[str, Merit]:
    points = {name: sum(one.points for one in own) for name, own in met.items()}
    return {
        name: Merit.of(
            own, [Faced(points[one.opponent], one.points) for one in own if one.opponent]
        )
        for name, own in met.items()
    }


def table_of(
    merits: dict[str, Merit], met: dict[str, list[Encounter]], unfinished: Mapping[str, int]
) -> list[Standing]:
    """Return the rows of the standings. Tied players share a rank, in the order of `merits`."""
    ranks: dict[Merit, int] = {}
    table = []
    for place, name in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        merit, scores = merits[name], Counter(one.points for one in met[name])
        table.append(
            Standing(
                rank=ranks.setdefault(merit, place),
                name=name,
                points=float(merit.points),
                games=len(met[name]),
                wins=scores[1],
                draws=scores[0.5],
                losses=scores[0],
                buchholz=float(merit.buchholz),
                sonneborn_berger=float(merit.sonneborn_berger),
                unfinished=unfinished[name],
                encounters=tuple(met[name]),
            )
        )
    return table
