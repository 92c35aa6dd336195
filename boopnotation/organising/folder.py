"""Reading an event from its folder, and changing its file."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from ..engine.errors import UsageError
from ..files.folders import EVENT_FILE, is_event, is_record
from ..files.history import Entry, History
from ..files.reading import Reading, ReadOptions, handler_in
from ..files.replacing import Target
from ..files.snapshot import LastSeen, Slot, Snapshot
from ..files.sources import Source
from ..findings.standings import EventState, Past, Settings, Standings, belongs_to
from ..formats.decoding import encoded_like, exact_text
from ..formats.event_file import MAX_SIZE, changed_parts, parts_of, read_settings
from ..record.diagnostics import Diagnostic, Fault, Origin, Place, RecordError
from ..record.game import Game
from ..record.written import WrittenGame
from ..tournament.event_table import event_state
from ..tournament.notes import TableNotes
from ..tournament.records import Record, faulty_record, record_of
from ..tournament.seating import round_of_file
from .confirmed import PUTTING_BACK, Ledger, Loss

RecordAsRead = tuple[Record, Game | Diagnostic]


@dataclass(frozen=True)
class EventFolder:
    """`games` has each record's game, or what is wrong with it."""

    path: Path
    state: EventState
    games: dict[Origin, Game | Diagnostic]
    names: dict[str, str]  # of its files from the folder on, by those that they were read under
    history: History
    losses: list[Loss]

    @classmethod
    def of(
        cls,
        path: Path,
        settings: Settings,
        entries: list[RecordAsRead],
        notes: TableNotes,
        history: History,
        base: Path = Path(),
        losses: list[Loss] | None = None,
    ) -> "EventFolder":
        """`base` is the folder from which the records' files are named. `losses` may be known."""
        files = {record.file for record, _ in entries}
        names = {file: _name_within(path, base / file) for file in files}
        records = [replace(record, file=names[record.file]) for record, _ in entries]
        inner = {parent for name in names.values() for parent in PurePosixPath(name).parents[:-1]}
        others = tuple(f"{one}/" for one in inner if ".." not in one.parts and is_event(path / one))
        if losses is None:
            losses = Ledger(history).losses(_OnDisk(path, records))
        for loss in losses:
            notes.report(loss.note(loss.file if base == path else str(path / loss.file)))
        for words in dict.fromkeys(entry.change for entry in reversed_changes(history, path)):
            message = f"A save from elsewhere has reversed this change: {words}"
            notes.report(Fault("taken-back", message, hint=PUTTING_BACK).diagnostic(EVENT_FILE))
        state = event_state(settings, records, notes, _past(history, others))
        games = {record.origin: game for record, game in entries}
        return cls(path, state, games, names, history, losses)

    def is_in_round_file(self, origin: Origin) -> bool:
        return bool(round_of_file(self.names[origin.file]))

    def public_state(self) -> EventState:
        """Its notes name files from the event's folder on, and not by this computer's paths."""
        notes = (
            replace(note, file=self.short(note.file or ""), message=self.short(note.message))
            for note in self.state.table.notes
        )
        return belongs_to(replace(self.state, table=Standings(self.state.table, notes)))

    def short(self, text: str) -> str:
        return text.replace(f"{self.path}{os.sep}", "")


class _OnDisk:
    """An event's files, for comparing them with its history."""

    def __init__(self, folder: Path, records: list[Record]) -> None:
        self._folder, self._records = folder, records

    def slots_of(self, name: str) -> list[Slot] | None:
        if is_record(name) and (self._folder / name).resolve().is_relative_to(
            self._folder.resolve()
        ):
            with suppress(OSError):
                return Snapshot.read(self._folder / name, name).slots
        return None

    def elsewhere(self, seen: LastSeen) -> Slot | None:
        if round_of_file(seen.file):  # a backup does not stand in for it
            return None
        names = sorted({one.file for one in self._records if one.id == seen.id} - {seen.file})
        slots = [slot for name in names for slot in self.slots_of(name) or ()]
        return seen.among([one for one in slots if seen.id or one.revision == seen.revision])


def _name_within(folder: Path, file: Path) -> str:
    with suppress(ValueError):  # on another of Windows' drives
        return Path(os.path.relpath(file, folder)).as_posix()
    return file.as_posix()


def _past(history: History, other_events: tuple[str, ...]) -> Past:
    homes: dict[str, str] = {}
    withdrawn = set[str]()
    for entry in history.entries:
        for version in entry.versions or entry.settles:
            before, after = version.ids
            is_of_board = not entry.versions and round_of_file(version.file)  # a loss, accepted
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


def reversed_changes(history: History, folder: Path) -> list[Entry]:
    """The changes to a setting or a player since the value that the file now has again."""
    entries = [entry for entry in history.changes() if entry.settings]
    now = parts_of(settings_text(folder)) if entries else {}
    since: dict[str, list[Entry]] = {}
    last = {}
    for entry in entries:
        for part, (old, new) in changed_parts(*entry.settings).items():
            last[part] = new
            if old == now.get(part):
                since[part] = []
            if part in since:
                since[part].append(entry)
    lost = [entry for part, own in since.items() if last[part] != now.get(part) for entry in own]
    for own in reversed(since.values()):  # who was added and then renamed must be added again
        if own[-1] in lost:
            lost += own
    return [entry for entry in entries if entry in lost]


def read_event(
    folder: Path,
    options: ReadOptions,
    source: Source | None = None,
    losses: list[Loss] | None = None,
) -> EventFolder:
    """`source` is the folder together with any other files that are to count."""
    settings, notes = settings_in(folder), TableNotes(handler_in(options))
    entries = read_entries(source or folder, options, notes)
    return EventFolder.of(folder, settings, entries, notes, History(folder), losses=losses)


def read_quietly(folder: Path) -> EventFolder:
    """What is wrong with its records is in the table's notes."""
    return read_event(folder, {"on_diagnostic": lambda _: None})


def read_boards(folder: Path) -> EventFolder:
    """Without what its games have lost, which takes longest to find."""
    return read_event(folder, {"on_diagnostic": lambda _: None}, losses=[])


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
        return read_settings(settings_text(folder))


@contextmanager
def held(folder: Path) -> Iterator[Target]:
    """Organisers' changes wait for each other, so that a round is not paired twice."""
    _require_event(folder)
    with Target.held(folder / EVENT_FILE) as target:
        yield target


def settings_for(text: str) -> Settings:
    """Of a text that is about to be written, so that a fault in it has no place."""
    try:
        return read_settings(text)
    except Fault as fault:
        advice = f" To mend it, {fault.hint}." if fault.hint else ""
        raise UsageError(fault.message + advice) from None


def write_settings(target: Target, text: str) -> Settings:
    """With the encoding and the line ends that the file has."""
    settings = settings_for(text)
    original = target.path.read_bytes() if target.version else b""
    if "\r\n" in exact_text(original):
        text = text.replace("\n", "\r\n")
    with target.replacing() as stream:
        stream.write(encoded_like(original, text))
    return settings


def _require_event(folder: Path) -> None:
    if not is_event(folder):
        raise UsageError(f"{folder} has no {EVENT_FILE}. `boop event new` starts an event.")


def settings_text(folder: Path) -> str:
    _require_event(folder)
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


@contextmanager
def _blaming(folder: Path) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise RecordError(fault.diagnostic(str(folder / EVENT_FILE))) from None
