// From a tap on the bed to a whole move: which piece it is, and what it takes off the bed.

import type { Rules } from "../replies";
import { completions, KINDS, placement } from "./rules";
import type { Kind, Position, Scene, Square, Turn } from "./rules";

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
