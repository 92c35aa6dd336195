"""Annotating one game, or every game of a source."""

from functools import partial
from typing import Unpack

from ..analysis.annotating import annotated
from ..analysis.best_lines import check_effort
from ..analysis.judging import DEFAULT_DEPTH as DEFAULT_DEPTH
from ..analysis.searcher import compiled_search
from ..engine.errors import require
from ..files.reading import ReadOptions
from ..files.sources import Source
from ..files.writing import Destination, Rewriting
from ..record.game import Game


def annotate(
    game: Game, *, depth: int | None = None, time: float | None = None, facts_only: bool = False
) -> Game:
    """The game with facts, evaluations, marks and better lines. `time` is for the whole game.

    People's comments, marks and variations are kept. With a depth, twice gives the same as once.
    """
    require(game, Game, "annotate takes one Game", "annotate_all takes a file.")
    check_effort(depth, time)
    return annotated(game, depth, time, facts_only)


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
    """Like `convert`, with each game annotated: in this process, unless `jobs` asks for more."""
    check_effort(depth, time)
    rewriting = Rewriting(source, out, to, options)
    if not facts_only:
        compiled_search()  # once, here, and not in each process
    change = partial(annotated, depth=depth, time=time, facts_only=facts_only)
    render = rewriting.writer.after(change).render
    return rewriting.write(rewriting.reading.map(render, jobs or 1, batch=1))
