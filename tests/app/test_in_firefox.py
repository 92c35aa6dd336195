import time

from tests.firefox import Firefox, needs_firefox
from tests.scorer import DOUBLE_TAP
from tests.support import SHORT_GAME, one_game


@needs_firefox
def test_a_game_is_recorded_reviewed_and_shared_and_the_computer_plays(host, tmp_path):
    with Firefox(tmp_path) as firefox:

        def press(*selectors):
            for selector in selectors:
                time.sleep(DOUBLE_TAP)
                firefox.shown(selector).click()

        firefox.navigate(host.url)
        firefox.shown("#offline", "Ready to work offline")
        host.is_up = False
        firefox.navigate(f"{host.url}?again")
        press("#record")
        firefox.play(ply.move for ply in one_game(SHORT_GAME).plies)
        press("#next")
        firefox.shown(".figures", "accuracy")
        press("#last", "#more", "#share")
        firefox.navigate(firefox.shown("#shared").get_property("value").split()[-1])
        firefox.shown("#heading", "7. Cb6#")
        press("#home", "#play", '#bed [data-square="c3"]')
        firefox.shown("#said", "1... ")
        press("#home")
        firefox.shown("#rows", "13 moves")
