// Buttons for a loss: entered moves or results that a save from elsewhere overwrote. A scorer can
// put them back, or accept the loss.

import type { ShownLoss, Settlement } from "../replies";
import { button, element } from "./dom";
import type { Page } from "./page";
import type { AskQuestion } from "./question";
import { sidesOf } from "./sides";

export const TAKEN_BACK = "A save from elsewhere took back what had been entered.";
const MOST_KEYS = 3000; // the most losses that fit into one request

export function lossKeys(page: Page, askQuestion: AskQuestion) {
  async function settle(action: Settlement["action"], losses: ShownLoss[]) {
    const keys = losses.slice(0, MOST_KEYS).map(({ key }) => key);
    const answer = await page.ask("settle", { action, keys });
    if (!answer?.ok) askQuestion(answer?.error ?? "There is no connection. Try again.", []);
  }

  const accept = (label: string, question: string, losses: ShownLoss[]) =>
    button(label, () =>
      askQuestion(question, [button("Leave it so", () => settle("accept", losses), "primary")]),
    );

  return {
    forOne(loss: ShownLoss) {
      if (loss.is_desks) return element("p", {}, "The organiser settles this at the desk.");
      const keys = [
        button("Put it back", () => settle("put-back", [loss]), "primary"),
        accept("Accept", `${loss.title}: ${loss.what} Is that as it should be?`, [loss]),
      ];
      return element(
        "div",
        {},
        sidesOf(loss.versions, keys) || element("div", { className: "row" }, ...keys),
        element("p", { className: "soft" }, "The other version goes to the hall's Removed games."),
      );
    },
    forAll: (losses: ShownLoss[]) =>
      element(
        "div",
        { className: "row" },
        button("Put all back", () => settle("put-back", losses)),
        accept(
          `Accept all ${losses.length}`,
          `Were all ${losses.length} changed or taken away on purpose?`,
          losses,
        ),
      ),
  };
}
