"""The served folder's table and event, from its files as they were last seen."""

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
from ..organising.counting import count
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
from ..tournament.standings import Tally, rank_players
from .folder import ServedFolder


@dataclass(frozen=True)
class _OtherFiles:
    """The results in a folder's files that are no `.boop` records, and those that are not read."""

    entries: list[RecordAsRead]
    notes: list[Diagnostic]
    unread: UnreadFiles


class LiveCount:
    """The count of a served folder, which is made again only when a result may have changed."""

    def __init__(self, folder: ServedFolder) -> None:
        self._folder = folder
        self._event: tuple[int, EventFolder | Diagnostic | None] = (-1, None)
        self._others: tuple[object, _OtherFiles] | None = None
        self._records: dict[tuple[Origin, str], Record] = {}  # by place and revision
        self._in_season = lru_cache(1)(self._in_season_now)

    def event(self) -> EventFolder | Diagnostic | None:
        """Return the event, or the mistake in its file, or None for an ordinary folder."""
        if not self._folder.is_event:
            return None
        if self._event[0] != (changes := self._folder.table_changes):
            self._event = changes, self._event_now()
        return self._event[1]

    def table(self) -> Standings:
        if isinstance(event := self.event(), EventFolder):
            return event.public_state().table
        if event:
            return Standings((), [event])
        if self._has_events():
            return self._season("match")[0]
        entries, notes = self._entries(is_event=False)
        return rank_players((record for record, _ in entries), "match", None, notes)

    def counted(self, slots: Collection[Slot]) -> list[CountedRecord | None]:
        """Return how the count sees each of these sound games; None if it does not count."""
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

    def _in_season_now(self, _: int) -> dict[Origin, CountedRecord]:
        try:
            return self._season("game")[1].counted()
        except (BoopError, OSError):  # the standings say what is wrong
            return {}

    def _among_their_players(self, slots: Collection[Slot]) -> dict[Origin, CountedRecord]:
        """Count just the records of these games' players, as no others can change their results."""
        pairs = {frozenset(slot.outline.names[:2]) for slot in slots}
        known, self._records = self._records, {}
        for slot, game in self._folder.games():
            if frozenset(slot.outline.names[:2]) in pairs:
                key = slot.origin, slot.revision
                self._records[key] = known.get(key) or record_of(game, slot.origin)
        return count(Season.in_source(()), self._records.values(), TableNotes())[1].counted()

    def _has_events(self) -> bool:
        return any(name.endswith(f"/{EVENT_FILE}") for name in self._folder.others)

    def _season(self, by: str) -> tuple[Standings, Tally]:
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
        except OSError:  # it is being replaced, and will be noticed again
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
        if not self._others or self._others[0] != stamps:
            paths = [self._folder.path / name for name in sorted(stamps) if name != EVENT_FILE]
            lists = [path for path in paths if is_event and is_list_of_results(path)]
            notes = TableNotes()
            entries = read_entries(lists, {}, notes)
            unread = UnreadFiles(path for path in paths if path not in lists)
            self._others = stamps, _OtherFiles(entries, notes.listed, unread)
        return self._others[1]
