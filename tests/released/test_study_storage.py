"""What the study board of commit 6fa2793 stored in a browser comes back.

`1.1/study-storage.json` is as that page wrote it, for the games below, in the folder `STORED_IN`.
"""

import hashlib
import json
import re
from pathlib import Path

from playwright.sync_api import expect

import boopnotation as boop
from tests.reader import Reader
from tests.served import Study
from tests.support import one_game

STORED = Path(__file__).with_name("1.1") / "study-storage.json"
STORED_IN = "/tmp/tmp9lq06if9"
PUZZLE = one_game('[Position "6/6/6/6/6/O1O3 o 3 0"] [WinIn "2"] 1. Cd1 f6 2. Cc1#')
GAME = one_game('[Orange "Ana"] [Gray "Bo"] 1. c3 d4 *')
NOTED = GAME.at(1).with_notes(comments=["mine"]).game


def released_digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def names_for(folder):
    """What stands for the folder, its file and the study board of that file."""
    file = f"{folder}/game.boop"
    return folder, released_digest(file), released_digest([file])


def storing(name, folder):
    """A script that fills the browser's storage, as if it had been done in this folder."""
    text = json.dumps(json.loads(STORED.read_text())[name])
    for old, new in zip(names_for(STORED_IN), names_for(folder), strict=True):
        text = text.replace(old, new)
    return f"""for (const [storage, items] of Object.entries({text}))
        Object.assign(window[storage], items)"""


def test_notes_their_undoing_and_a_solved_puzzle(phone, tmp_path):
    page = tmp_path / "games.html"
    boop.convert([PUZZLE, GAME], page)
    folder = tmp_path.as_uri().removeprefix("file://")
    reader = Reader(phone(page.as_uri(), script=storing("mailed", folder)))
    assert boop.loads(reader.downloaded()) == [PUZZLE, NOTED.at(1).play("f6").game]
    reader.keys("Control+z")
    assert boop.loads(reader.downloaded()) == [PUZZLE, NOTED]
    reader.keys("/")
    expect(reader.page.locator("#found b")).to_have_text(["Solved", "*"])


def test_a_record_that_was_opened(phone):
    with Study() as server:
        reader = Reader(phone(server.url, script=storing("opened", STORED_IN)))
        assert one_game(reader.downloaded()) == GAME


def test_a_saved_game_that_was_written_over(phone, record):
    boop.convert(GAME, record)
    with Study(record) as server:
        reader = Reader(phone(server.url, script=storing("saved", str(record.parent.resolve()))))
        reader.enter("Bring back what I saved")
        assert one_game(reader.downloaded()) == NOTED


def test_a_released_review_has_its_graph_summary_and_practice(phone, tmp_path):
    game = next(boop.read(STORED.with_name("review.boop")))
    boop.convert(game, page := tmp_path / "review.html")
    reader = Reader(phone(page.as_uri()))
    expect(reader.page.locator("#graph-marks a")).not_to_have_count(0)
    accuracies = [f"{one.accuracy}%" for one in (game.review.orange, game.review.gray)]
    expect(reader.page.locator(".figures")).to_contain_text(accuracies)
    reader.press("Guided review")
    reader.touch(reader.page.locator("#answers button:enabled").first)
    reader.sees("heading", "1 of")
    expect(reader.page.locator("#said")).not_to_contain_text("Better was")
    reader.press("Hint", "Show answer")
    (better,) = reader.hints()
    expect(reader.page.locator("#said")).to_contain_text(re.compile(f"Better was C?{better}"))
