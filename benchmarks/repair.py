"""Measure how often `repair` finds the true game, for each kind of slip.

    python benchmarks/repair.py [GAMES [FIRST SEED]]

Each of 100 games between made-up club players gets one seeded slip of each kind, at a random move.
That sheet is repaired alone, and with the opponent's right one, turned at random, in both orders.
The two sheets are also tried with a slip of each kind at a move where it leaves the sheet legal.
A third of the games have a result and a #, a third only the #, and a third neither.
Sheets are numbered afresh, so the numbers give nothing away.
"""

import io
import random
import re
import statistics
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice

from selfplay import club_games
from support import Stopwatch

import boopnotation as boop

FILES, RANKS = "abcdef", "123456"
ENDINGS = ("a result", "only a #", "no ending")
ONE_SHEET, TWO_SHEETS = "One sheet", "Two sheets"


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
    rank: int | None  # of the true game
    first: list[str]  # the moves of the game that came first
    status: str
    seconds: float
    is_legal: bool  # as the sheet with the slip was written


def sheet(game: boop.Game, moves: list[str], ending: str, rules: str | None = None) -> str:
    pairs = (f"{at // 2 + 1}. {' '.join(moves[at : at + 2])}" for at in range(0, len(moves), 2))
    text = "\n".join([f"Rules: {rules or game.rules}", *pairs])
    if ending == "a result":
        return f"{text}\n{game.result}"
    return text if ending == "only a #" else text.replace("#", "")


def notation(game: boop.Game | None) -> list[str]:
    return [str(ply.move) for ply in game.plies] if game else []


def with_slips(game: boop.Game, places: list[int], chance: random.Random, slip=None) -> list[str]:
    """Return a game's moves with a slip at each place, except where `slip` cannot occur."""
    moves = notation(game)
    for at in sorted(places, reverse=True):
        before = list(moves)
        while moves == before:
            (slip or chance.choice(list(SLIPS.values())))(moves, at, chance)
            if slip:
                break
    return moves


def as_read(text: str) -> boop.Game | None:
    return next(iter(boop.loads(text, on_diagnostic=bool)), None)


def trial(game: boop.Game, own: str, other: str | None = None) -> Trial:
    with Stopwatch() as watch:
        (report,) = boop.repair(io.StringIO(own), other and io.StringIO(other))
    found = [candidate.game for candidate in report.candidates]
    if report.status == "valid":
        found = [as_read(own)]
    is_true = [notation(one) == notation(game) for one in found]
    rank = is_true.index(True) + 1 if any(is_true) else None
    first = notation(found[0]) if found else []
    return Trial(rank, first, report.status, watch.seconds, not report.error)


def with_both(game: boop.Game, own: str, turn: boop.Symmetry, other: str) -> list[Trial]:
    """Repair two sheets in both orders, and check that the same game comes first in each."""
    forth, back = trial(game, own, other), trial(game.transform(turn), other, own)
    turned = boop.loads(f"Rules: {game.rules}\n{' '.join(forth.first)}", on_diagnostic=bool)
    assert not turned or notation(turned[0].transform(turn)) == back.first, (own, other)
    back.is_legal = forth.is_legal
    return [forth, back]


def trials(seed: int) -> dict[tuple[str, str], list[Trial]]:
    """Run every trial on one game, and return the results by the titles of their table and row."""
    chance, done = random.Random(seed), defaultdict(list)
    rules = chance.choice(["instant-win"] * 3 + ["own-turn", "instant-graduation"])
    (game,) = club_games(range(seed, seed + 1), rules)
    length, ending = len(game.plies), ENDINGS[seed % 3]
    turn = chance.choice(list(boop.Symmetry))
    turned = game.transform(turn)
    right = sheet(turned, notation(turned), ending)

    def add_with_both(own: str, *rows: str) -> None:
        legal = as_read(own)
        if legal and (len(legal.plies), legal.result) == (length, game.result):
            rows = ("legal, of one length and result",)
        both = with_both(game, own, turn, right)
        for row in rows:
            done[TWO_SHEETS, row] += both

    wrong_rules = chance.choice([other for other in boop.Rules if other != rules])
    slipped = {"wrong rule set": [sheet(game, notation(game), ending, wrong_rules)]}
    for kind, slip in {**SLIPS, "any other square": ANY_SQUARE}.items():
        places = chance.sample(range(length), length)
        sheets = (sheet(game, with_slips(game, [at], chance, slip), ending) for at in places)
        # What a slip leaves out may follow from the rules.
        slipped[kind] = [one for one in sheets if notation(as_read(one)) != notation(game)]
    for kind, sheets in slipped.items():
        rows = kind, "all", f"all, with {ending}"
        for own in sheets[:1]:
            alone = trial(game, own)
            for row in rows:
                done[ONE_SHEET, row].append(alone)
            add_with_both(own, *rows)
        for own in islice(filter(as_read, sheets), 1):
            add_with_both(own, "legal: all", f"legal: {kind}", f"legal: with {ending}")

    # At different moves: a swap takes two, so places are at least two apart.
    places = chance.sample(range(chance.randrange(2), length - 1, 2), 4)
    own = sheet(game, with_slips(game, places[: chance.randint(1, 2)], chance), ending)
    other = sheet(game, with_slips(turned, places[2 : chance.randint(3, 4)], chance), ending)
    done[TWO_SHEETS, "one or two slips on each"] = with_both(game, own, turn, other)
    if seed % 4 == 0:
        twice = sheet(game, with_slips(game, places[:2], chance), ending)
        done[ONE_SHEET, "two slips"] = [trial(game, twice)]
    return done


def report(table: str, row: str, every: list[Trial]) -> None:
    """Print one row of the table of results.

    One sheet cannot reveal a slip that leaves it legal, so such slips are counted but not scored.
    """
    tried = [one for one in every if table == TWO_SHEETS or not one.is_legal]
    ranks = (sum(one.rank is not None and one.rank <= n for one in tried) for n in (1, 2, 3))
    certain = [one for one in tried if one.status in ("repaired", "valid")]
    print(
        f"{row:32}{len(every):6}{statistics.mean(one.is_legal for one in every):7.0%}"
        + "".join(f"{count / len(tried):8.1%}" for count in ranks)
        + f"{len(certain) / len(tried):8.0%}{sum(one.rank != 1 for one in certain):6}"
        f"{statistics.median(one.seconds for one in tried):7.2f}"
        f"{max(one.seconds for one in tried):6.1f}"
    )


def main(games: int = 100, first_seed: int = 0) -> None:
    rows = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for done in pool.map(trials, range(first_seed, first_seed + games)):
            for key, own in done.items():
                rows[key] += own
    for table in (ONE_SHEET, TWO_SHEETS):
        print(f"\n{table:32} tries  legal   first   top 2   top 3 certain wrong median   max (s)")
        for row in sorted(row for title, row in rows if title == table):
            report(table, row, rows[table, row])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
