"""Games as JSON."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from functools import cache, lru_cache
from typing import Any

from ...engine.effects import Boop, BoopPattern, Removal, boop_pattern, boops_of, removals
from ...engine.position_text import write_state
from ...engine.state import Pools, mover, pools
from ...record import limits
from ...record.dates import iso_date
from ...record.diagnostics import Place
from ...record.game import Game, line_of
from ...record.line import Ply, Variation, notes_of, state_after, state_before
from ..writer import Writer
from .models import VERSION, BoopModel, EvalModel, GameModel, PoolModel, PoolsModel, RemovalModel

_NO_EVALUATION = EvalModel()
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
    return GameModel.model_validate(
        {
            **{
                name.lower(): tags.get(name)
                for name in ("Event", "Site", "Round", "Orange", "Gray")
            },
            "date": date if len(date) == len("2026-12-24") and iso_date(date) == date else None,
            "first": game.first.value,
            "rules": game.rules.value,
            "start": str(game.start),
            "first_number": game.first_number,
            "result": game.result,
            "winner": game.winner,
            "termination": game.termination,
            "tags": [{"name": name, "value": value} for name, value in tags.items()],
            **_line_fields(line_of(game), 1),
        }
    )


def _line_fields(line: Variation, first_ply: int) -> dict[str, Any]:
    moves = []
    for number, ply in enumerate(line.plies, first_ply):
        fields = move_fields(ply, number)
        for variation in notes_of(ply).variations:
            fields["variations"].append(_line_fields(variation, number))
        moves.append(fields)
    return {"preface": line.preface, "moves": moves}


def move_fields(ply: Ply, number: int) -> dict[str, Any]:
    """What a `MoveModel` is made from, with the variations still to be added."""
    before, move, after, notes = state_before(ply), ply.move, state_after(ply), notes_of(ply)
    evaluation = notes.evaluation
    return {
        "ply": number,
        "color": mover(before),
        "notation": str(move),
        "piece": move.piece,
        "square": move.square,
        "boops": _boop_models(boop_pattern(before, move)),
        "removals": list(map(_removal_model, removals(before, move))),
        "position": write_state(after),
        "pools": _pools_model(pools(after)),
        "mark": notes.mark,
        "comments": notes.comments,
        "clock": notes.clock,
        "eval": asdict(evaluation) if evaluation else _NO_EVALUATION,
        "variations": [],
    }


@lru_cache(maxsize=1 << 15)
def _boop_models(pattern: BoopPattern) -> list[BoopModel]:
    return list(map(_boop_model, boops_of(pattern)))


@cache
def _boop_model(boop: Boop) -> BoopModel:
    return BoopModel.model_validate(
        {"color": boop.color, "piece": boop.piece, "from": boop.origin, "to": boop.target}
    )


@cache
def _removal_model(removal: Removal) -> RemovalModel:
    return RemovalModel.model_validate(asdict(removal))


@cache
def _pools_model(held: Pools) -> PoolsModel:
    orange, gray = (PoolModel(kittens=kittens, cats=cats) for kittens, cats in held)
    return PoolsModel(orange=orange, gray=gray)


def _lines(games: Iterable[str]) -> Iterator[str]:
    return (f"{game}\n" for game in games)


JSON = Writer(write_game, envelope)
JSON_LINES = Writer(write_game, _lines)
