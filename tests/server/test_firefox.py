"""Scoring in a second engine. Playwright cannot drive a stock Firefox, and Marionette can."""

import socket
import time

import pytest
from marionette_driver import Wait
from marionette_driver.errors import NoSuchElementException
from marionette_driver.marionette import Marionette

from tests.browser import installed_firefox
from tests.scorer import DOUBLE_TAP, on_disk
from tests.served import Server
from tests.support import SHORT_GAME, notation, one_game

BLOCK_ALL = 2


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.mark.skipif(not installed_firefox(), reason="Firefox is not installed")
@pytest.mark.parametrize("is_blocked", [False, True])
def test_a_game_is_scored_through_a_reload_and_a_restart(tmp_path, is_blocked):
    settings = {"network.cookie.cookieBehavior": BLOCK_ALL if is_blocked else 0}
    log, folder = str(tmp_path / "firefox.log"), tmp_path / "games"
    firefox = Marionette(
        bin=installed_firefox(), port=free_port(), headless=True, prefs=settings, gecko_log=log
    )

    def shown(selector, text=""):
        def look(_):
            found = firefox.find_element("css selector", selector)
            return found.is_displayed() and text in found.text and found

        return Wait(firefox, 20, ignored_exceptions=NoSuchElementException).until(look)

    def play(moves):
        for move in moves:
            if move.piece == "cat":
                shown("#cat").click()
            shown(f'[data-square="{move.square}"]').click()

    moves = [ply.move for ply in one_game(SHORT_GAME).plies]
    try:
        with Server(folder, "--host", "127.0.0.1") as server:
            firefox.start_session()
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
    finally:
        firefox.cleanup()
    assert notation(on_disk(folder)) == notation(one_game(SHORT_GAME))
