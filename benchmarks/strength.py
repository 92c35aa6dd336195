"""Play the engine against the engine of an earlier commit, with equal time for each move.

    python benchmarks/strength.py [GAMES [SECONDS [RULES [COMMIT]]]]

Both play as bots of `boop.match`, and ask `boop.analyze` for their moves.
"""

import shlex
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from support import as_of

import boopnotation as boop
from boopnotation.views.match import match_text

BOT = """
import json, sys, boopnotation as boop
for request in map(json.loads, sys.stdin):
    position = boop.Position.parse(request["position"], request["rules"])
    print(boop.analyze(position, time=float(sys.argv[1]), lines=1).lines[0].moves[0], flush=True)
"""
PATIENCE = 60  # seconds, so that a busy machine decides no game


def main(games="400", seconds="0.02", rules="instant-win", commit="94fef17") -> None:
    with TemporaryDirectory() as folder:
        (script := Path(folder, "bot.py")).write_text(BOT)
        now = [sys.executable, str(script), seconds]
        bots = map(shlex.join, (now, [*as_of(commit, Path(folder)), *now]))
        result = boop.match(*bots, games=int(games), time=PATIENCE, rules=rules, seed=1)
    today, earlier = result.players
    print("\n".join(match_text(result)).replace(earlier, commit).replace(today, "Today's engine"))


if __name__ == "__main__":
    main(*sys.argv[1:])
