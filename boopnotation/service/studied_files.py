"""Saving the study board's edits, into the files that `boop study` opened or into a download."""

import base64
import codecs
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from ..engine.errors import BoopError, UsageError
from ..files.formats import format_named, promises_no_text
from ..files.reading import Reading, ReadOptions, quietly
from ..files.replacing import patiently
from ..files.snapshot import Snapshot
from ..files.sources import NamedBytes
from ..files.writing import Rewriting
from ..findings.counted import CountedRecord
from ..formats.text.writer import game_text
from ..organising.counting import counted_among
from ..organising.season import Season
from ..record.diagnostics import Diagnostic, RecordError
from ..record.game import Game
from ..views.counted import explored
from ..views.page_data import ProblemList
from ..views.study import GivenFile, GivenGame, StudySetting, game_data, page, page_game, text_id
from .study import SERVED, Opened, SentFile, game_of, games_in, reason_for, with_origins
from .summaries import digest

_NO_FILE = "It belongs to none of the files that are open. Download has it."
_CHANGED = "Someone has changed it in the file. Both versions are now under Games."


class ChangedGame(NamedTuple):
    """An edited game, with the `id` and `number` of its original. A new game has an empty id."""

    game: Game
    file: str | None
    id: str
    number: int | None


class _Studied(NamedTuple):
    game: Game
    file_key: str
    number: int
    counted: CountedRecord | None


class ChangedText(BaseModel):
    text: str
    file: str | None = None
    id: str = ""
    number: int | None = None


class SaveRequest(BaseModel):
    place: str
    games: list[ChangedText]


class ChangedFile(SentFile):
    games: list[ChangedText]


class AfterSaving(Opened):
    files: list[GivenFile]
    refusals: list[str | None]


class StudiedFiles:
    """The files that `boop study` has open. Each has a key made from its resolved path."""

    def __init__(self, paths: list[Path], options: ReadOptions, named: Sequence[Path] = ()) -> None:
        self.paths, self._options = paths, options
        self._named = named
        self._keys = {str(path): digest(str(path.resolve())) for path in paths}
        # `place` identifies what is open, by the paths that the user named: their files may change.
        places = [path.resolve() for path in named]
        self.place = digest(sorted({str(path.parent if places[1:] else path) for path in places}))

    def page(self) -> str:
        problems, paths = ProblemList(), self.paths
        files, found = self._read(problems)
        page_games = [
            page_game(one.game, one.file_key, one.number).counted_as(one.counted) for one in found
        ]
        setting = StudySetting(
            self.place,
            files,
            problems=problems.data(),
            opens=0 if paths else SERVED.bytes,
            saves=any(_is_json(path) or not promises_no_text(path) for path in paths),
            has_engine=True,
            is_linkable=False,
        )
        return "".join(page(page_games, setting))

    def save_texts(self, asked: SaveRequest) -> AfterSaving:
        if asked.place != self.place:
            raise UsageError("This page is of other files than the server now has open.")
        refusals, problems = self.save(_changes(asked.games)), ProblemList()
        files, found = self._read(problems)
        games: list[GivenGame] = [
            {**game_data(one.game, one.file_key, one.number), "explored": explored(one.counted)}
            for one in found
        ]
        return AfterSaving(refusals=refusals, files=files, games=games, problems=problems.data())

    def _read(self, problems: ProblemList) -> tuple[list[GivenFile], list[_Studied]]:
        contents = {path: patiently(path.read_bytes) for path in self.paths}
        files = [
            GivenFile(
                key=self._keys[str(path)], name=path.name, data=base64.b64encode(data).decode()
            )
            for path, data in contents.items()
        ]
        sources = [NamedBytes(data, str(path)) for path, data in contents.items()]
        options: ReadOptions = {**self._options, "on_diagnostic": problems.add, "on_progress": None}
        found = list(with_origins(Reading(sources, options)))
        try:
            counted = counted_among(found, Season.in_source(self._named))
        except RecordError:  # a mistake in event.toml is no reason not to study its games
            counted = counted_among(found)
        return files, [
            _Studied(game, self._keys[origin.file], origin.game, counted.get(origin))
            for game, origin in found
        ]

    def with_changes(self, asked: ChangedFile) -> bytes:
        """Return the bytes of an uploaded file with its edited games put in. Nothing is saved."""
        self._require_utf8()
        found = games_in([(asked.name, asked.data)], quietly(self._options))
        games = {origin.game - 1: game for game, origin in found}
        file = Snapshot(Path(), asked.name, asked.data)
        placed = _placed(_changes(asked.games), games, None, file)
        if len(placed) < len(asked.games):
            raise UsageError("A game that you changed is not in that file.")
        for index in placed:
            for warning in file.slots[index].entry.written().warnings:
                if warning.code == "unknown-key":
                    raise warning
        return file.with_games(placed).data or b""

    def save(self, changes: Sequence[ChangedGame]) -> list[str | None]:
        """Save edited games in their files. Return, for each, None or why it was not saved."""
        refusals: dict[ChangedGame, str | None] = dict.fromkeys(changes, _NO_FILE)
        for path in self.paths:
            key = self._keys[str(path)]
            keys = [key] if self.paths[1:] else [key, None]
            if own := [change for change in changes if change.file in keys]:
                try:
                    there = self._save_in(path, own)
                    refusals |= {one: None if one.game in there else _CHANGED for one in own}
                except (BoopError, OSError) as error:
                    refusals |= dict.fromkeys(own, reason_for(error))
        return [refusals[change] for change in changes]

    def _require_utf8(self) -> None:
        if codecs.lookup(self._options.get("encoding") or "utf-8").name != "utf-8":
            raise UsageError("Games are written as UTF-8, which --encoding would misread.")

    def _save_in(self, path: Path, changes: list[ChangedGame]) -> set[Game]:
        self._require_utf8()
        snapshot = Snapshot.read(path, str(path))
        try:
            snapshot.text()
        except UsageError:
            return self._save_json(path, changes)
        there = set[Game]()

        def changed(now: Snapshot) -> Snapshot:
            now.text()
            reading = Reading(NamedBytes(now.data or b"", now.name), quietly(self._options))
            games = _by_index(reading)
            placed = _placed(changes, games, len(now.slots), now)
            there.clear()
            there.update((games | placed).values())
            return now.with_games(placed)

        snapshot.rewrite(changed)
        return there

    def _save_json(self, path: Path, changes: list[ChangedGame]) -> set[Game]:
        """Save edits by rewriting a JSON file, unless faulty or unknown data would be lost."""
        if not _is_json(path):
            raise UsageError(
                f"{path.name} is a spreadsheet or in an old encoding, so it is left as it is. "
                "Use Download."
            )
        reading = Reading(path, {**quietly(self._options), "on_diagnostic": _refuse})
        rewriting = Rewriting(reading, path, None)
        games = _by_index(rewriting.reading)
        placed = games | _placed(changes, games, rewriting.reading.games)
        if placed != games:
            rewriting.write(map(rewriting.writer.render, placed.values()))
        return set(placed.values())


