"""What validation makes, and a `Game` holds."""

from typing import NamedTuple

from ..engine.state import State
from .line import Variation
from .tags import Tags


class GameParts(NamedTuple):
    tags: Tags
    start: State
    first_number: int
    line: Variation
