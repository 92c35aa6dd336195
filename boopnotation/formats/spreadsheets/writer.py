"""Writing spreadsheets: a row for each game, or for each move."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from ...engine.terms import Color
from ...record.game import Game, numbering_in
from ...record.line import Evaluation
from ...record.review import without_review_commands
from ...record.tags import tag_key
from ..text.writer import write_game, write_moves
from ..writer import Spool, Writer

GAME_COLUMNS = (
    *("Event", "Site", "Date", "Round", "Board", "Game", "Orange", "Gray", "First", "Rules"),
    *("Result", "Termination", "Moves"),
)
MOVE_COLUMNS = (
    *("game", "event", "round", "orange", "gray", "result", "ply", "number", "color", "notation"),
    *("piece", "square", "booped", "booped_off", "graduated", "position"),
    *("orange_kittens", "orange_cats", "gray_kittens", "gray_cats"),
    *("mark", "clock", "score", "win_in", "comments", "position_before"),
)

Cell = str | float | None

_FORMULA = re.compile(r"'*[=+\-@]")


def write_rows(rows: Iterable[Iterable[Cell]]) -> str:
    """Return rows as CSV, with a `'` before any text that a spreadsheet would run as a formula."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_guarded, row) for row in rows)
    return text.getvalue()


def _guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def game_cells(game: Game) -> dict[str, str]:
    write_game(game)  # refuses a game too large to be read back
    return {**game.tags, "Moves": write_moves(game)}


def games_grid(games: Iterable[dict[str, str]]) -> Iterator[list[Cell]]:
    """Yield a header and a row for each game.

    The last game may bring a new column, so the rows wait on disk until all are known.
    """
    columns = {tag_key(name): name for name in GAME_COLUMNS}
    with Spool() as waiting:
        for cells in games:
            for name in cells:
                columns.setdefault(tag_key(name), name)
            waiting.add({tag_key(name): cell for name, cell in cells.items()})
        yield list(columns.values())
        yield from (list(map(cells.get, columns)) for cells in waiting)


def games_table(games: Iterable[dict[str, str]]) -> Iterator[str]:
    return (write_rows([row]) for row in games_grid(games))


def move_rows(game: Game) -> list[list[Cell]]:
    """Return a row for each move of a game, without the first column, the game's number."""
    about = [game.tags.get(name) for name in ("Event", "Round", "Orange", "Gray", "Result")]
    numbering = numbering_in(game)
    rows: list[list[Cell]] = []
    for count, ply in enumerate(game.plies):
        move, boops, evaluation = ply.move, ply.boops, ply.evaluation or Evaluation()
        pools = [ply.position.pool(color) for color in Color]
        rows.append(
            [
                *about,
                *(count + 1, numbering.number(count), ply.color),
                *(str(move), move.piece, move.square),
                len(boops),
                sum(boop.target is None for boop in boops),
                sum(removal.graduated for removal in ply.removals),
                str(ply.position),
                *(held for pool in pools for held in (pool.kittens, pool.cats)),
                *(ply.mark, ply.clock, evaluation.score, evaluation.win_in),
                " ".join(filter(None, map(without_review_commands, ply.comments))),
                str(ply.before),
            ]
        )
    return rows


def moves_table(games: Iterable[list[list[Cell]]]) -> Iterator[str]:
    yield write_rows([MOVE_COLUMNS])
    for number, rows in enumerate(games, 1):
        yield write_rows([number, *row] for row in rows)


GAMES = Writer(game_cells, games_table)
MOVES = Writer(move_rows, moves_table)
