"""Rewriting files in canonical form."""

import io
import shutil
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Unpack

from ..formats.reading import DATA_EXTENSIONS
from ..formats.safe_write import replacing
from ..record.limits import MAX_TEXT
from .outputs import not_written, output_format, write_stream
from .reading import Reading, ReadOptions
from .sources import File, Source, files_of, name_of


def reformat(source: Source, *, check: bool = False, **options: Unpack[ReadOptions]) -> list[str]:
    """Rewrite each file that is not canonical, or with `check` only look; return their names.

    A file of which anything would be lost is left as it is, with a `not-written` error. An open
    file is only looked at.
    """
    return [name_of(file) for file in files_of(source) if _reformat(file, check, options)]


def _reformat(file: File, check: bool, options: ReadOptions) -> bool:
    original = file if isinstance(file, Path) else _in_memory(file)
    reading = Reading(original, options)
    output = output_format("boop")
    with SpooledTemporaryFile(MAX_TEXT) as canonical:
        write_stream(canonical, output.join(reading.map(output.render)))
        with original.open("rb") if isinstance(original, Path) else original as stream:
            if not reading.errors and _same_bytes(stream, canonical):
                return False
        if check or not isinstance(file, Path):
            return not reading.errors
        loss = reading.would_lose
        if not loss and reading.format != "boop" and file.suffix.lower() in DATA_EXTENSIONS:
            loss = f"it holds {reading.format}, of which `boop convert` makes a .boop file"
        if loss:
            reading.report(not_written(loss).diagnostic(str(file)))
            return False
        canonical.seek(0)
        with replacing(file) as replacement:
            shutil.copyfileobj(canonical, replacement)
    return True


def _in_memory(stream: IO[bytes] | IO[str]) -> IO[bytes]:
    """A copy that can be read twice, as a pipe cannot."""
    data = stream.read()
    copy = io.BytesIO(data if isinstance(data, bytes) else data.encode(errors="surrogatepass"))
    copy.name = name_of(stream)
    return copy


def _same_bytes(one: IO[bytes], other: IO[bytes]) -> bool:
    one.seek(0)
    other.seek(0)
    while (block := one.read(MAX_TEXT)) == other.read(MAX_TEXT):
        if not block:
            return True
    return False
