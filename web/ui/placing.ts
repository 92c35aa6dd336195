// Placing a piece: the bed meanwhile, which kind the piece is, and what it takes off the bed.

import type { Frame } from "../core/attempt";
import { bedWhile, kindToPlace } from "../core/placing";
import { type Kind, KINDS, type Position, type Turn } from "../core/rules";
import { capital } from "../core/words";
import type { Rules } from "../replies";
import { type Bed, pieceIcon } from "./bed";
import { button, element, refill } from "./dom";

/** Returns the function that draws a frame. Its move is in motion if the bed held the position before. */
export function frameView(bed: Bed) {
  let drawn = { scene: "", whole: "" };
  return function draw({ position, before, hints, drawings }: Frame, choice: Turn[] | undefined) {
    const { scene, marked } = bedWhile(position, choice);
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

/** Draws the key that chooses a kind of piece. A game of kittens has no such keys. */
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

/** Asks in `box`, which takes the place of `keys` meanwhile. `onChosen` is given null for Cancel. */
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
