"""The files in a folder: records, exports of them, and games that would be overlooked."""

import io
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import IO

from ..formats.decoding import exact_text
from ..formats.window import Entry
from ..record.diagnostics import Diagnostic, Fault
from ..record.ending import OPEN
from ..record.game import Game
from ..record.same_game import fingerprint, occasion
from ..record.tags import players_in, tag_key
from ..record.validation import validate
from ..record.written import WrittenGame
from .formats import FORMATS, OTHER_SPREADSHEETS, Contents, format_named, promises_no_text

EVENT_FILE = "event.toml"
SITE_MARK = ".boop-site"  # in a published site, whose games are copies
_SAMPLE_SIZE = 1 << 16  # bytes, of a file whose name does not say that it holds games
_MOST_READ = 32 << 20  # bytes, of a file in an event that may be a list
_OF_RESULTS = re.compile(  # but not our own standings, or table of moves
    rb"(?!\W*(?:rank\W+name|game\W+event)\W).*?"
    rb'(?:(?:^|[,;\t])[ "]*(?:winner|result)[ "]*(?:[,;\t\r]|$)|[,;\t][0-3]-[0-3](?![-\d]))',
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
_FIRST_FEW = 3  # things in a file, of which one must look like a game


def is_event(folder: Path) -> bool:
    return (folder / EVENT_FILE).is_file()


def events_around(path: Path) -> list[Path]:
    """The events' folders that a file lies in, the nearest first."""
    return [folder for folder in (path.parent.resolve() / path.name).parents if is_event(folder)]


def is_listed_in(folder: Path, path: Path) -> bool:
    """Whether `names_in` comes upon a path below the folder."""
    within = path.relative_to(folder)
    is_in_site = any((folder / inner / SITE_MARK).exists() for inner in within.parents[:-1])
    return all(map(is_shown, within.parts)) and not is_in_site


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
    """Tells exports of a folder's records from files whose games would be overlooked.

    An export is told by its first game. In an event, where results get typed into one, by all
    that are finished.
    """

    def __init__(self, others: Iterable[Path]) -> None:
        self._warnings: dict[str, Fault] = {}
        self._needed: dict[str, set[str]] = {}  # by file, the marks that would make it an export
        self._marks: dict[object, list[tuple[bytes, str]]] = {}
        for path in others:
            with suppress(OSError):
                self._look_at(path)

    def _look_at(self, path: Path) -> None:
        if path.name == EVENT_FILE:
            return
        name, is_in_event = str(path), bool(events_around(path))
        first = _first_game(path)
        if first and not is_in_event:
            games = [first[0]]
        elif first:
            games = _games_to_count(path)
        else:
            games = []
        if games:
            message = "This file holds games and is not read: a folder stands for its .boop files."
            hint = "name it beside the folder, or move it out"
            self._warnings[name] = Fault("not-read", message, hint=hint)
            self._needed[name] = {self._mark(name, *one) for one in enumerate(games)}
        elif path.suffix.lower() == ".zip" and _packs_games(path, is_in_event):
            message = "This zip holds games, and is not read."
            self._warnings[name] = Fault("not-read", message, hint="unpack it, or move it out")
        elif is_in_event and not (first and _has_id(first[0])) and _may_hold_results(path):
            message = "This file looks like results, and is not understood, so it is not counted."
            hint = "save it as .xlsx or CSV, with the columns Round, Orange, Gray and Result"
            self._warnings[name] = Fault("not-read", message, hint=hint)
        elif not is_in_event and path.suffix.lower() in OTHER_SPREADSHEETS:
            message = (
                "This file may hold games and is not read: a folder stands for its .boop files."
            )
            hint = "save it as .xlsx and name it beside the folder, or move it out"
            self._warnings[name] = Fault("not-read", message, hint=hint)

    def _mark(self, name: str, number: int, written: WrittenGame) -> str:
        mark = f"{number} {name}"
        with suppress(Fault):
            game = Game(validate(written, []))
            self._marks.setdefault(_quick_key(game), []).append((fingerprint(game), mark))
        return mark

    def starting_with(self, game: Game) -> tuple[str, ...]:
        """Marks for its copies in these files, to be gathered for `not_read`."""
        if not self._marks:
            return ()
        alike = self._marks.get(_quick_key(game), ())
        return tuple(mark for moves, mark in alike if moves == fingerprint(game))

    def not_read(self, exported: Collection[str]) -> Iterator[Diagnostic]:
        for name, warning in self._warnings.items():
            if name not in self._needed or not self._needed[name].issubset(exported):
                yield warning.diagnostic(name)


def _packs_games(path: Path, is_in_event: bool) -> bool:
    """Not if it is unpacked beside itself, or is a website, or an event's backup within it."""
    from zipfile import BadZipFile, ZipFile

    with suppress(BadZipFile, ValueError, NotImplementedError), ZipFile(path) as archive:
        names = {PureWindowsPath(name).name for name in archive.namelist()}
        is_copy = "index.html" in names or (is_in_event and EVENT_FILE in names)
        if any(map(is_record, names)) and not is_copy:
            return not any(path.with_suffix("").rglob("*.boop"))
    return False


def _games_to_count(path: Path) -> list[WrittenGame]:
    """Not a pairing, nor a game of the event's that was exported while it was being played."""
    with path.open("rb") as stream:
        games = (one.written() for one in Contents(stream, path.name) if not isinstance(one, Fault))
        return [one for one in games if _has_result(one) or (one.line.moves and not _has_id(one))]


def _has_result(game: WrittenGame) -> bool:
    stated = [tag.value for tag in game.tags if tag_key(tag.name) == "Result"]
    stated += (one.text for one in (game.result, *game.said) if one)
    return any(text.strip() not in ("", OPEN) for text in stated)


def _has_id(game: WrittenGame) -> bool:
    return any(tag_key(tag.name) == "gameid" for tag in game.tags)


def _quick_key(game: Game) -> object:
    return occasion(game.tags), game.result, len(game.plies)


def is_spreadsheet(path: Path) -> bool:
    return any(format_named(name).is_in_name(path) for name in ("csv", "xlsx"))


def is_list_of_results(path: Path) -> bool:
    """Whether it is a spreadsheet of games that people filled in, and not one that we wrote."""
    if not is_spreadsheet(path):
        return False
    with suppress(OSError):
        if not (first := _first_game(path)):
            return _tells_results(path)
        if getattr(first[1], "is_export", False):
            return False
        # A sign-up form's `First name` and `Second name` read as a game without a result.
        return bool(_has_result(first[0]) or _games_to_count(path) or not _is_roll(path))
    return True  # so that reading it says what is wrong


def _tells_results(path: Path) -> bool:
    """For a list whose columns are half understood, so that reading it says what is wrong."""
    with path.open("rb") as stream:
        if format_named("csv").is_in_name(path):
            return bool(_OF_RESULTS.match(stream.read(_SAMPLE_SIZE).replace(b"\0", b"")))
        from ..formats.spreadsheets.workbook import worksheets

        with suppress(Fault):
            sheets = worksheets(stream.read(_MOST_READ + 1))
            if any(sheet.has_games and sheet.uncalculated() for sheet in sheets):
                return True
        stream.seek(0)
        return any(_has_result(entry.written()) for entry in _first_entries(stream, path))


def has_handed_in_results(path: Path) -> bool:
    """Understood or not, but no export."""
    return is_list_of_results(path) or (not _first_game(path) and _may_hold_results(path))


def _may_hold_results(path: Path) -> bool:
    """Whether the event's players meet in it, or it is a spreadsheet that cannot be opened."""
    from ..formats.unread_lists import has_meetings

    try:
        return has_meetings(_content(path), _players_around(path))
    except Fault:
        return is_spreadsheet(path) or path.suffix.lower() in OTHER_SPREADSHEETS


def _is_roll(path: Path) -> bool:
    from ..formats.unread_lists import lists_players

    with suppress(Fault):
        return lists_players(_content(path), _players_around(path))
    return False


def _content(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as stream:
        start = stream.read(_SAMPLE_SIZE)
        return start + stream.read(_MOST_READ) if start.startswith(b"PK") else start


def _players_around(path: Path) -> dict[str, str]:
    """The event's players, by each name that they have had."""
    for folder in events_around(path)[:1]:
        with (folder / EVENT_FILE).open("rb") as stream:
            return _players_in(stream.read(_MOST_READ))
    return {}


@lru_cache(maxsize=4)
def _players_in(event_file: bytes) -> dict[str, str]:
    from ..formats.event_file import read_settings  # pydantic is slow to import

    with suppress(Fault, UnicodeError):  # reading the event says so
        players = read_settings(exact_text(event_file).replace("\r\n", "\n")).players
        return {name: one.name for one in players for name in (*one.formerly, one.name)}
    return {}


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
