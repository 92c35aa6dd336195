"""The table of the served folder, and its event if it is one, kept until something changes them."""

import threading
from dataclasses import dataclass, replace
from pathlib import Path

from ..engine.errors import BoopError
from ..files.folders import EVENT_FILE, Exports, is_list_of_results, natural_order
from ..findings.standings import Standings
from ..organising.folder import (
    EventFolder,
    RecordAsRead,
    entry_of,
    faulty_entry,
    read_entries,
    settings_in,
)
from ..record.diagnostics import Diagnostic, RecordError
from ..record.game import Game
from ..tournament.notes import TableNotes
from ..tournament.standings import rank_players
from .shelf import Shelf


@dataclass(frozen=True)
class Others:
    """What the files that are no records hold."""

    entries: list[RecordAsRead]
    notes: list[Diagnostic]
    exports: Exports


class Counting:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._lock = threading.RLock()
        self._event: tuple[int, EventFolder | Diagnostic | None] = (-1, None)
        self._others: tuple[object, Others] | None = None

    def event(self) -> EventFolder | Diagnostic | None:
        """Or else the mistake in its file, or None for an ordinary folder."""
        if EVENT_FILE not in self._shelf.others:
            return None
        with self._lock:
            if self._event[0] != (changes := self._shelf.table_changes):
                self._event = changes, self._event_now()
            return self._event[1]

    def table(self) -> Standings:
        if isinstance(event := self.event(), EventFolder):
            return event.public_state().table
        if event:
            return Standings((), [event])
        with self._lock:
            entries, notes = self._entries(is_event=False)
        return rank_players((record for record, _ in entries), "match", None, notes)

    def _event_now(self) -> EventFolder | Diagnostic | None:
        try:
            settings = settings_in(self._shelf.folder)
        except RecordError as error:
            return replace(error.diagnostic, file=EVENT_FILE)
        except (BoopError, OSError):  # it is being replaced, and will be noticed again
            return None
        return EventFolder.of(self._shelf.folder, settings, *self._entries(is_event=True))

    def _entries(self, is_event: bool) -> tuple[list[RecordAsRead], TableNotes]:
        others, notes = self._others_now(is_event), TableNotes(lambda _: None)
        entries, exported, problems = [], set[str](), [*self._shelf.unreadable, *others.notes]
        for file in sorted(self._shelf.files(), key=lambda one: natural_order(one.snapshot.name)):
            problems += file.snapshot.problems
            for slot in file.snapshot.slots:
                if isinstance(game := slot.content, Game):
                    entries.append(entry_of(game, slot.origin))
                    exported.update(others.exports.starting_with(game))
                else:
                    entries.append(faulty_entry(slot.entry.written(), game, slot.origin))
        for warning in others.exports.not_read(exported):
            name = Path(warning.file or "").relative_to(self._shelf.folder).as_posix()
            problems.append(replace(warning, file=name))
        for problem in problems:
            notes.note(problem)
        return entries + others.entries, notes

    def _others_now(self, is_event: bool) -> Others:
        stamps = self._shelf.others
        if not self._others or self._others[0] != stamps:
            paths = [self._shelf.folder / name for name in sorted(stamps) if name != EVENT_FILE]
            lists = [path for path in paths if is_event and is_list_of_results(path)]
            notes = TableNotes(lambda _: None)
            entries = read_entries(lists, {}, notes)
            exports = Exports(path for path in paths if path not in lists)
            self._others = stamps, Others(entries, notes.listed, exports)
        return self._others[1]
