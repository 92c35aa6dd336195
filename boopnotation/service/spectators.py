"""Hiding a record's private tags from spectators, and any error message that may quote them."""

from copy import copy
from dataclasses import replace

from ..files.snapshot import Slot
from ..record.game import Game
from ..record.public import for_public

# The questions that take `is_public`. No other reply to a spectator holds a record's own text.
SCREENED = ("hall", "game", "board", "choice", "download")


def public_slot(slot: Slot) -> Slot:
    shown = copy(slot)
    if isinstance(slot.content, Game):
        shown.content = for_public(slot.content)
    else:
        shown.content = replace(slot.content, message="This record cannot be read.", hint=None)
    return shown
