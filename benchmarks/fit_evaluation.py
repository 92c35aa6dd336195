"""Fit the evaluation's weights on self-play, and its winning chances on other games.

    python benchmarks/fit_evaluation.py [GAMES PER ROUND]

This rewrites boopnotation/findings/weights.json. Each of three rounds plays games with the weights
so far, starting from a count of cats, and fits new ones to who won, by logistic regression. The
chances are then fitted to search scores on new games, and checked on others again.
"""

import json
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice

import numpy as np
from selfplay import engine_player, play

from boopnotation import Rules
from boopnotation.analysis import evaluation
from boopnotation.analysis.scores import ONE_CAT
from boopnotation.analysis.searcher import Searcher, compiled_search
from boopnotation.engine.position import state_of
from boopnotation.findings.analysis import WEIGHTS_FILE, family

CHUNK = 50
COUNT = evaluation.TERMS
# The evaluation is linear, so with unit vectors for weights it returns its terms.
UNITS = np.eye(evaluation.WEIGHT_COUNT)


def outcomes(rules: Rules, weights: list[int], first_seed: int):
    """Each position of some games, and whether the player to move went on to win."""
    searcher = Searcher(rules, weights=weights)
    for seed in range(first_seed, first_seed + CHUNK):
        chance = random.Random(seed)
        player = engine_player(searcher, chance, chance.choice([3, 4, 4, 5]), 0.08)
        game = play((player, player), chance, rules, chance.randint(2, 7))
        for ply in game.plies[4:] if game.winner else ():
            yield searcher, state_of(ply.before), ply.color is game.winner


def feature_rows(rules: Rules, weights: list[int], first_seed: int) -> np.ndarray:
    rows = []
    for _, state, won in outcomes(rules, weights, first_seed):
        mine, theirs, cats, my_cats, their_cats, flags = state
        if not evaluation.has_sure_win(mine, theirs, cats, my_cats, flags):
            rows.append([*evaluation.evaluate(UNITS, mine, theirs, cats, my_cats, their_cats), won])
    return np.array(rows, float)


def score_rows(rules: Rules, weights: list[int], first_seed: int) -> np.ndarray:
    rows = []
    for searcher, state, won in islice(outcomes(rules, weights, first_seed), 0, None, 5):
        *_, ranking = islice(searcher.deepen(state), 6)
        if not (score := ranking.best[0][1]).is_forced:
            rows.append([score.value / ONE_CAT, won])
    return np.array(rows, float)


def gather(rows, rules: Rules, weights: list[int], batch: int, games: int) -> np.ndarray:
    seeds = range(batch * 10**6, batch * 10**6 + games, CHUNK)
    with ProcessPoolExecutor() as pool:
        return np.vstack(list(pool.map(partial(rows, rules, weights), seeds)))


def logistic_regression(rows: np.ndarray) -> np.ndarray:
    inputs, won = rows[:, :-1], rows[:, -1]
    fitted = np.zeros(inputs.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-inputs @ fitted))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + np.eye(len(fitted))
        fitted += np.linalg.solve(curvature, inputs.T @ (won - chances) - fitted)
    return fitted


def worth_of_a_cat(fitted: np.ndarray) -> float:
    """The mean over a player's first six cats; 1 where there are no cats."""
    owned, up_to_three, beyond_five = (fitted[:3] - fitted[COUNT : COUNT + 3]) / 2
    return (6 * owned + 3 * up_to_three + beyond_five) / 6 or 1


def fit(rules: Rules, games: int) -> dict:
    weights = [0] * evaluation.WEIGHT_COUNT
    weights[0], weights[COUNT] = ONE_CAT, -ONE_CAT
    for batch, size in enumerate((games // 8, games // 3, games), 1):
        fitted = logistic_regression(gather(feature_rows, rules, weights, batch, size))
        weights = [round(weight) for weight in fitted * ONE_CAT / worth_of_a_cat(fitted)]
    (slope,) = logistic_regression(gather(score_rows, rules, weights, 4, games // 8))

    scores, won = gather(score_rows, rules, weights, 5, games // 8).T
    chances = 1 / (1 + np.exp(-slope * scores))
    print(f"{rules}: Brier score {np.mean((chances - won) ** 2):.3f} on {len(won):,} new positions")
    for low in range(0, 100, 20):
        band = (low <= 100 * chances) & (100 * chances < low + 20)
        if band.any():
            print(f"  said {chances[band].mean():.0%}, won {won[band].mean():.0%} of {band.sum()}")
    return {"log_odds_per_cat": round(float(slope), 4), "weights": weights}


if __name__ == "__main__":
    compiled_search()
    size = int(sys.argv[1]) if sys.argv[1:] else 8000
    fits = {family(rules): fit(rules, size) for rules in (Rules.INSTANT_WIN, Rules.KITTENS)}
    lines = ",\n".join(f'  "{name}": {json.dumps(one)}' for name, one in fits.items())
    WEIGHTS_FILE.write_text(f"{{\n{lines}\n}}\n")
