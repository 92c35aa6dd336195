"""Measure how well ratings predict later games in simulated seasons, compared with Glicko-2.

    python benchmarks/ratings.py [SEASONS]

Glicko-2 is that of version 1.2, taken from git history. Each club meets weekly for two years. At
eight points its games so far are rated, and the differences in rating foretell the next month's.
"""

import json
import math
import random
import subprocess
import sys
from datetime import date, timedelta
from itertools import chain
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from support import as_of

GLICKO = "94fef17"
WEEKS, CUTS, AHEAD = 104, (4, 8, 13, 26, 39, 52, 78, 100), 4
RATE = """
import json, sys, boopnotation as boop
tables = (boop.ratings(path) for path in json.load(sys.stdin))
print(json.dumps([{row.name: (row.rating, row.deviation) for row in rows} for rows in tables]))
"""


class Club(NamedTuple):
    """The settings of a simulated club.

    Players' strengths change by about `drift` rating points a year, and newcomers start `raw`
    points below their strength.
    """

    players: int
    drift: float
    raw: float
    games_a_meeting: int


CLUBS = {
    "steady players": Club(16, 0, 0, 1),
    "drifting by 100 a year": Club(16, 100, 0, 1),
    "drifting by 200 a year": Club(16, 200, 0, 1),
    "newcomers who improve": Club(30, 70, 300, 1),
    "six friends, long matches": Club(6, 70, 0, 5),
}


class Played(NamedTuple):
    week: int
    orange: str
    gray: str
    is_won: bool


def chance_of(lead: float) -> float:
    return 1 / (1 + 10 ** (-lead / 400))


def season(club: Club, chance: random.Random) -> tuple[list[Played], list[dict[str, float]]]:
    """Simulate a club's season, and return its games and each week's true strengths."""
    names = [f"Player {number}" for number in range(club.players)]
    talent = {name: chance.gauss(1500, 200) for name in names}
    attendance = {name: chance.uniform(0.2, 0.9) for name in names}
    joins = {name: chance.randrange(-40, 80) if club.raw else 0 for name in names}
    games, strengths, nights = [], [], dict.fromkeys(names, 0)
    for week in range(WEEKS):
        talent = {name: chance.gauss(own, club.drift / 52**0.5) for name, own in talent.items()}
        strengths.append(now := {n: talent[n] - club.raw * 0.9 ** nights[n] for n in names})
        present = [n for n in names if week >= joins[n] and chance.random() < attendance[n]]
        nights |= {name: nights[name] + 1 for name in present}
        for _ in range(2):
            chance.shuffle(present)
            for one, other in [
                *zip(present[::2], present[1::2], strict=False)
            ] * club.games_a_meeting:
                games.append(
                    Played(week, one, other, chance.random() < chance_of(now[one] - now[other]))
                )
    return games, strengths


def table_of(games: list[Played]) -> str:
    days = (date(2025, 1, 6) + timedelta(weeks=one.week) for one in games)
    rows = (
        f"{day},{round},{one.orange},{one.gray},{'1-0' if one.is_won else '0-1'}"
        for round, (day, one) in enumerate(zip(days, games, strict=True), 1)
    )
    return "\n".join(["Date,Round,Orange,Gray,Result", *rows])


def losses(table: dict[str, list[int]], games: list[Played]) -> list[float]:
    def rating(name: str) -> int:
        return table.get(name, [1500])[0]

    chances = ((chance_of(rating(one.orange) - rating(one.gray)), one.is_won) for one in games)
    return [-math.log(chance if is_won else 1 - chance) for chance, is_won in chances]


def are_within(table: dict[str, list[int]], strengths: dict[str, float]) -> list[bool]:
    """Return for each player whether the rating is within two deviations of the true strength.

    Ratings only compare a club's own players, so both are measured from the club's mean.
    """
    offset = mean(rating - strengths[name] for name, (rating, _) in table.items())
    return [
        abs(own - offset - strengths[name]) <= 2 * spread for name, (own, spread) in table.items()
    ]


def rated(prefix: list[str], paths: list[str]) -> list[dict[str, list[int]]]:
    command = [*prefix, sys.executable, "-c", RATE]
    return json.loads(subprocess.check_output(command, input=json.dumps(paths), text=True))


def foretell(club: Club, seasons: int, methods: dict[str, list[str]], folder: Path) -> list[str]:
    paths, futures, truths = [], [], []
    for seed in range(seasons):
        games, strengths = season(club, random.Random(seed))
        for cut in CUTS:
            path = folder / f"{seed}-{cut}.csv"
            path.write_text(table_of([one for one in games if one.week < cut]))
            paths.append(str(path))
            futures.append([one for one in games if cut <= one.week < cut + AHEAD])
            truths.append(strengths[cut - 1])
    figures = []
    for method, prefix in methods.items():
        tables = rated(prefix, paths)
        loss = mean(chain.from_iterable(map(losses, tables, futures)))
        within = mean(chain.from_iterable(map(are_within, tables, truths)))
        figures.append(f"{method}: log loss {loss:.4f}, {within:.0%} within two deviations")
    return figures


def rivalries(count: int, methods: dict[str, list[str]], folder: Path) -> list[str]:
    """Report how often each method rates the winner of most of two players' games higher.

    The two players meet on up to 40 nights, for up to 8 games, and one wins at least 60% of the
    games.
    """
    chance, paths = random.Random(0), []
    while len(paths) < count:
        share, nights = chance.uniform(0.5, 0.8), chance.sample(range(52), chance.randint(2, 40))
        weeks = [week for week in sorted(nights) for _ in range(chance.randint(1, 8))]
        games = [Played(week, "Ana", "Bo", chance.random() < share) for week in weeks]
        if mean(one.is_won for one in games) >= 0.6:
            (path := folder / f"two-{len(paths)}.csv").write_text(table_of(games))
            paths.append(str(path))
    leads = {
        name: [t["Ana"][0] > t["Bo"][0] for t in rated(own, paths)] for name, own in methods.items()
    }
    return [f"{method}: ahead in {sum(own)} of {count}" for method, own in leads.items()]


def main(folder: Path, seasons: int = 10) -> None:
    methods = {"one fit": [], "Glicko-2": as_of(GLICKO, folder)}
    for title, club in CLUBS.items():
        print(f"{title:27}", " | ".join(foretell(club, seasons, methods, folder)), flush=True)
    print(f"{'whoever won more of two':27}", " | ".join(rivalries(100 * seasons, methods, folder)))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch), *map(int, sys.argv[1:]))
