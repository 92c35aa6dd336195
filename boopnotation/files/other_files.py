"""The files in a folder that are not `.boop` records: lists of results, our output, and strays.

We never guess what an unknown file in an event's folder is. It gets a warning until the organiser
sets it aside.
"""

import hashlib
import io
import re
from collections.abc import Collection, Container, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from ..formats.text.writer import game_text
from ..formats.window import Entry
from ..record.diagnostics import Diagnostic, Fault
from ..record.ending import OPEN
from ..record.game import Game
from ..record.same_game import fingerprint, occasion
from ..record.tags import players_in, tag_key
from ..record.validation import validate
from ..record.written import WrittenGame
from .folders import EVENT_FILE, events_around, is_record
from .formats import FORMATS, OTHER_SPREADSHEETS, Contents, format_named, promises_no_text

if TYPE_CHECKING:
    from .history import History

_SAMPLE_SIZE = 1 << 16  # bytes, of a file whose name does not say that it holds games
_MOST_READ = 32 << 20  # bytes, of a workbook or of a file that was set aside
_FIRST_FEW = 3  # entries of a file, of which one must look like a game
_PICTURES_AND_PDF = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|avif|hei[cf]|tiff?|bmp|pdf)", re.I)
# Matches the start of the tables, pages and reports that we write.
_OUR_REPORT = re.compile(
    r"\W*(?:rank\W+name\W+points\W+(?:played|games)\W+w|(?:rank\W+)?name\W+rating\W+deviation\W"
    r"|game\W+event\W+round\W+orange\W+gray\W+result\W+ply\W|move +games +won +drawn)"
    r'|<!doctype html>\n<html lang="en">\n(?:.*\n){0,4}<meta http-equiv="Content-Security'
    r"|A: .*\nB: .*\n\n(?:Game [0-9]|[0-9,]+ games? the same)"
    r"|[0-9,]+ games?, [0-9,]+ valid"
    r"|(?:.*\n.*\no g kittens .*\n\n.*\n)?6 .* Orange's pool: "
    r'|\{\s*"(?:players": \[\s*\{\s*"(?:rank|name": .*\s*"rating)"|moves": \[\s*\{\s*"move"'
    r'|same":|games": \d|\$schema":|position": .*\s*"depth"|round": \d+,\s*"boards":)',
    re.IGNORECASE,
)


def is_list_of_results(path: Path) -> bool:
    """Return whether a file is a spreadsheet of games or pairings that people filled in."""
    if not any(format_named(name).is_in_name(path) for name in ("csv", "xlsx")):
        return False
    with suppress(OSError):
        if not (first := _first_game(path)) or getattr(first, "is_export", False):
            return False
        # A sign-up form's `First name` and `Second name` read as a game, but without a round.
        is_played = (_is_played(game) for game in _games_in(path))
        return _has_tag(first.written(), "Round") or any(is_played)
    return True  # the file cannot be opened, and reading it will report why


def needs_no_warning(path: Path) -> bool:
    """Return whether an unread file in an event's folder needs no warning.

    That is true of pictures, PDFs, empty files and our own reports.
    """
    return bool(_PICTURES_AND_PDF.fullmatch(path.suffix)) or is_replaceable(path)


def is_replaceable(path: Path) -> bool:
    """Return whether a file may be overwritten: it is empty, our report, or a PNG, GIF or SVG."""
    is_our_kind = path.suffix.lower() in (".png", ".gif", ".svg")
    return is_our_kind or not path.stat().st_size or _is_our_report(path)


def stray_key(path: Path, event: Path) -> str:
    """Return the key under which the organiser can dismiss the warning about an unread file.

    The key depends on the file's content, so the warning returns after an edit that may add
    results.
    """
    from .history import key_of  # pydantic is slow to import

    content = b""
    with suppress(OSError), path.open("rb") as stream:
        content = stream.read(_MOST_READ)
    name = (path.parent.resolve() / path.name).relative_to(event.resolve()).as_posix()
    return key_of("not-read", name, hashlib.sha256(content).digest())


