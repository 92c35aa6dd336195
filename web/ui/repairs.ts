// Cards that offer the likely repairs of faulty records, for the user to choose among.

import { counted } from "../core/words";
import type { GameRecord, Repairs, Slips } from "../replies";
import { button, element } from "./dom";

export function repairCards(
  { games, left }: Repairs,
  onChosen: (record: GameRecord, slips: Slips) => void,
) {
  const cards = games.map((slips) =>
    element(
      "div",
      { className: "card repairs" },
      element("strong", {}, slips.headline),
      ...slips.candidates.map(({ share, edits, record }, at) =>
        element(
          "div",
          {},
          ...edits.map((edit) => element("p", {}, edit)),
          button(
            share ? `Take this game (${share} likely)` : "Take the true game",
            () => onChosen(record, slips),
            at ? "" : "primary",
          ),
        ),
      ),
      ...slips.caveats.map((caveat) => element("p", {}, caveat)),
    ),
  );
  const rest = left ? `Not searched: ${counted(left, "more faulty game")}.` : "";
  const remark = rest || (cards.length ? "" : "No slip in the moves was found.");
  return remark ? [...cards, element("p", {}, remark)] : cards;
}
