"""Matches between two programs, from random openings that are each played with both colors."""

import random
from collections import Counter
from collections.abc import Iterator
from datetime import date
from time import perf_counter

from ..analysis.searcher import Searcher
from ..engine.move import Move
from ..engine.position import state_of
from ..engine.terms import Color, Rules
from ..findings.match import MatchResult
from ..record.ending import DRAW, OPEN, WINS
from ..record.game import Game
from ..record.typography import name_key
from .bots import Forfeit
from .players import Player

OPENING = 4  # single moves
LONGEST = 400  # single moves
_REPETITIONS = 3
_LONGEST_NAME = 100
_JUDGING_DEPTH = 4
_LEAST_CHANCE = 35  # percent: each player's least chance of winning after an opening


def random_opening(rules: Rules, plies: int, chance: random.Random) -> Game:
    game = Game().with_tags(Rules=None if rules is Rules.INSTANT_WIN else rules)
    for _ in range(plies):
        game = game.play(chance.choice(game.position.legal_moves()))
    return game


def fair_openings(rules: Rules, chance: random.Random) -> Iterator[Game]:
    """Yield random openings that lead to different positions, and leave both players a chance."""
    searcher, seen = Searcher(rules), set()
    while True:
        game = random_opening(rules, OPENING, chance)
        ((_, score),) = searcher.rank(state := state_of(game.position), _JUDGING_DEPTH).best
        if state not in seen and _LEAST_CHANCE <= score.chance <= 100 - _LEAST_CHANCE:
            seen.add(state)
            yield game


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _ended(game: Game, result: str, termination: str, why: str) -> Game:
    comment = _printable(why).replace("[%", "[ %")  # a bot's words must not pass for a command
    noted = game.at(len(game.plies)).with_notes(comments=comment).game
    return noted.with_tags(Result=result, Termination=termination)


def played_out(game: Game, orange: Player, gray: Player) -> Game:
    """Return the game after two players have played it to its end.

    A third repetition or too many moves is a draw, and a bot that forfeits loses.
    """
    seen = Counter([game.position])
    while game.result == OPEN:
        mover = game.position.turn
        assert mover
        if seen[game.position] == _REPETITIONS:
            return _ended(game, DRAW, "repetition", "Drawn: this position has come three times.")
        if len(game.plies) >= LONGEST:
            return _ended(game, DRAW, "adjudication", f"Drawn after {LONGEST} single moves.")
        try:
            game = game.play((orange if mover is Color.ORANGE else gray)(game))
        except Forfeit as fault:
            why = f"{mover.title()} {fault.cause}, and loses. {fault.advice}".rstrip()
            return _ended(game, WINS[mover.other], fault.termination, why)
        seen[game.position] += 1
    return game


def recorded_names(one: str, other: str) -> tuple[str, str]:
    """Return the two players' names for the records, numbered if they would count as one name."""
    one, other = (
        _printable(" ".join(name.split()))[:_LONGEST_NAME].strip() for name in (one, other)
    )
    return (f"{one} (1)", f"{other} (2)") if name_key(one) == name_key(other) else (one, other)


class _Timed:
    """A player whose thinking is timed."""

    def __init__(self, name: str, player: Player) -> None:
        self.name, self._player, self._moves, self._seconds = name, player, 0, 0.0

    def __call__(self, game: Game) -> Move:
        start = perf_counter()
        move = self._player(game)
        self._moves, self._seconds = self._moves + 1, self._seconds + perf_counter() - start
        return move

    @property
    def seconds_a_move(self) -> float:
        return self._seconds / max(self._moves, 1)


class ProgramMatch:
    """A series of games between two programs. The first of `players` is Orange in the odd games."""

    def __init__(self, players: dict[str, Player], rules: Rules, seed: int) -> None:
        self._one, self._other = (_Timed(*named) for named in players.items())
        self._openings, self._seed = fair_openings(rules, random.Random(seed)), seed
        self._games: list[Game] = []

    def play(self, count: int) -> Iterator[Game]:
        """Play `count` games, and yield each game as it ends."""
        for number in range(1, count + 1):
            if number % 2:
                opening, orange, gray = next(self._openings), self._one, self._other
            else:
                orange, gray = gray, orange
            tags = {"Event": f"Engine-played match, seed {self._seed}", "Date": str(date.today())}
            game = opening.with_tags(**tags, Round=number, Orange=orange.name, Gray=gray.name)
            self._games.append(played_out(game, orange, gray))
            yield self._games[-1]

    @property
    def result(self) -> MatchResult:
        """Return the match's result so far, from the games that have ended."""
        one, other = self._one, self._other
        seconds = one.seconds_a_move, other.seconds_a_move
        return MatchResult((one.name, other.name), tuple(self._games), seconds, self._seed)
