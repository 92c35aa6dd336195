"""Games that the engine plays against itself, varied by chance."""

import random
from collections.abc import Callable
from itertools import islice

import boopnotation as boop
from boopnotation.analysis.searcher import Searcher
from boopnotation.engine.position import state_of

Player = Callable[[boop.Position], boop.Move]


def engine_player(searcher: Searcher, chance: random.Random, depth: int, lapses: float) -> Player:
    """Plays the best move at `depth`, but with probability `lapses` one of the six best at 2."""

    def choose(position: boop.Position) -> boop.Move:
        lapse = chance.random() < lapses
        rankings = searcher.deepen(state_of(position), 6 if lapse else 1)
        *_, ranking = islice(rankings, 2 if lapse else depth)
        (move, _), _ = chance.choice(ranking.best)
        return move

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


def sensible_games(seeds: range, rules: str = "instant-win", depth: int = 3) -> list[boop.Game]:
    """Games like a good club player's: they look ahead a little, and have lapses."""
    searcher, games = Searcher(boop.Rules(rules)), []
    for seed in seeds:
        chance = random.Random(seed)
        player = engine_player(searcher, chance, chance.randint(depth - 1, depth + 1), 0.15)
        games.append(play((player, player), chance, rules, opening=2))
    return games
