"""`BOOP_GAMES=200` makes this thorough."""

import os
import random

import pytest

import boopnotation as boop
from tests.bad_network import BadNetwork
from tests.scorer import Scorer, on_disk
from tests.served import Server
from tests.support import RULES, notation


def brisk_game(chance, rules):
    """Random, but its players like to graduate and never miss a win."""
    game = boop.Game().with_tags(Rules=rules)
    while moves := game.position.legal_moves():
        ending = [move for move in moves if move.ends_game]
        game = game.play(
            chance.choice(ending or [move for move in moves if move.removals] or moves)
        )
    return game


def stumble(scorer, game, count, chance):
    """A wrong move and its undo, or moves undone and redone."""
    if chance.random() < 0.5:
        scorer.play(game.at(count).play(chance.choice(game.at(count).position.legal_moves())).ply)
        scorer.press("Undo")
    else:
        steps = min(count, chance.randint(1, 3))
        scorer.press(*["Undo"] * steps, *["Redo"] * steps)


@pytest.mark.parametrize("seed", range(int(os.environ.get("BOOP_GAMES", "2"))))
def test_the_file_is_the_game_that_was_tapped(phone, tmp_path, seed):
    chance, rules = random.Random(seed), RULES[seed % 4]
    game = brisk_game(chance, rules)
    with Server(tmp_path, "--host", "127.0.0.1") as server, BadNetwork(server.port, seed) as wifi:
        scorer = Scorer(phone(f"{wifi.url}#key={server.key}", reduced_motion="reduce"))
        scorer.start(Rules=rules)
        scorer.sees("status", "Ana to move")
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
