"""Reading an event from its folder."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from ..engine.errors import UsageError
from ..files.folders import EVENT_FILE, is_event, is_record
from ..files.history import History
from ..files.reading import Reading, ReadOptions, handler_in
from ..files.snapshot import Slot, Snapshot
from ..files.sources import Source
from ..files.whole_changes import HISTORY_FILE, clear_up_after_kill
from ..findings.standings import EventState, Past, Settings, Standings, with_linked_table
from ..formats.decoding import exact_text
from ..formats.event_file import MAX_SIZE, read_settings
from ..record.diagnostics import Diagnostic, Fault, Origin, Place, RecordError
from ..record.game import Game
from ..record.written import WrittenGame
from ..tournament.event_table import event_state
from ..tournament.notes import TableNotes
from ..tournament.records import Record, faulty_record, record_of
from ..tournament.seating import round_file, round_of_file
from .confirmed import Ledger, Request
from .losses import Loss, losses_of

RecordAsRead = tuple[Record, Game | Diagnostic]


@dataclass(frozen=True)
class EventFolder:
    """An event as it was read from its folder, with its records, history and open problems.

    `games` has each record's game, or the error of a faulty record.
    """

    path: Path
    state: EventState
    games: dict[Origin, Game | Diagnostic]
    names: dict[str, str]  # each file's name relative to the folder, by the name it was read under
    history: History
    losses: list[Loss]
    requests: list[Request]  # those that the desk has not answered

    @classmethod
    def of(
        cls,
        path: Path,
        settings: Settings,
        entries: list[RecordAsRead],
        notes: TableNotes,
        ledger: Ledger,
        base: Path = Path(),
        losses: list[Loss] | None = None,
    ) -> "EventFolder":
        """Build the event by counting its records, whose file names are relative to `base`.

        Unless the games' `losses` are given, they are found by comparing the files with the
        history.
        """
        files = {record.file for record, _ in entries}
        names = {file: _name_within(path, base / file) for file in files}
        records = [replace(record, file=names[record.file]) for record, _ in entries]
        inner = {parent for name in names.values() for parent in PurePosixPath(name).parents[:-1]}
        others = tuple(f"{one}/" for one in inner if ".." not in one.parts and is_event(path / one))
        if losses is None:
            losses = losses_of(ledger.games_behind(_OnDisk(path, records)))
        losses = losses_of(ledger.settings_behind(settings_text(path))) + losses
        for loss in losses:
            notes.report(loss.note(loss.file if base == path else str(path / loss.file)))
        state = event_state(settings, records, notes, _past(ledger.history, others))
        games = {record.origin: game for record, game in entries}
        requests = [one for one in dict.fromkeys(ledger.requests.values()) if one.answer == "open"]
        return cls(path, state, games, names, ledger.history, losses, requests)

    def is_in_round_file(self, origin: Origin) -> bool:
        return bool(round_of_file(self.names[origin.file]))

    def public_state(self) -> EventState:
        """Return the event's state with the folder's path removed from the table's notes."""
        notes = (
            replace(note, file=self.short(note.file or ""), message=self.short(note.message))
            for note in self.state.table.notes
        )
        return with_linked_table(replace(self.state, table=Standings(self.state.table, notes)))

    def short(self, text: str) -> str:
        """Return the text with the path of the event's folder removed from any file names."""
        return text.replace(f"{self.path}{os.sep}", "")


class _OnDisk:
    """An event's files as read straight from the disk, for comparing them with its history."""

    is_event = True

    def __init__(self, folder: Path, records: list[Record]) -> None:
        self._folder, self._records = folder, records

    def slots_of(self, name: str) -> list[Slot] | None:
        path = self._folder / name
        if is_record(name) and path.resolve().is_relative_to(self._folder.resolve()):
            with suppress(OSError):
                return Snapshot.read(path, name).slots
        return None

    def names_with(self, id: str) -> list[str]:
        return sorted({record.file for record in self._records if record.id == id})


