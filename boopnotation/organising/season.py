"""The events in a source, and which of them each record is of."""

import os
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from ..files.folders import EVENT_FILE, files_in, is_event
from ..files.reading import Reading, ReadOptions
from ..files.sources import OneSource, Source, parts_of
from ..tournament.notes import Report, without_repeats
from ..tournament.records import Record


@dataclass(frozen=True)
class Season:
    """`only` is an event that was named and has no other beside it. All `parts` report on it."""

    parts: list[OneSource]
    events: dict[Path, Path]  # their folders as they were named, by their real paths
    only: Path | None
    without_records: dict[Path, list[Path]]  # folders of events with no .boop file, and their files

    @classmethod
    def in_source(cls, source: Source) -> Self:
        parts = parts_of(source)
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
        """Of the source, and of its events' lists of results."""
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

    def sort(self, records: Iterable[Record]) -> tuple[dict[Path, list[Record]], list[Record]]:
        """Those of each event's folder, and the loose ones."""

        @cache
        def event_of(file: str) -> Path | None:
            above = Path(file).parent.resolve()
            found = (self.events.get(one) for one in (above, *above.parents))
            return next(filter(None, found), None) if Path(file).is_file() else None

        own: dict[Path, list[Record]] = {folder: [] for folder in self.events.values()}
        loose: list[Record] = []
        for record in records:
            event = self.only or event_of(record.origin.file)
            (own[event] if event else loose).append(record)
        return own, loose

    def without_repeats(self, records: list[Record], report: Report) -> set[Record]:
        return {one for own in self._by_event(records) for one in without_repeats(own, report)}

    def _by_event(self, records: list[Record]) -> list[list[Record]]:
        """Each event's records with their copies, wherever those lie; and the other loose ones."""
        if len(self.events) < 2:
            return [records]
        own, loose = self.sort(records)
        ids = {
            folder: ({one.id for one in held} | _board_ids(folder)) - {""}
            for folder, held in own.items()
        }
        groups: dict[Path | None, list[Record]] = defaultdict(list)
        homes: dict[Hashable, Path] = {}
        for family in families(ids):
            groups[family[0]] = [record for folder in family for record in own[folder]]
            homes |= {mark: family[0] for one in groups[family[0]] for mark in _marks(one)}
        for record in loose:
            groups[next(filter(None, map(homes.get, _marks(record))), None)].append(record)
        return list(groups.values())


def _board_ids(folder: Path) -> set[str]:
    """A search may have selected none of the pairings, which tell a copy of an event."""
    rounds = [path for path in folder.glob("round-*.boop") if path.is_file()]
    games = Reading(rounds, {"on_diagnostic": lambda _: None}).valid_games()
    return {game.tags.get("GameId", "") for game in games}


def families(ids: Mapping[Path, Iterable[Hashable]]) -> list[list[Path]]:
    """Folders that share a GameId are one event and its copies."""
    from networkx.utils import UnionFind  # slow to import

    joined: UnionFind[Hashable] = UnionFind()
    for folder, own in ids.items():
        joined.union(folder, *own)
    found = defaultdict(list)
    for folder in ids:
        found[joined[folder]].append(folder)
    return list(found.values())


def _marks(record: Record) -> list[Hashable]:
    return [(mark, frozenset(record.players)) for mark in (record.id, record.fingerprint) if mark]
