// From a tap on the bed to a whole move: which piece it is, and what it takes off the bed.

import {
  completions,
  KINDS,
  placement,
  type Turn,
  type Kind,
  type Position,
  type Scene,
  type Square,
} from "../core/rules";
import type { Rules } from "../replies";
import { button, element, partsIn, refill } from "./dom";

/** The piece wanted, or the only one that the pool has. */
export function kindToPlace({ pools, turn }: Position, wanted: Kind): Kind {
  return !turn || pools[turn][KINDS.indexOf(wanted)] ? wanted : wanted === "cat" ? "kitten" : "cat";
}

/** The moves that a tap may mean, or why there is none. A square that is in several groups only narrows a choice. */
export function turnsOnTap(
  position: Position,
  rules: Rules,
  choice: Turn[] | undefined,
  square: Square,
  wanted: Kind,
) {
  const turns =
    choice?.filter((turn) => turn.removed.includes(square)) ??
    completions(position, rules, square, kindToPlace(position, wanted));
  return {
    turns,
    refusal: turns.length
      ? ""
      : choice
        ? "Tap one of the marked pieces."
        : `${square} is not empty.`,
  };
}

/** During a choice, the bed is as it is after the boops. */
export function bedWhile(position: Scene, choice: Turn[] | undefined) {
  const scene = choice ? placement(position, ...choice[0].placed) : position;
  return { scene, marked: choice?.flatMap((turn) => turn.removed) ?? scene.winning };
}

/** Asks in `#choice`, which takes the place of `#keys` meanwhile. */
export class RemovalChoice {
  readonly #parts;
  readonly #options = element("div", { id: "options" });

  constructor(root: Element) {
    this.#parts = partsIn(root, { choice: "div", keys: "div" });
    const question = element("strong", {}, "What is taken off the bed?");
    this.#parts.choice.append(element("p", {}, question), this.#options);
  }

  /** `onChosen` is given null for Cancel. */
  show(choice: Turn[] | undefined, onChosen: (turn: Turn | null) => void) {
    this.#parts.choice.hidden = !choice;
    this.#parts.keys.hidden = Boolean(choice);
    const label = (turn: Turn) => turn.groups.map((group) => group.join(" ")).join(" and ");
    refill(this.#options, choice ?? [], () => [
      ...(choice ?? []).map((turn) => button(label(turn), () => onChosen(turn))),
      button("Cancel", () => onChosen(null)),
    ]);
  }
}
