"""The sources that games can be read from: paths, folders, open files and `Game` objects."""

import errno
import io
import os
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import IO, cast

from ..engine.errors import UsageError
from ..formats.text.writer import game_text
from ..record.game import Game, file_of
from .folders import EVENT_FILE, files_in, is_event
from .other_files import is_list_of_results
from .replacing import patiently

Stream = IO[bytes] | IO[str]
OneSource = str | os.PathLike[str] | Stream | Game
Source = OneSource | Iterable[OneSource]
File = Path | Stream


class GameInMemory(io.StringIO):
    """A `Game` as a text stream, so that it can be read like a file."""

    def __init__(self, game: Game) -> None:
        super().__init__(game_text(game))
        self.read_from = file_of(game)


class NamedBytes(io.BytesIO):
    """A file's content in memory, with a file name for detecting its format and for messages."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__(data)
        self.name = name


def files_of(source: Source) -> list[File]:
    """Return the files to read for a source, which may be a path, an open file, a game or a list.

    A folder stands for all `.boop` files below it, sorted. An event's folder also stands for its
    spreadsheets of results.
    """
    files, _ = listing(source)
    return files


def single_sources(source: Source) -> list[OneSource]:
    """Return a source as a list of single sources, without expanding folders."""
    is_one = isinstance(source, str | bytes | Game) or hasattr(source, "read")
    if is_one or not isinstance(source, Iterable):
        return [cast(OneSource, source)]
    return list(cast(Iterable[OneSource], source))


def listing(source: Source) -> tuple[list[File], list[Path]]:
    """Return two lists: the files to read for a source, and the unread files in its folders."""
    others: list[Path] = []
    files = _files(source, others)
    named = {os.path.realpath(name_of(file)) for file in files} if others else ()
    return files, [path for path in dict.fromkeys(others) if os.path.realpath(path) not in named]


def _files(source: Source, others: list[Path]) -> list[File]:
    if isinstance(source, Game):
        return [GameInMemory(source)]
    if hasattr(source, "read"):
        return [cast(Stream, source)]
    if isinstance(source, bytes) or not isinstance(source, os.PathLike | Iterable):
        raise UsageError(
            f"A source is a path, an open file or a Game, not {type(source).__name__}."
        )
    if not isinstance(source, str | os.PathLike):
        return [file for part in source for file in _files(cast(OneSource, part), others)]
    path = Path(source)
    if not os.fspath(source) or not path.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(source))
    if not path.is_dir():
        return [path]
    records, beside = files_in(path)
    if is_event(path):
        beside = [file for file in beside if file != path / EVENT_FILE]
        lists = list(filter(is_list_of_results, beside))
        records, beside = records + lists, [file for file in beside if file not in lists]
    elif not records:
        advice = f" Name other files one by one, as in {beside[0]}." if beside else ""
        raise UsageError(f"The folder {path} holds no .boop files.{advice}")
    others += beside
    return list(records)


def name_of(file: File) -> str:
    name = file if isinstance(file, Path) else getattr(file, "name", None)
    return str(name) if isinstance(name, str | Path) else "<text>"


def size_of(file: File) -> int:
    return file.stat().st_size if isinstance(file, Path) else 0


def is_among(path: Path, files: Iterable[File]) -> bool:
    """Return whether a path is the same file as any of `files`, even under another name."""
    if not path.is_file():
        return False
    real_path, target = os.path.realpath(path), path.stat()
    for file in files:
        # Compare names first, since a recorder may replace the file at any moment.
        if os.path.realpath(name_of(file)) == real_path:
            return True
        with suppress(OSError, AttributeError):
            status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
            if os.path.samestat(status, target):
                return True
    return False


def is_outdated(file: File) -> bool:
    """Return whether an open file has been replaced, so that its name now leads to another file."""
    with suppress(OSError, AttributeError):
        if not isinstance(file, Path):
            return not os.path.samestat(os.fstat(file.fileno()), Path(name_of(file)).stat())
    return False


def opened(file: File) -> AbstractContextManager[Stream]:
    return patiently(partial(file.open, "rb")) if isinstance(file, Path) else nullcontext(file)
