"""What the command line needs for every command: its choices, and ways to show and to write."""

import os

from ..engine.errors import BoopError
from ..engine.symmetry import Symmetry
from ..engine.terms import Rules
from ..files.folders import natural_order
from ..files.formats import FORMATS, readable
from ..files.reading import ReadOptions
from ..files.sources import OneSource, Source, files_of, size_of
from ..files.writing import Destination, write_report, write_stream
from ..record.diagnostics import Diagnostic, RecordError
from ..record.game import PlyNumber
from ..record.words import counted
from ..views.plain_text import harmless
from ..views.terminal import diagnostic_text

__all__ = [
    "READ_FORMATS",
    "WRITTEN_FORMATS",
    "BoopError",
    "Destination",
    "Diagnostic",
    "OneSource",
    "PlyNumber",
    "ReadOptions",
    "RecordError",
    "Rules",
    "Source",
    "Symmetry",
    "all_cores",
    "counted",
    "diagnostic_text",
    "files_of",
    "harmless",
    "jobs_for",
    "natural_order",
    "write_report",
    "write_stream",
]

READ_FORMATS = [format.name for format in readable()]
WRITTEN_FORMATS = [format.name for format in FORMATS]

_LARGE = 512 << 10  # bytes; less is done before other processes have started


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def jobs_for(source: Source) -> int:
    """All cores for a large input, or for a pipe, which may be one."""
    files = files_of(source)
    is_piped = not all(isinstance(file, os.PathLike) for file in files)
    return all_cores() if is_piped or sum(map(size_of, files)) >= _LARGE else 1
