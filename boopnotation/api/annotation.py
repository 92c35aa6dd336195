"""Annotating every game of a source."""

from functools import partial
from typing import Unpack

from ..analysis.annotating import annotate
from ..analysis.lines import check_effort
from ..analysis.searcher import compiled_search
from .outputs import Destination, format_for, output_format, write_games
from .parallel import all_cores
from .reading import Reading, ReadOptions
from .sources import Source


def annotate_all(
    source: Source,
    out: Destination,
    to: str | None = None,
    *,
    depth: int | None = None,
    time: float | None = None,
    facts_only: bool = False,
    jobs: int | None = None,
    **options: Unpack[ReadOptions],
) -> int:
    """Like `convert`, with each game annotated, on all cores unless `jobs` says otherwise."""
    check_effort(depth, time)
    output = output_format(format_for(out, to))
    reading = Reading(source, options)
    if not facts_only:
        compiled_search()  # once, here, and not in each process
    output = output.after(partial(annotate, depth=depth, time=time, facts_only=facts_only))
    parts = reading.map(output.render, jobs or all_cores(), batch=1)
    return write_games(reading, parts, output, out)
