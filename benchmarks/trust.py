"""Whether `??` marks stand when searched deeper, and whether announced wins are real.

    python benchmarks/trust.py [GAMES]

A default annotation searches 6 plies and gives blunders a 7th. Each `??` is searched again to 9.
Each announced win is played out: the winner searches afresh at each move, and must win in time
against every defence when two moves or fewer are left, and otherwise against the toughest and
against a random one.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

from selfplay import sensible_games

import boopnotation as boop
from boopnotation.analysis.judging import BLUNDER, DEFAULT_DEPTH
from boopnotation.analysis.searcher import Searcher
from boopnotation.engine.position import state_of


def best_at(searcher: Searcher, position: boop.Position, depth: int):
    for ranking in islice(searcher.deepen(state_of(position)), depth):
        if ranking.is_settled:
            break
    (move, _), score = ranking.best[0]
    return move, score


def stands(searcher: Searcher, ply: boop.Ply) -> bool:
    depth = DEFAULT_DEPTH + 3
    played = searcher.score((ply.move, state_of(ply.position)), depth)
    return best_at(searcher, ply.before, depth)[1].chance - played.chance >= BLUNDER


def wins(searcher: Searcher, position: boop.Position, color: str, moves: int, chance) -> bool:
    if position.winner or (position.turn == color and not moves):
        return position.winner == color
    if position.turn == color:
        move, _ = best_at(searcher, position, 2 * moves)
        return wins(searcher, position.play(move), color, moves - 1, chance)
    replies = position.legal_moves()
    if moves > 2:
        replies = [best_at(searcher, position, 2 * moves)[0], chance.choice(replies)]
    return all(wins(searcher, position.play(move), color, moves, chance) for move in replies)


def examine(seed: int) -> tuple[list[bool], list[bool]]:
    (game,) = sensible_games(range(seed, seed + 1))
    searcher, chance, plies = Searcher(game.rules), random.Random(seed), boop.annotate(game).plies
    announced = [(ply, ply.evaluation.win_in) for ply in plies if ply.evaluation]
    return [stands(searcher, ply) for ply in plies if ply.mark == "??"], [
        wins(searcher, ply.position, "orange" if moves > 0 else "gray", abs(moves), chance)
        for ply, moves in announced
        if moves
    ]


if __name__ == "__main__":
    sensible_games(range(1))  # compiles once
    with ProcessPoolExecutor() as pool:
        found = list(pool.map(examine, range(100, 100 + int(sys.argv[1] if sys.argv[1:] else 50))))
    marks, forced = ([one for game in found for one in game[part]] for part in (0, 1))
    print(f"?? marks that stand: {sum(marks)} of {len(marks)}, {sum(marks) / len(marks):.1%}")
    print(f"announced wins that are false: {forced.count(False)} of {len(forced)}")
