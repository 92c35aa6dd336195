"""The library functions that use the engine: best lines, game reviews and puzzles."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import Unpack

from ..analysis.annotating import Annotator
from ..analysis.best_lines import best_lines, check_effort
from ..analysis.levels import POSITION_DEPTH as POSITION_DEPTH
from ..analysis.puzzles import LONGEST as LONGEST
from ..analysis.puzzles import each_once, puzzles_in
from ..analysis.reviewing import REVIEW_DEPTH as REVIEW_DEPTH
from ..engine.errors import UsageError, require
from ..engine.position import Position
from ..engine.terms import Rules
from ..files.reading import Reading, ReadOptions
from ..files.sources import Source
from ..files.writing import Destination, Rewriting
from ..findings.analysis import Analysis as Analysis
from ..record.diagnostics import Fault, RecordError
from ..record.game import Game, PlyNumber, ply_count
from ..record.node import Node
from ..views.page_data import analysis_json as analysis_json
from ..views.reports import analysis_text as analysis_text


def analyze(
    position: Position | Game | Node,
    *,
    depth: int | None = None,
    time: float | None = None,
    lines: int = 3,
) -> Analysis:
    """Return the best lines in a position, searching `depth` single moves or for `time` seconds.

    For a game, its last position is analyzed. A finished game has no lines.
    """
    advice = "Position.parse reads position text, and read the games of a file."
    require(position, Position | Game | Node, "analyze takes a Position or a Game", advice)
    wanted = position if isinstance(position, Position) else position.position
    return best_lines(wanted, depth, time, lines)


def chosen_position(
    source: Source, ply: PlyNumber | None, text: str | None, **options: Unpack[ReadOptions]
) -> Position | None:
    """Return the position that `text` describes, or else that at `ply` of the source's only game.

    Return None if the source has no valid game.
    """
    if text is not None:
        return Position.parse(text, options.get("rules") or Rules.INSTANT_WIN)
    games = Reading(source, options).valid_games()
    game = next(games, None)
    if next(games, None):
        raise UsageError("The input holds several games: pick one with --game N.")
    return game.position_at(ply_count(game, ply)) if game else None


def annotate(
    game: Game,
    *,
    depth: int | None = None,
    time: float | None = None,
    facts_only: bool = False,
    replace_evaluations: bool = False,
) -> Game:
    """Return the game with the engine's comments, evaluations, marks and better lines added.

    `time` is for the whole game. People's notes are kept, but `replace_evaluations` overwrites
    their evaluations. Without a `time`, annotating twice gives the same as annotating once. The
    summary is in the returned game's `review`.
    """
    require(game, Game, "annotate takes one Game", "annotate_all takes a file.")
    check_effort(depth, time)
    try:
        return Annotator(depth, time, facts_only, replace_evaluations).annotated(game)
    except Fault as fault:
        raise RecordError(fault.diagnostic()) from None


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
    """Annotate every game of a source, write them as `convert` does, and return their number.

    The work is done in this process, unless `jobs` asks for more processes.
    """
    check_effort(depth, time)
    rewriting = Rewriting(Reading(source, options), out, to)
    annotator = Annotator(depth, time, facts_only, replace_evaluations)
    change = partial(annotator.annotated, progress=rewriting.reading.progress.within_game)
    render = rewriting.writer.after(change).render
    return rewriting.write(rewriting.reading.map(render, jobs or 1, batch=1))


def puzzles(
    source: Source,
    *,
    player: str | None = None,
    longest: int = LONGEST,
    jobs: int = 1,
    **options: Unpack[ReadOptions],
) -> Iterator[Game]:
    """Yield the games' puzzles: positions with a forced win in 2 to `longest` moves, each once.

    A position is a puzzle only if each move of its solution but the last is the only one that wins
    so fast. A puzzle is a game that starts from the position, with the solution as its main line.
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
    rewriting = Rewriting(Reading(source, options), out, to)
    rewriting.reading.would_lose = "its games would be lost"
    found = _found(rewriting.reading, player, longest, jobs)
    return rewriting.write(map(rewriting.writer.render, found))


def _found(reading: Reading, player: str | None, longest: int, jobs: int) -> Iterator[Game]:
    require(player, str | None, "A player's name is text")
    require(longest, int, "longest is a number of moves")
    if not 2 <= longest <= 6:
        raise UsageError("The longest puzzle has from 2 to 6 of the solver's moves.")
    work = partial(puzzles_in, player=player, longest=longest)
    return each_once(chain.from_iterable(reading.map_with_origins(work, jobs, batch=1)))
