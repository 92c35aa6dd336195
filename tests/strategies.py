"""Generated positions and records, for property tests."""

import json

from hypothesis import strategies as st

import boopnotation as boop
from tests.support import RULES, random_game

AWKWARD = [*"\\\"[]{}()\n\r ,;'=+-@*“”｝］\ufeff\u200b\u2028\0é猫", '"]', '[A "', "\n\n", "1. c3"]
AWKWARD += ["[%eval 0.35]", "[%clk 0:01:02]", "[%auto]", "1-0", "Orange: ", "```"]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=6).map("".join)
plain_games = st.builds(
    random_game, st.integers(0, 10**6), st.sampled_from(RULES), st.integers(0, 90)
)
positions = plain_games.map(lambda game: game.position)
symmetries = st.sampled_from(list(boop.Symmetry))

_notes = st.fixed_dictionaries(
    {},
    optional={
        "mark": st.sampled_from(["!", "?", "!!", "??", "!?", "?!"]),
        "comments": st.lists(texts, max_size=2),
        "clock": st.floats(0, 1e6),
        "eval": st.fixed_dictionaries({"score": st.floats(-99, 99)})
        | st.fixed_dictionaries({"win_in": st.integers(-9, 9).filter(bool)}),
    },
)


def _line(draw, position, depth):
    moves = []
    for _ in range(draw(st.integers(0, 6 // (depth + 1)))):
        if position.winner:
            break
        move = draw(st.sampled_from(position.legal_moves()))
        count = draw(st.sampled_from([0, 0, 0, 1, 2])) if depth < 2 else 0
        variations = [_line(draw, position, depth + 1) for _ in range(count)]
        moves.append({"notation": str(move), "variations": variations, **draw(_notes)})
        position = position.play(move)
    return {"preface": draw(st.lists(texts, max_size=2)), "moves": moves}


@st.composite
def annotated_games(draw):
    start = draw(positions.filter(lambda position: not position.winner))
    names = st.sampled_from(["Event", "Site", "Orange", "Gray", "Round", "OrangeElo", "Größe"])
    tags = draw(st.dictionaries(names, texts, max_size=4))
    tags |= {"Rules": start.rules, "Position": str(start)}
    tags |= draw(st.sampled_from([{}, {"First": "Gray"}, {"Date": "2026-12"}]))
    game = {"tags": tags, "first_number": draw(st.integers(1, 50)), **_line(draw, start, 0)}
    return boop.loads(json.dumps(game))[0]
