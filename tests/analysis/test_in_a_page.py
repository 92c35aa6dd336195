"""The compiled search in a browser, with no Python behind it."""

import base64

import pytest

import boopnotation as boop
from boopnotation.analysis.searcher import kernel_module
from boopnotation.analysis.weights import weights_for
from boopnotation.findings.analysis import log_odds_per_cat
from boopnotation.views.page_data import analysis_json, position_scene
from tests.support import ROOT, RULES, random_game

SEARCH = """async ([weights, rules, logOdds, position, depth, steps]) => {
  const { exports } = await WebAssembly.instantiate(await compiled);
  let last;
  for (last of core.engineOf(exports, bytes(weights), rules, logOdds).search(position, depth, 3))
    if (!--steps) last.lines();
  return { depth: last.depth, lines: last.lines() };
}"""


@pytest.fixture(scope="module")
def search(browser):
    page, module = browser.new_page(), base64.b64encode(kernel_module()).decode()
    page.add_script_tag(path=ROOT / "tests/views/built/core.js")
    page.add_script_tag(
        content="const bytes = (text) => Uint8Array.from(atob(text), (one) => one.charCodeAt(0));"
        f"const compiled = WebAssembly.compile(bytes('{module}'));"
    )

    def ask(position, depth, steps=0):
        rules = position.rules
        setting = base64.b64encode(weights_for(rules)).decode(), rules, log_odds_per_cat(rules)
        return page.evaluate(SEARCH, [*setting, position_scene(position), depth, steps])

    yield ask
    page.close()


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
