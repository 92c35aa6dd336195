"""What was fitted on self-play: the evaluation's weights, and what a score says of the chances."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..engine.terms import Rules

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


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
