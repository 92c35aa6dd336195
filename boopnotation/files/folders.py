"""The files in a folder: records, exports of them, and games that would be overlooked."""

import io
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO

from ..formats.window import Entry
from ..record.diagnostics import Diagnostic, Fault
from ..record.game import Game
from ..record.same_game import fingerprint, occasion
from ..record.tags import players_in, tag_key
from ..record.validation import validate
from ..record.written import WrittenGame
from .formats import FORMATS, OTHER_SPREADSHEETS, Contents, format_named, promises_no_text

EVENT_FILE = "event.toml"
SITE_MARK = ".boop-site"  # in a published site, whose games are copies
_SAMPLE_SIZE = 1 << 16  # bytes, of a file whose name does not say that it holds games
_OF_RESULTS = re.compile(  # but not our own standings, or table of moves
    rb"(?!rank,name,|game,event,).*?(?:\b(?:winner|result)\b|[,;\t][0-3]-[0-3](?![-\d]))",
    re.IGNORECASE | re.DOTALL,
)
_FIRST_FEW = 3  # things in a file, of which one must look like a game


def is_event(folder: Path) -> bool:
    return (folder / EVENT_FILE).is_file()


def files_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its `.boop` files and its others, recursively. A folder that cannot be listed is an error."""

    def fail(error: OSError) -> None:
        raise error

    found = [folder / name for name in names_in(folder, fail)]
    found.sort(key=lambda path: [natural_order(part) for part in path.parts])
    records = [path for path in found if is_record(path.name)]
    return records, [path for path in found if not is_record(path.name)]


def names_in(folder: Path, on_error: Callable[[OSError], object]) -> Iterator[str]:
    """Of all its files, in no order, as `round1/a.boop`."""
    for parent, folders, names in os.walk(folder, onerror=on_error):
        if SITE_MARK in names and Path(parent) != folder:
            folders.clear()
            continue
        folders[:] = filter(is_shown, folders)
        within = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        yield from (within + name for name in names if is_shown(name))


def is_record(name: str) -> bool:
    return name[-5:].lower() == ".boop"


def is_shown(name: str) -> bool:
    """Not what synchronising, macOS and Office leave behind."""
    return not name.startswith((".", "~$"))


def natural_order(text: str) -> tuple[str, str]:
    """Round 2 before round 10."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), text), text


class Exports:
    """An export is told by its first game."""

    def __init__(self, others: Iterable[Path]) -> None:
        self._holding_games: list[str] = []
        self._firsts: dict[object, list[tuple[bytes, str]]] = {}
        for path in others:
            with suppress(OSError):
                self._look_at(path)

    def _look_at(self, path: Path) -> None:
        if path.suffix.lower() in OTHER_SPREADSHEETS:
            self._holding_games.append(str(path))
        elif first := _first_game(path):
            self._holding_games.append(str(path))
            with suppress(Fault):
                game = Game(validate(first[0], []))
                self._firsts.setdefault(_quick_key(game), []).append((fingerprint(game), str(path)))

    def starting_with(self, game: Game) -> tuple[str, ...]:
        if not self._firsts:
            return ()
        alike = self._firsts.get(_quick_key(game), ())
        return tuple(name for moves, name in alike if moves == fingerprint(game))

    def not_read(self, exported: Collection[str]) -> Iterator[Diagnostic]:
        for name in self._holding_games:
            holds, hint = "holds", "name it beside the folder, or move it out"
            if Path(name).suffix.lower() in OTHER_SPREADSHEETS:
                holds, hint = "may hold", f"save it as .xlsx and {hint}"
            message = (
                f"This file {holds} games and is not read: a folder stands for its .boop files."
            )
            if name not in exported:
                yield Fault("not-read", message, hint=hint).diagnostic(name)


def _quick_key(game: Game) -> object:
    return occasion(game.tags), game.result, len(game.plies)


def is_list_of_results(path: Path) -> bool:
    """Whether it is a spreadsheet of games that people filled in, and not one that we wrote."""
    if not any(format_named(name).is_in_name(path) for name in ("csv", "xlsx")):
        return False
    with suppress(OSError):
        first = _first_game(path)
        return not getattr(first[1], "is_export", False) if first else _tells_results(path)
    return True  # so that reading it says what is wrong


def _tells_results(path: Path) -> bool:
    """For a list whose columns are not understood, so that it is named and not passed over."""
    with path.open("rb") as stream:
        if format_named("csv").is_in_name(path):
            return bool(_OF_RESULTS.match(stream.read(_SAMPLE_SIZE).replace(b"\0", b"")))
        games = (entry.written() for entry in _first_entries(stream, path))
        return any(
            game.said or "Result" in (tag_key(tag.name) for tag in game.tags) for game in games
        )


def _first_game(path: Path) -> tuple[WrittenGame, Entry] | None:
    if not path.is_file() or any(one.is_in_name(path) for one in FORMATS if not one.reads_back):
        return None
    with path.open("rb") as stream:
        start = stream if promises_no_text(path) else io.BytesIO(stream.read(_SAMPLE_SIZE))
        for entry in _first_entries(start, path):
            game = entry.written()
            if players_in(game.tags) or len(game.line.moves) > 1:
                return game, entry
    return None


def _first_entries(stream: IO[bytes], path: Path) -> Iterator[Entry]:
    entries = (item for item in Contents(stream, path.name) if not isinstance(item, Fault))
    return islice(entries, _FIRST_FEW)
