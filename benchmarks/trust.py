"""Whether a default review finds what a deeper search finds, and whether what it says stands.

    python benchmarks/trust.py [GAMES [FIRST SEED]]

The last 16 positions of each engine-played game are searched 8 plies deep, as is each turning
point. Each `??` is searched again to 9, two more than its second look. Each announced win is played
out: the winner searches afresh at each move, and must win in time against every defence when two
moves or fewer are left, and otherwise against the toughest and against a random one. The other
moves in a mistake's place are held against its better move at depths 7 and 8.
"""

import random
import re
import statistics
import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

from selfplay import sensible_games

import boopnotation as boop
from boopnotation.analysis.judging import reaches, steadied_score
from boopnotation.analysis.reviewing import BLUNDER, MISTAKE, REVIEW_DEPTH
from boopnotation.analysis.scores import Score
from boopnotation.analysis.searcher import Searcher
from boopnotation.analysis.sentences import BETTER, REFUTATION
from boopnotation.engine.position import state_of

ENDING, DEEPER = 16, 8
LONGEST = 5  # of the wins that are played out


def best_at(searcher: Searcher, position: boop.Position, depth: int):
    for ranking in islice(searcher.deepen(state_of(position)), depth):
        if ranking.is_settled:
            break
    (move, _), score = ranking.best[0]
    return move, score


def stands(searcher: Searcher, ply: boop.Ply) -> bool:
    """It does as soon as one move is that much better."""
    depth = REVIEW_DEPTH + 3
    played = searcher.score((ply.move, state_of(ply.position)), depth)
    if played.chance + BLUNDER >= 100 or played.is_won:
        return False
    needed = Score.of_chance(played.chance + BLUNDER, ply.color, played.rules).value
    turns = searcher.turns(state_of(ply.before))
    searcher.rank(turns, depth - 2)
    return any(searcher.value(turn, depth, needed - 1, needed) >= needed for turn in turns)


def winning_turn(searcher: Searcher, position: boop.Position, moves: int):
    """One of the quickest."""
    turns = searcher.turns(state_of(position))
    depths = range(1, 2 * moves)
    return next((turn for depth in depths for turn in turns if searcher.wins(turn, depth)), None)


def wins(searcher: Searcher, position: boop.Position, color: str, moves: int, chance) -> bool:
    if position.winner or (position.turn == color and not moves):
        return position.winner == color
    if position.turn == color:
        turn = winning_turn(searcher, position, moves)
        return bool(turn) and wins(searcher, position.play(turn[0]), color, moves - 1, chance)
    replies = position.legal_moves()
    if moves > 2:
        replies = [best_at(searcher, position, 2 * moves - 2)[0], chance.choice(replies)]
    return all(wins(searcher, position.play(move), color, moves, chance) for move in replies)


def examine_retry(searcher: Searcher, ply: boop.Ply, found: dict[str, list]) -> None:
    better = ply.variations[0].plies[0]
    named = re.findall(r"C?[a-f][1-6][^,. ]*", "".join(better.comments))

    def is_within(points: float, turn) -> bool:
        floor = Score.unproven(standard - points, ply.color, ply.before.rules)
        return reaches(searcher, turn, DEEPER, floor.value)

    turn = (better.move, state_of(better.position))
    standard = steadied_score(searcher, turn, searcher.score(turn, DEEPER)).chance
    for turn in searcher.turns(state_of(ply.before)):
        if str(turn[0]) in named:
            found["also good moves within 10 points"].append(is_within(MISTAKE, turn))
        if turn[0] not in (ply.move, better.move) and is_within(2.5, turn):
            found["moves within 2.5 points that are also good"].append(str(turn[0]) in named)


def examine(seed: int) -> dict[str, list]:
    (game,) = sensible_games(range(seed, seed + 1))
    start = time.process_time()
    game, found = boop.annotate(game), defaultdict(list)
    found["seconds"].append((time.process_time() - start) * 60 / max(len(game.plies), 60))
    searcher, chance, plies = Searcher(game.rules), random.Random(seed), game.plies
    for ply in plies[-ENDING:]:
        played = searcher.score((ply.move, state_of(ply.position)), DEEPER)
        if played.is_forced and not ply.move.ends_game:
            found["forced wins that the evaluation shows"].append(bool(ply.evaluation.win_in))
        if played.is_lost and best_at(searcher, ply.before, DEEPER)[1].chance >= 15:
            found["moves from 15% into a forced loss, marked ? or ??"].append(
                ply.mark in ("?", "??")
            )
    for ply in plies:
        if ply.mark in ("?", "??"):
            prefaces = [line.preface[0] for line in ply.variations]
            expected = [BETTER] if ply.move.ends_game else [BETTER, REFUTATION]
            found["? and ?? with a better line and a refutation"].append(prefaces == expected)
            examine_retry(searcher, ply, found)
        if ply.mark == "??":
            found["?? marks that stand"].append(stands(searcher, ply))
        if moves := ply.evaluation and ply.evaluation.win_in:
            color = "orange" if moves > 0 else "gray"
            kind = (
                "announced wins that are true" if abs(moves) <= LONGEST else "too long to play out"
            )
            found[kind].append(
                abs(moves) > LONGEST or wins(searcher, ply.position, color, abs(moves), chance)
            )
    found["games with a turning point"].append(bool(at := game.review.turning_point))
    if at:
        had = best_at(searcher, plies[at - 1].before, DEEPER)[1].chance
        found["turning points with a 25% chance"].append(had >= 25)
    for name, outcomes in found.items():
        if False in outcomes and name != "games with a turning point":
            print(f"seed {seed}: {outcomes.count(False)} not among the {name}", flush=True)
    return found


if __name__ == "__main__":
    games, first = [*map(int, sys.argv[1:]), *[50, 2000][len(sys.argv) - 1 :]]
    sensible_games(range(1))  # compiles once
    totals = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for found in pool.map(examine, range(first, first + games)):
            for name, outcomes in found.items():
                totals[name] += outcomes
    seconds = totals.pop("seconds")
    for name, outcomes in sorted(totals.items()):
        print(f"{name}: {sum(outcomes)} of {len(outcomes)}, {sum(outcomes) / len(outcomes):.1%}")
    print(f"seconds for 60 moves: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")
