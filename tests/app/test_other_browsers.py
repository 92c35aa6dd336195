"""The app's main path in Firefox, and in WebKit, which is Safari's engine."""

import time

import pytest

from tests.firefox import Firefox, needs_firefox
from tests.scorer import DOUBLE_TAP
from tests.support import SHORT_GAME, one_game
from tests.webkit import WebKit, needs_webkit

BROWSERS = [pytest.param(Firefox, marks=needs_firefox), pytest.param(WebKit, marks=needs_webkit)]


@pytest.mark.parametrize("kind", BROWSERS)
def test_a_game_is_recorded_reviewed_and_shared_and_the_computer_plays(kind, host, tmp_path):
    with kind(tmp_path) as browser:

        def press(*selectors):
            for selector in selectors:
                time.sleep(DOUBLE_TAP)
                browser.shown(selector).click()

        browser.navigate(host.url)
        browser.shown("#offline", "Ready to work offline")
        host.is_up = False
        browser.navigate(f"{host.url}?again")
        press("#record")
        time.sleep(DOUBLE_TAP)
        browser.play(ply.move for ply in one_game(SHORT_GAME).plies)
        press("#rename")
        browser.shown('[name="Orange"]').send_keys("Ana")
        browser.execute_script("history.back()")
        press("#next")
        browser.shown(".figures", "accuracy")
        press("#last", "#more", "#share")
        browser.navigate(browser.shown("#shared").get_property("value").split()[-1])
        browser.shown("#heading", "7. Cb6#")
        press("#keep")
        browser.shown("#message", "in My games already")
        press("#home", "#play", '#bed [data-square="c3"]')
        browser.shown("#said", "1... ")
        press("#home")
        browser.shown("#rows", "Orange wins · 13 moves")
