"""Writing games and reports, unless something in the file that they replace would be lost."""

import io
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path
from time import monotonic
from typing import IO, Any, cast
from urllib.parse import quote

from ..engine.errors import UsageError
from ..formats.text.writer import game_text
from ..formats.writer import Writer
from ..record.diagnostics import Fault
from ..record.game import Game, PlyNumber
from ..record.same_game import is_within, occasion
from .folders import EVENT_FILE, SITE_MARK, events_around, is_listed_in, is_record, names_in
from .formats import format_for, writer_of
from .other_files import is_list_of_results, is_replaceable, needs_no_warning
from .reading import ReadFile, Reading, quietly
from .replacing import FileChangedError, Target
from .sources import File, GameInMemory, Source, Stream, files_of, is_among, is_outdated, name_of
from .whole_changes import HISTORY_FILE, INTENT_FILE

Destination = str | os.PathLike[str] | Stream

_TIME_PER_WRITING = 10  # rewriting a growing file takes at most 1/10 of the running time
_GAMES_LOST = "games would be lost"
CHANGED = "someone changed it after it was read, and that would be lost; try again"


class _Diagrams:
    """The diagrams of one article, which go into a folder beside the article's file."""

    def __init__(self, article: Path) -> None:
        self._folder = article.parent / f"{article.stem}-diagrams"
        self._svg_by_name: dict[str, str] = {}

    def join(self, writer: Writer, parts: Iterable[Any]) -> Iterable[str] | Iterable[bytes]:
        """Return the file's chunks, and collect the diagrams, if the writer's format has any."""
        if writer.join_with_diagrams:
            return writer.join_with_diagrams(parts, self._add)
        return writer.join(parts)

    def _add(self, svg: str) -> str:
        name = f"diagram-{len(self._svg_by_name) + 1}.svg"
        self._svg_by_name[name] = svg
        return quote(f"{self._folder.name}/{name}", errors="surrogateescape")

    def write(self) -> None:
        for name, svg in self._svg_by_name.items():
            self._folder.mkdir(exist_ok=True)
            write_report(self._folder / name, [svg.encode()])


class Rewriting:
    """The writing of a source's games to a destination, which may be one of the source's files."""

    def __init__(
        self,
        reading: Reading,
        out: Destination,
        to: str | None,
        ply: PlyNumber | None = None,
    ) -> None:
        path = Path(out) if isinstance(out, str | os.PathLike) else None
        if not path and not hasattr(out, "write"):
            raise UsageError(f"Games go to a path or an open file, not {type(out).__name__}.")
        self.format = format_for(path, to)
        self.writer: Writer = writer_of(self.format, ply)
        self.reading = reading
        self._out = Target(path) if path else cast(Stream, out)

    def write(self, parts: Iterable[Any]) -> int:
        """Write the reading's rendered games, and return their number, or 0 if refused."""
        count = 0

        def counting() -> Iterator[Any]:
            nonlocal count
            for part in parts:
                count += 1
                yield part

        out = self._out
        try:
            if not isinstance(out, Target):
                write_stream(out, self.writer.join(counting()))
                return count
            with out.replacing() as stream:
                diagrams = _Diagrams(out.path)
                write_stream(stream, diagrams.join(self.writer, counting()))
                if loss := self._loss(out, count):
                    raise not_written(loss)
                diagrams.write()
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
        if loss := _loss_to_event(out.path, reading.files, self._is_own(out)):
            return loss
        keeps_all = count >= reading.games and self.format.reads_back
        if is_among(out.path, reading.files):
            if any(is_outdated(file) and is_among(out.path, [file]) for file in reading.files):
                return CHANGED
            if reading.would_lose or not keeps_all:
                return reading.would_lose or _GAMES_LOST
        elif out.version and (loss := self._loss_through_games(out, keeps_all)):
            return loss
        return "no game could be read" if reading.errors and not count else None

    def _is_own(self, out: Target) -> bool:
        """Say whether the games were read from `out` itself, apart from any made from scratch."""
        reads = self._read_from(out)
        return bool(self.reading.files) and all(
            bool(reads) and file.read_from in (None, *reads)
            if isinstance(file, GameInMemory)
            else is_among(out.path, [file])
            for file in self.reading.files
        )

    def _read_from(self, out: Target) -> set[ReadFile]:
        files = (file.read_from for file in self.reading.files if isinstance(file, GameInMemory))
        return {
            file
            for file in files
            if isinstance(file, ReadFile) and file.target.real_path == out.real_path
        }

    def _loss_through_games(self, out: Target, keeps_all: bool) -> str | None:
        """Return why games that were read from the file may not replace it, or None.

        They may if the file is unchanged and all of its games are being written.
        """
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


