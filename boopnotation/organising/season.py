"""Finding the events in a source, and the event that each record belongs to."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from ..files.folders import EVENT_FILE, files_in, is_event
from ..files.reading import Reading, ReadOptions
from ..files.sources import OneSource, Source, single_sources
from ..tournament.records import Record


@dataclass(frozen=True)
class Season:
    """The files and folders of a source, with the events whose folders are among or inside them.

    `only` is set if just one event was named and no other was found beside it. Every record of the
    source then belongs to that event.
    """

    parts: list[OneSource]
    events: dict[Path, Path]  # each event's folder as it was named, keyed by its resolved path
    only: Path | None
    without_records: dict[Path, list[Path]]  # the files of folders with events but no .boop file

    @classmethod
    def in_source(cls, source: Source) -> Self:
        parts = single_sources(source)
        paths = [Path(one) for one in parts if isinstance(one, str | os.PathLike) and one]
        named = {path.resolve() for path in paths if is_event(path)}
        events: dict[Path, Path] = {}
        beside, without_records = set[Path](), {}
        for path in filter(Path.is_dir, paths):
            records, others = files_in(path)
            folders = [path, *(file.parent for file in others if file.name == EVENT_FILE)]
            found = {folder.resolve(): folder for folder in folders if is_event(folder)}
            events |= {real: folder for real, folder in found.items() if real not in events}
            if not is_event(path):
                beside |= found.keys()
                if found and not records:
                    without_records[path] = others
        if len(named) == 1 and beside <= named:
            real = named.pop()
            return cls(parts, {real: events[real]}, events[real], {})
        return cls(parts, events, None, without_records)

    def reading(self, options: ReadOptions) -> Reading:
        """Return a `Reading` of the source's files and of the lists of results in its events."""
        parts = [
            one
            for one in self.parts
            if not (isinstance(one, str | os.PathLike) and Path(one) in self.without_records)
        ]
        reading = Reading([*parts, *self.events.values()], options)
        for others in self.without_records.values():
            known = {*reading.files, *reading.passed_over}
            reading.passed_over += (file for file in others if file not in known)
        reading.take_each_file_once()
        return reading

    def event_of(self, file: str) -> Path | None:
        """Return the folder of the event that a file's records belong to, or None."""
        if self.only or not self.events or not Path(file).is_file():
            return self.only
        above = Path(file).parent.resolve()
        return next(filter(None, map(self.events.get, (above, *above.parents))), None)

    def group_by_event(
        self, records: Iterable[Record]
    ) -> tuple[dict[Path, list[Record]], list[Record]]:
        """Return the records of each event's folder, and those that belong to no event."""
        event_of = cache(self.event_of)
        own: dict[Path, list[Record]] = {folder: [] for folder in self.events.values()}
        loose: list[Record] = []
        for record in records:
            event = event_of(record.origin.file)
            (own[event] if event else loose).append(record)
        return own, loose
