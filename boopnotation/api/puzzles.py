"""Puzzles from games."""

from collections.abc import Iterator
from functools import partial
from typing import Unpack

from ..analysis.puzzles import LONGEST as LONGEST
from ..analysis.puzzles import orientation_free, puzzles_in
from ..analysis.searcher import compiled_search
from ..engine.errors import UsageError, require
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..files.writing import Destination, Rewriting
from ..record.game import Game


def puzzles(
    source: Source,
    *,
    player: str | None = None,
    longest: int = LONGEST,
    jobs: int = 1,
    **options: Unpack[ReadOptions],
) -> Iterator[Game]:
    """The positions with a win in two to `longest` moves, each but the last the only one that fast.

    Each is a game from that position, with the solution as its main line.
    """
    return _found(Reading(source, options), player, longest, jobs)


def write_puzzles(
    source: Source,
    out: Destination,
    to: str | None,
    player: str | None,
    longest: int,
    jobs: int,
    **options: Unpack[ReadOptions],
) -> int:
    rewriting = Rewriting(source, out, to, options)
    rewriting.reading.would_lose = "its games would be lost"
    return rewriting.write(
        map(rewriting.writer.render, _found(rewriting.reading, player, longest, jobs))
    )


def _found(reading: Reading, player: str | None, longest: int, jobs: int) -> Iterator[Game]:
    require(player, str | None, "A player's name is text")
    require(longest, int, "longest is a number of moves")
    if not 2 <= longest <= 6:
        raise UsageError("The longest puzzle has from 2 to 6 of the solver's moves.")
    compiled_search()  # once, here, and not in each process
    work = partial(puzzles_in, player=player, longest=longest)
    return _each_once(reading.map_with_origins(work, jobs, batch=1))


def _each_once(by_game: Iterator[list[Game]]) -> Iterator[Game]:
    seen = set()
    for puzzle in (one for own in by_game for one in own):
        if (key := orientation_free(puzzle)) not in seen:
            seen.add(key)
            yield puzzle
