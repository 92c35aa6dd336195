"""The files that `boop study` was given: reading them afresh, and saving games into them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..engine.errors import UsageError
from ..files.formats import format_named
from ..files.reading import Reading, ReadOptions, quietly
from ..files.snapshot import Snapshot
from ..files.sources import NamedBytes
from ..files.writing import Rewriting
from ..formats.text.writer import game_text
from ..record.diagnostics import Diagnostic, Origin, RecordError
from ..record.game import Game
from ..views.study import text_id
from .uploads import Problems


class Changed(NamedTuple):
    """`id` and `number` are of the game that it was made from. A new one has no id."""

    game: Game
    file: str | None
    id: str
    number: int | None


class StudiedFiles:
    def __init__(self, paths: list[Path], options: ReadOptions) -> None:
        self.paths, self._options = paths, options

    def read(self, problems: Problems) -> list[tuple[Game, Origin]]:
        options: ReadOptions = {**self._options, "on_diagnostic": problems.add, "on_progress": None}
        return _with_origins(Reading(self.paths, options))

    def save(self, changes: Sequence[Changed]) -> list[bool]:
        """Whether each is in its file now. One is not if someone else has changed that game."""
        names = {str(path): path for path in self.paths}
        only = self.paths[0] if len(self.paths) == 1 else None
        paths = [names.get(change.file or "", only) for change in changes]
        if None in paths:
            raise UsageError("A new game has no file among these. Use Save as, then discard it.")
        there: dict[Path | None, set[Game]] = {
            path: self._save_in(
                path, [c for c, own in zip(changes, paths, strict=True) if own == path]
            )
            for path in self.paths
            if path in paths
        }
        return [change.game in there[path] for change, path in zip(changes, paths, strict=True)]

    def _save_in(self, path: Path, changes: list[Changed]) -> set[Game]:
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
        if not any(format_named(name).is_in_name(path) for name in ("json", "jsonl")):
            raise UsageError(
                f"{path.name} is neither .boop text in UTF-8 nor JSON, so it is left as it is. "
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
