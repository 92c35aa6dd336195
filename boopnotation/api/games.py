"""Reading, checking and writing games."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Unpack

from ..engine.errors import UsageError
from ..engine.symmetry import Symmetry
from ..record.diagnostics import Diagnostic, Fault, RecordError
from ..record.game import Game
from .outputs import Destination, PlyNumber, format_for, output_format, ply_count, write_games
from .reading import Reading, ReadOptions
from .sources import Source


def read(source: Source, **options: Unpack[ReadOptions]) -> Iterator[Game]:
    """The games of a path, a folder, an open file or several of them, one at a time.

    The first faulty game raises `RecordError`, unless `on_diagnostic` is given: that is handed
    every error and warning, and reading goes on.
    """
    return Reading(source, options).valid_games()


def loads(text: str | bytes, **options: Unpack[ReadOptions]) -> list[Game]:
    """Like `read`, for a record in any readable format that is already in memory.

    >>> loads("1. c3 d4")
    [<Game 2 plies, *>]
    """
    stream = io.BytesIO(text) if isinstance(text, bytes) else io.StringIO(text, newline="")
    return list(read(stream, **options))


def dumps(games: Game | Iterable[Game], to: str = "boop", *, ply: PlyNumber | None = None) -> str:
    r"""One game or several as canonical text, or in another format.

    >>> dumps(Game().play("c3"))
    '[Result "*"]\n\n1. c3\n*\n'
    """
    if isinstance(games, str | bytes):
        raise UsageError("dumps takes games; loads makes them of text.")
    output = output_format(to, ply)
    try:
        return "".join(
            output.join(map(output.render, [games] if isinstance(games, Game) else games))
        )
    except Fault as fault:
        raise RecordError(fault.diagnostic()) from None


@dataclass(frozen=True)
class CheckReport:
    games: int
    valid: int
    diagnostics: tuple[Diagnostic, ...]


def check(source: Source, *, jobs: int = 1, **options: Unpack[ReadOptions]) -> CheckReport:
    """Validate every game. Diagnostics go to `on_diagnostic` if given, else into the report."""
    diagnostics: list[Diagnostic] = []
    options["on_diagnostic"] = options.get("on_diagnostic") or diagnostics.append
    reading = Reading(source, options)
    valid = sum(reading.map(bool, jobs))
    return CheckReport(reading.games, valid, tuple(diagnostics))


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
    output = output_format(format_for(out, to), ply)
    if transform:
        output = output.after(partial(Game.transform, symmetry=Symmetry(transform)))
    reading = Reading(source, options)
    return write_games(reading, reading.map(output.render, jobs), output, out)


def replay(game: Game, ply: PlyNumber | None = None, *, color: bool = False) -> str:
    """Every move of a game with its bed, or just the position at one ply, as terminal text."""
    from click import unstyle

    from ..views import terminal

    if ply is None:
        text = terminal.whole_game(game)
    else:
        text = f"{terminal.game_heading(game)}\n\n{terminal.step(game, ply_count(game, ply))}"
    return f"{text if color else unstyle(text)}\n"


def schema() -> dict[str, Any]:
    """The JSON Schema of what `json` output holds."""
    from ..formats.json import models

    return models.schema()


def only_game(games: Iterable[Game]) -> Game | None:
    remaining = iter(games)
    first = next(remaining, None)
    if next(remaining, None):
        raise UsageError("The input holds several games: pick one with --game N.")
    return first
