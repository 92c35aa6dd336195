// The controls for placing a piece: the bed, the choice of kitten or cat, and the choice of
// removal.

import type { BedFrame } from "../core/attempt";
import { sceneDuringChoice, kindToPlace } from "../core/placing";
import { type Kind, KINDS, type Position, type Turn } from "../core/rules";
import { capital } from "../core/words";
import type { Rules } from "../replies";
import { type Bed, pieceIcon } from "./bed";
import { button, element, refill } from "./dom";

/**
 * Return the function that draws a frame on the bed. The frame's move is animated only if the bed
 * was showing the position before it.
 */
export function frameView(bed: Bed) {
  let drawn = { scene: "", whole: "" };
  return function draw(
    { position, before, hints, drawings }: BedFrame,
    choice: Turn[] | undefined,
  ) {
    const { scene, marked } = sceneDuringChoice(position, choice);
    const now = {
      scene: JSON.stringify(scene),
      whole: JSON.stringify([scene, marked, hints, drawings]),
    };
    const from = before && JSON.stringify(before) === drawn.scene ? before : null;
    if (now.whole !== drawn.whole)
      bed.show(scene, { marked, from, hints: choice ? [] : hints, drawings });
    drawn = now;
  };
}

/** Draw the button that selects a kitten or a cat. Under the kittens rules it is hidden. */
export function drawKindKey(
  key: HTMLButtonElement,
  kind: Kind,
  { position, rules, wanted }: { position: Position; rules: Rules; wanted: Kind },
) {
  const mover = position.turn;
  refill(key, [mover], () => [pieceIcon(`${mover ?? "orange"}-${kind}`), capital(kind)]);
  key.hidden = rules === "kittens";
  key.disabled = !mover || !position.pools[mover][KINDS.indexOf(kind)];
  key.setAttribute("aria-pressed", String(kind === kindToPlace(position, wanted)));
}

/**
 * Return the function that asks, in `box`, which pieces a move removes. `keys` is hidden meanwhile.
 * `onChosen` gets the chosen move, or null for Cancel.
 */
export function removalChoice(
  box: HTMLElement,
  keys: HTMLElement,
  onChosen: (turn: Turn | null) => void,
) {
  const options = element("div", { className: "options" });
  box.append(element("p", {}, element("strong", {}, "What is taken off the bed?")), options);
  const label = (turn: Turn) => turn.groups.map((group) => group.join(" ")).join(" and ");

  return function draw(choice: Turn[] | undefined) {
    box.hidden = !choice;
    keys.hidden = Boolean(choice);
    refill(options, choice ?? [], () => [
      ...(choice ?? []).map((turn) => button(label(turn), () => onChosen(turn))),
      button("Cancel", () => onChosen(null)),
    ]);
  };
}
