"""Train the engine's network by self-play, and fit the winning chances that people are shown.

    python benchmarks/train.py instant-win|kittens [ROUNDS]

In each round the search plays itself, and the network learns from the latest games. The result
replaces the file in boopnotation/analysis/weights/ only if it wins a match against it. With 0
rounds, only the chances are fitted again.
"""

import math
import os
import sys

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # more gain nothing on matrices so small

import numpy as np
import training_games
from network import BATCH, Network
from selfplay import club_games, engine_player
from training_games import BEST_MOVE, SAMPLES, SEQUEL_AT, STAGES_AT, VALUE_AT

from boopnotation.analysis.compiled import Compiled
from boopnotation.analysis.kernel.choosing import SEED
from boopnotation.analysis.kernel.evaluation import INPUTS, LOG_ODDS, SCALE, SCALE_UNIT
from boopnotation.analysis.kernel.moves import WIN
from boopnotation.analysis.searcher import Searcher
from boopnotation.analysis.weights import file_for
from boopnotation.engine.position import state_of
from boopnotation.engine.state import flags_for
from boopnotation.engine.terms import Color, Rules
from boopnotation.findings.analysis import log_odds_per_cat
from boopnotation.playing.matches import ProgramMatch

ROUNDS = {Rules.INSTANT_WIN: 400, Rules.KITTENS: 80}
KEPT_ROUNDS = 60
REUSE = 5  # how often a sample is learnt from
HINDSIGHT = 0.6  # the share of a target that comes from the next position's
RATE = 2e-3
MATCH_GAMES, FITTING_GAMES = 1000, 300


def sigmoid(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))


def played_samples(rules: Rules, weights: bytes, depth: int, seed: int) -> np.ndarray:
    player = Compiled((training_games.play_games,), training_games.END)
    player.load(weights)
    player.memory[SEED] = seed
    player.call(training_games.play_games, flags_for(Color.ORANGE, rules), depth)
    return np.array(player.memory[training_games.FIRST_SAMPLE :]).reshape(SAMPLES, -1)


def targets(samples: np.ndarray) -> np.ndarray:
    """Return each sample's training target: the search's winning chance, mixed with later chances.

    Later positions count only for as long as the best moves were played.
    """
    values = samples[:, VALUE_AT]
    won = own = sigmoid(values / LOG_ODDS)
    share = HINDSIGHT * (samples[:, SEQUEL_AT] == BEST_MOVE) * (abs(values) < WIN)
    for _ in range(16):
        won = (1 - share) * own + share * (1 - np.roll(won, -1))
    return won


def learn(rules: Rules, rounds: int) -> bytes:
    chance = np.random.default_rng(0)
    network = Network(chance)
    inputs = np.zeros((KEPT_ROUNDS * SAMPLES, INPUTS), np.int64)
    stages, won = np.zeros(len(inputs), np.int8), np.zeros(len(inputs), np.float32)
    for done in range(rounds):
        progress = done / rounds
        depth = 1 + (progress > 0.05) + (progress > 0.3)
        samples = played_samples(rules, network.in_integers(), depth, int(chance.integers(1 << 62)))
        place = slice(done % KEPT_ROUNDS * SAMPLES, (done % KEPT_ROUNDS + 1) * SAMPLES)
        inputs[place], stages[place] = samples[:, :INPUTS], samples[:, STAGES_AT]
        won[place] = targets(samples)
        kept = min(2 + done // 3, done + 1, KEPT_ROUNDS)  # early games are soon outdated
        rate, errors = RATE * (0.02 + 0.49 * (1 + math.cos(math.pi * progress))), []
        for _ in range(REUSE * SAMPLES // BATCH):
            batch = (place.stop - 1 - chance.integers(kept * SAMPLES, size=BATCH)) % len(won)
            errors.append(network.learn(inputs[batch], stages[batch], won[batch], rate))
        print(f"round {done + 1} of {rounds}: squared error {np.mean(errors):.5f}", flush=True)
    return network.in_integers()


def values_and_outcomes(rules: Rules, weights: bytes, seeds: range) -> np.ndarray:
    """Return the engine's value and the game's outcome for every third position of club games.

    Positions with a forced win or loss are left out.
    """
    searcher, rows = Searcher(rules, weights), []
    for game in club_games(seeds, rules, weights):
        for ply in game.plies[2::3] if game.position.winner else ():
            ((_, score),) = searcher.rank(state_of(ply.before), 7, sure=3).best
            if not score.is_forced:
                rows.append((score.value / LOG_ODDS, ply.color == game.position.winner))
    return np.array(rows).T


def with_chances_for_people(rules: Rules, weights: bytes) -> bytes:
    values, won = values_and_outcomes(rules, weights, range(FITTING_GAMES))
    slope = min(
        np.arange(0.05, 1.5, 0.005), key=lambda one: np.mean((sigmoid(one * values) - won) ** 2)
    )
    values, won = values_and_outcomes(rules, weights, range(FITTING_GAMES, 2 * FITTING_GAMES))
    scale_per_slope = SCALE_UNIT / LOG_ODDS / log_odds_per_cat(rules)
    print(f"Checked on {len(won):,} other positions:")
    report_chances("The engine's own chances", 1, values, won)
    if stored := int.from_bytes(weights[8 * SCALE :], "little"):
        report_chances("The stored fit", stored / scale_per_slope, values, won)
    report_chances("The new fit", slope, values, won)
    return weights[: 8 * SCALE] + round(slope * scale_per_slope).to_bytes(8, "little")


def report_chances(name: str, slope: float, values: np.ndarray, won: np.ndarray) -> None:
    chances = sigmoid(slope * values)
    print(f"{name}, {slope:.3f} of its log-odds: Brier score {np.mean((chances - won) ** 2):.3f}")
    for low in np.arange(0, 1, 0.2):
        if (near := (chances >= low) & (chances < low + 0.2)).any():
            print(f"  given {chances[near].mean():.0%}, won {won[near].mean():.0%}")


def wins_a_match(rules: Rules, new: bytes, old: bytes) -> bool:
    weights = {"new": new, "old": old}
    players = {name: engine_player(Searcher(rules, own), 5) for name, own in weights.items()}
    match = ProgramMatch(players, rules, seed=0)
    list(match.play(MATCH_GAMES))
    print(f"Against the weights in use: {match.result.score:.1%} of {MATCH_GAMES} games")
    return match.result.score > 0.5


def main(rules: Rules, rounds: int) -> None:
    file = file_for(rules)
    weights = learn(rules, rounds) if rounds else file.read_bytes()
    if not rounds or not file.exists() or wins_a_match(rules, weights, file.read_bytes()):
        file.write_bytes(with_chances_for_people(rules, weights))
        print(f"Wrote {file}")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in ROUNDS:
        sys.exit(__doc__)
    main(Rules(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else ROUNDS[Rules(sys.argv[1])])
