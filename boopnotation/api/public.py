"""Everything that the package exports, and so keeps for good."""

from ..engine.effects import Boop, Removal
from ..engine.errors import (
    AmbiguousMoveError,
    BoopError,
    IllegalMoveError,
    NotationError,
    UsageError,
)
from ..engine.move import Move
from ..engine.position import Pool, Position
from ..engine.symmetry import Symmetry
from ..engine.terms import Color, Piece, Rules
from ..record.diagnostics import Diagnostic, RecordError
from ..record.game import Game
from ..record.line import Evaluation, Ply, Variation
from .games import CheckReport, check, convert, dumps, loads, read, replay, schema
from .reformatting import reformat

__all__ = [
    "AmbiguousMoveError",
    "Boop",
    "BoopError",
    "CheckReport",
    "Color",
    "Diagnostic",
    "Evaluation",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Piece",
    "Ply",
    "Pool",
    "Position",
    "RecordError",
    "Removal",
    "Rules",
    "Symmetry",
    "UsageError",
    "Variation",
    "check",
    "convert",
    "dumps",
    "loads",
    "read",
    "reformat",
    "replay",
    "schema",
]
