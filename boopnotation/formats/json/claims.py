"""What JSON says beyond the moves must be true of the replayed game."""

from typing import Any

from pydantic_core import to_json

from ...record.diagnostics import Fault
from ...record.ending import WINNERS, bed_termination
from ...record.line import Notes, Ply, Variation, state_after, with_notes
from ...record.typography import keyword
from .models import GameModel, MoveModel
from .places import JsonText, Path
from .writer import move_json

_DERIVED = ("ply", "color", "piece", "square", "boops", "removals", "position", "pools", "mark")


def verify_claims(model: GameModel, text: JsonText, tags: dict[str, str], line: Variation) -> None:
    _verify_moves(model.moves, line, 1, text, ())
    winner = WINNERS.get(tags["Result"])
    if model.winner not in (None, winner):
        message = f"The winner is given as {model.winner}, but the result is {tags['Result']}."
        raise Fault("result-mismatch", message, text.place(("winner",)))
    ending = bed_termination(state_after(line.plies[-1])) if line.plies else None
    if (
        model.termination
        and "Termination" not in tags
        and keyword(model.termination) not in ("", ending)
    ):
        message = f"The termination is given as {model.termination}, but the bed does not show it."
        raise Fault("result-mismatch", message, text.place(("termination",)))


def _verify_moves(
    moves: list[MoveModel], line: Variation, first_ply: int, text: JsonText, path: Path
) -> None:
    for index, (given, ply) in enumerate(zip(moves, line.plies, strict=True)):
        claimed = [key for key in _DERIVED if key in given.model_fields_set]
        actual = _as_written(ply, first_ply + index) if claimed else None
        for key in claimed:
            stated, true = getattr(given, key), getattr(actual, key)
            if stated != true and _essence(key, stated) != _essence(key, true):
                if key == "ply" and stated == 0:
                    message = 'This "ply" counts from 0, but the first move of a game is ply 1.'
                    place = text.place((*path, "moves", index, key))
                    raise Fault(
                        "position-mismatch", message, place, "add 1 to each, or leave them out"
                    )
                raise Fault(
                    "position-mismatch",
                    f'The "{key}" of {ply.move} at ply {first_ply + index} is not what replaying '
                    f"gives, which is {to_json(true, by_alias=True).decode()}.",
                    text.place((*path, "moves", index, key)),
                    "correct it, or leave the key out",
                    ply.position,
                )
        for order, (inner, variation) in enumerate(
            zip(given.variations, ply.variations, strict=True)
        ):
            inner_path = (*path, "moves", index, "variations", order)
            _verify_moves(inner.moves, variation, first_ply + index, text, inner_path)


def _as_written(ply: Ply, number: int) -> MoveModel:
    return MoveModel.model_validate_json(move_json(with_notes(ply, Notes(ply.mark)), number))


def _essence(key: str, value: Any) -> Any:
    """A value without its order, its spelling and its unknown keys."""
    if key == "boops":
        return sorted((boop.origin, boop.to or "", boop.color, boop.piece) for boop in value)
    if key == "removals":
        return sorted((sorted(gone.squares), gone.color, gone.graduated) for gone in value)
    if key == "pools":
        return [(pool.kittens, pool.cats) for pool in (value.orange, value.gray)]
    if key == "position":
        return value.split()
    return value.lower() if key == "square" else value