def _loss_to_event(out: Path, source: list[File] | None = None, is_own: bool = False) -> str | None:
    """Return why writing a file would lose or hide a part of an event, or None.

    Every command's output is checked here.
    """
    for path in (out.parent.resolve() / out.name, out.resolve()):  # a link, and its target
        for event in events_around(path):
            if path.name.lower() in (EVENT_FILE, HISTORY_FILE, INTENT_FILE, SITE_MARK):
                return f"{path.name} decides what the event in {event} counts"
            if not (path.is_file() and is_listed_in(event, path)):
                continue
            if is_list_of_results(path):
                return f"it is a list of results of the event in {event}, and would be lost"
            if is_own or (not is_record(path.name) and is_replaceable(path)):
                continue
            if not _is_export(path, event, source or []):
                if is_record(path.name):
                    return f"the event in {event} counts its games, and they would be lost"
                return f"it is a file of the event in {event}, and what it holds would be lost"
    return None


def _is_export(path: Path, event: Path, source: list[File]) -> bool:
    """Say whether all of a file's games are copies from the event's files that are being read.

    A file that is not `.boop` may also hold earlier versions from the event's history.
    """
    from ..tournament.seating import round_of_file  # most commands need nothing of these
    from .history import History

    if path.parent == event and round_of_file(path.name.lower()):
        return False
    counted = {file.resolve() for file in files_of(event) if isinstance(file, Path)} - {path}
    reads = (file.read_from for file in source if isinstance(file, GameInMemory))
    read = {one.target.real_path for one in reads if isinstance(one, ReadFile)}
    read |= {file.resolve() for file in source if isinstance(file, Path)}
    if not read & counted:
        return False
    originals = defaultdict(list)
    for game in Reading(sorted(read & counted), quietly({})).valid_games():
        originals[occasion(game.tags)].append(game)
    # Nothing counts a file that is no record, so it may hold games as they were earlier.
    earlier = set() if is_record(path.name) else History(event).confirmed_texts()
    there = Reading(path, quietly({}))
    are_copies = there.map(
        lambda game: (
            game_text(game) in earlier
            or any(is_within(game, one) for one in originals[occasion(game.tags)])
        )
    )
    return all(are_copies) and there.games > 0 and not there.errors


def refuse_hiding(site: Path) -> None:
    """Refuse to publish into a subfolder of an event that holds the event's files.

    An event does not read the folder of a published site, so those files would stop counting.
    """
    folder = site.resolve()
    if not folder.is_dir():
        return
    is_ours = (folder / SITE_MARK).exists()
    for name in sorted(names_in(folder, lambda _: None)):
        path = folder / name
        if path.name == EVENT_FILE:
            raise UsageError(f"{site} holds an event ({name}). The site needs a folder of its own.")
        is_seen = not is_ours and any(is_listed_in(one, path) for one in events_around(folder))
        if is_seen and (is_record(name) or not needs_no_warning(path)):
            raise UsageError(
                f"{site} holds {name}, which a site there would hide from the event. "
                "The site needs a folder of its own."
            )


def not_written(reason: str) -> Fault:
    return Fault("not-written", f"Nothing was written to this file: {reason}.")


def write_report(path: Path, chunks: Iterable[bytes], source: Source = ()) -> None:
    """Write an output that is not games, unless it would take the place of its own source."""
    if is_among(path, files_of(source)):
        raise UsageError(f"{path} is an input, and its games would be lost.")
    with _guarded(path).replacing() as stream:
        stream.writelines(chunks)


def _guarded(path: Path) -> Target:
    target = Target(path)
    if loss := _loss_to_event(path):
        raise UsageError(f"Nothing was written to {path}: {loss}.")
    return target


def write_as_they_come(games: Iterable[Game], out: Destination, to: str | None) -> None:
    """Write games while they are still being made.

    A file is replaced repeatedly, and is always whole. It may lag some games behind until the end.
    """
    path = Path(out) if isinstance(out, str | os.PathLike) else None
    if (format := format_for(path, to)).is_picture:
        raise UsageError(f"A {format.name} shows one game. Choose a format for many, such as boop.")
    writer = writer_of(format)
    if path and (path.is_file() or not path.exists()):
        _write_growing(path, writer, games)
        return
    with path.open("wb") if path else nullcontext(cast(Stream, out)) as stream:
        for chunk in writer.join(map(writer.render, games)):
            write_stream(stream, [chunk])
            stream.flush()


def _write_growing(path: Path, writer: Writer, games: Iterable[Game]) -> None:
    target, written, due = _guarded(path), 0, 0.0
    parts: list[Any] = []

    def write() -> None:
        with target.replacing() as stream:
            diagrams = _Diagrams(path)
            write_stream(stream, diagrams.join(writer, parts))
            diagrams.write()

    try:
        for game in games:
            parts.append(writer.render(game))
            if (start := monotonic()) >= due:
                write()
                written, due = len(parts), start + _TIME_PER_WRITING * (monotonic() - start)
    finally:
        if written < len(parts):
            write()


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
