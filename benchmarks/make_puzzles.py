"""Make the app's puzzles, `web/app/puzzles.json`, from games between the computer's levels.

    python benchmarks/make_puzzles.py [PUZZLES OF EACH THEME [MOST GAMES]]

A puzzle is a position in which a level went wrong, and its theme is that of the mistake. It is kept
only if a deep search finds a clear gap between a few good moves and all the others. Its difficulty
counts the levels that fail to solve it. The same engine always makes the same puzzles.
"""

import json
import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import boopnotation as boop
from boopnotation.analysis import phrases, tactics
from boopnotation.analysis.levels import LEVELS, POSITION_DEPTH
from boopnotation.analysis.reviewing import BLUNDER, Judgement, judge_game
from boopnotation.analysis.scores import EngineScore
from boopnotation.analysis.searcher import ALL, RankedMove, Searcher
from boopnotation.analysis.themes import theme_of
from boopnotation.engine.position import state_of
from boopnotation.engine.state import State, transform_state
from boopnotation.engine.symmetry import Symmetry
from boopnotation.playing.matches import played_out, random_opening
from boopnotation.record.line import state_after, state_before
from boopnotation.record.review import themes

OUT = Path(__file__).parents[1] / "web/app/puzzles.json"
ABOUT = "From engine-played games, by benchmarks/make_puzzles.py. Do not edit."
RULES = boop.Rules.INSTANT_WIN
PLAYERS = [level for level in LEVELS if 2 <= level.number <= 4.5]
SOLVERS = [level for level in LEVELS if level.number <= 5.2]
TRIES = 8  # of each level at each puzzle
REVIEW_DEPTH, SIFTING_DEPTH = 5, 9  # depths of the searches that pick the candidates
# Points of winning chance.
ACCEPTED, REFUSED = 8, 15  # an answer loses at most 8, and every other move at least 15
WORTH_SAVING = 30
MOST_ANSWERS = 4
LONGEST_WIN = 3  # moves
GAMES_AT_ONCE = 40


def game_of(seed: int) -> boop.Game:
    chance = random.Random(seed)
    level = chance.randrange(len(PLAYERS) - 1)
    orange, gray = (
        partial(boop.choose_move, level=one.number, seed=seed)
        for one in chance.sample(PLAYERS[level : level + 2], 2)
    )
    return played_out(random_opening(RULES, 2, chance), orange, gray)


def clear_answers(searcher: Searcher, state: State) -> list[RankedMove] | None:
    """Return the good moves with their scores, if they are few and all others are clearly worse."""
    ((_, best),) = searcher.rank(state, SIFTING_DEPTH, sure=5).best
    least = EngineScore.of_chance(best.chance - REFUSED, best.color, RULES)
    count = len(searcher.rank(state, SIFTING_DEPTH, ALL, sure=5, above=least).best)
    if not 0 < count <= MOST_ANSWERS:
        return None
    *answers, (_, next_best) = searcher.rank(state, POSITION_DEPTH, count + 1, sure=5).best
    chance = answers[0].score.chance
    is_clear = (
        answers[-1].score.chance >= chance - ACCEPTED and next_best.chance <= chance - REFUSED
    )
    return answers if is_clear and chance >= WORTH_SAVING else None


def judged_deeply(ply: boop.Ply) -> Judgement | None:
    searcher, state = Searcher.of_thread(RULES), state_before(ply)
    if tactics.winning_move(state):
        answers = [one for one in searcher.rank(state, 1, ALL).best if one.move.ends_game]
        answers = [one for one in answers if one.score.is_won]
    else:
        answers = clear_answers(searcher, state)
    if not answers or ply.move.ends_game or ply.move in (one.move for one in answers):
        return None
    better, before = searcher.line(*answers[0], 2)
    refutation, reply = searcher.line(
        *searcher.rank(state_after(ply), SIFTING_DEPTH, sure=5).best[0], 2
    )
    others = [one.move for one in answers[1:]]
    return Judgement(before, reply.one_move_earlier(), better, refutation, others)


