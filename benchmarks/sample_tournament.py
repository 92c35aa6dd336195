"""Play the sample tournament in examples/tournament: five bots, all against all, and a final.

python benchmarks/sample_tournament.py
"""

import random
from pathlib import Path

from selfplay import OPENING, sensible_player

import boopnotation as boop
from boopnotation.analysis.searcher import Searcher
from boopnotation.playing.matches import played_out, random_opening

FOLDER = Path(__file__).parents[1] / "examples" / "tournament"
DEPTHS = {"Mochibot": 4, "Pixelbot": 4, "Sockbot": 3, "Tabbybot": 3, "Yarnbot": 2}
EVENT = "Sample Open (engine-played)"

searcher, chance = Searcher(boop.Rules.INSTANT_WIN), random.Random(1)


def game(orange: str, gray: str, **tags: str | int) -> boop.Game:
    one, other = (sensible_player(searcher, chance, DEPTHS[name], 0.1) for name in (orange, gray))
    played = played_out(random_opening(searcher.rules, OPENING, chance), one, other)
    return played.with_tags(Event=EVENT, Orange=orange, Gray=gray, First="Orange", **tags)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob("*.boop"):
        old.unlink()
    names = list(DEPTHS)
    for round in range(1, 6):
        resting, a, b, c, d = names[round - 1 :] + names[: round - 1]
        bye = {"Event": EVENT, "Round": round, "Orange": resting, "Result": "1-0"}
        games = [game(a, d, Round=round, Board=1), game(c, b, Round=round, Board=2)]
        games.append(boop.Game().with_tags(**bye, Termination="bye"))
        (FOLDER / f"round{round}.boop").write_text(boop.dumps(games))
    finalists = [player.name for player in boop.standings(FOLDER)[:2]]
    final, winners = [], []
    while max(map(winners.count, finalists)) < 2:
        final.append(game(*finalists, Round="Final", Game=len(final) + 1))
        winners.append(final[-1].tags[final[-1].winner.title()])
        finalists.reverse()
    (FOLDER / "final.boop").write_text(boop.dumps(final))


if __name__ == "__main__":
    main()
