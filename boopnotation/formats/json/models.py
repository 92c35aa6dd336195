"""The shape of our JSON, for writing, for reading and for the schema.

Everything is always written. The defaults are what a reader assumes when a key is left out.
"""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, FailFast, Field

from ...engine.terms import Color, Piece, Rules
from ...record.limits import MAX_CLOCK, MAX_SCORE

VERSION = 1

_Item = TypeVar("_Item")
Items = Annotated[list[_Item], FailFast()]


def _one_of(*words: str) -> Any:
    """Return a field whose schema lists the words, while reading accepts any spelling of a tag."""
    return Field(default=words[0], json_schema_extra={"enum": list(words)})


class Model(BaseModel):
    model_config = ConfigDict(
        extra="allow",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
        json_schema_serialization_defaults_required=True,
        model_title_generator=lambda model: model.__name__.removesuffix("Model"),
        serialize_by_alias=True,
    )


class TagModel(Model):
    name: str
    value: str = ""


class BoopModel(Model):
    """A piece that the move pushed. `to` is null if it fell off the bed."""

    color: Color
    piece: Piece
    origin: str = Field(alias="from")
    to: str | None = None


class RemovalModel(Model):
    """A line or a single piece returned to the pool. `graduated` counts its kittens."""

    color: Color
    squares: Items[str]
    graduated: int


class PoolModel(Model):
    kittens: int
    cats: int


class PoolsModel(Model):
    orange: PoolModel
    gray: PoolModel


class EvalModel(Model):
    """A score, or the winner's moves left. Positive favours Orange."""

    score: float | None = Field(default=None, gt=-MAX_SCORE, lt=MAX_SCORE)
    win_in: int | None = Field(default=None, gt=-(10**9), lt=10**9)


_Pen = Literal["G", "R", "Y", "B"]
_Square = Annotated[str, Field(pattern="^[a-f][1-6]$")]


class CircleModel(Model):
    """A circle that a comment draws, in green, red, yellow or blue."""

    color: _Pen = "G"
    square: _Square


class ArrowModel(Model):
    """An arrow that a comment draws."""

    color: _Pen = "G"
    origin: _Square = Field(alias="from")
    target: _Square = Field(alias="to")


class MoveModel(Model):
    """One move. `position` and `pools` are after it; `clock` is the mover's seconds left."""

    ply: int = 0
    color: Color = Color.ORANGE
    notation: str = ""
    piece: Piece = Piece.KITTEN
    square: str = ""
    boops: Items[BoopModel] = []
    removals: Items[RemovalModel] = []
    position: str = ""
    pools: PoolsModel = Field(default=None)  # type: ignore[assignment]
    mark: Literal["!", "?", "!!", "??", "!?", "?!"] | None = None
    comments: Items[str] = []
    circles: Items[CircleModel] = []
    arrows: Items[ArrowModel] = []
    clock: float | None = Field(default=None, ge=0, lt=MAX_CLOCK)
    eval: EvalModel = Field(default=None)  # type: ignore[assignment]
    variations: Items["VariationModel"] = []


class VariationModel(Model):
    """A line that replaces the move which holds it."""

    preface: Items[str] = []
    moves: Items[MoveModel]


class PlayerReviewModel(Model):
    """Accuracy from 0 to 100, and how many moves earned `?!`, `?` and `??`."""

    accuracy: int | None = None
    inaccuracies: int | None = None
    mistakes: int | None = None
    blunders: int | None = None


class ReviewModel(Model):
    """What `preface` says of an annotated game. `turning_point` is a `ply`. It is not read back."""

    orange: PlayerReviewModel = Field(default_factory=PlayerReviewModel)
    gray: PlayerReviewModel = Field(default_factory=PlayerReviewModel)
    turning_point: int | None = None


class GameModel(Model):
    """One game. `tags` holds every tag; the keys before it repeat the common ones."""

    version: int = VERSION
    event: str | None = None
    site: str | None = None
    date: str | None = None
    round: str | None = None
    orange: str | None = None
    gray: str | None = None
    first: str = _one_of(*Color)
    rules: str = _one_of(*Rules)
    start: str = ""
    first_number: int = 1
    result: str = _one_of("*", "1-0", "0-1", "1/2-1/2", "0-0")
    winner: Color | None = None
    termination: str | None = None
    tags: Items[TagModel] = []
    review: ReviewModel = Field(default_factory=ReviewModel)
    preface: Items[str] = []
    circles: Items[CircleModel] = []
    arrows: Items[ArrowModel] = []
    moves: Items[MoveModel]


class FileModel(Model):
    """Records of the board game boop."""

    format: Literal["boop"]
    version: Literal[1]
    games: list[GameModel]


def schema() -> dict[str, Any]:
    """Return the JSON Schema of a file of games."""
    described = FileModel.model_json_schema(mode="serialization")
    for definition in described["$defs"].values():
        for key in definition.get("properties", {}).values():
            key.pop("default", None)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **described}
