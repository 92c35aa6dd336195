"""Games as JSON."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from ...engine.effects import Boop
from ...engine.position_text import write_state
from ...engine.state import pool_of
from ...engine.terms import Color
from ...record import limits
from ...record.dates import iso_date
from ...record.diagnostics import Place
from ...record.game import Game
from ...record.line import Ply, notes_of, state_after
from .models import (
    VERSION,
    BoopModel,
    EvalModel,
    GameModel,
    MoveModel,
    PoolModel,
    PoolsModel,
    RemovalModel,
    TagModel,
    VariationModel,
)

# Legal in JSON, but some tools take them for the end of a line.
_LINE_SEPARATORS = re.compile("[\x85\u2028\u2029]")


def write_game(game: Game) -> str:
    """One line. Raises a fault for a game too large to be read back."""
    text = game_model(game).model_dump_json()
    if not text.isascii():
        text = _LINE_SEPARATORS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
    if limits.exceeds(text, limits.MAX_JSON):
        raise limits.too_long(limits.MAX_JSON, Place())
    return text


def envelope(games: Iterable[str]) -> Iterator[str]:
    yield f'{{"format": "boop", "version": {VERSION}, "games": ['
    for index, game in enumerate(games):
        yield f",\n{game}" if index else f"\n{game}"
    yield "\n]}\n"


def game_model(game: Game) -> GameModel:
    tags = game.tags
    date = tags.get("Date", "")
    return GameModel(
        event=tags.get("Event"),
        site=tags.get("Site"),
        date=date if len(date) == len("2026-12-24") and iso_date(date) == date else None,
        round=tags.get("Round"),
        orange=tags.get("Orange"),
        gray=tags.get("Gray"),
        first=game.first.value,
        rules=game.rules.value,
        start=str(game.start),
        first_number=game.first_number,
        result=game.result,
        winner=game.winner,
        termination=game.termination,
        tags=[TagModel(name=name, value=value) for name, value in tags.items()],
        preface=list(game.preface),
        moves=[move_model(ply, number) for number, ply in enumerate(game.plies, 1)],
    )


def move_model(ply: Ply, number: int, with_variations: bool = True) -> MoveModel:
    move, notes, after = ply.move, notes_of(ply), state_after(ply)
    variations = []
    for variation in notes.variations if with_variations else ():
        moves = [move_model(later, count) for count, later in enumerate(variation.plies, number)]
        variations.append(VariationModel(preface=list(variation.preface), moves=moves))
    evaluation = notes.evaluation
    return MoveModel(
        ply=number,
        color=ply.color,
        notation=str(move),
        piece=move.piece,
        square=move.square,
        boops=list(map(_boop_model, ply.boops)),
        removals=[
            RemovalModel(color=gone.color, squares=list(gone.squares), graduated=gone.graduated)
            for gone in ply.removals
        ],
        position=write_state(after),
        pools=_pools_model(*pool_of(after, Color.ORANGE), *pool_of(after, Color.GRAY)),
        mark=notes.mark,  # type: ignore[arg-type]
        comments=list(notes.comments),
        clock=notes.clock,
        eval=EvalModel(score=evaluation.score, win_in=evaluation.win_in) if evaluation else _NO_EVAL,
        variations=variations,
    )


_NO_EVAL = EvalModel()


@cache
def _boop_model(boop: Boop) -> BoopModel:
    return BoopModel.model_validate(
        {"color": boop.color, "piece": boop.piece, "from": boop.origin, "to": boop.target}
    )


@cache
def _pools_model(kittens: int, cats: int, gray_kittens: int, gray_cats: int) -> PoolsModel:
    return PoolsModel(
        orange=PoolModel(kittens=kittens, cats=cats),
        gray=PoolModel(kittens=gray_kittens, cats=gray_cats),
    )
