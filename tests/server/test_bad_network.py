"""`BOOP_GAMES=200` makes this thorough."""

import os
import random

import pytest

from tests.bad_network import BadNetwork
from tests.scorer import Scorer, on_disk
from tests.served import Server
from tests.support import RULES, notation, random_game


def stumble(scorer, game, count, chance):
    """A wrong move and its undo, or moves undone and redone."""
    if chance.random() < 0.5:
        scorer.play(game.at(count).play(chance.choice(game.at(count).position.legal_moves())).ply)
        scorer.press("Undo")
    else:
        steps = min(count, chance.randint(1, 3))
        scorer.press(*["Undo"] * steps, *["Redo"] * steps)


@pytest.mark.parametrize("seed", range(int(os.environ.get("BOOP_GAMES", "4"))))
def test_the_file_is_the_game_that_was_tapped(phone, tmp_path, seed):
    chance, rules = random.Random(seed), RULES[seed % 4]
    game = random_game(seed, rules, plies=1000)
    with Server(tmp_path, "--host", "127.0.0.1") as server, BadNetwork(server.port, seed) as wifi:
        scorer = Scorer(phone(f"{wifi.url}#key={server.key}", reduced_motion="reduce"))
        scorer.page.locator("#new").wait_for()
        wifi.is_kind = True
        scorer.start(Rules=rules)
        scorer.sees("status", "Ana to move")
        wifi.is_kind = False
        for count, ply in enumerate(game.plies):
            event = chance.random()
            if event < 0.02:
                server.restart()
            elif event < 0.05:
                wifi.is_down = False
                scorer.page.reload()
            elif event < 0.09:
                wifi.is_down = not wifi.is_down
            elif event < 0.2:
                stumble(scorer, game, count, chance)
            scorer.play(ply)
        wifi.is_down = False
        scorer.is_saved()
        saved = on_disk(tmp_path)
    assert (notation(saved), saved.result) == (notation(game), game.result)
    assert not any(ply.comments or ply.variations for ply in saved.plies)
