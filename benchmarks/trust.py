"""Measure whether a default review finds the real mistakes, and whether its claims are true.

    python benchmarks/trust.py [GAMES [FIRST SEED]]

The judge searches each position of fresh club games much deeper, with no hindsight. It shares the
review's evaluation, so games bear it out: the engine plays on, at depths 2 to 5, after each move
that is marked or should be, and after the judge's move in its place. Announced wins go to the
prover, which has no evaluation; long ones are played out until they are short enough for that.
"""

import math
import random
import statistics
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

from selfplay import club_games, engine_player

import boopnotation as boop
from boopnotation.analysis.kernel.evaluation import LOG_ODDS
from boopnotation.analysis.scores import EngineScore
from boopnotation.analysis.searcher import MAX_DEPTH, Searcher
from boopnotation.engine.position import state_of
from boopnotation.playing.matches import played_out
from boopnotation.record.review import commands_in, visible

JUDGE_DEPTH, JUDGE_NODES = 18, 1_000_000  # whichever comes first
PROVEN = 4  # moves of the winner
PLAY_OUTS = ((2, 3), (3, 2), (4, 5), (5, 4))


def own_chance(score: EngineScore) -> float:
    """Return the engine's chance of winning against itself, which swings more than a person's."""
    return 100 / (1 + math.exp(-min(max(score.value / LOG_ODDS, -30), 30)))


def played_on(searcher: Searcher, start: boop.Position, color: str) -> list[float]:
    begun, points = boop.Game().with_tags(Position=str(start)), []
    for depths in PLAY_OUTS:
        game = played_out(begun, *(engine_player(searcher, depth) for depth in depths))
        points.append(game.winner == color if game.winner else 0.5)
    return points


def wins(searcher: Searcher, position: boop.Position, color: str, moves: int, chance) -> bool:
    state, is_to_move = state_of(position), position.turn == color
    if position.winner:
        return position.winner == color
    if moves <= PROVEN:
        return searcher.is_decided(state, 2 * moves - is_to_move)
    if not is_to_move:
        toughest = searcher.rank(state, 8).move
        replies = toughest, chance.choice(position.legal_moves())
        return all(wins(searcher, position.play(one), color, moves, chance) for one in replies)
    ranking = searcher.rank(state, MAX_DEPTH, nodes=30_000_000)
    (move, _), score = ranking.best[0]
    # This search may prove a longer win than the review did, with its hindsight.
    return score.is_won and wins(
        searcher, position.play(move), color, score.plies_left // 2, chance
    )


def examine(game: boop.Game) -> dict[str, list]:
    game, found, chance = boop.annotate(game), defaultdict(list), random.Random(0)
    judge, player = Searcher(game.rules), Searcher(game.rules)
    positions = [game.start, *(ply.position for ply in game.plies)]
    verdicts = [
        judge.rank(state_of(one), JUDGE_DEPTH, sure=5, nodes=JUDGE_NODES).best[0]
        for one in positions
        if not one.winner
    ]
    for at, ply in enumerate(game.plies[: len(verdicts) - 1]):
        (better, _), best = verdicts[at]
        played = best if better == ply.move else verdicts[at + 1].score.one_move_earlier()
        loss, own_loss = best.chance - played.chance, own_chance(best) - own_chance(played)
        is_marked = ply.mark in ("?", "??")
        found["moves marked ? or ??"].append(is_marked)
        found["moves marked ??"].append(ply.mark == "??")
        if loss >= 30:
            found["moves that lose 30 points, marked ? or ??"].append(is_marked)
        if own_loss >= 30:
            found["moves that lose 30 of the engine's own points, so marked"].append(is_marked)
        if is_marked:
            theme = commands_in(ply.comments[-1])["theme"]
            found["moves so marked whose theme is other"].append(theme == ["other"])
            words = " ".join(map(visible, ply.comments)).split()
            found["moves so marked whose note has at most 25 words"].append(len(words) <= 25)
            is_marked = theme != ["missed-win"] or loss >= 5  # which is marked whatever it loses
        if is_marked:
            found["moves so marked that lose 5 points"].append(loss >= 5)
        for kind in ["marked"] * is_marked + ["30-point"] * (loss >= 30):
            for name, move in (("it", ply.move), ("the judge's", better)):
                points = played_on(player, ply.before.play(move), ply.color)
                found[f"games won from a {kind} move's position, after {name}"] += points
        moves = ply.evaluation.win_in
        if any(player.is_decided(state_of(ply.position), plies) for plies in (7, 8)):
            found["wins in up to four that the evaluation shows"].append(bool(moves))
        if moves:
            color = "orange" if moves > 0 else "gray"
            is_true = wins(judge, ply.position, color, abs(moves), chance)
            length = "up to four" if abs(moves) <= PROVEN else "five or more"
            found[f"announced wins in {length} that are true"].append(is_true)
    return found


def main(games: int = 50, first: int = 5000) -> None:
    totals = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for found in pool.map(examine, club_games(range(first, first + games))):
            for name, outcomes in found.items():
                totals[name] += outcomes
    for name, outcomes in sorted(totals.items()):
        print(f"{name}: {sum(outcomes):g} of {len(outcomes)}, {statistics.mean(outcomes):.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