class UnreadFiles:
    """The files beside a folder's records that are not read, and the warnings about those files.

    A file that is only an export of the records gets no warning. Outside an event, a file is an
    export if its first game is a copy of a record. In an event, where people type results into
    exports, each game must be a copy of a record or a version in the history.
    """

    def __init__(self, paths: Iterable[Path]) -> None:
        self._warnings: dict[str, Fault] = {}
        # For each file, the labels of the games that must be copies for it to be an export.
        self._needed: dict[str, set[str]] = {}
        # The fingerprint and label of each game in these files, by its `_quick_key`.
        self._labels: dict[object, list[tuple[bytes, str]]] = {}
        for path in paths:
            with suppress(OSError):
                if path.name != EVENT_FILE:
                    (self._look_in_event if events_around(path) else self._look_outside)(path)

    def _look_in_event(self, path: Path) -> None:
        if needs_no_warning(path):
            return
        cure = "save any results as .boop, or as CSV or .xlsx headed Round,Orange,Gray,Result"
        if _first_game(path):
            confirmed = _history_of(events_around(path)[0]).confirmed_texts()
            games = (
                one for one in _games_in(path) if _is_played(one) or not _has_tag(one, "gameid")
            )
            self._needs_copies(path, games, confirmed)
            cure = "make a .boop file of any games that are to count, as `boop convert` does"
        hint = f"{cure}; or else move the file out, or set it aside at the desk"
        self._warnings[str(path)] = Fault("not-read", "This file is not read.", hint=hint)

    def _look_outside(self, path: Path) -> None:
        why = "is not read: a folder stands for its .boop files."
        if first := _first_game(path):
            self._needs_copies(path, [first.written()])
            message, cure = f"This file holds games and {why}", "name it beside the folder"
        elif path.suffix.lower() == ".zip" and _zip_holds_games(path):
            message, cure = "This zip holds games, and is not read.", "unpack it"
        elif path.suffix.lower() in OTHER_SPREADSHEETS:
            message = f"This file may hold games and {why}"
            cure = "save it as .xlsx and name it beside the folder"
        else:
            return
        self._warnings[str(path)] = Fault("not-read", message, hint=f"{cure}, or move it out")

    def _needs_copies(
        self, path: Path, games: Iterable[WrittenGame], confirmed: Container[str | None] = ()
    ) -> None:
        """Note the games of a file that must be copies of records for the file to be an export."""
        needed = self._needed[str(path)] = set()
        for number, written in enumerate(games):
            needed.add(label := f"{number} {path}")
            with suppress(Fault):
                game = Game(validate(written, []))
                self._labels.setdefault(_quick_key(game), []).append((fingerprint(game), label))
                if game_text(game) in confirmed:
                    needed.remove(label)

    def copies_of(self, game: Game) -> tuple[str, ...]:
        """Return a label for each copy of this game in the unread files, to pass to `warnings`."""
        if not self._labels:
            return ()
        alike = self._labels.get(_quick_key(game), ())
        return tuple(label for digest, label in alike if digest == fingerprint(game))

    def warnings(self, copies: Collection[str]) -> Iterator[Diagnostic]:
        """Yield a warning for each unread file that is neither an export nor set aside.

        `copies` holds the labels that `copies_of` returned for all the records that were read.
        """
        set_aside = cache(lambda event: _history_of(event).keys_set_aside())
        for name, warning in self._warnings.items():
            is_export = name in self._needed and self._needed[name].issubset(copies)
            events = filter(set_aside, () if is_export else events_around(Path(name)))
            if not (is_export or any(stray_key(Path(name), e) in set_aside(e) for e in events)):
                yield warning.diagnostic(name)


def _history_of(event: Path) -> "History":
    from .history import History  # pydantic is slow to import

    return History(event)


def _is_our_report(path: Path) -> bool:
    with path.open("rb") as stream:
        if not format_named("xlsx").is_in_name(path):
            text = stream.read(_SAMPLE_SIZE).decode(errors="replace").replace("\r\n", "\n")
            return bool(_OUR_REPORT.match(text))
        from ..formats.spreadsheets.workbook import worksheets  # openpyxl is slow to import

        with suppress(Fault):
            for sheet in islice(worksheets(stream.read(_MOST_READ + 1)), 1):
                return any(_OUR_REPORT.match(row.source.text) for row in sheet.sample[:1])
    return False


def _zip_holds_games(path: Path) -> bool:
    """Return whether a zip holds `.boop` files, and is neither a website nor already unpacked."""
    from zipfile import BadZipFile, ZipFile

    with suppress(BadZipFile, ValueError, NotImplementedError), ZipFile(path) as archive:
        names = {PureWindowsPath(name).name for name in archive.namelist()}
        if any(map(is_record, names)) and "index.html" not in names:
            return not any(path.with_suffix("").rglob("*.boop"))
    return False


def _games_in(path: Path) -> Iterator[WrittenGame]:
    with path.open("rb") as stream:
        items = Contents(stream, path.name)
        yield from (item.written() for item in items if not isinstance(item, Fault))


def _is_played(game: WrittenGame) -> bool:
    stated = [tag.value for tag in game.tags if tag_key(tag.name) == "Result"]
    stated += (one.text for one in (game.result, *game.said) if one)
    return bool(game.line.moves) or any(text.strip() not in ("", OPEN) for text in stated)


def _has_tag(game: WrittenGame, key: str) -> bool:
    return any(tag_key(tag.name) == key for tag in game.tags)


def _quick_key(game: Game) -> object:
    return occasion(game.tags), game.result, len(game.plies)


def _first_game(path: Path) -> Entry | None:
    if not path.is_file() or any(one.is_in_name(path) for one in FORMATS if not one.reads_back):
        return None
    with path.open("rb") as stream:
        start = stream if promises_no_text(path) else io.BytesIO(stream.read(_SAMPLE_SIZE))
        entries = (item for item in Contents(start, path.name) if not isinstance(item, Fault))
        for entry in islice(entries, _FIRST_FEW):
            game = entry.written()
            if players_in(game.tags) or len(game.line.moves) > 1:
                return entry
    return None
