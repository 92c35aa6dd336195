"""Games that the engine plays against itself, varied by chance."""

import random
from collections.abc import Callable

import boopnotation as boop
from boopnotation.analysis.kernel.evaluation import LOG_ODDS
from boopnotation.analysis.kernel.moves import is_forced
from boopnotation.analysis.searcher import ALL, Searcher
from boopnotation.engine.position import state_of

Player = Callable[[boop.Position], boop.Move]


def engine_player(searcher: Searcher, depth: int) -> Player:
    return lambda position: searcher.rank(state_of(position), depth, sure=1).best[0][0][0]


def fallible_player(searcher: Searcher, chance: random.Random, depth: int, blur: float) -> Player:
    """It misjudges each move by about `blur` in log-odds, and may even overlook a win."""

    def seen(value: int) -> float:
        most = 9 if is_forced(value) else 4
        return min(max(value / LOG_ODDS, -most), most) + chance.gauss(0, blur)

    def choose(position: boop.Position) -> boop.Move:
        ranking = searcher.rank(state_of(position), depth, ALL, sure=1)
        return max(ranking.best, key=lambda entry: seen(entry[1].value))[0][0]

    return choose


def play(
    players: tuple[Player, Player], chance: random.Random, rules: str, opening: int = 4
) -> boop.Game:
    """A game whose first moves are random. It is left open after 300 moves."""
    game = boop.Game().with_tags(Rules=rules)
    while game.result == "*" and len(game.plies) < 300:
        if len(game.plies) < opening:
            game = game.play(chance.choice(game.position.legal_moves()))
        else:
            game = game.play(players[len(game.plies) % 2](game.position))
    return game


def sensible_player(searcher: Searcher, chance: random.Random, depth: int, lapses: float) -> Player:
    """Plays the best move at `depth`, but with probability `lapses` one of the six best at 2."""

    def choose(position: boop.Position) -> boop.Move:
        wanted = (2, 6) if chance.random() < lapses else (depth, 1)
        return chance.choice(searcher.rank(state_of(position), *wanted, sure=1).best)[0][0]

    return choose


def sensible_game(seed: int, rules: str) -> boop.Game:
    """Like a good club player's: they look ahead a little, and have lapses."""
    chance = random.Random(seed)
    player = sensible_player(Searcher(boop.Rules(rules)), chance, chance.randint(2, 4), 0.15)
    return play((player, player), chance, rules, opening=2)


def club_games(
    seeds: range, rules: str = "instant-win", weights: bytes | None = None
) -> list[boop.Game]:
    """Between players of mixed, modest strength, who look one to three single moves ahead."""
    games = []
    for seed in seeds:
        chance, searcher = random.Random(seed), Searcher(boop.Rules(rules), weights)
        orange, gray = (
            fallible_player(searcher, chance, chance.randint(1, 3), chance.uniform(0.2, 0.6))
            for _ in range(2)
        )
        games.append(play((orange, gray), chance, rules, opening=2))
    return games


def match(one: Player, other: Player, games: int, rules: str = "instant-win") -> float:
    """The first player's points. Each opening of four random moves is played with both colors."""
    points = 0.0
    for number in range(games):
        players = (other, one) if number % 2 else (one, other)
        result = play(players, random.Random(number // 2), rules).result
        points += 0.5 if result == "*" else (result == "1-0") != number % 2
    return points
