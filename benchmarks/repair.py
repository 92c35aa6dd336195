"""How often `repair` finds the true game, by kind of slip.

    python benchmarks/repair.py [GAMES [FIRST SEED]]

Each of 300 engine-played games gets one seeded slip of each kind. Sheets are canonical text that
is numbered afresh, so the numbers give nothing away.
"""

import io
import random
import re
import statistics
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

from selfplay import sensible_game
from support import Stopwatch

import boopnotation as boop

FILES, RANKS = "abcdef", "123456"


def moved(change):
    def slip(moves, at, chance):
        piece, file, rank, rest = re.fullmatch(r"(C?)(\w)(\d)(.*)", moves[at]).groups()
        x, y = change(FILES.index(file), RANKS.index(rank), chance)
        if 0 <= x < 6 and 0 <= y < 6:
            moves[at] = f"{piece}{FILES[x]}{RANKS[y]}{rest}"

    return slip


def other_piece(moves, at, _):
    moves[at] = moves[at][1:] if moves[at][0] == "C" else f"C{moves[at]}"


def swapped(moves, at, _):
    moves[at : at + 2] = moves[at : at + 2][::-1]


def other_removal(moves, at, chance):
    placement, _, removal = moves[at].partition("=")
    shift = str.maketrans(*chance.choice([(FILES, "bcdefe"), (RANKS, "212345")]))
    if removal:
        moves[at] = chance.choice([placement, f"{placement}={removal.translate(shift)}"])


SLIPS = {
    "neighbouring square": moved(lambda x, y, c: (x + c.randint(-1, 1), y + c.randint(-1, 1))),
    "file and rank swapped": moved(lambda x, y, _: (y, x)),
    "mirrored": moved(lambda x, y, c: c.choice([(5 - x, y), (x, 5 - y), (5 - x, 5 - y)])),
    "kitten for cat": other_piece,
    "left out": lambda moves, at, _: moves.pop(at),
    "written twice": lambda moves, at, _: moves.insert(at, moves[at]),
    "two swapped": swapped,
    "missing or wrong removal": other_removal,
}
ANY_SQUARE = moved(lambda x, y, chance: (chance.randrange(6), chance.randrange(6)))


@dataclass
class Trial:
    kind: str
    is_silent: bool
    rank: int | None
    status: str
    seconds: float


def sheet(game: boop.Game, moves: list[str], rules: str | None = None) -> io.StringIO:
    pairs = (f"{at // 2 + 1}. {' '.join(moves[at : at + 2])}" for at in range(0, len(moves), 2))
    return io.StringIO("\n".join([f"Rules: {rules or game.rules}", *pairs, game.result]))


def notation(game: boop.Game) -> list[str]:
    return [str(ply.move) for ply in game.plies]


def with_slips(game: boop.Game, places: list[int], chance: random.Random, slip=None) -> list[str]:
    """One slip at each place; unchanged if the given kind cannot happen there."""
    moves = notation(game)
    for at in sorted(places, reverse=True):
        before = list(moves)
        while moves == before:
            (slip or chance.choice(list(SLIPS.values())))(moves, at, chance)
            if slip:
                break
    return moves


def trial(kind: str, game: boop.Game, own: io.StringIO, other: io.StringIO | None = None) -> Trial:
    with Stopwatch() as watch:
        (report,) = boop.repair(own, other)
    found = [notation(candidate.game) for candidate in report.candidates]
    if report.status == "valid":
        found = [notation(boop.loads(own.getvalue())[0])]
    rank = found.index(notation(game)) + 1 if notation(game) in found else None
    return Trial(kind, not other and not report.error, rank, report.status, watch.seconds)


def trials(seed: int) -> list[Trial]:
    chance = random.Random(seed)
    rules = chance.choice(["instant-win"] * 3 + ["own-turn", "instant-graduation"])
    game = sensible_game(seed, rules)
    length, done = len(game.plies), []
    for kind, slip in {**SLIPS, "any square (not a known kind)": ANY_SQUARE}.items():
        for at in chance.sample(range(length), length):
            if (moves := with_slips(game, [at], chance, slip)) != notation(game):
                done.append(trial(kind, game, sheet(game, moves)))
                break
    wrong_rules = chance.choice([other for other in boop.Rules if other != rules])
    done.append(trial("wrong rule set", game, sheet(game, notation(game), wrong_rules)))

    # At different moves: a swap takes two, so places are at least two apart.
    places = chance.sample(range(chance.randrange(2), length - 1, 2), 4)
    own = sheet(game, with_slips(game, places[: chance.randint(1, 2)], chance))
    turned = game.transform(chance.choice(list(boop.Symmetry)))
    other = sheet(game, with_slips(turned, places[2 : chance.randint(3, 4)], chance))
    done.append(trial("two sheets, 1 or 2 slips each", game, own, other))
    if seed % 3 == 0:
        done.append(
            trial("one sheet, 2 slips", game, sheet(game, with_slips(game, places[:2], chance)))
        )
    return done


def report(kind: str, every: list[Trial]) -> None:
    faulty = [one for one in every if not one.is_silent]
    first, three = (sum(one.rank is not None and one.rank <= n for one in faulty) for n in (1, 3))
    repaired = [one for one in faulty if one.status == "repaired"]
    print(
        f"{kind:31}{len(every):6}{1 - len(faulty) / len(every):7.0%}{first / len(faulty):7.1%}"
        f"{three / len(faulty):7.1%}{len(repaired) / len(faulty):9.0%}"
        f"{sum(one.rank != 1 for one in repaired):6}"
        f"{statistics.median(one.seconds for one in faulty):7.2f}"
        f"{max(one.seconds for one in faulty):6.1f}"
    )


def main(games: int = 300, first_seed: int = 0) -> None:
    kinds = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for done in pool.map(trials, range(first_seed, first_seed + games)):
            for one in done:
                kinds[one.kind].append(one)
    print(f"{'':31} slips  legal  first  top 3 repaired wrong median   max (s)")
    for kind, every in kinds.items():
        report(kind, every)
    report(
        "all known kinds, one slip", [one for k in [*SLIPS, "wrong rule set"] for one in kinds[k]]
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
