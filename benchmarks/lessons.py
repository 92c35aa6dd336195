"""Check whether the engine's own games bear out the advice in the app's lessons.

    python benchmarks/lessons.py [GAMES]

For each piece of advice it takes the positions in which some moves follow it and some do not, and
compares how often the engine's move follows it with how often a random move would.
"""

import random
import statistics
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import boopnotation as boop
from boopnotation.analysis import tactics
from boopnotation.playing.matches import played_out, random_opening
from boopnotation.record.line import state_after, state_before

LEVEL = 5.5
EVERY = 3  # single moves, between the positions that are looked at


def gives_no_row(ply: boop.Ply) -> bool:
    return bool(tactics.threat_before(ply)) or not tactics.win_or_graduation(state_after(ply))


def stops_three_kittens(ply: boop.Ply) -> bool:
    return bool(threat := tactics.stopped_threat(ply)) and tactics.graduated(threat) == 3


ADVICE = {
    "place in the middle four": lambda ply: tactics.ring_of(ply.move.square) == tactics.MIDDLE,
    "stay off the edge": lambda ply: tactics.ring_of(ply.move.square) != tactics.EDGE,
    "boop a piece of theirs off": lambda ply: bool(tactics.booped_off(ply, ply.color.other)),
    "make a row of three kittens": lambda ply: tactics.graduated(ply) == 3,
    "make a row that has a cat": lambda ply: (
        tactics.wins_or_graduates(ply) and tactics.graduated(ply) in (1, 2)
    ),
    "stop a row of three kittens": stops_three_kittens,
    "boop them into no line": gives_no_row,
    "make a threat": lambda ply: bool(tactics.threat_after(ply)),
    "make an unstoppable threat, with no row to be had": lambda ply: (
        not tactics.win_or_graduation(state_before(ply)) and tactics.is_unstoppable(ply)
    ),
    "place a cat, not a kitten": lambda ply: ply.move.piece == "cat",
}


def examine(seed: int) -> dict[str, list]:
    """Play a game, and note for each piece of advice whether the engine's moves followed it.

    Each note also has the share of all legal moves that would have followed the advice.
    """
    player = partial(boop.choose_move, level=LEVEL, seed=seed)
    opening = random_opening(boop.Rules.INSTANT_WIN, 2, random.Random(seed))
    game, found = played_out(opening, player, player), defaultdict(list)
    for ply in game.plies[2::EVERY]:
        legal = list(tactics.replies(state_before(ply)))
        for name, follows in ADVICE.items():
            if 0 < (share := statistics.mean(map(follows, legal))) < 1:
                found[name].append((follows(ply), share))
    return found


def main(games: int = 60) -> None:
    with ProcessPoolExecutor() as pool:
        examined = list(pool.map(examine, range(games)))
    for name in ADVICE:
        cases = [case for found in examined for case in found[name]]
        engines, randoms = map(statistics.mean, zip(*cases, strict=True))
        print(f"{name}: the engine {engines:.0%}, at random {randoms:.0%}, of {len(cases)} moves")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
