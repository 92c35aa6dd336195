"""Writing games in another format or in canonical form, and giving the JSON Schema."""

import io
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any, Unpack

from ..engine.errors import require
from ..engine.symmetry import Symmetry
from ..files.folders import is_record
from ..files.formats import TEXT, format_named, promises_no_text, writer_of
from ..files.reading import Reading, ReadOptions
from ..files.replacing import FileChangedError, Target
from ..files.sources import File, Source, files_of, name_of, opened, single_sources
from ..files.writing import CHANGED, Destination, Rewriting, as_text, not_written, write_stream
from ..record.diagnostics import Fault, RecordError
from ..record.game import Game, PlyNumber
from ..record.limits import MAX_TEXT


def dumps(games: Game | Iterable[Game], to: str = "boop", *, ply: PlyNumber | None = None) -> str:
    r"""Return one game or several as canonical text, or in another format.

    >>> dumps(Game().play("c3"))
    '[Result "*"]\n\n1. c3\n*\n'
    """
    writer = writer_of(format_named(to), ply)

    def render(game: object) -> object:
        advice = "loads makes them of text, read of a file, and a Node has its game."
        require(game, Game, "dumps takes games", advice)
        return writer.render(game)

    is_several = isinstance(games, Iterable) and not isinstance(games, str | bytes)
    parts = map(render, games if is_several and not isinstance(games, Game) else [games])
    try:
        return "".join(map(as_text, writer.join(parts)))
    except Fault as fault:
        raise RecordError(fault.diagnostic()) from None


def convert(
    source: Source,
    out: Destination,
    to: str | None = None,
    *,
    ply: PlyNumber | None = None,
    transform: Symmetry | str | None = None,
    jobs: int = 1,
    **options: Unpack[ReadOptions],
) -> int:
    """Write a source's games to a path or an open file, and return how many were written."""
    rewriting = Rewriting(Reading(parts := single_sources(source), options), out, to, ply)
    turn = Symmetry(transform) if transform else None
    if rewriting.format.name == "html":
        from .event_page import page_of_events  # the code for standings is slow to import

        if (written := page_of_events(parts, rewriting, turn, jobs)) is not None:
            return written
    writer = rewriting.writer
    if turn:
        writer = writer.after(partial(Game.transform, symmetry=turn))
    return rewriting.write(rewriting.reading.map(writer.render, jobs))


def reformat(
    source: Source, *, check: bool = False, jobs: int = 1, **options: Unpack[ReadOptions]
) -> list[str]:
    """Rewrite the files that are not canonical, and return their names. `check` only lists them.

    A file that would lose anything is left as it is, with a `not-written` error. A file that is
    given as an open stream is checked, but never rewritten.
    """
    files = [file for part in single_sources(source) for file in _to_reformat(part)]
    return [name_of(file) for file in files if _reformat(file, check, jobs, options)]


def _to_reformat(source: Source) -> list[File]:
    """Return a source's files for `reformat`, which leaves the spreadsheets in a folder alone."""
    is_folder = isinstance(source, str | os.PathLike) and Path(source).is_dir()
    return [file for file in files_of(source) if not is_folder or is_record(name_of(file))]


def _reformat(file: File, check: bool, jobs: int, options: ReadOptions) -> bool:
    target = Target(file) if isinstance(file, Path) and not check else None
    original = file if isinstance(file, Path) else _in_memory(file)
    reading, writer = Reading(original, options), writer_of(TEXT)
    with SpooledTemporaryFile(MAX_TEXT) as canonical:
        write_stream(canonical, writer.join(reading.map(writer.render, jobs)))
        with opened(original) as stream:
            if not reading.errors and _same_bytes(stream, canonical):
                return False
        if not target:
            return not reading.errors
        loss = reading.would_lose
        held = reading.format
        if not loss and held and held is not TEXT and promises_no_text(target.path):
            loss = f"it holds {held.name}, of which `boop convert` makes a .boop file"
        if not loss:
            canonical.seek(0)
            with suppress(FileChangedError):
                with target.replacing() as replacement:
                    shutil.copyfileobj(canonical, replacement)
                return True
    reading.report(not_written(loss or CHANGED).diagnostic(str(file)))
    return False


def _in_memory(stream: IO[bytes] | IO[str]) -> IO[bytes]:
    """Return a copy of a stream that can be read twice, as a pipe cannot."""
    data = stream.read()
    copy = io.BytesIO(data if isinstance(data, bytes) else data.encode(errors="surrogatepass"))
    copy.name = name_of(stream)
    return copy


def _same_bytes(one: IO[bytes] | IO[str], other: IO[bytes]) -> bool:
    one.seek(0)
    other.seek(0)
    while (block := one.read(MAX_TEXT)) == other.read(MAX_TEXT):
        if not block:
            return True
    return False


def schema() -> dict[str, Any]:
    """Return the JSON Schema of the output of `--to json`."""
    from ..formats.json import models  # pydantic is slow to import

    return models.schema()
