"""Writing games and reports, unless something in the file that they replace would be lost."""

import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, cast

from ..engine.errors import UsageError
from ..formats.writer import Writer
from ..record.diagnostics import Fault
from ..record.game import PlyNumber
from .formats import format_for, writer_of
from .reading import ReadFile, Reading, ReadOptions, quietly
from .replacing import FileChangedError, Target
from .sources import GameInMemory, Source, Stream, files_of, is_among, is_outdated, name_of

Destination = str | os.PathLike[str] | Stream

_GAMES_LOST = "games would be lost"
CHANGED = "someone changed it after it was read, and that would be lost; try again"


class Rewriting:
    """One pass from a source to a destination, which may be a part of the source."""

    def __init__(
        self,
        source: Source,
        out: Destination,
        to: str | None,
        options: ReadOptions,
        ply: PlyNumber | None = None,
    ) -> None:
        path = Path(out) if isinstance(out, str | os.PathLike) else None
        if not path and not hasattr(out, "write"):
            raise UsageError(f"Games go to a path or an open file, not {type(out).__name__}.")
        self.format = format_for(path, to)
        self.writer: Writer = writer_of(self.format, ply)
        self.reading = Reading(source, options)
        self._out = Target(path) if path else cast(Stream, out)

    def write(self, parts: Iterable[Any]) -> int:
        """Write what was rendered from the reading; how many games that is, or 0 if refused."""
        count = 0

        def counting() -> Iterator[Any]:
            nonlocal count
            for part in parts:
                count += 1
                yield part

        out, chunks = self._out, self.writer.join(counting())
        try:
            if not isinstance(out, Target):
                write_stream(out, chunks)
                return count
            with out.replacing() as stream:
                write_stream(stream, chunks)
                if loss := self._loss(out, count):
                    raise not_written(loss)
        except (Fault, FileChangedError) as refusal:
            fault = refusal if isinstance(refusal, Fault) else not_written(CHANGED)
            name = str(out.path) if isinstance(out, Target) else name_of(out)
            self.reading.report(fault.diagnostic(name))
            return 0
        for read in self._read_from(out):
            read.target.version = out.version
        return count

    def _loss(self, out: Target, count: int) -> str | None:
        reading = self.reading
        keeps_all = count >= reading.games and self.format.reads_back
        if is_among(out.path, reading.files):
            if any(is_outdated(file) and is_among(out.path, [file]) for file in reading.files):
                return CHANGED
            if reading.would_lose or not keeps_all:
                return reading.would_lose or _GAMES_LOST
        elif out.version and (loss := self._loss_through_games(out, keeps_all)):
            return loss
        return "no game could be read" if reading.errors and not count else None

    def _read_from(self, out: Target) -> set[ReadFile]:
        files = (file.read_from for file in self.reading.files if isinstance(file, GameInMemory))
        return {
            file
            for file in files
            if isinstance(file, ReadFile) and file.target.real_path == out.real_path
        }

    def _loss_through_games(self, out: Target, keeps_all: bool) -> str | None:
        """Games that a program read from the file may replace it only all together."""
        if not (reads := self._read_from(out)):
            return None
        if any(read.target.version != out.version for read in reads):
            return CHANGED
        options = next(iter(reads)).options
        there = Reading(out.path, quietly(options))
        held = sum(there.map(bool))
        # A game made from scratch may stand for one that was read.
        given = sum(
            isinstance(file, GameInMemory) and file.read_from in (None, *reads)
            for file in self.reading.files
        )
        if given < held or not keeps_all or self.reading.would_lose:
            return _GAMES_LOST
        return there.would_lose


def not_written(reason: str) -> Fault:
    return Fault("not-written", f"Nothing was written to this file: {reason}.")


def write_report(path: Path, chunks: Iterable[bytes], source: Source = ()) -> None:
    """A result that is not games, and so may not take the place of its source."""
    if is_among(path, files_of(source)):
        raise UsageError(f"{path} is an input, and its games would be lost.")
    with Target(path).replacing() as stream:
        stream.writelines(chunks)


def write_stream(stream: Stream, chunks: Iterable[str | bytes]) -> None:
    is_binary = isinstance(stream, io.RawIOBase | io.BufferedIOBase)
    is_binary = is_binary or "b" in str(getattr(stream, "mode", ""))
    for chunk in chunks:
        if is_binary:
            cast(IO[bytes], stream).write(chunk.encode() if isinstance(chunk, str) else chunk)
        elif isinstance(chunk, bytes) and hasattr(stream, "buffer"):
            stream.buffer.write(chunk)
        else:
            cast(IO[str], stream).write(as_text(chunk))


def as_text(chunk: str | bytes) -> str:
    if isinstance(chunk, bytes):
        raise UsageError("This format is not text: write it to a file, with -o.")
    return chunk
