"""The standings and event state of the served folder, computed from its games in memory."""

import os
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from ..engine.errors import BoopError, UsageError
from ..files.folders import EVENT_FILE, natural_order
from ..files.other_files import UnreadFiles, is_list_of_results
from ..files.snapshot import Slot
from ..findings.counted import CountedRecord
from ..findings.standings import Standings
from ..organising.counting import Count, count
from ..organising.folder import (
    EventFolder,
    RecordAsRead,
    entry_of,
    faulty_entry,
    read_entries,
    settings_in,
)
from ..organising.season import Season
from ..record.diagnostics import Diagnostic, Fault, Origin, RecordError
from ..record.game import Game
from ..tournament.notes import TableNotes
from ..tournament.records import Record, faulty_record, record_of
from ..tournament.standings import rank_players
from .folder import ServedFolder


@dataclass(frozen=True)
class _OtherFiles:
    """The results read from a folder's files other than `.boop`, and the files left unread."""

    stamps: dict[str, object]  # of the files, when they were read
    entries: list[RecordAsRead]
    notes: list[Diagnostic]
    unread: UnreadFiles


class LiveCount:
    """The standings and results of a served folder, recomputed only when they may have changed."""

    def __init__(self, folder: ServedFolder) -> None:
        self._folder = folder
        self._event: EventFolder | Diagnostic | None = None
        self._event_as_of = -1  # the folder's `table_changes` when `_event` was computed
        self._others: _OtherFiles | None = None
        self._records: dict[tuple[Origin, str], Record] = {}  # by place and revision
        self._in_season = lru_cache(1)(self._in_season_now)

    def event(self) -> EventFolder | Diagnostic | None:
        """Return the folder's event, or None if the folder is not an event.

        If `event.toml` is invalid or has been deleted, return a diagnostic that says so.
        """
        if not self._folder.is_event:
            return None
        if self._event_as_of != (changes := self._folder.table_changes):
            self._event, self._event_as_of = self._event_now(), changes
        return self._event

    def table(self) -> Standings:
        if isinstance(event := self.event(), EventFolder):
            return event.public_state().table
        if event:
            return Standings((), [event])
        if self._has_events():
            return self._season("match").standings
        entries, notes = self._entries(is_event=False)
        return rank_players((record for record, _ in entries), "match", None, notes)

    def counted(self, slots: Collection[Slot]) -> list[CountedRecord | None]:
        """Return how each of these valid games counts in the standings, or None if it does not."""
        if isinstance(event := self.event(), EventFolder):
            counted, root = event.state.counted, ""
        elif self._has_events() and not event:
            counted, root = (
                self._in_season(self._folder.table_changes),
                f"{self._folder.path}{os.sep}",
            )
        else:
            counted, root = self._among_their_players(slots), ""
        by_place = {(Path(origin.file), origin.game): one for origin, one in counted.items()}
        return [by_place.get((Path(root + slot.origin.file), slot.origin.game)) for slot in slots]

    def _in_season_now(self, _changes: int) -> dict[Origin, CountedRecord]:
        try:
            return self._season("game").tally.counted()
        except (BoopError, OSError):  # the standings say what is wrong
            return {}

    def _among_their_players(self, slots: Collection[Slot]) -> dict[Origin, CountedRecord]:
        """Count only the records with the same pairs of players as these games.

        No other record can change these games' results.
        """
        pairs = {slot.outline.players for slot in slots}
        known, self._records = self._records, {}
        for slot, game in self._folder.games():
            if slot.outline.players in pairs:
                key = slot.origin, slot.revision
                self._records[key] = known.get(key) or record_of(game, slot.origin)
        return count(Season.in_source(()), self._records.values(), TableNotes()).tally.counted()

    def _has_events(self) -> bool:
        return any(name.endswith(f"/{EVENT_FILE}") for name in self._folder.others)

    def _season(self, by: str) -> Count:
        season, notes = Season.in_source(self._folder.path), TableNotes()
        reading = season.reading({"on_diagnostic": notes.report})
        return count(season, reading.map_with_origins(record_of, salvage=faulty_record), notes, by)

    def _event_now(self) -> EventFolder | Diagnostic | None:
        try:
            settings = settings_in(self._folder.path)
        except RecordError as error:
            return replace(error.diagnostic, file=EVENT_FILE)
        except UsageError as error:
            return Fault("bad-event", str(error)).diagnostic(EVENT_FILE)
        except OSError:  # event.toml is being replaced, and the next scan will see it
            return None
        return EventFolder.of(
            self._folder.path,
            settings,
            *self._entries(is_event=True),
            self._folder.ledger,
            self._folder.path,
            self._folder.losses,
        )

    def _entries(self, is_event: bool) -> tuple[list[RecordAsRead], TableNotes]:
        others, notes = self._others_now(is_event), TableNotes()
        entries, exported, problems = [], set[str](), [*self._folder.unreadable, *others.notes]
        for file in sorted(self._folder.files(), key=lambda one: natural_order(one.snapshot.name)):
            problems += file.snapshot.problems
            for slot in file.snapshot.slots:
                if isinstance(game := slot.content, Game):
                    entries.append(entry_of(game, slot.origin))
                    exported.update(others.unread.copies_of(game))
                else:
                    entries.append(faulty_entry(slot.entry.written(), game, slot.origin))
        for warning in others.unread.warnings(exported):
            name = Path(warning.file or "").relative_to(self._folder.path).as_posix()
            problems.append(replace(warning, file=name))
        for problem in problems:
            notes.note(problem)
        return entries + others.entries, notes

    def _others_now(self, is_event: bool) -> _OtherFiles:
        stamps = self._folder.others
        if not self._others or self._others.stamps != stamps:
            paths = [self._folder.path / name for name in sorted(stamps) if name != EVENT_FILE]
            lists = [path for path in paths if is_event and is_list_of_results(path)]
            notes = TableNotes()
            entries = read_entries(lists, {}, notes)
            unread = UnreadFiles(path for path in paths if path not in lists)
            self._others = _OtherFiles(stamps, entries, notes.listed, unread)
        return self._others
