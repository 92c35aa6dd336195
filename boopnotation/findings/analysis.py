"""The best lines in a position, and the curve from a score to a chance."""

from dataclasses import dataclass

from ..engine.move import Move
from ..engine.position import Position
from ..engine.terms import Rules
from ..record.line import Evaluation


@dataclass(frozen=True)
class BestLine:
    """Best play from a position, and what that position is worth if the line is chosen."""

    moves: tuple[Move, ...]
    evaluation: Evaluation
    chance: float  # that Orange wins, from 0 to 1


@dataclass(frozen=True)
class Analysis:
    position: Position
    depth: int
    nodes: int
    lines: tuple[BestLine, ...]


def log_odds_per_cat(rules: Rules) -> float:
    """Stored reviews are drawn through this curve, so it never changes."""
    return 0.8757 if rules is Rules.KITTENS else 1.1049