def _name_within(folder: Path, file: Path) -> str:
    with suppress(ValueError):  # raised on Windows if the file is on another drive
        return Path(os.path.relpath(file, folder)).as_posix()
    return file.as_posix()


def _past(history: History, other_events: tuple[str, ...]) -> Past:
    homes: dict[str, str] = {}
    withdrawn = set[str]()
    for entry in history.entries:
        for version in entry.versions or entry.settles:
            before, after = version.ids
            is_of_board = not entry.versions and round_of_file(version.file)  # a settled loss
            if entry.change and ((entry.versions and before != after) or is_of_board):
                withdrawn.add(before)
                withdrawn.discard(after)
            homes[after] = version.file
    paired = set[int]()
    for entry in history.changes():
        paired = (paired | {entry.pairs}) - {entry.unpairs, 0}
    undone = {round for entry in history.entries for round in (entry.pairs, entry.unpairs)} - paired
    return Past(
        frozenset(paired), frozenset(undone), frozenset(withdrawn - {""}), homes, other_events
    )


def read_event(folder: Path, options: ReadOptions, source: Source | None = None) -> EventFolder:
    """Read the event in a folder.

    A `source`, if given, is read in place of the folder, and names the folder and any other files
    that are to count.
    """
    settings, notes = settings_in(folder), TableNotes(handler_in(options))
    entries = read_entries(source or folder, options, notes)
    return EventFolder.of(folder, settings, entries, notes, Ledger(History(folder)))


def read_quietly(folder: Path) -> EventFolder:
    """Read an event without reporting problems, which then appear only in the table's notes."""
    return read_event(folder, {"on_diagnostic": lambda _: None})


def read_entries(source: Source, options: ReadOptions, notes: TableNotes) -> list[RecordAsRead]:
    reading = Reading(source, {**options, "on_diagnostic": notes.report})
    reading.take_each_file_once()
    return list(reading.map_with_origins(entry_of, salvage=faulty_entry))


def entry_of(game: Game, origin: Origin) -> RecordAsRead:
    return record_of(game, origin), game


def faulty_entry(written: WrittenGame, error: Diagnostic, origin: Origin) -> RecordAsRead:
    return faulty_record(written, error, origin), error


def settings_in(folder: Path) -> Settings:
    try:
        return read_settings(settings_text(folder))
    except Fault as fault:
        raise RecordError(fault.diagnostic(str(folder / EVENT_FILE))) from None


def settings_for(text: str) -> Settings:
    """Parse text that is about to be written to `event.toml`, and return its settings.

    A mistake raises a `UsageError` with no line number, since the text is not in the file yet.
    """
    try:
        return read_settings(text)
    except Fault as fault:
        advice = f" To mend it, {fault.hint}." if fault.hint else ""
        raise UsageError(fault.message + advice) from None


def has_lost_event_file(folder: Path) -> bool:
    """Return whether a folder still has an event's rounds and history, but no `event.toml`."""
    is_left = not is_event(folder) and (folder / round_file(1)).exists()
    return is_left and any(entry.pairs for entry in History(folder).changes())


def require_event(folder: Path) -> None:
    clear_up_after_kill(folder)
    if has_lost_event_file(folder):
        raise UsageError(
            f"{EVENT_FILE} is gone. Move it back, or run `boop event restore`. If the folder is to "
            f"be no event any more, delete its {HISTORY_FILE}."
        )
    if not is_event(folder):
        raise UsageError(f"{folder} has no {EVENT_FILE}. `boop event new` starts an event.")


def settings_text(folder: Path) -> str:
    require_event(folder)
    with (folder / EVENT_FILE).open("rb") as stream:
        data = stream.read(MAX_SIZE + 1)
    if len(data) > MAX_SIZE:
        raise Fault("too-large", f"An event's file takes at most {MAX_SIZE >> 20} MiB.")
    try:
        return re.sub("\r\n?", "\n", exact_text(data))
    except UnicodeDecodeError as error:
        place = Place(data.count(b"\n", 0, error.start) + 1)
        raise Fault(
            "bad-event", "This line is not UTF-8.", place, "save the file as UTF-8"
        ) from None
