"""A folder's hidden history: each game that was confirmed, and each change by the organiser.

It is only ever added to, an entry to a line. The games are in their files, so losing it loses none.
"""

import errno
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from .replacing import sync

HISTORY_FILE = ".history.jsonl"
_FORMAT = 1
_GAME_ID = re.compile(r'^\[GameId "(.*)"\]$', re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class Version:
    """One game of a file as canonical text, before and after a write. None is no game.

    One that `follows` a recorded version names it, and needs a `before` only if that is another.
    """

    file: str
    before: str | None
    after: str | None
    follows: str = ""
    others: tuple[str, ...] = ()  # the games beside it that might be taken for it

    @cached_property
    def ids(self) -> tuple[str, str]:
        return id_in(self.before), id_in(self.after)


@dataclass(frozen=True)
class Entry:
    """A scorer's save or, if it has a `change` in words, something that the organiser did."""

    versions: tuple[Version, ...] = ()
    change: str = ""
    settings: tuple[str, ...] = ()  # the event's file before and after
    pairs: int = 0  # the round that it paired
    unpairs: int = 0  # the round that it took back
    set_aside: str = ""  # the key of a thing to settle
    is_undo: bool = False  # of the last change that still stood
    settles: tuple[Version, ...] = ()  # games whose losses were put back or accepted


class History:
    """`entries` are as of the last `catch_up`. `resets` counts how often it began anew."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / HISTORY_FILE
        self.entries: list[Entry] = []
        self.resets = 0
        self._read, self._last_line = 0, b""
        self.catch_up()

    def catch_up(self) -> None:
        """Read what has been added since, by whichever process."""
        data = b""
        with (
            suppress(FileNotFoundError, IsADirectoryError, PermissionError),
            self._path.open("rb") as stream,
        ):
            stream.seek(self._read - len(self._last_line))
            data = stream.read()
        if not data.startswith(self._last_line):  # it was deleted, or replaced by another
            self.entries, self._read, self._last_line = [], 0, b""
            self.resets += 1
            return self.catch_up()
        added = data[len(self._last_line) : data.rfind(b"\n") + 1]
        if lines := added.splitlines(keepends=True):
            self.entries += _entries_in(lines)
            self._read, self._last_line = self._read + len(added), lines[-1]

    def append(self, entry: Entry) -> None:
        fields = asdict(entry, dict_factory=lambda items: {k: v for k, v in items if v})
        # The first line end cuts off what a killed writer may have left.
        line = f"\n{json.dumps({'format': _FORMAT} | fields)}\n".encode()
        with self._path.open("ab", buffering=0) as stream:
            if stream.write(line) != len(line):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(self._path))
            if entry.change:  # a scorer's line, lost with the power, would cost no game
                sync(stream.fileno())
        self.catch_up()

    def append_or_hold(self, entry: Entry) -> None:
        """For a save that stands in any case. If it cannot be written, this process still knows."""
        try:
            self.append(entry)
        except OSError:
            self.entries.append(entry)

    def changes(self) -> list[Entry]:
        """The organiser's that have not been taken back, the latest last."""
        standing: list[Entry] = []
        for entry in self.entries:
            if entry.is_undo:
                del standing[-1:]
            elif entry.change:
                standing.append(entry)
        return standing


def _entries_in(lines: list[bytes]) -> Iterator[Entry]:
    for line in filter(bytes.strip, lines):
        with suppress(ValueError, TypeError, AttributeError, KeyError):  # a damaged line
            fields = json.loads(line)
            if fields.pop("format") == _FORMAT:
                for name in ("versions", "settles"):
                    fields[name] = tuple(map(_version, fields.get(name, ())))
                yield Entry(settings=tuple(fields.pop("settings", ())), **fields)


def _version(fields: dict[str, Any]) -> Version:
    return Version(
        fields["file"],
        fields.get("before"),
        fields.get("after"),
        fields.get("follows", ""),
        tuple(fields.get("others", ())),
    )


def id_in(text: str | None) -> str:
    found = _GAME_ID.search((text or "").partition("\n\n")[0])
    return found[1] if found else ""
