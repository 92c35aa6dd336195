"""Make the opening book in `boopnotation/analysis/book/`, or check it against fresh games.

    python benchmarks/make_book.py RULES [GAMES]
    python benchmarks/make_book.py RULES GAMES check

A deep search chooses the sensible moves of each position. In each game, both sides pick evenly
among those for as long as there are any, and then level 5 plays it out. A move's chance comes from
both the search and the games.
"""

import json
import math
import random
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import boopnotation as boop
from boopnotation.analysis.book import book_moves, file_for, key_of
from boopnotation.analysis.levels import level_numbered
from boopnotation.analysis.searcher import Searcher, count_with_mirror_images
from boopnotation.engine.state import State, empty_bed, has_cats, mover, transform_state, winner
from boopnotation.engine.symmetry import Symmetry
from boopnotation.engine.turn import legal_turns

ABOUT = "Searched and played by the engine, with benchmarks/make_book.py. Do not edit."
DEPTH = 12
WIDTHS = (6, 8, 5, 4, 3, 2)  # the most moves kept for a position, at each ply
SENSIBLE = 6  # points of winning chance that a move after the first may be worse than the best
SEARCH_WEIGHT = 300  # games that the chance from the search counts for
LEVEL = level_numbered(5)
LONGEST = 300  # single moves, after which a game is drawn
AT_ONCE = 250  # games


class Branch(NamedTuple):
    """A book move, with its winning chance by the search and the position that it leads to."""

    move: str
    percent: int
    after: State


Tree = dict[State, list[Branch]]


def canonical(state: State) -> State:
    return min(transform_state(state, symmetry) for symmetry in Symmetry)


def sensible_moves(rules: boop.Rules, width: int, state: State) -> list[Branch]:
    count = count_with_mirror_images(width, state)
    best = Searcher.of_thread(rules).rank(state, DEPTH, count, sure=5).unmirrored(state)[:width]
    least = 0 if key_of(state) == "/" else best[0].score.chance - SENSIBLE
    return [
        Branch(str(move), score.percent, canonical(after))
        for (move, after), score in best
        if score.chance >= least
    ]


def searched(rules: boop.Rules, pool: ProcessPoolExecutor) -> Tree:
    tree: Tree = {}
    states = [empty_bed(boop.Color.ORANGE, rules)]
    for width in WIDTHS:
        tree |= zip(states, pool.map(partial(sensible_moves, rules, width), states), strict=True)
        known = set(map(key_of, tree))
        reached = {key_of(after): after for state in states for *_, after in tree[state]}
        states = [
            one
            for key, one in reached.items()
            if key not in known and not (has_cats(one) or winner(one))
        ]
    return tree


def results(rules: boop.Rules, tree: Tree, seeds: range) -> Counter:
    """Play a game for each seed, and count the wins, draws and losses after each book move."""
    counts, searcher = Counter(), Searcher(rules)
    by_key = {key_of(state): moves for state, moves in tree.items()}
    for seed in seeds:
        chance, state, path = random.Random(seed), empty_bed(boop.Color.ORANGE, rules), {}
        while not has_cats(state) and key_of(state) in by_key.keys() - path.keys():
            move = chance.choice(by_key[key_of(state)]).move
            path[key_of(state)] = move, mover(state)
            state = canonical(next(after for one, after in legal_turns(state) if str(one) == move))
        played = []
        while not winner(state) and len(played) < LONGEST:
            played.append(searcher.choose(state, played, LEVEL, seed))
            state = played[-1].after
        for key, (move, color) in path.items():
            counts[key, move, {color: "won", None: "drawn"}.get(winner(state), "lost")] += 1
    return counts


def played(rules: boop.Rules, tree: Tree, seeds: range, pool: ProcessPoolExecutor) -> Counter:
    batches = [seeds[at : at + AT_ONCE] for at in range(0, len(seeds), AT_ONCE)]
    return sum(pool.map(partial(results, rules, tree), batches), Counter())


def row_of(key: str, branches: list[Branch], counts: Counter) -> str:
    """Return a position's row of the book: its moves, best first, with chances and results.

    A move's chance from the search is corrected by the results of its games.
    """
    entries = []
    for move, percent, _ in branches:
        won, drawn, lost = (counts[key, move, how] for how in ("won", "drawn", "lost"))
        points = percent * SEARCH_WEIGHT + 100 * won + 50 * drawn
        entries.append((points / (SEARCH_WEIGHT + won + drawn + lost), move, won, drawn, lost))
    entries.sort(key=lambda entry: -entry[0])
    return ",".join(
        f"{move} {chance:.0f} {won} {drawn} {lost}" for chance, move, won, drawn, lost in entries
    )


def make(rules: boop.Rules, games: int, pool: ProcessPoolExecutor) -> None:
    tree = searched(rules, pool)
    counts, rows = played(rules, tree, range(games), pool), {}
    for state, moves in tree.items():
        key = key_of(state)
        rows[key] = row_of(key, moves, counts)
    text = json.dumps({"about": ABOUT, "positions": rows}, indent=0, separators=(",", ":"))
    file_for(rules).write_text(f"{text}\n")
    print(f"{len(rows)} positions, {len(text) // 1000} KB")


def check(rules: boop.Rules, games: int, pool: ProcessPoolExecutor) -> None:
    """Play fresh games, and compare their results with the book's for first moves and replies."""
    tree, stored, depths = {}, defaultdict(dict), {empty_bed(boop.Color.ORANGE, rules): 0}
    waiting = list(depths)
    for state in waiting:
        afters = {move: canonical(after) for move, after in legal_turns(state)}
        if rows := book_moves(state):
            tree[state] = [Branch(str(row.move), 0, afters[row.move]) for row in rows]
            stored[state] = {str(row.move): row for row in rows}
        for row in rows:
            if key_of(after := afters[row.move]) not in map(key_of, depths):
                depths[after] = depths[state] + 1
                waiting.append(after)
    counts, agreeing = played(rules, tree, range(10**6, 10**6 + games), pool), []
    for state in (state for state in tree if depths[state] < 2):
        for move, row in stored[state].items():
            won, drawn, lost = (
                counts[key_of(state), move, how] for how in ("won", "drawn", "lost")
            )
            fresh = won + drawn + lost
            difference = (won + drawn / 2) / fresh - (row.wins + row.draws / 2) / row.games
            agreeing.append(abs(difference) <= math.sqrt(1 / fresh + 1 / row.games))
    print(
        f"{sum(agreeing)} of {len(agreeing)} first moves and replies agree within their 95% range."
    )


def main(rules: str, games: str = "12000", action: str = "make") -> None:
    with ProcessPoolExecutor() as pool:
        {"make": make, "check": check}[action](boop.Rules(rules), int(games), pool)


if __name__ == "__main__":
    main(*sys.argv[1:])
