"""One position as a picture."""

from collections.abc import Iterable

from ..engine.errors import UsageError
from ..engine.position import Position
from ..engine.squares import SQUARES
from ..engine.terms import Color
from ..formats.writer import Writer
from ..record.game import Game, numbering_in
from ..record.moments import PlyNumber, ply_count
from ..record.words import describe_bed, game_title
from .templates import render


def picture(game: Game, ply: PlyNumber | None) -> str:
    count = ply_count(game, ply)
    position = game.position_at(count)
    last = game.plies[count - 1].move if count else None
    caption = f"After {numbering_in(game).label(count - 1)} {last}" if last else "Start"
    winner = position.winner
    caption += f" · {winner.title()} wins" if winner else f" · {position.turn.title()} to move"
    squares = [
        {
            "file": square % 8,
            "rank": square // 8,
            "piece": "-".join(position.piece_at(name) or ()),
            "is_last": last and last.square == name,
        }
        for name, square in SQUARES.items()
    ]
    sides = [{"label": _label(game, color), "pool": _pool(position, color)} for color in Color]
    return render(
        "position.svg",
        title=game_title(game),
        description=describe_bed(position),
        caption=caption,
        squares=squares,
        sides=sides,
    )


def _label(game: Game, color: Color) -> str:
    name = game.tags.get(color.title(), "")
    return f"{color.title()}: {name if len(name) <= 12 else name[:11] + '…'}".rstrip(": ")


def _pool(position: Position, color: Color) -> list[str]:
    pool = position.pool(color)
    return [f"{color}-cat"] * pool.cats + [f"{color}-kitten"] * pool.kittens


def _only_one(pictures: Iterable[str]) -> list[str]:
    remaining = iter(pictures)
    first = next(remaining, "")
    if next(remaining, None):
        raise UsageError("An svg picture shows one game: pick it with --game N.")
    return [first]


SVG = Writer(picture, _only_one)
