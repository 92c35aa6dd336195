"""The best lines in a position, and the fitted weights that turn a score into chances."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..engine.move import Move
from ..engine.position import Position
from ..engine.terms import Rules
from ..record.line import Evaluation

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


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


@dataclass(frozen=True)
class Fit:
    weights: list[int]
    log_odds_per_cat: float


def family(rules: Rules) -> str:
    """Rule sets that play alike share a fit."""
    return "kittens" if rules is Rules.KITTENS else "cats"


@cache
def fit_for(rules: Rules) -> Fit:
    return Fit(**json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))[family(rules)])
