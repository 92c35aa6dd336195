// The small read-only board for embedding in other sites, which steps through the game in a link.

import { drawingsIn } from "../core/drawings";
import { verdictOf, visible } from "../core/record-words";
import { commentsOf, endsMainLine, type Step, stepAt, stepName, stepsOf } from "../core/tree";
import { Bed } from "../ui/bed";
import { element, partsIn } from "../ui/dom";
import { frameView } from "../ui/placing";
import { showPlayers } from "../ui/players";
import { gameIn, readLink } from "./link";

export async function showEmbedded(root: HTMLElement, fragment: string) {
  const parts = partsIn(root, {
    seats: "section",
    bed: "div",
    said: "p",
    keys: "div",
    back: "button",
    forward: "button",
    open: "a",
  });
  const record = await readLink(fragment);
  if (typeof record === "string") return void (parts.said.textContent = record);
  const [steps, asked, drawFrame] = [
    stepsOf(record),
    new URLSearchParams(fragment.slice(1)),
    frameView(new Bed(parts.bed)),
  ];

  const show = (step: Step | undefined) => {
    if (!step) return;
    const [comments, hasEnded] = [
      commentsOf(step),
      endsMainLine(step) && Boolean(verdictOf(record)),
    ];
    drawFrame(
      {
        position: step.position,
        before: step.parent?.position,
        hints: [],
        drawings: drawingsIn(comments),
      },
      undefined,
    );
    showPlayers(root, record, step.position, hasEnded);
    const words = [...comments.map(visible), hasEnded ? verdictOf(record) : ""].join(" ");
    parts.said.replaceChildren(element("strong", {}, stepName(record, step)), ` ${words}`);
    Object.assign(parts.back, { disabled: !step.parent, onclick: () => show(step.parent) });
    Object.assign(parts.forward, {
      disabled: !step.children.length,
      onclick: () => show(step.children[0]),
    });
    parts.open.href = `./#ply=${step.ply}&line=${step.lineNumber}&${gameIn(fragment)}`;
  };

  parts.seats.hidden = parts.keys.hidden = false;
  show(
    stepAt(steps, { ply: Number(asked.get("ply")), lineNumber: Number(asked.get("line")) }) ??
      steps[0],
  );
}