def difficulty(state: State, answers: list[boop.Move]) -> float:
    """Return how many computer levels fail a puzzle, each weighted by how often it fails."""
    failures = 0
    for level in SOLVERS:
        searcher = Searcher.of_thread(RULES)
        chosen = (searcher.choose(state, [], level, seed).move for seed in range(TRIES))
        failures += sum(move not in answers for move in chosen)
    return round(failures / TRIES, 1)


def shows_theme(ply: boop.Ply, theme: str, best: boop.Ply) -> bool:
    """Return whether a solver could tell the theme from the position, without the mistake."""
    threat = tactics.threat_before(ply)
    if theme in ("missed-win", "missed-forced-win", "missed-graduation"):
        return True
    if tactics.wins_or_graduates(best) or not phrases.main_benefit(best):
        return False
    if theme == "allowed-win":
        return bool(threat and tactics.wins(threat))
    return bool(tactics.stopped_threat(best)) if theme == "ignored-threat" else not threat


def puzzle_at(ply: boop.Ply, wanted: set[str]) -> dict | None:
    if not (judged := judged_deeply(ply)):
        return None
    theme, explanation = theme_of(ply, judged)
    forced = judged.before if theme == "missed-forced-win" else judged.after
    is_too_long = "forced" in theme and forced.moves_left > LONGEST_WIN
    if theme not in wanted or is_too_long or not shows_theme(ply, theme, explanation.better[0]):
        return None
    trap = explanation.harm and f" The trap is {phrases.named(ply.move)}: {explanation.harm.words}."
    answers = [explanation.better[0].move, judged.better[0].move, *judged.also_good]
    return {
        "position": str(ply.before),
        "theme": theme,
        "difficulty": difficulty(state_before(ply), answers),
        "answers": list(dict.fromkeys(map(str, answers))),
        "line": [str(one.move) for one in explanation.better],
        "advice": phrases.sentence(explanation.advice.words) + (trap or ""),
        "cause": explanation.advice.squares,
    }


def puzzles_of(wanted: set[str], seed: int) -> list[dict]:
    """Play a game and return its puzzles: at most one a theme, since its positions are alike."""
    game, found = game_of(seed), {}
    judgements = judge_game(game.plies, RULES, REVIEW_DEPTH, None, lambda _: None)
    for ply, judged in zip(game.plies, judgements, strict=True):
        is_candidate = judged.loss >= BLUNDER and judged.before.chance >= WORTH_SAVING
        open_themes = wanted - found.keys()
        is_wanted = is_candidate and theme_of(ply, judged)[0] in open_themes
        if is_wanted and (puzzle := puzzle_at(ply, open_themes)):
            found[puzzle["theme"]] = puzzle
    return list(found.values())


def main(of_each: int = 100, most_games: int = 2600) -> None:
    puzzles, counts = {}, Counter()
    with ProcessPoolExecutor() as pool:
        for first in range(0, most_games, GAMES_AT_ONCE):
            if not (wanted := {theme for theme in themes() if counts[theme] < of_each}):
                break
            seeds = range(first, first + GAMES_AT_ONCE)
            for found in pool.map(partial(puzzles_of, wanted), seeds):
                for puzzle in found:
                    state = state_of(boop.Position.parse(puzzle["position"]))
                    key = min(transform_state(state, symmetry) for symmetry in Symmetry)
                    if key not in puzzles and counts[puzzle["theme"]] < of_each:
                        puzzles[key] = puzzle
                        counts[puzzle["theme"]] += 1
            print(f"{seeds.stop} games, {len(puzzles)} puzzles: {dict(counts)}", flush=True)
    rows = ",\n".join(json.dumps(one, separators=(",", ":")) for one in puzzles.values())
    OUT.write_text(f'{{"about":"{ABOUT}","puzzles":[\n{rows}\n]}}\n')


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
