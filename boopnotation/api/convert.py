"""Writing games in another format."""

from collections.abc import Iterable
from functools import partial
from typing import Unpack

from ..engine.errors import require
from ..engine.symmetry import Symmetry
from ..files.formats import format_named, writer_of
from ..files.reading import ReadOptions
from ..files.sources import Source
from ..files.writing import Destination, Rewriting, as_text
from ..record.diagnostics import Fault, RecordError
from ..record.game import Game
from ..record.moments import PlyNumber


def dumps(games: Game | Iterable[Game], to: str = "boop", *, ply: PlyNumber | None = None) -> str:
    r"""One game or several as canonical text, or in another format.

    >>> dumps(Game().play("c3"))
    '[Result "*"]\n\n1. c3\n*\n'
    """
    writer = writer_of(format_named(to), ply)

    def render(game: object) -> object:
        advice = "loads makes them of text, read of a file, and a Node has its game."
        require(game, Game, "dumps takes games", advice)
        return writer.render(game)

    is_several = isinstance(games, Iterable) and not isinstance(games, str | bytes)
    parts = map(render, games if is_several and not isinstance(games, Game) else [games])
    try:
        return "".join(map(as_text, writer.join(parts)))
    except Fault as fault:
        raise RecordError(fault.diagnostic()) from None


def convert(
    source: Source,
    out: Destination,
    to: str | None = None,
    *,
    ply: PlyNumber | None = None,
    transform: Symmetry | str | None = None,
    jobs: int = 1,
    **options: Unpack[ReadOptions],
) -> int:
    """Write a source's games to a path or an open file, and return how many were written."""
    rewriting = Rewriting(source, out, to, options, ply)
    writer = rewriting.writer
    if transform:
        writer = writer.after(partial(Game.transform, symmetry=Symmetry(transform)))
    return rewriting.write(rewriting.reading.map(writer.render, jobs))
