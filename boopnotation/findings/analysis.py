"""The result of analysing a position, and the curve that turns a score into a winning chance."""

from dataclasses import dataclass

from ..engine.move import Move
from ..engine.position import Position
from ..engine.terms import Rules
from ..record.line import Evaluation


@dataclass(frozen=True)
class BestLine:
    """A line of best play from a position, with the position's value if that line is played."""

    moves: tuple[Move, ...]
    evaluation: Evaluation
    chance: float  # the chance that Orange wins, from 0 to 1


@dataclass(frozen=True)
class Analysis:
    position: Position
    depth: int
    nodes: int
    lines: tuple[BestLine, ...]


def log_odds_per_cat(rules: Rules) -> float:
    """Return the log-odds of winning that a score of 1.00 is worth under these rules.

    The values must never change, because stored reviews are drawn through this curve.
    """
    return 0.8757 if rules is Rules.KITTENS else 1.1049
