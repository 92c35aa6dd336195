"""Selecting records by their players, winner and date, as the standings count them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..engine.terms import Color
from ..files.folders import events_around
from ..findings.counted import CountedRecord
from ..record.dates import iso_date, possible_dates
from ..record.game import Game, player_names
from ..record.typography import name_key
from ..tournament.counted import ambiguous_date_error
from ..tournament.records import Record
from .folder import settings_in
from .season import Season


class EventLookup:
    """A cached lookup of the players' names and the date of the event that a file belongs to."""

    def __init__(self, season: Season) -> None:
        self._season = replace(season, parts=[])  # open files among them cannot be pickled
        self._names: dict[str, dict[str, str]] = {}
        self._dates: dict[str, str] = {}

    def color_of(self, player: str, names: Sequence[str], file: str) -> Color | None:
        """Return the player's color among a record's names. In an event, former names count too."""
        if file not in self._names:
            event = self._season.event_of(file)
            self._names[file] = settings_in(event).names if event else {}
        present = self._names[file]
        wanted, *seated = (name_key(present.get(name_key(one), one)) for one in (player, *names))
        return next(
            (color for color, one in zip(Color, seated, strict=False) if one == wanted), None
        )

    def date_of(self, file: str) -> str:
        """Return the date of the event whose folder holds a file, or "" if there is none.

        The event is found even if the source names only the file.
        """
        if file not in self._dates:
            events = events_around(Path(file)) if Path(file).is_file() else []
            self._dates[file] = settings_in(events[0]).date if events else ""
        return self._dates[file]


@dataclass(frozen=True)
class Selection:
    """The conditions that a record must all meet to be selected. An empty condition is ignored."""

    players: tuple[str, ...]
    winner: str | None
    since: str
    until: str
    unique: bool

    @property
    def needs_count(self) -> bool:
        return self.winner is not None or bool(self.since or self.until or self.unique)

    def has_players(self, events: EventLookup, game: Game, file: str) -> bool:
        wanted = self.players if self.winner is None else (*self.players, self.winner)
        return all(events.color_of(player, player_names(game), file) for player in wanted)

    def takes(self, events: EventLookup, record: Record, counted: CountedRecord | None) -> bool:
        """Return whether a record meets the conditions on its winner, date and uniqueness.

        Raise a `RecordError` if the answer depends on an ambiguous date.
        """
        file, winner = record.origin.file, counted.winner if counted else None
        if self.unique and not (counted and counted.is_needed):
            return False
        if self.winner is not None and not (
            winner and events.color_of(self.winner, [winner], file)
        ):
            return False
        if not (self.since or self.until):
            return True
        date = counted.date if counted else record.when
        date = date if iso_date(date) else events.date_of(file) or date
        answers = set(map(self._is_in_time, possible_dates(date)))
        if len(answers) > 1:
            raise ambiguous_date_error(date, record.origin, "which games are found")
        return True in answers

    def _is_in_time(self, date: str) -> bool:
        """Return whether a date, or any day of a bare month or year, is in the selected range."""
        return date >= self.since[: len(date)] and date[: len(self.until)] <= self.until
