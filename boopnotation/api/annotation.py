"""Annotating every game of a source."""

from collections.abc import Callable
from functools import partial
from typing import Any, Unpack

from ..analysis.annotating import annotate
from ..analysis.lines import check_effort
from ..analysis.searcher import compiled_search
from ..record.game import Game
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
    annotator = partial(annotate, depth=depth, time=time, facts_only=facts_only)
    work = partial(_annotate_and_render, annotator, output.render)
    return write_games(reading, reading.map(work, jobs or all_cores(), batch=1), output, out)


def _annotate_and_render(
    annotator: Callable[[Game], Game], render: Callable[[Game], Any], game: Game
) -> Any:
    return render(annotator(game))
