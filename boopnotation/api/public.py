"""Everything that the package exports, and so keeps for good."""

from ..analysis.annotating import annotate
from ..analysis.lines import Analysis, BestLine, analyze
from ..compare.diff import Diff, GameDiff, MoveDifference, TagDifference
from ..compare.edits import Edit
from ..compare.repair import Candidate, Repair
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
from .annotation import annotate_all
from .comparing import diff, repair
from .games import CheckReport, check, convert, dumps, loads, read, replay, schema
from .reformatting import reformat

__all__ = [
    "AmbiguousMoveError",
    "Analysis",
    "BestLine",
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
    "analyze",
    "annotate",
    "annotate_all",
    "check", "diff", "repair", "Diff", "GameDiff", "MoveDifference", "TagDifference", "Edit", "Candidate", "Repair",
    "convert",
    "dumps",
    "loads",
    "read",
    "reformat",
    "replay",
    "schema",
]
