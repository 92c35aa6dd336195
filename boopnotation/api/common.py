"""The names and helpers that all commands share, re-exported for the command line."""

import os

from ..engine.errors import BoopError as BoopError
from ..engine.errors import Interrupted as Interrupted
from ..engine.symmetry import Symmetry as Symmetry
from ..engine.terms import Rules as Rules
from ..files.folders import natural_order as natural_order
from ..files.formats import FORMATS, readable
from ..files.reading import ReadOptions as ReadOptions
from ..files.sources import OneSource as OneSource
from ..files.sources import Source as Source
from ..files.sources import files_of as files_of
from ..files.sources import size_of
from ..files.writing import Destination as Destination
from ..files.writing import write_report as write_report
from ..files.writing import write_stream as write_stream
from ..record.diagnostics import Diagnostic as Diagnostic
from ..record.diagnostics import RecordError as RecordError
from ..record.game import PlyNumber as PlyNumber
from ..record.words import counted as counted
from ..views.plain_text import harmless as harmless
from ..views.recurring import RecurringWarnings as RecurringWarnings
from ..views.terminal import diagnostic_text as diagnostic_text

READ_FORMATS = [format.name for format in readable()]
WRITTEN_FORMATS = [format.name for format in FORMATS]

_LARGE = 512 << 10  # bytes; a smaller input is done before other processes could start


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def jobs_for(source: Source) -> int:
    """Return how many processes to use: all cores for a large input or a pipe, or else one."""
    files = files_of(source)
    is_piped = not all(isinstance(file, os.PathLike) for file in files)
    return all_cores() if is_piped or sum(map(size_of, files)) >= _LARGE else 1
