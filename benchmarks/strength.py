"""The search against a compiled plain Monte Carlo tree search, with equal time for each move.

    python benchmarks/strength.py [GAMES [SECONDS A MOVE]]

The opponent is UCT with uniformly random playouts, on the same compiled rules. Each opening of
four random moves is played twice, with the colors changed.
"""

import math
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numba
import numpy as np
from selfplay import play

import boopnotation as boop
import boopnotation.analysis.compiled  # lets numba call the rules
from boopnotation.analysis.kernel import _open_squares
from boopnotation.engine import rules
from boopnotation.engine.position import state_of

# A node's columns after its five of state. OUTCOME and WINS are for the player who moved into it.
OUTCOME, FIRST_CHILD, CHILDREN, VISITS, WINS, PARENT = range(5, 11)
NODES = 2_000_000


@numba.njit
def random_move(mine, theirs, cats, my_cats, their_cats, flags):
    """The outcome for the mover, and the next player's position."""
    for_kittens, for_cats = _open_squares(mine, theirs, cats, my_cats)
    square = 63
    while not (for_kittens | for_cats) >> square & 1:
        square = 8 * np.random.randint(6) + np.random.randint(6)
    as_cat = for_kittens == 0 or (for_cats != 0 and np.random.random() < 0.5)
    chosen, choice, seen = (mine, theirs, cats, my_cats, their_cats), rules.FIRST_CHOICE, 0
    while choice != rules.NO_MORE_CHOICES:
        after, outcome, _, _, choice = rules.play(
            mine, theirs, cats, my_cats, their_cats, flags, square, as_cat, choice
        )
        seen += 1
        if seen == 1 or np.random.randint(seen) == 0:
            chosen = after[:5]
    return outcome, chosen


@numba.njit
def playout(state, flags):
    """1 if the player to move wins, else -1."""
    side, outcome = -1, rules.GOES_ON
    while outcome == rules.GOES_ON:
        outcome, state = random_move(*state, flags)
        side = -side
    return side * outcome


@numba.njit
def expand(tree, node, used, flags):
    mine, theirs, cats, my_cats, their_cats = tree[node, :5]
    tree[node, FIRST_CHILD] = used
    for kind, squares in enumerate(_open_squares(mine, theirs, cats, my_cats)):
        for square in range(46):
            if not squares >> square & 1:
                continue
            choice = rules.FIRST_CHOICE
            while choice != rules.NO_MORE_CHOICES:
                after, outcome, _, _, choice = rules.play(
                    mine, theirs, cats, my_cats, their_cats, flags, square, kind == 1, choice
                )
                tree[used] = (*after[:5], outcome, 0, 0, 0, 0, node)
                used += 1
    tree[node, CHILDREN] = used - tree[node, FIRST_CHILD]
    return used


@numba.njit
def select(tree, node):
    first, count = tree[node, FIRST_CHILD], tree[node, CHILDREN]
    best, best_bound, offset = first, -1.0, np.random.randint(count)
    exploration = 2 * math.log(tree[node, VISITS] + 1)
    for step in range(count):
        child = first + (step + offset) % count
        visits = tree[child, VISITS]
        if not visits:
            return child
        bound = tree[child, WINS] / visits + math.sqrt(exploration / visits)
        if bound > best_bound:
            best, best_bound = child, bound
    return best


@numba.njit
def grow(tree, used, flags, playouts):
    for _ in range(playouts):
        node = 0
        while not tree[node, OUTCOME] and (node == 0 or tree[node, VISITS]):
            if not tree[node, CHILDREN]:
                if used > NODES - 1000:
                    break
                used = expand(tree, node, used, flags)
            node = select(tree, node)
        mine, theirs, cats, my_cats, their_cats = tree[node, :5]
        result = tree[node, OUTCOME] or -playout((mine, theirs, cats, my_cats, their_cats), flags)
        while node >= 0:
            tree[node, VISITS] += 1
            tree[node, WINS] += result > 0
            node, result = tree[node, PARENT], -result
    return used


TREE = np.zeros((NODES, 11), np.int64)


def tree_search(position: boop.Position, seconds: float, log: list) -> boop.Move:
    start, state, used = time.perf_counter(), state_of(position), 1
    TREE[0] = (*state[:5], 0, 0, 0, 0, 0, -1)
    while used == 1 or time.perf_counter() - start < seconds:
        used = grow(TREE, used, state[5], 50)
    children = TREE[1 : 1 + TREE[0, CHILDREN]]
    chosen = tuple(children[children[:, VISITS].argmax(), :5])
    log.append((time.perf_counter() - start, TREE[0, VISITS]))
    return next(m for m in position.legal_moves() if state_of(position.play(m))[:5] == chosen)


def our_search(position: boop.Position, seconds: float, log: list) -> boop.Move:
    start = time.perf_counter()
    analysis = boop.analyze(position, time=seconds, lines=1)
    log.append((time.perf_counter() - start, analysis.depth))
    return analysis.lines[0].moves[0]


def match_game(seconds: float, number: int) -> tuple[bool, list, list]:
    ours, theirs = [], []
    players = [
        partial(our_search, seconds=seconds, log=ours),
        partial(tree_search, seconds=seconds, log=theirs),
    ]
    if number % 2:
        players.reverse()
    game = play(tuple(players), random.Random(number // 2), "instant-win")
    return game.winner == ("gray" if number % 2 else "orange"), ours, theirs


def main(games: int = 100, seconds: float = 0.05) -> None:
    for player in (our_search, tree_search):
        player(boop.Position(), 0.01, [])  # compiles
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(partial(match_game, seconds), range(games)))
    ours, theirs = (np.array([one for game in played for one in game[part]]) for part in (1, 2))
    print(f"won {sum(game[0] for game in played)} of {games}")
    print(f"search: {ours[:, 0].mean():.3f} s a move, median depth {np.median(ours[:, 1]):.0f}")
    print(f"tree search: {theirs[:, 0].mean():.3f} s a move, {theirs[:, 1].mean():,.0f} playouts")


if __name__ == "__main__":
    main(*(kind(text) for kind, text in zip((int, float), sys.argv[1:], strict=False)))
