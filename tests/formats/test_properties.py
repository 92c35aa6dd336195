import random
import re

from hypothesis import given
from hypothesis import strategies as st

import boopnotation as boop
from tests.strategies import AWKWARD, annotated_games, plain_games
from tests.support import SHORT_GAME, read

files = st.lists(annotated_games() | plain_games, min_size=1, max_size=3)


@given(files, st.sampled_from(["boop", "json", "jsonl", "csv"]))
def test_any_games_survive_any_format(games, to):
    again = boop.loads(boop.dumps(games, to).encode())
    assert again == games
    if to != "csv":  # its columns give all games one order of tags
        assert boop.dumps(again) == boop.dumps(games)


def on_moves(change):
    def mangle(text):
        tags, moves = text.split("\n\n")
        return f"{tags}\n\n{change(moves)}"

    return mangle


MANGLES = [
    on_moves(lambda moves: re.sub(r"=(\w\d)-(\w\d)", r"=\2-\1", moves)),
    on_moves(lambda moves: moves.replace("#", "")),
    on_moves(lambda moves: re.sub(r"(\d)\. ", r"\1) ", moves)),
    on_moves(lambda moves: re.sub(r"(\d)\. ", r"\1.", moves)),
    on_moves(lambda moves: re.sub(r"(\d)\. ", "\\1\t", moves)),
    on_moves(lambda moves: re.sub(r"(?m)^\d+[.)\t] ?", "", moves)),
    on_moves(lambda moves: moves.replace(" ", ", ")),
    on_moves(lambda moves: moves.replace(" ", " | ")),
    on_moves(lambda moves: moves.replace("=", " = ")),
    on_moves(lambda moves: moves.replace("=", "×")),
    on_moves(lambda moves: moves.replace("\n", " ")),
    on_moves(lambda moves: re.sub(r"([a-f])(\d)", "\\1\u200b\\2", moves)),
    lambda text: re.sub(r'\[(\w+) "(.*)"\]', r"\1: \2", text),
    lambda text: text.replace("]\n[", "] ["),
    lambda text: text.replace("]\n[", "]\n\n["),
    lambda text: re.sub(r'"(.*?)"', r"“\1”", text),
    lambda text: text.replace("-", "–"),
    lambda text: text.replace(" ", "\xa0"),
    lambda text: text.replace("\n", " \t\n"),
    str.upper,
    str.lower,
    lambda text: re.sub("[!-~]", lambda narrow: chr(ord(narrow[0]) + 0xFEE0), text),
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


@given(st.lists(plain_games, min_size=1, max_size=3), st.integers())
def test_a_mangled_record_reads_as_the_same_games(games, seed):
    chance = random.Random(seed)
    texts = []
    for game in games:
        text = boop.dumps(game)
        for index in sorted(chance.sample(range(len(MANGLES)), 4)):
            text = MANGLES[index](text)
        texts.append(text)
    text = chance.choice(["{}", "```boop\n{}\n```\n"]).format("\n\n".join(texts))
    data = text.replace("\n", chance.choice(["\n", "\r\n", "\r"])).encode(chance.choice(ENCODINGS))
    assert read(data) == (games, [])


def check_any_input(data):
    games, diagnostics = read(data)
    assert games or any(found.severity == "error" for found in diagnostics)
    if games:
        once = boop.dumps(games)
        assert boop.loads(once) == games
        assert boop.dumps(boop.loads(once)) == once


@given(st.binary(max_size=200))
def test_arbitrary_bytes_give_games_or_diagnostics(data):
    check_any_input(data)


@given(st.sampled_from(["boop", "json", "jsonl", "csv"]), annotated_games(), st.integers())
def test_damaged_files_give_games_or_diagnostics_and_formatting_is_stable(to, game, seed):
    chance = random.Random(seed)
    whole = boop.dumps([*boop.loads(SHORT_GAME), game], to)
    for _ in range(10):
        at = chance.randrange(len(whole))
        check_any_input(
            whole[:at] + chance.choice(AWKWARD) + whole[at + chance.choice([0, 1, 9]) :]
        )
