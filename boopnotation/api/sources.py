"""What can be read: paths, folders, open files and games."""

import errno
import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from ..engine.errors import UsageError
from ..formats.folders import records_in
from ..formats.text.writer import game_text
from ..record.game import Game

Stream = IO[bytes] | IO[str]
OneSource = str | os.PathLike[str] | Stream | Game
Source = OneSource | Iterable[OneSource]
File = Path | Stream


def files_of(source: Source) -> list[File]:
    """Each file of a source. A folder stands for its `.boop` files, recursively, sorted."""
    if isinstance(source, Game):
        return [io.StringIO(game_text(source))]
    if hasattr(source, "read"):
        return [cast(Stream, source)]
    if isinstance(source, bytes) or not isinstance(source, os.PathLike | Iterable):
        raise UsageError(
            f"A source is a path, an open file or a Game, not {type(source).__name__}."
        )
    if not isinstance(source, str | os.PathLike):
        return [file for part in source for file in files_of(cast(OneSource, part))]
    path = Path(source)
    if not os.fspath(source) or not path.exists():
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(source))
    if not path.is_dir():
        return [path]
    found: list[File] = list(records_in(path))
    if not found:
        raise UsageError(f"The folder {path} holds no .boop files.")
    return found


def name_of(file: File) -> str:
    name = file if isinstance(file, Path) else getattr(file, "name", None)
    return str(name) if isinstance(name, str | Path) else "<text>"


def size_of(file: File) -> int:
    return file.stat().st_size if isinstance(file, Path) else 0


def is_among(path: OneSource, files: Iterable[File]) -> bool:
    """Whether a path leads to one of these files, by whatever name."""
    if not isinstance(path, str | os.PathLike) or not Path(path).is_file():
        return False
    target = Path(path).stat()
    for file in files:
        try:
            status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
        except (OSError, AttributeError):
            continue
        if os.path.samestat(status, target):
            return True
    return False


@contextmanager
def opened(file: File) -> Iterator[Stream]:
    if isinstance(file, Path):
        with file.open("rb") as stream:
            yield stream
    else:
        yield file
