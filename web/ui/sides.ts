// Shows several records or versions of one game side by side.

import type { ShownRecord } from "../replies";
import { Bed } from "./bed";
import { type Child, element } from "./dom";

/**
 * Return an element with the records side by side, each above its button from `keys`. Moves on
 * which the records differ are highlighted. Return false if there are no records.
 */
export function sidesOf(records: ShownRecord[] = [], keys: Child[] = []) {
  const sides = records.map(({ heading, place, verdict, fault, moves, scene }, at) => {
    const picture = scene && element("div", { className: "bed small" });
    if (picture) new Bed(picture).show(scene);
    const marked = moves.flatMap((move, index) => {
      const text = index ? move.replace(/^\d+\.\.\. /, "") : move;
      const differs = records.some((other) => other.moves.length && other.moves[index] !== move);
      return [differs ? element("mark", {}, text) : text, " "];
    });
    return element(
      "div",
      {},
      element("strong", {}, heading ? `${heading}: ${verdict}` : verdict),
      place && element("p", { className: "soft" }, place),
      picture,
      element("p", {}, fault, ...marked),
      keys[at],
    );
  });
  return sides.length > 0 && element("div", { className: "sides" }, ...sides);
}
