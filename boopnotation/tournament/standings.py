"""The tournament table: points, then Buchholz, Sonneborn-Berger and wins."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from ..engine.errors import UsageError
from ..findings.standings import Encounter, Standing, Standings
from .games import games_played
from .matches import Match, matches_of, warn_of_double_bookings
from .names import warn_of_close_names
from .notes import TableNotes
from .records import Points, Record


class Merit(NamedTuple):
    """What ranks a player, the weightiest first."""

    playoff: int
    points: float
    buchholz: float
    sonneborn_berger: float
    wins: int

    @classmethod
    def of(cls, met: list[Encounter], faced: list[tuple[float, float]]) -> Self:
        """`faced` has each opponent's score, and the points made against them."""
        return cls(
            playoff=0,
            points=sum(one.points for one in met),
            buchholz=sum(score for score, _ in faced),
            sonneborn_berger=sum(score * points for score, points in faced),
            wins=sum(one.points == 1 for one in met),
        )


class Counted(NamedTuple):
    """A game or a match, with the record that decides it."""

    points: Points
    record: Record
    date: str


@dataclass
class Tally:
    """What has been counted so far, by the keys of players' names."""

    names: dict[str, str] = field(default_factory=dict)
    results: list[Counted] = field(default_factory=list)
    unfinished: Counter[str] = field(default_factory=Counter)
    records: list[Record] = field(default_factory=list)  # that show how names are spelt
    played: list[Record] = field(default_factory=list)  # of each counted game that has moves
    events: list[Path] = field(default_factory=list)


def rank_players(
    records: Iterable[Record],
    by: str,
    best_of: int | None,
    notes: TableNotes,
    tally: Tally | None = None,
) -> Standings:
    """Of records outside any event, added to a `tally` of what events have counted."""
    if by not in ("match", "game"):
        raise UsageError(f"Standings go by match or by game, not by {by!r}.")
    if best_of is not None and (type(best_of) is not int or best_of < 1):
        raise UsageError(f"A match is the best of one game or more, not of {best_of!r}.")
    tally = tally or Tally()
    named = list(_with_players(records, notes))
    games = games_played(named)
    for record in named:
        for player, name in zip(record.players, record.names, strict=True):
            if not record.flaw:
                tally.names.setdefault(player, name)
    matches = matches_of(games, best_of, notes)
    for match in (Match(own, best_of, notes) for own in matches):
        tally.results += _counted(match, by, notes)
        for game in match.games:
            tally.played += with_moves(
                game.records, match.results if match.score else [game.points]
            )
    tally.unfinished.update(
        one for game in games if game.is_unfinished for one in game.first.players
    )
    warn_of_double_bookings(matches, notes)
    tally.records += named
    warn_of_close_names(tally.records, notes.report)
    return Standings(_rows(tally), notes.listed)


def with_moves(records: Iterable[Record], results: Sequence[Points | None]) -> list[Record]:
    """The first of a game's records that can be replayed, unless its result was overruled."""
    return [one for one in records if one.squares and one.points and one.points in results][:1]


def _rows(tally: Tally) -> list[Standing]:
    names = tally.names
    met: dict[str, list[Encounter]] = {names[player]: [] for player in sorted(names)}
    for points, _, _ in tally.results:
        for player, scored in points.items():
            opponent = next((names[one] for one in points if one != player), None)
            met[names[player]].append(Encounter(opponent, scored))
    unfinished = {name: tally.unfinished[player] for player, name in names.items()}
    return table_of(_merits(met), met, unfinished)


def _with_players(records: Iterable[Record], notes: TableNotes) -> Iterator[Record]:
    for record in records:
        if record.has_players:
            yield record
        elif record.flaw:
            notes.report_flaw(record.flaw, "Not counted:")
        else:
            message = "This game does not name two different players, so it is not counted."
            notes.report(record.finding("not-counted", message, "give it an Orange and a Gray tag"))


def _counted(match: Match, by: str, notes: TableNotes) -> list[Counted]:
    for game in match.games:
        if game.is_unfinished:
            notes.note(game.first.finding("unfinished", "Not counted: this game has no result."))
    if by == "game":
        sources = [match.score] * len(match.results) if match.score else match.games
        results = zip(match.results, sources, strict=True)
        return [Counted(points, one.deciding[0], one.date) for points, one in results if points]
    if match.points:
        return [Counted(match.points, match.games[0].first, match.games[0].date)]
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
        name: Merit.of(own, [(points[one.opponent], one.points) for one in own if one.opponent])
        for name, own in met.items()
    }


def table_of(
    merits: dict[str, Merit], met: dict[str, list[Encounter]], unfinished: Mapping[str, int]
) -> list[Standing]:
    """Players who are level share a rank, and stay in the order of `merits`."""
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
