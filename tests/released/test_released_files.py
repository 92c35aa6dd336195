"""Each folder holds made-up games as a release stored them (1.0: commit 9a0e80d), untouched."""

import re
import shutil
from pathlib import Path

import pytest

import boopnotation as boop
from tests.service.phone import Phone, Served
from tests.support import read

ADDED_KEYS = re.compile(r'"review":\{.*?"turning_point":\w+\},|"circles":\[\],"arrows":\[\],')
HERE = Path(__file__).parent
FILES = sorted(HERE.glob("*/games.*"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}{path.suffix}")
def test_a_stored_file_opens_whole_and_is_written_the_same(path):
    games, diagnostics = read(path.read_bytes())
    assert [found for found in diagnostics if found.severity == "error"] == []
    assert boop.dumps(games).encode() == path.with_suffix(".boop").read_bytes()
    written = ADDED_KEYS.sub("", boop.dumps(games, path.suffix[1:]))
    assert written.encode() == path.read_bytes()


def test_a_stored_workbook_opens_whole():
    games = boop.read(HERE / "1.1/book.xlsx")
    assert boop.dumps(games).encode() == (HERE / "1.0/games.boop").read_bytes()


def test_a_stored_event_goes_on(tmp_path):
    event = boop.Event(shutil.copytree(HERE / "1.1/event", tmp_path / "event"))
    assert [board.score for board in event.pairing(1).boards] == [(2, 1), (0, 2)]
    seated = [{board.orange, board.gray} for board in event.pair().boards]
    assert seated == [{"Ana", "Bo"}, {"Cy", "Eli"}]


def test_a_stored_history_is_still_taken_back(tmp_path):
    event = boop.Event(shutil.copytree(HERE / "1.2/event", tmp_path / "event"))
    assert (event.pairing().boards[0].orange, event.pairing().boards[0].score) == ("Anna", (1, 2))
    assert event.undo_change() == "Ana was renamed Anna."
    assert "result 1-2" in event.undo_change()
    assert (event.pairing().boards[0].orange, event.pairing().boards[0].score) == ("Ana", (2, 0))


def test_a_stored_history_still_knows_its_phones_games_and_its_losses(tmp_path):
    served = Served(shutil.copytree(HERE / "1.2/scored-event", tmp_path / "event"))
    assert [doubt["title"] for doubt in served.doubts()] == ["Di – Cy"]
    Phone(served, "round-1.boop").play("a1")
    served.choose("put-back")
    assert [board.status for board in boop.Event(served.folder).pairing().boards] == [
        "playing",
        "decided",
    ]
    assert Phone(served, "round-1.boop", 2).tag(Result="0-1") == "saved"


def test_a_loss_that_was_accepted_stays_so(tmp_path):
    assert Served(shutil.copytree(HERE / "1.2/scored-folder", tmp_path / "games")).losses() == []
