"""Annotating one game, or every game of a source."""

from functools import partial
from typing import Unpack

from ..analysis.annotating import Annotator
from ..analysis.best_lines import check_effort
from ..analysis.reviewing import DEFAULT_DEPTH as DEFAULT_DEPTH
from ..analysis.searcher import compiled_search
from ..engine.errors import require
from ..files.reading import ReadOptions
from ..files.sources import Source
from ..files.writing import Destination, Rewriting
from ..record.game import Game


def annotate(
    game: Game,
    *,
    depth: int | None = None,
    time: float | None = None,
    facts_only: bool = False,
    replace_evaluations: bool = False,
) -> Game:
    """The game with facts, evaluations, marks and better lines. `time` is for the whole game.

    People's notes are kept, unless their evaluations are to be replaced. Without a time, twice
    gives the same as once. The summary is the result's `review`.
    """
    require(game, Game, "annotate takes one Game", "annotate_all takes a file.")
    check_effort(depth, time)
    return Annotator(depth, time, facts_only, replace_evaluations).annotated(game)


def annotate_all(
    source: Source,
    out: Destination,
    to: str | None = None,
    *,
    depth: int | None = None,
    time: float | None = None,
    facts_only: bool = False,
    replace_evaluations: bool = False,
    jobs: int | None = None,
    **options: Unpack[ReadOptions],
) -> int:
    """Like `convert`, with each game annotated: in this process, unless `jobs` asks for more."""
    check_effort(depth, time)
    rewriting = Rewriting(source, out, to, options)
    if not facts_only:
        compiled_search()  # once, here, and not in each process
    annotator = Annotator(depth, time, facts_only, replace_evaluations)
    change = partial(annotator.annotated, progress=rewriting.reading.progress.within_game)
    render = rewriting.writer.after(change).render
    return rewriting.write(rewriting.reading.map(render, jobs or 1, batch=1))
