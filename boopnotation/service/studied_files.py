"""The files that `boop study` was given: reading them afresh, and saving games into them."""

import codecs
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from ..engine.errors import BoopError, UsageError
from ..files.formats import format_named, promises_no_text
from ..files.reading import Reading, ReadOptions, quietly
from ..files.snapshot import Snapshot
from ..files.sources import NamedBytes
from ..files.writing import Rewriting
from ..formats.text.writer import game_text
from ..record.diagnostics import Diagnostic, Origin, RecordError
from ..record.game import Game
from ..views.page_data import ProblemList
from ..views.study import StudySetting, article, game_data, page, text_id
from .study import MOST_BYTES, Opened, game_of, reason_for
from .summaries import digest

_NO_FILE = "It belongs to none of the files that are open. Download has it."
_CHANGED = "Someone has changed it in the file. Both versions are now under Games."


class Changed(NamedTuple):
    """`id` and `number` are of the game that it was made from. A new one has no id."""

    game: Game
    file: str | None
    id: str
    number: int | None


class ChangedText(BaseModel):
    text: str
    file: str | None = None
    id: str = ""
    number: int | None = None


class Changes(BaseModel):
    place: str
    games: list[ChangedText]


class AfterSaving(Opened):
    refusals: list[str | None]


class StudiedFiles:
    """A file is known by a key that is the same however its path is spelt."""

    def __init__(self, paths: list[Path], options: ReadOptions, named: Sequence[Path] = ()) -> None:
        self.paths, self._options = paths, options
        self._keys = {str(path): digest(str(path.resolve())) for path in paths}
        # Of what was named, and not of the files themselves, since a folder gains more.
        places = [path.resolve() for path in named]
        self.place = digest(sorted({str(path.parent if places[1:] else path) for path in places}))

    def page(self) -> str:
        problems, paths = ProblemList(), self.paths
        articles = [article(*found) for found in self.read(problems)]
        setting = StudySetting(
            self.place,
            name=paths[0].stem if len(paths) == 1 else None,
            problems=problems.data(),
            opens=0 if paths else MOST_BYTES,
            saves=any(_is_json(path) or not promises_no_text(path) for path in paths),
            has_engine=True,
            is_linkable=False,
        )
        return "".join(page(articles, setting))

    def save_texts(self, asked: Changes) -> AfterSaving:
        if asked.place != self.place:
            raise UsageError("This page is of other files than the server now has open.")
        changes = [Changed(game_of(one.text), one.file, one.id, one.number) for one in asked.games]
        refusals, problems = self.save(changes), ProblemList()
        games = [game_data(*found) for found in self.read(problems)]
        return AfterSaving(refusals=refusals, games=games, problems=problems.data())

    def read(self, problems: ProblemList) -> list[tuple[Game, str, int]]:
        """Each game, with its file's key and its number there."""
        options: ReadOptions = {**self._options, "on_diagnostic": problems.add, "on_progress": None}
        found = _with_origins(Reading(self.paths, options))
        return [(game, self._keys[origin.file], origin.game) for game, origin in found]

    def save(self, changes: Sequence[Changed]) -> list[str | None]:
        """For each, why it is not in its file now, or None."""
        refusals: dict[Changed, str | None] = dict.fromkeys(changes, _NO_FILE)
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

    def _save_in(self, path: Path, changes: list[Changed]) -> set[Game]:
        if codecs.lookup(self._options.get("encoding") or "utf-8").name != "utf-8":
            raise UsageError(
                "Games are saved as UTF-8, which --encoding would misread. Use Save as."
            )
        snapshot = Snapshot.read(path, str(path))
        try:
            snapshot.text()
        except UsageError:
            return self._save_json(path, changes)
        placed: dict[int, Game] = {}

        def changed(now: Snapshot) -> Snapshot:
            reading = Reading(NamedBytes(now.data or b"", now.name), quietly(self._options))
            games = _by_index(reading)
            placed.clear()
            placed.update(games | _placed(changes, games, len(now.slots)))
            for index, game in placed.items():
                now = now if game is games.get(index) else now.with_game(index, game)
            return now

        snapshot.rewrite(changed)
        return set(placed.values())

    def _save_json(self, path: Path, changes: list[Changed]) -> set[Game]:
        """It is written whole, so nothing in it may be faulty or unknown."""
        if not _is_json(path):
            raise UsageError(
                f"{path.name} is a spreadsheet or in an old encoding, so it is left as it is. "
                "Use Save as."
            )
        rewriting = Rewriting(
            path, path, None, {**quietly(self._options), "on_diagnostic": _refuse}
        )
        games = _by_index(rewriting.reading)
        placed = games | _placed(changes, games, rewriting.reading.games)
        if placed != games:
            rewriting.write(map(rewriting.writer.render, placed.values()))
        return set(placed.values())


def _is_json(path: Path) -> bool:
    return any(format_named(name).is_in_name(path) for name in ("json", "jsonl"))


def _refuse(diagnostic: Diagnostic) -> None:
    if diagnostic.code == "not-written":
        raise RecordError(diagnostic)


def _with_origins(reading: Reading) -> list[tuple[Game, Origin]]:
    return list(reading.map_with_origins(lambda game, origin: (game, origin)))


def _by_index(reading: Reading) -> dict[int, Game]:
    return {origin.game - 1: game for game, origin in _with_origins(reading)}


def _placed(changes: Iterable[Changed], games: dict[int, Game], count: int) -> dict[int, Game]:
    """Each in the place of the game that it was made from, wherever that is now, or else last."""
    ids = {index: text_id(game_text(game)) for index, game in games.items()}
    placed = {}
    for game, _, id, number in changes:
        places = [index for index, own in ids.items() if own == id]
        if places:
            index = min(places, key=lambda place: abs(place + 1 - (number or 0)))
            placed[index] = game
            del ids[index]
        elif not id and game not in games.values():  # an earlier try may have been saved
            placed[count], count = game, count + 1
    return placed
