"""The files of a folder that are no `.boop` records: lists of results, our own output, and strays.

Nobody guesses what a stray file in an event is. It is named until the organiser sets it aside.
"""

import hashlib
import io
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PureWindowsPath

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

_SAMPLE_SIZE = 1 << 16  # bytes, of a file whose name does not say that it holds games
_MOST_READ = 32 << 20  # bytes, of a workbook or of a file that was set aside
_FIRST_FEW = 3  # things in a file, of which one must look like a game
_PICTURES_AND_PDF = re.compile(r"\.(?:png|jpe?g|gif|svg|webp|avif|hei[cf]|tiff?|bmp|pdf)", re.I)
# How our tables, pages, reports and beds open, and a pairing into which no result was typed.
_OUR_REPORT = re.compile(
    r"\W*(?:rank\W+name\W+points|(?:rank\W+)?name\W+rating\W+deviation|game\W+event\W+round)\W"
    r"|move +games +won"
    r'|<!doctype html>\n<html lang="en">\n(?:.*\n){0,4}<meta http-equiv="Content-Security'
    r"|A: .*\nB: |[0-9,]+ games?, [0-9,]+ valid"
    r'|\{\s*"(?:players": \[\s*\{\s*"(?:rank|name": .*\s*"rating)"|moves": \[\s*\{\s*"move"'
    r'|same":|games": \d|\$schema":|position": .*\s*"depth"|round": \d+,\s*"boards":)'
    r"|.*\. Orange starts.*\nBoard +Orange +Gray *\n(?![\s\S]*[0-9][-:][0-9])"
    r"|[\s\S]*?^ +a +b +c +d +e +f\b",
    re.IGNORECASE | re.MULTILINE,
)


def is_list_of_results(path: Path) -> bool:
    """Say whether a file is a spreadsheet of games or pairings that people filled in."""
    if not any(format_named(name).is_in_name(path) for name in ("csv", "xlsx")):
        return False
    with suppress(OSError):
        if not (first := _first_game(path)) or _is_our_table(first):
            return False
        # A sign-up form's `First name` and `Second name` read as a game, but of no round.
        return _has_tag(first.written(), "Round") or bool(_games_to_count(path))
    return True  # so that reading it says what is wrong


def is_replaceable(path: Path) -> bool:
    """Say whether a file of an event is a picture, a PDF, or something that we can write again."""
    if _is_picture_or_empty(path):
        return True
    if not (first := _first_game(path)):
        return _is_our_report(path)
    return _is_our_table(first) or (not is_list_of_results(path) and _has_game_ids(path))


def stray_key(path: Path, event: Path) -> str:
    """Return the key that sets a file aside. It changes with the file, which may then hold more."""
    from .history import key_of  # pydantic is slow to import

    content = b""
    with suppress(OSError), path.open("rb") as stream:
        content = stream.read(_MOST_READ)
    name = (path.parent.resolve() / path.name).relative_to(event.resolve()).as_posix()
    return key_of("not-read", name, hashlib.sha256(content).digest())


class UnreadFiles:
    """The files that a reading passes over, and that are named unless they export its records.

    An export is told by its first game. In an event, where results get typed into one, by all
    its finished games.
    """

    def __init__(self, paths: Iterable[Path]) -> None:
        self._warnings: dict[str, Fault] = {}
        self._needed: dict[str, set[str]] = {}  # by file, the marks that would make it an export
        self._marks: dict[object, list[tuple[bytes, str]]] = {}
        for path in paths:
            with suppress(OSError):
                if path.name != EVENT_FILE:
                    (self._look_in_event if events_around(path) else self._look_outside)(path)

    def _look_in_event(self, path: Path) -> None:
        if _is_picture_or_empty(path):
            return
        if _first_game(path) and (games := _games_to_count(path)):
            self._needs_copies(path, games)
        elif is_replaceable(path):
            return
        hint = "save any results as .boop, or as CSV or .xlsx headed Round,Orange,Gray,Result; "
        hint += "or else move the file out, or set it aside at the desk"
        self._warnings[str(path)] = Fault("not-read", "This file is not read.", hint=hint)

    def _look_outside(self, path: Path) -> None:
        why = "is not read: a folder stands for its .boop files."
        if first := _first_game(path):
            self._needs_copies(path, [first.written()])
            message, cure = f"This file holds games and {why}", "name it beside the folder"
        elif path.suffix.lower() == ".zip" and _packs_games(path):
            message, cure = "This zip holds games, and is not read.", "unpack it"
        elif path.suffix.lower() in OTHER_SPREADSHEETS:
            message = f"This file may hold games and {why}"
            cure = "save it as .xlsx and name it beside the folder"
        else:
            return
        self._warnings[str(path)] = Fault("not-read", message, hint=f"{cure}, or move it out")

    def _needs_copies(self, path: Path, games: list[WrittenGame]) -> None:
        marks = {f"{number} {path}": written for number, written in enumerate(games)}
        self._needed[str(path)] = set(marks)
        for mark, written in marks.items():
            with suppress(Fault):
                game = Game(validate(written, []))
                self._marks.setdefault(_quick_key(game), []).append((fingerprint(game), mark))

    def copies_of(self, game: Game) -> tuple[str, ...]:
        """Return marks for a record's copies in these files, to be gathered for `warnings`."""
        alike = self._marks.get(_quick_key(game), ()) if self._marks else ()
        return tuple(mark for moves, mark in alike if moves == fingerprint(game))

    def warnings(self, copies: Collection[str]) -> Iterator[Diagnostic]:
        set_aside: dict[Path, set[str]] = {}
        for name, warning in self._warnings.items():
            if name in self._needed and self._needed[name].issubset(copies):
                continue
            for event in events_around(Path(name)):
                from .history import History  # pydantic is slow to import

                if event not in set_aside:
                    set_aside[event] = History(event).keys_set_aside()
                if set_aside[event] and stray_key(Path(name), event) in set_aside[event]:
                    break
            else:
                yield warning.diagnostic(name)


def _is_picture_or_empty(path: Path) -> bool:
    return bool(_PICTURES_AND_PDF.fullmatch(path.suffix)) or not path.stat().st_size


def _is_our_table(first_game: Entry) -> bool:
    return bool(getattr(first_game, "is_export", False))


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


def _packs_games(path: Path) -> bool:
    """Say whether a zip holds records, and is neither a website nor unpacked beside itself."""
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


def _games_to_count(path: Path) -> list[WrittenGame]:
    """Return a file's games, but for pairings and those that were exported while being played."""
    games = _games_in(path)
    return [g for g in games if _has_result(g) or (g.line.moves and not _has_tag(g, "gameid"))]


def _has_game_ids(path: Path) -> bool:
    return any(_has_tag(game, "gameid") for game in _games_in(path))


def _has_result(game: WrittenGame) -> bool:
    stated = [tag.value for tag in game.tags if tag_key(tag.name) == "Result"]
    stated += (one.text for one in (game.result, *game.said) if one)
    return any(text.strip() not in ("", OPEN) for text in stated)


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
