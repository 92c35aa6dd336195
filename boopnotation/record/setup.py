"""Where a game starts, as its tags say."""

from collections.abc import Mapping

from ..engine.errors import EngineError
from ..engine.position import Position
from ..engine.position_text import read_state
from ..engine.state import State, empty_bed, winner
from ..engine.terms import Color, Rules
from .diagnostics import Fault
from .written import WrittenTag


def first_color(tags: Mapping[str, WrittenTag]) -> Color:
    return Color.GRAY if "First" in tags and tags["First"].value == "Gray" else Color.ORANGE


def rule_set(tags: Mapping[str, WrittenTag]) -> Rules:
    return Rules(tags["Rules"].value) if "Rules" in tags else Rules.INSTANT_WIN


def tagged_state(tag: WrittenTag, rules: Rules) -> State:
    try:
        return read_state(tag.value, rules)
    except EngineError as error:
        raise Fault.of(error, tag.where()) from None


def start_state(tags: Mapping[str, WrittenTag], rules: Rules) -> State:
    if "Position" not in tags:
        return empty_bed(first_color(tags), rules)
    state = tagged_state(tags["Position"], rules)
    if color := winner(state):
        message = f"A game cannot start from this position: {color.title()} has already won."
        raise Fault("bad-position", message, tags["Position"].where(), position=Position(state))
    return state
