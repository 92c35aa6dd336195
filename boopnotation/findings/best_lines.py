"""The best lines in one position."""

from dataclasses import dataclass

from ..engine.move import Move
from ..engine.position import Position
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
