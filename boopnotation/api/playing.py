"""The computer's moves, and matches between programs."""

import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack

from ..analysis.best_lines import check_effort
from ..analysis.levels import level_numbered
from ..engine.errors import Interrupted, UsageError, require
from ..engine.move import Move
from ..engine.position import Position
from ..engine.terms import Rules
from ..files.writing import Destination, write_as_they_come
from ..findings.match import MatchResult as MatchResult
from ..findings.match import fault_in
from ..playing.matches import ProgramMatch, recorded_names
from ..playing.players import move_at_level, player_named
from ..record.game import Game
from ..record.node import Node
from ..views.match import match_json as match_json
from ..views.match import match_text as match_text

GAMES, MOST_GAMES = 20, 10_000
SECONDS = 1.0


def choose_move(
    game_or_position: Game | Position | Node, level: float = 6, seed: int | None = None
) -> Move:
    """Return the move that the app plays at this level. The same seed gives the same move.

    Given a game, it also avoids positions that the game has had.
    """
    at = game_or_position
    require(at, Game | Position | Node, "choose_move takes a Game or a Position")
    require(seed, int | None, "A seed is a whole number")
    return move_at_level(at.position if isinstance(at, Node) else at, level_numbered(level), seed)


def match(
    one: str,
    other: str,
    *,
    games: int = GAMES,
    time: float = SECONDS,
    rules: Rules | str = Rules.INSTANT_WIN,
    seed: int | None = None,
    out: Destination | None = None,
    to: str | None = None,
    on_progress: Callable[[int, float | None], object] = lambda *_: None,
    on_message: Callable[[str], object] = lambda _: None,
) -> MatchResult:
    """Play two players against each other: `level:N`, `depth:N`, `engine` or a bot's command.

    `time` is the seconds for a move of `engine` or a bot. Each game is written to `out` as it ends.
    `on_message` is told why a bot forfeits or loses on time, and up to 20 lines of a bot's standard
    error for each move.
    """
    for name in (one, other):
        require(name, str, "A player is text, such as level:3 or a command")
    require(games, int, "games is a number")
    require(seed, int | None, "A seed is a whole number")
    require(time, int | float, "A time is a number of seconds")
    check_effort(None, time)
    if not 1 <= games <= MOST_GAMES:
        raise UsageError(f"A match has from 1 to {MOST_GAMES:,} games.")
    rules, seed = Rules(rules), random.randrange(1_000_000) if seed is None else seed

    def played(match: ProgramMatch) -> Iterator[Game]:
        on_progress(0, 0.0)
        for number, game in enumerate(match.play(games), 1):
            if game.winner and (fault := fault_in(game)):
                on_message(f"Game {number}, {game.tags[game.winner.other.title()]}: {fault}")
            yield game
            on_progress(number, number / games)

    with ExitStack() as running:
        players = {
            name: running.enter_context(
                player_named(text, rules, time, random.Random(f"{seed} {name}"), on_message)
            )
            for name, text in zip(recorded_names(one, other), (one, other), strict=True)
        }
        playing = ProgramMatch(players, rules, seed)
        try:
            if out is None:
                list(played(playing))
            else:
                write_as_they_come(played(playing), out, to)
        except KeyboardInterrupt:
            raise Interrupted(playing.result) from None
        return playing.result
