"""A folder's hidden history file, which logs each saved game and each change by the organiser.

The file has one JSON entry per line. The games are in their own files, so losing the history loses
no game.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from .whole_changes import HISTORY_FILE, append_to_history, is_inside

_GAME_ID = re.compile(r'^\[GameId "(.*)"\]$', re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Replacement:
    """One game of a file as canonical text, before and after a write. None stands for no game.

    A scorer's save leaves out `before` if the history has that text already. For a game that had no
    GameId, `others` is not empty if another game of the file resembled it. Where neither text has a
    GameId, `follows` identifies the game in the history that this write continues.
    """

    file: str
    before: str | None = None
    after: str | None = None
    others: tuple[str, ...] = ()
    follows: str = ""

    def __post_init__(self) -> None:
        if not is_inside(self.file):
            raise ValueError("The file lies outside the folder.")

    @cached_property
    def ids(self) -> tuple[str, str]:
        """Return the game's GameId before and after the write, or "" where it has none."""
        return id_in(self.before), id_in(self.after)

    @property
    def id_after(self) -> str:
        return self.ids[1]


@dataclass(frozen=True)
class HistoryEntry:
    """One line of the history: a scorer's save or request, or a change by the organiser.

    Only an organiser's entry has `change`, which describes the change in words.
    """

    format: Literal[1]
    versions: tuple[Replacement, ...] = ()
    change: str = ""
    settings: tuple[()] | tuple[str, str] = ()  # the text of event.toml before and after
    pairs: int = 0  # the round that this change paired
    unpairs: int = 0  # the round whose pairing this change took back
    set_aside: str = ""  # the key of the note or the request that this change dealt with
    is_undo: bool = False  # undoes the latest change that was not yet undone
    # For each lost game that this entry settles: the confirmed version, and the version chosen.
    settles: tuple[Replacement, ...] = ()
    request: Replacement | None = None  # a scorer's change that the organiser must decide on
    asker: str = ""  # a digest of the phone that made the request

    def line(self) -> str:
        return json.dumps(asdict(self, dict_factory=lambda items: {k: v for k, v in items if v}))


_ENTRY = TypeAdapter(HistoryEntry)


class History:
    """The entries of a folder's history file, as of the last call to `catch_up`.

    `resets` counts how often the file was deleted, replaced or truncated, and so was read anew.
    """

    def __init__(self, folder: Path) -> None:
        self._path = folder / HISTORY_FILE
        self.entries: list[HistoryEntry] = []
        self.resets = 0
        self._read, self._last_line = 0, b""
        self.catch_up()

    def catch_up(self) -> None:
        """Read the entries that any process has added to the history file since the last call."""
        data = b""
        with (
            suppress(FileNotFoundError, IsADirectoryError, PermissionError),
            self._path.open("rb") as stream,
        ):
            stream.seek(self._read - len(self._last_line))
            data = stream.read()
        if not data.startswith(self._last_line):  # the file was deleted or replaced
            self.entries, self._read, self._last_line = [], 0, b""
            self.resets += 1
            return self.catch_up()
        added = data[len(self._last_line) : data.rfind(b"\n") + 1]
        if lines := added.splitlines(keepends=True):
            self.entries += filter(self._stays_inside, _entries_in(lines))
            self._read, self._last_line = self._read + len(added), lines[-1]

    def _stays_inside(self, entry: HistoryEntry) -> bool:
        """Return whether no file that the entry names lies behind a link out of the folder."""
        folder = self._path.parent
        writes = filter(None, (*entry.versions, *entry.settles, entry.request))
        inner = {folder / Path(write.file).parent for write in writes} - {folder}
        return all(Path(os.path.realpath(one)).is_relative_to(folder.resolve()) for one in inner)

    def append(self, entry: HistoryEntry) -> None:
        """Add a scorer's entry to the history file.

        The entry is not flushed to the disk, since losing it in a power cut would lose no game.
        """
        append_to_history(self._path.parent, entry.line(), is_durable=False)
        self.catch_up()

    def changes(self) -> list[HistoryEntry]:
        """Return the organiser's changes that have not been undone, oldest first."""
        standing: list[HistoryEntry] = []
        for entry in self.entries:
            if entry.is_undo:
                del standing[-1:]
            elif entry.change:
                standing.append(entry)
        return standing

    def confirmed_texts(self) -> set[str | None]:
        """Return all the game texts in the history, from before and after each save."""
        writes = (write for entry in self.entries for write in entry.versions)
        return {text for write in writes for text in (write.before, write.after)}

    def keys_set_aside(self) -> set[str]:
        """Return the keys of the notes and requests that the organiser has dealt with."""
        return {entry.set_aside for entry in self.changes()} - {""}


def _entries_in(lines: list[bytes]) -> Iterator[HistoryEntry]:
    for line in filter(bytes.strip, lines):
        with suppress(ValueError):  # a damaged line, or one of a later format
            yield _ENTRY.validate_json(line, strict=True)


def key_of(*parts: object) -> str:
    """Return a short digest of the arguments, to identify a note or a request in the history."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def id_in(text: str | None) -> str:
    """Return the GameId in a game's canonical text, or "" if there is none."""
    found = _GAME_ID.search((text or "").partition("\n\n")[0])
    return found[1] if found else ""
