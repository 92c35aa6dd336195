"""The compiled search in a browser, with no Python behind it."""

import base64
from itertools import cycle

import pytest

import boopnotation as boop
from boopnotation.analysis.levels import LEVELS
from boopnotation.analysis.searcher import kernel_module
from boopnotation.analysis.weights import weights_for
from boopnotation.findings.analysis import log_odds_per_cat
from boopnotation.views.page_data import analysis_json, position_scene
from tests.support import ROOT, RULES, notation, random_game

SEARCH = """async ([weights, rules, logOdds, position, depth, steps]) => {
  const { exports } = await WebAssembly.instantiate(await compiled);
  let last;
  for (last of core.engineOf(exports, bytes(weights), rules, logOdds).search(position, depth, 3))
    if (!--steps) last.lines();
  return { depth: last.depth, lines: last.lines() };
}"""

CHOOSE = """async ([weights, rules, moves, number, seed]) => {
  const { exports } = await WebAssembly.instantiate(await compiled);
  const record = { ...core.newRecord({ Rules: rules }), moves: moves.map(core.newMove) };
  const played = core.turnsOf(record);
  const position = played.at(-1) ?? core.startOf(record);
  const engine = core.engineOf(exports, bytes(weights), rules, 1);
  return engine.choose(position, played, core.levelNumbered(number), seed).notation;
}"""


@pytest.fixture(scope="module")
def page(browser):
    page, module = browser.new_page(), base64.b64encode(kernel_module()).decode()
    page.add_script_tag(path=ROOT / "tests/views/built/core.js")
    page.add_script_tag(
        content="const bytes = (text) => Uint8Array.from(atob(text), (one) => one.charCodeAt(0));"
        f"const compiled = WebAssembly.compile(bytes('{module}'));"
    )
    yield page
    page.close()


def weights_text(rules):
    return base64.b64encode(weights_for(rules)).decode()


@pytest.fixture
def search(page):
    def ask(position, depth, steps=0):
        setting = weights_text(position.rules), position.rules, log_odds_per_cat(position.rules)
        return page.evaluate(SEARCH, [*setting, position_scene(position), depth, steps])

    return ask


@pytest.mark.parametrize("rules", RULES)
def test_a_page_gets_the_same_lines(search, rules):
    plies, kinds = random_game(1, rules, plies=300).plies, set()
    for ply in plies[:: -max(len(plies) // 8, 1)]:
        expected = analysis_json(boop.analyze(ply.before, depth=6))["lines"]
        assert search(ply.before, 6)["lines"] == expected
        kinds |= {line["eval"]["score"] is None for line in expected}
    assert kinds == {True, False}


def test_a_page_can_stop_a_search_that_would_never_end(search):
    found = search(boop.Position(), 60, steps=2)
    assert 4 < found["depth"] < 60 and len(found["lines"]) == 3


@pytest.mark.parametrize("rules", RULES)
def test_a_page_and_the_library_choose_alike_at_every_level(page, rules):
    game, levels = boop.Game().with_tags(Rules=rules), cycle(level.number for level in LEVELS)
    for turn in range(3 * len(LEVELS)):
        game = game if game.result == "*" else boop.Game().with_tags(Rules=rules)
        level, seed = next(levels), 2**32 - 1 - turn
        move = boop.choose_move(game, level, seed)
        asked = [weights_text(game.rules), rules, notation(game), level, seed]
        assert page.evaluate(CHOOSE, asked) == str(move), (game, level)
        game = game.play(move)
