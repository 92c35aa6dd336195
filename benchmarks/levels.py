"""Each of the computer's levels against the one below, as a page plays them: levels.py [GAMES]."""

import base64
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from boopnotation.analysis.searcher import kernel_module
from boopnotation.analysis.weights import weights_for
from boopnotation.engine.terms import Rules
from boopnotation.findings.analysis import log_odds_per_cat

CORE = Path(__file__).parents[1] / "tests/views/built/core.js"
LONGEST = 400  # single moves, after which a game is a draw

# Level 0 makes three in a row if it can, else stands where the other would, else plays at random.
MATCH = """async ([module, weights, logOdds, longest, levels, games]) => {
  const bytes = (text) => Uint8Array.from(atob(text), (one) => one.charCodeAt(0));
  const kernel = (await WebAssembly.instantiate(bytes(module))).instance.exports;
  const [rules, network] = ["instant-win", bytes(weights)];
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

  function takeOrBlock(position) {
    const turns = core.legalTurns(position, rules);
    const feared = core.threatsIn(position, rules).map(({ placed }) => placed[0]);
    const choices = [
      core.winningTurns(position, rules),
      turns.filter(({ removed }) => removed.length === 3),
      turns.filter(({ placed }) => feared.includes(placed[0])),
      turns,
    ].find(({ length }) => length);
    return choices[Math.floor(random() * choices.length)];
  }

  function turnOf(level, record, position) {
    if (!level) return takeOrBlock(position);
    new Uint8Array(kernel.memory.buffer).fill(0);
    const { depth, count } = core.searchFor(level);
    const engine = core.engineOf(kernel, network, rules, logOdds);
    const lines = [...engine.search(position, depth, count)].pop().lines();
    return core.computersTurn(record, level, lines, random);
  }

  const played = [];
  for (let game = 0; game < games; game++) {
    const record = core.newRecord({});
    let position = core.startOf(record);
    while (position.turn && record.moves.length < longest) {
      position = turnOf(levels[(game + record.moves.length) % 2], record, position);
      record.moves.push(core.newMove(position.notation));
    }
    const points = position.winner ? Number(position.winner === core.COLORS[game % 2]) : 0.5;
    played.push([points, core.mainLineOf(record)]);
  }
  return played;
}"""


def main(games: int) -> None:
    files = [kernel_module(), weights_for(Rules.INSTANT_WIN)]
    setting = [base64.b64encode(file).decode() for file in files]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.add_script_tag(path=CORE)
        for level in range(1, page.evaluate("core.LEVELS.length") + 1):
            odds = log_odds_per_cat(Rules.INSTANT_WIN)
            played = page.evaluate(MATCH, [*setting, odds, LONGEST, [level, level - 1], games])
            lengths = [len(moves.split(",")) for _, moves in played]
            print(
                f"Level {level} against {level - 1 or 'taking and blocking'}: "
                f"{sum(points for points, _ in played) / games:.0%} of {games} games, "
                f"{len({moves for _, moves in played})} different, "
                f"of {sum(lengths) / games:.0f} single moves, and at most {max(lengths)}",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
