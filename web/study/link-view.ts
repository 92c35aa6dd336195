// The controls for a game played by exchanging links: whose turn it is, sending a move, draw
// offers.

import { named } from "../core/deeds";
import { withEnding } from "../core/editing";
import { endingOf, isOver, playersOf, WINS } from "../core/record";
import { verdictOf } from "../core/record-words";
import { opponentOf } from "../core/rules";
import { exchanged, isDrawOffered, linkStanding } from "../core/two-players";
import { withDrawAgreed, withDrawOffered, withoutUnsent } from "../core/two-players";
import { capital } from "../core/words";
import type { Color } from "../replies";
import { button, element, partsIn, refill } from "../ui/dom";
import type { StudyView } from "./view";

export function linkView({ page, study, askQuestion, tell }: StudyView) {
  const parts = partsIn(page.root, {
    heading: "p",
    said: "div",
    onwards: "div",
    "undo-move": "button",
    "redo-move": "button",
    "offer-draw": "button",
    mend: "button",
    finish: "button",
  });

  const field = (ariaLabel: string, value = "") =>
    element("textarea", { className: "link", rows: 4, ariaLabel, value, readOnly: Boolean(value) });

  /** Describe the game's last move, draw offer or ending, in words that suit either player. */
  function news() {
    const { record, step } = study;
    const players = playersOf(record);
    const move =
      step.move && `${players[step.parent.position.turn!]} played ${named(step.position)}.`;
    const offerer = record.tags.DrawOffer?.toLowerCase() as Color | undefined;
    const offer = offerer && !isOver(record) && `${players[offerer]} offers a draw.`;
    return [!endingOf(record) && move, offer, verdictOf(record)].filter(Boolean).join(" ");
  }

  async function send(seat: Color) {
    const { steps, record, step } = study;
    const link = await study.host!.linkForTurn(record, step, opponentOf(seat));
    if (!link) return tell("This game has grown too long for a link.");
    const text = `boop. ${news()}\n${link}`;
    const markSent = () => steps === study.steps && study.change(exchanged);
    if (navigator.canShare?.({ text })) {
      const refusal = await navigator.share({ text }).catch((error: Error) => error);
      if (!refusal) return markSent();
      if (refusal.name === "AbortError") return;
    }
    const shown = field("The message for your friend", text);
    shown.oncopy = markSent;
    const copy = async () => {
      await navigator.clipboard.writeText(text);
      markSent();
      tell("Copied. Paste it into your chat.");
    };
    const refuse = () =>
      tell("This browser lets nothing be copied for you. Select the message, and copy it.");
    askQuestion(
      "Send this to your friend",
      [button("Copy it", () => copy().catch(refuse), "primary")],
      shown,
    );
  }

  function askForLink() {
    const shown = field("Your friend's link");
    const open = () => shown.value.trim() && study.host!.opensElsewhere(shown.value);
    askQuestion("Paste your friend's message", [button("Open it", open, "primary")], shown);
  }

  function resign(seat: Color) {
    const ending = { Result: WINS[opponentOf(seat)], Termination: "resignation" };
    const key = button(
      "Resign",
      () => study.change((record) => withEnding(record, ending)),
      "primary",
    );
    askQuestion("Give up this game?", [key]);
  }

  parts["offer-draw"].onclick = () => study.change(withDrawOffered);

  /**
   * Draw the controls of a game by link, or hide them if `seat`, the user's color, is undefined.
   */
  return function draw(seat: Color | undefined) {
    const { record } = study;
    parts["offer-draw"].hidden = !seat;
    parts["redo-move"].hidden = parts.mend.hidden = Boolean(seat);
    parts.finish.disabled = Boolean(seat) && isOver(record);
    if (!seat) return;
    const standing = linkStanding(record.tags, record.moves.length)!;
    const friend = playersOf(record)[opponentOf(seat)];
    const what = isOver(record) ? "the result" : "my move";
    const sendKey = (label: string, className = "") => button(label, () => send(seat), className);
    const { headline, keys } = {
      unsent: { headline: "Not sent yet", keys: () => [sendKey(`Send ${what}`, "primary")] },
      mine: {
        headline: `Your turn, as ${capital(seat)}`,
        keys: () => [
          isDrawOffered(record) && button("Accept the draw", () => study.change(withDrawAgreed)),
        ],
      },
      theirs: {
        headline: `Waiting for ${friend}`,
        keys: () => [sendKey("Send again"), button("Paste their link", askForLink)],
      },
      over: { headline: "The game is over", keys: () => [sendKey("Send again")] },
    }[standing];
    const words = news() || "Tap a square, and then send your move.";
    parts.heading.replaceChildren(element("strong", {}, headline));
    parts.said.replaceChildren(
      element("p", {}, words),
      element("p", { className: "soft" }, study.host?.linkAdvice),
    );
    refill(parts.onwards, [standing, record.tags], keys);
    parts["undo-move"].disabled = standing !== "unsent";
    parts["offer-draw"].disabled =
      isOver(record) || standing === "mine" || Boolean(record.tags.DrawOffer);
    parts.finish.textContent = "Resign";
    parts.finish.onclick = () => resign(seat);
    parts["undo-move"].onclick = () => study.change(withoutUnsent);
  };
}
