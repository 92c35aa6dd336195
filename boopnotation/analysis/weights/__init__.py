"""The network's weights, which `benchmarks/train.py` trains.

A file holds the start of the kernel's memory, in little-endian order.
"""

from functools import cache
from pathlib import Path

from ...engine.terms import Rules
from ..kernel.evaluation import SCALE, SCALE_UNIT


def file_for(rules: Rules) -> Path:
    """Return the path of a rule set's weights. The rule sets with cats share a file."""
    return Path(__file__).with_name("kittens.bin" if rules is Rules.KITTENS else "cats.bin")


@cache
def weights_for(rules: Rules) -> bytes:
    return file_for(rules).read_bytes()


@cache
def cats_per_value(rules: Rules) -> float:
    return int.from_bytes(weights_for(rules)[8 * SCALE :], "little") / SCALE_UNIT
