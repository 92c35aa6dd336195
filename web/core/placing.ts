// Turns a tap on the bed into a whole move: the kind of piece, and the pieces that it removes.

import type { Rules } from "../replies";
import { completions, KINDS, placement } from "./rules";
import type { Kind, Position, Scene, Square, Turn } from "./rules";

/** Return the `wanted` kind of piece, or the other kind if the mover's pool has none of it. */
export function kindToPlace({ pools, turn }: Position, wanted: Kind): Kind {
  return !turn || pools[turn][KINDS.indexOf(wanted)] ? wanted : wanted === "cat" ? "kitten" : "cat";
}

/**
 * Return the moves that a tap may mean, or a `refusal` that says why there are none. While a
 * `choice` of removals is open, the tap narrows it to the moves that remove that square.
 */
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

/**
 * Return the scene to draw and the squares to mark. While a choice of removals is open, the scene
 * is the bed after the boops, and the pieces that could be removed are marked.
 */
export function sceneDuringChoice(position: Scene, choice: Turn[] | undefined) {
  const scene = choice ? placement(position, ...choice[0].placed) : position;
  return { scene, marked: choice?.flatMap((turn) => turn.removed) ?? scene.winning };
}
