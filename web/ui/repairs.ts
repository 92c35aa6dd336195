// The games that faulty records may stand for, to choose among.

import { counted } from "../core/words";
import type { GameRecord, Repairs } from "../replies";
import { button, element } from "./dom";

export function repairCards({ games, left }: Repairs, onChosen: (record: GameRecord) => void) {
  const cards = games.map(({ headline, candidates, caveats }) =>
    element(
      "div",
      { className: "card repairs" },
      element("strong", {}, headline),
      candidates.length > 0 && element("p", { className: "soft" }, "Tap one to take it as a game."),
      ...candidates.map(({ share, edits, record }) =>
        button([share, edits.join("; ").replace(":; ", ": ")].filter(Boolean).join(" · "), () =>
          onChosen(record),
        ),
      ),
      ...caveats.map((caveat) => element("p", {}, caveat)),
    ),
  );
  const rest = left ? `Not searched: ${counted(left, "more faulty game")}.` : "";
  const remark = rest || (cards.length ? "" : "No slip in the moves was found.");
  return [...cards, element("p", {}, remark)];
}
