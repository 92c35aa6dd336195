"""Making a match's players from their names: `level:N`, `depth:N`, `engine`, or a bot's command."""

import random
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext

from ..analysis.best_lines import check_effort
from ..analysis.levels import Level, level_numbered
from ..analysis.searcher import Searcher
from ..engine.errors import UsageError
from ..engine.move import Move
from ..engine.position import Position, state_of
from ..engine.terms import Rules
from ..engine.turn import Turn
from ..record.ending import OPEN
from ..record.game import Game
from ..record.line import state_after
from .bots import Bot

Player = Callable[[Game], Move]

_BUILT_IN = re.compile(
    r"\s*(?:engine|(level|depth)\s*[:=]?\s*([-+.,\d]*|(?<=:)\w+))\s*", re.IGNORECASE
)


def move_at_level(at: Game | Position, level: Level, seed: int | None) -> Move:
    """Return the computer's move at a level of strength. Without a seed, the move may vary."""
    position, plies = (at.position, at.plies) if isinstance(at, Game) else (at, ())
    if position.winner or (isinstance(at, Game) and at.result != OPEN):
        raise UsageError("The game is over, so there is no move to choose.")
    played = [Turn(ply.move, state_after(ply)) for ply in plies]
    seed = random.getrandbits(32) if seed is None else seed
    return Searcher.of_thread(position.rules).choose(state_of(position), played, level, seed).move


def _level_player(level: Level, chance: random.Random) -> Player:
    return lambda game: move_at_level(game, level, chance.getrandbits(32))


def _depth_player(text: str) -> Player:
    depth = int(text) if text.isdecimal() and len(text) < 9 else 0
    check_effort(depth, None)
    return lambda game: Searcher.of_thread(game.rules).rank(state_of(game.position), depth).move


def _engine_player(rules: Rules, seconds: float) -> Player:
    searcher = Searcher(rules)  # its transposition table lasts from move to move
    return lambda game: searcher.rank_in_time(state_of(game.position), seconds).move


def player_named(
    name: str, rules: Rules, seconds: float, chance: random.Random, tell: Callable[[str], object]
) -> AbstractContextManager[Player]:
    """Return the player that `name` describes, as a context manager that stops a bot on exit."""
    if not (built_in := _BUILT_IN.fullmatch(name)):
        return closing(Bot(name, seconds, tell))
    kind, number = built_in.groups()
    if not kind:
        return nullcontext(_engine_player(rules, seconds))
    if kind.lower() == "level":
        return nullcontext(_level_player(level_numbered(number.replace(",", ".")), chance))
    return nullcontext(_depth_player(number))
