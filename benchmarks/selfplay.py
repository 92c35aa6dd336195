"""Simulated players of modest strength, and games between them."""

import random

import boopnotation as boop
from boopnotation.analysis.kernel.evaluation import LOG_ODDS
from boopnotation.analysis.kernel.moves import is_forced
from boopnotation.analysis.searcher import ALL, Searcher
from boopnotation.engine.position import state_of
from boopnotation.playing.matches import played_out, random_opening
from boopnotation.playing.players import Player

OPENING = 2  # random single moves


def engine_player(searcher: Searcher, depth: int) -> Player:
    return lambda game: searcher.rank(state_of(game.position), depth, sure=1).move


def fallible_player(searcher: Searcher, chance: random.Random, depth: int, blur: float) -> Player:
    """Return a player who misjudges each move by about `blur` in log-odds, and may miss a win."""

    def seen(value: int) -> float:
        most = 9 if is_forced(value) else 4
        return min(max(value / LOG_ODDS, -most), most) + chance.gauss(0, blur)

    def choose(game: boop.Game) -> boop.Move:
        ranking = searcher.rank(state_of(game.position), depth, ALL, sure=1)
        return max(ranking.best, key=lambda ranked: seen(ranked.score.value)).move

    return choose


def sensible_player(searcher: Searcher, chance: random.Random, depth: int, lapses: float) -> Player:
    """Return a player who picks the best move at `depth`, except for occasional lapses.

    With probability `lapses`, the player picks any of the six best moves at depth 2.
    """

    def choose(game: boop.Game) -> boop.Move:
        wanted = (2, 6) if chance.random() < lapses else (depth, 1)
        return chance.choice(searcher.rank(state_of(game.position), *wanted, sure=1).best).move

    return choose


def sensible_game(seed: int, rules: str) -> boop.Game:
    """Return a game like a good club player's, with a short look ahead and occasional lapses."""
    chance, rule_set = random.Random(seed), boop.Rules(rules)
    player = sensible_player(Searcher(rule_set), chance, chance.randint(2, 4), 0.15)
    return played_out(random_opening(rule_set, OPENING, chance), player, player)


def club_games(
    seeds: range, rules: str = "instant-win", weights: bytes | None = None
) -> list[boop.Game]:
    """Return a game for each seed, between fallible players who look 1 to 3 single moves ahead."""
    games = []
    for seed in seeds:
        chance, searcher = random.Random(seed), Searcher(boop.Rules(rules), weights)
        orange, gray = (
            fallible_player(searcher, chance, chance.randint(1, 3), chance.uniform(0.2, 0.6))
            for _ in range(2)
        )
        games.append(played_out(random_opening(searcher.rules, OPENING, chance), orange, gray))
    return games