def file_id(data: bytes) -> str:
    """Return a digest of a file's bytes, which serves as the id of any faulty game in the file."""
    return hashlib.sha256(data).hexdigest()[:20]


def _is_json(path: Path) -> bool:
    return any(format_named(name).is_in_name(path) for name in ("json", "jsonl"))


def _refuse(diagnostic: Diagnostic) -> None:
    if diagnostic.code == "not-written":
        raise RecordError(diagnostic)


def _changes(texts: list[ChangedText]) -> list[ChangedGame]:
    return [ChangedGame(game_of(one.text), one.file, one.id, one.number) for one in texts]


def _by_index(reading: Reading) -> dict[int, Game]:
    return {origin.game - 1: game for game, origin in with_origins(reading)}


def _placed(
    changes: Iterable[ChangedGame],
    games: dict[int, Game],
    count: int | None,
    file: Snapshot | None = None,
) -> dict[int, Game]:
    """Return the edited games, each under the index that its original now has in the file.

    New games follow the file's `count` games, or are left out if `count` is None. A repaired game
    takes the place of a faulty one only if `file` has not changed since the repair was found.
    """
    places_of, placed, there = defaultdict[str, set[int]](set), {}, set(games.values())
    for index, game in games.items():
        places_of[text_id(game_text(game))].add(index)
    if file and file.data:
        places_of[file_id(file.data)] = set(range(len(file.slots))) - games.keys()
    for game, _, id, number in changes:
        if places := places_of[id]:
            index = was = (number or 0) - 1
            if was not in places:
                index = min(places, key=lambda place: (abs(place - was), place))
            placed[index] = game
            places.remove(index)
        elif not id and count is not None and game not in there:  # a retry adds no duplicate
            placed[count], count = game, count + 1
    return placed
