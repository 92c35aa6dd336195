"""Selecting games by player, tag or position."""

from collections.abc import Iterable, Mapping

from ..engine.errors import NotationError, UsageError, require
from ..engine.position import Position, state_of
from ..engine.state import (
    under_rules,
)
from ..engine.symmetry import Symmetry
from ..engine.terms import Rules
from ..record.diagnostics import Fault
from ..record.game import Game
from ..record.identity import number_key
from ..record.line import state_after
from ..record.tags import read_tags
from ..record.typography import name_key
from ..record.written import WrittenTag


class Query:
    """A game matches if it meets every condition."""

    def __init__(
        self, players: str | Iterable[str], tags: Mapping[str, str], position: Position | str | None
    ) -> None:
        require(tags, Mapping, "tags is a dictionary of names and values")
        require(position, Position | str | None, "position is a Position or its text")
        require(players, Iterable, "player is a name, or several")
        self._players = set(map(name_key, [players] if isinstance(players, str) else players))
        self._tags = {name: _tag_value(name, str(value)) for name, value in tags.items()}
        if isinstance(position, str):
            position = _any_rules(position)
        turned = (state_of(position.transform(turn)) for turn in Symmetry) if position else ()
        self._positions = {under_rules(state, rules) for state in turned for rules in Rules}

    def matches(self, game: Game) -> bool:
        if not self._players <= {
            name_key(game.tags.get(color, "")) for color in ("Orange", "Gray")
        }:
            return False
        implied = {"rules": game.rules, "first": game.first, "termination": game.termination}
        for name, value in self._tags.items():
            if _key(name, game.tags.get(name) or implied.get(name.lower()) or "") != value:
                return False
        if not self._positions:
            return True
        states = [state_of(game.start), *map(state_after, game.plies)]
        return not self._positions.isdisjoint(states)


def _tag_value(name: str, value: str) -> str:
    """As a record would hold it, so that Result=draw finds 1/2-1/2. Empty finds its absence."""
    try:
        read = read_tags([WrittenTag(name, value)], [])
    except Fault as fault:
        raise UsageError(fault.message) from None
    return _key(name, "".join(tag.value for tag in read.values()))


def _key(name: str, value: str) -> str:
    return number_key(value) if name.lower() in ("round", "game") else name_key(value)


def _any_rules(text: str) -> Position:
    try:
        return Position.parse(text, Rules.KITTENS)  # which alone can end with eight kittens
    except NotationError:
        return Position.parse(text)
