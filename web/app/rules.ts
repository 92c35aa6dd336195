// The How to play screen, which teaches the rules and the notation with example moves on a board.

import { hintAt } from "../core/hints";
import { turnFor } from "../core/record";
import { positionOf, readSetup, type Setup } from "../core/setup";
import { Bed } from "../ui/bed";
import { element, partsIn } from "../ui/dom";
import { mountPage } from "../ui/page";
import { addressOf, type App } from "./app";
import markup from "./rules.html";

const EXAMPLES = [
  {
    title: "Boop!",
    position: "6/6/3g2/1o4/2g3/6 o 0 0",
    move: "c3",
    words: "A new piece pushes every neighbour one square away, whatever its color.",
  },
  {
    title: "Off the bed, or blocked",
    position: "6/6/6/6/g1go2/6 o 0 0",
    move: "b2",
    words: "A piece that falls off goes back to its owner. One with another behind it stays.",
  },
  {
    title: "Kittens grow up",
    position: "6/4g1/6/1oo3/6/g5 o 0 0",
    move: "d3=b3-d3",
    words:
      "Three of your pieces in a row, diagonals too, leave the bed and come back to you as cats.",
  },
  {
    title: "Cats are heavy",
    position: "6/6/2G3/3g2/6/6 o 0 2",
    move: "c3",
    words: "A kitten cannot boop a cat. A cat boops both. To place one in this app, tap Cat first.",
  },
  {
    title: "Three cats win",
    position: "6/g5/3O2/2O3/5g/6 o 1 0",
    move: "Ce5#",
    words:
      "Line up three of your cats, and the game is yours. C is written for a cat, and # for the win.",
  },
];

export function mountRules(parent: Element, app: App) {
  const page = mountPage(parent, app, "app-page", markup);
  const parts = partsIn(page.root, {
    bed: "div",
    "lesson-title": "h2",
    lesson: "p",
    earlier: "button",
    later: "button",
  });
  const bed = new Bed(parts.bed, () => show(stage + (stage % 2 ? -1 : 1)));
  /** The current stage. Each example has two stages: before its move, and after. */
  let stage = 0;

  function show(wanted: number) {
    if (wanted === 2 * EXAMPLES.length) return app.navigation.go(addressOf("lessons"));
    stage = wanted;
    const [at, isPlayed] = [Math.floor(stage / 2), stage % 2 === 1];
    const { title, position, move, words } = EXAMPLES[at];
    const from = positionOf(readSetup(position) as Setup);
    const turn = turnFor(from, "instant-win", move)!;
    if (isPlayed) bed.show(turn, { from });
    else bed.show(from, { hints: [hintAt("better", turn)] });
    parts["lesson-title"].textContent = `${at + 1} of ${EXAMPLES.length}: ${title}`;
    const written = element("strong", {}, "Written: ", element("code", {}, turn.notation));
    parts.lesson.replaceChildren(
      words,
      element("br"),
      isPlayed ? written : element("strong", {}, "Tap the green ring."),
    );
    parts.earlier.disabled = !stage;
    parts.later.textContent = !isPlayed ? "Show me" : EXAMPLES[at + 1] ? "Next" : "On to strategy";
  }

  parts.earlier.onclick = () => show(stage % 2 ? stage - 1 : stage - 2);
  parts.later.onclick = () => show(stage + 1);
  show(0);
  return page.unmount;
}
