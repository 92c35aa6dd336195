"""Writing games as JSON.

For speed, a move is joined from cached fragments. A test checks that the result equals what the
pydantic models would write.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import cache, lru_cache
from itertools import count

from pydantic_core import to_json

from ...engine.effects import Boop, BoopPattern, Removal, boop_pattern, boops_of, removals
from ...engine.move import Move
from ...engine.position_text import write_state
from ...engine.state import Pools, mover, pools
from ...engine.terms import Color
from ...record import limits
from ...record.dates import iso_date
from ...record.diagnostics import Place
from ...record.drawings import arrows_in, circles_in
from ...record.game import Game
from ...record.line import NO_NOTES, Evaluation, Notes, Ply, notes_of, state_after, state_before
from ..writer import Writer
from .models import (
    VERSION,
    BoopModel,
    EvalModel,
    GameModel,
    PoolModel,
    PoolsModel,
    RemovalModel,
    VariationModel,
)

# Legal in JSON, but some tools take them for the end of a line.
_LINE_SEPARATORS = re.compile("[\x85\u2028\u2029]")


def write_game(game: Game) -> str:
    """Return a game as one line of JSON, or raise a fault if it is too large to be read back."""
    text = _with_moves(_game_model(game), game.plies, 1)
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


def _game_model(game: Game) -> GameModel:
    tags = game.tags
    date = iso_date(tags.get("Date", "")) or ""
    review = asdict(game.review) if game.review else {}
    return GameModel.model_validate(
        {
            **{
                name.lower(): tags.get(name)
                for name in ("Event", "Site", "Round", "Orange", "Gray")
            },
            "date": date if len(date) == len("2026-12-24") else None,
            "first": game.first.value,
            "rules": game.rules.value,
            "start": str(game.start),
            "first_number": game.first_number,
            "result": game.result,
            "winner": game.winner,
            "termination": game.termination,
            "tags": [{"name": name, "value": value} for name, value in tags.items()],
            "review": {key: value for key, value in review.items() if value},
            "preface": game.preface,
            **_drawings(game.preface),
            "moves": [],
        }
    )


def _with_moves(model: GameModel | VariationModel, plies: tuple[Ply, ...], first_ply: int) -> str:
    """Return a model's JSON with these moves put into its last key, an empty list of moves."""
    moves = ",".join(map(move_json, plies, count(first_ply)))
    return f"{model.model_dump_json().removesuffix(']}')}{moves}]}}"


def move_json(ply: Ply, number: int) -> str:
    before, move, after, notes = state_before(ply), ply.move, state_after(ply), notes_of(ply)
    placed, removes = _placement(move)
    return (
        f'{{"ply":{number},"color":{_COLORS[mover(before)]},{placed},'
        f'"boops":{_boops(boop_pattern(before, move, after))},'
        f'"removals":{_removals(removals(before, move)) if removes else "[]"},'
        f'"position":"{write_state(after)}","pools":{_pools(pools(after))},'
        f"{_NO_NOTES if notes is NO_NOTES else _notes(notes, number)}}}"
    )


def _json(value: object) -> str:
    return to_json(value).decode()


def _list(items: Iterable[str]) -> str:
    return f"[{','.join(items)}]"


@lru_cache(maxsize=1 << 15)
def _placement(move: Move) -> tuple[str, bool]:
    keys = f'"notation":"{move}","piece":"{move.piece}","square":"{move.square}"'
    return keys, bool(move.removals)


@lru_cache(maxsize=1 << 16)
def _boops(pattern: BoopPattern) -> str:
    return _list(map(_boop, boops_of(pattern)))


@cache
def _boop(boop: Boop) -> str:
    fields = {"color": boop.color, "piece": boop.piece, "from": boop.origin, "to": boop.target}
    return BoopModel.model_validate(fields).model_dump_json()


@lru_cache(maxsize=1 << 12)
def _removals(removed: tuple[Removal, ...]) -> str:
    return _list(RemovalModel.model_validate(asdict(one)).model_dump_json() for one in removed)


@cache
def _pools(held: Pools) -> str:
    orange, gray = (PoolModel(kittens=kittens, cats=cats) for kittens, cats in held)
    return PoolsModel(orange=orange, gray=gray).model_dump_json()


def _drawings(comments: tuple[str, ...]) -> dict[str, list[dict[str, str]]]:
    arrows = (
        {"color": one.color, "from": one.origin, "to": one.target} for one in arrows_in(comments)
    )
    return {"circles": list(map(asdict, circles_in(comments))), "arrows": list(arrows)}


def _notes(notes: Notes, number: int) -> str:
    worth = notes.evaluation or Evaluation()
    variations = []
    for line in notes.variations:  # not a generator: 200 deep, each frame counts
        model = VariationModel(preface=list(line.preface), moves=[])
        variations.append(_with_moves(model, line.plies, number))
    evaluation = EvalModel(score=worth.score, win_in=worth.win_in).model_dump_json()
    return (
        f'"mark":{_json(notes.mark)},"comments":{_json(notes.comments)},'
        f"{_json(_drawings(notes.comments))[1:-1]},"
        f'"clock":{_json(notes.clock)},"eval":{evaluation},"variations":{_list(variations)}'
    )


_COLORS = {color: _json(color) for color in Color}
_NO_NOTES = _notes(NO_NOTES, 0)


def _lines(games: Iterable[str]) -> Iterator[str]:
    return (f"{game}\n" for game in games)


JSON = Writer(write_game, envelope)
JSON_LINES = Writer(write_game, _lines)
