"""Reading an event from its folder, and changing its file."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from ..engine.errors import UsageError
from ..files.folders import EVENT_FILE, is_event
from ..files.reading import Reading, ReadOptions, handler_in
from ..files.replacing import Target
from ..files.sources import Source
from ..findings.standings import EventState, Settings, Standings, belongs_to
from ..formats.decoding import exact_text
from ..formats.event_file import MAX_SIZE, read_settings
from ..record.diagnostics import Diagnostic, Fault, Origin, Place, RecordError
from ..record.game import Game
from ..record.written import WrittenGame
from ..tournament.event_table import event_state
from ..tournament.notes import TableNotes
from ..tournament.records import Record, faulty_record, record_of

RecordAsRead = tuple[Record, Game | Diagnostic]


@dataclass(frozen=True)
class EventFolder:
    """`games` has each record's game, or what is wrong with it."""

    path: Path
    state: EventState
    games: dict[Origin, Game | Diagnostic]

    @classmethod
    def of(
        cls, path: Path, settings: Settings, entries: list[RecordAsRead], notes: TableNotes
    ) -> "EventFolder":
        state = event_state(settings, (record for record, _ in entries), notes)
        return cls(path, state, {record.origin: game for record, game in entries})

    def public_state(self) -> EventState:
        """Its notes name files from the event's folder on, and not by this computer's paths."""
        notes = (
            replace(note, file=self.short(note.file or ""), message=self.short(note.message))
            for note in self.state.table.notes
        )
        return belongs_to(replace(self.state, table=Standings(self.state.table, notes)))

    def short(self, text: str) -> str:
        return text.replace(f"{self.path}{os.sep}", "")


def read_event(folder: Path, options: ReadOptions, source: Source | None = None) -> EventFolder:
    """`source` is the folder together with any other files that are to count."""
    settings, notes = settings_in(folder), TableNotes(handler_in(options))
    return EventFolder.of(folder, settings, read_entries(source or folder, options, notes), notes)


def read_quietly(folder: Path) -> EventFolder:
    """What is wrong with its records is in the table's notes."""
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
    with _blaming(folder):
        return read_settings(_text_in(folder))


@contextmanager
def held(folder: Path) -> Iterator[Target]:
    """Organisers' changes wait for each other, so that a round is not paired twice."""
    _require_event(folder)
    with Target.held(folder / EVENT_FILE) as target:
        yield target


def change_settings(target: Target, change: Callable[[str], str]) -> Settings:
    folder = target.path.parent
    with _blaming(folder):
        text = _text_in(folder)
    return write_settings(target, change(text))


def write_settings(target: Target, text: str) -> Settings:
    try:
        settings = read_settings(text)
    except Fault as fault:
        advice = f" To mend it, {fault.hint}." if fault.hint else ""
        raise UsageError(fault.message + advice) from None
    with target.replacing() as stream:
        stream.write(text.encode())
    return settings


def _require_event(folder: Path) -> None:
    if not is_event(folder):
        raise UsageError(f"{folder} has no {EVENT_FILE}. `boop event new` starts an event.")


def _text_in(folder: Path) -> str:
    _require_event(folder)
    with (folder / EVENT_FILE).open("rb") as stream:
        data = stream.read(MAX_SIZE + 1)
    if len(data) > MAX_SIZE:
        raise Fault("too-large", f"An event's file takes at most {MAX_SIZE >> 20} MiB.")
    try:
        return exact_text(data)
    except UnicodeDecodeError as error:
        place = Place(data.count(b"\n", 0, error.start) + 1)
        raise Fault(
            "bad-event", "This line is not UTF-8.", place, "save the file as UTF-8"
        ) from None


@contextmanager
def _blaming(folder: Path) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise RecordError(fault.diagnostic(str(folder / EVENT_FILE))) from None
