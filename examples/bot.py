import json
import random
import sys

for line in sys.stdin:
    legal = json.loads(line)["legal"]
    wins = [move for move in legal if move.endswith("#")]
    graduations = [move for move in legal if "=" in move]
    central = [move for move in legal if move.lstrip("C") in ("c3", "c4", "d3", "d4")]
    print(random.choice(wins or graduations or central or legal), flush=True)
