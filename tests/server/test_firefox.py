"""Scoring in a second engine. Playwright cannot drive a stock Firefox, and Marionette can."""

import time

import pytest

from tests.firefox import Firefox, needs_firefox
from tests.scorer import DOUBLE_TAP, on_disk
from tests.served import Server
from tests.support import SHORT_GAME, notation, one_game

BLOCK_ALL = 2


@needs_firefox
@pytest.mark.parametrize("is_blocked", [False, True])
def test_a_game_is_scored_through_a_reload_and_a_restart(tmp_path, is_blocked):
    settings = {"network.cookie.cookieBehavior": BLOCK_ALL if is_blocked else 0}
    folder = tmp_path / "games"
    moves = [ply.move for ply in one_game(SHORT_GAME).plies]
    with Firefox(tmp_path, settings) as firefox, Server(folder, "--host", "127.0.0.1") as server:
        shown, play = firefox.shown, firefox.play
        firefox.navigate(server.link)
        shown("#new").click()
        shown('[name="Orange"]').send_keys("Ana")
        shown('[name="Gray"]').send_keys("Bo")
        shown("#go").click()
        time.sleep(DOUBLE_TAP)
        play(moves[:5])
        shown("#saving", "Saved")
        firefox.refresh()
        shown("#status", "Bo")
        server.process.kill()
        play(moves[5:])
        shown("#saving", "8 moves not saved yet")
        assert firefox.find_element("id", "unstored").is_displayed() == is_blocked
        server.restart()
        shown("#saving", "Saved")
    assert notation(on_disk(folder)) == notation(one_game(SHORT_GAME))
