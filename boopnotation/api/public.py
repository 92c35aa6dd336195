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
from ..record.table import Encounter, Standing
from ..recorder.recording import Recording
from ..recorder.snapshot import FileChangedError
from .annotation import annotate_all
from .archiving import find, format_standings, standings
from .comparing import diff, repair
from .games import CheckReport, check, convert, dumps, loads, read, replay, schema
from .reformatting import reformat
from .serving import serve

__all__ = [
    "AmbiguousMoveError",
    "Analysis",
    "BestLine",
    "Boop",
    "BoopError",
    "Candidate",
    "CheckReport",
    "Color",
    "Diagnostic",
    "Diff",
    "Edit",
    "Encounter",
    "Evaluation",
    "FileChangedError",
    "Game",
    "GameDiff",
    "IllegalMoveError",
    "Move",
    "MoveDifference",
    "NotationError",
    "Piece",
    "Ply",
    "Pool",
    "Position",
    "RecordError",
    "Recording",
    "Removal",
    "Repair",
    "Rules",
    "Standing",
    "Symmetry",
    "TagDifference",
    "UsageError",
    "Variation",
    "analyze",
    "annotate",
    "annotate_all",
    "check",
    "convert",
    "diff",
    "dumps",
    "find",
    "format_standings",
    "loads",
    "read",
    "reformat",
    "repair",
    "replay",
    "schema",
    "serve",
    "standings",
]
