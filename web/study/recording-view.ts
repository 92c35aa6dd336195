// The buttons and status card for recording a game as it is played.

import { withEnding } from "../core/editing";
import { isOver, playersOf, withTags } from "../core/record";
import { turnWords, verdictOf } from "../core/record-words";
import { stepName } from "../core/tree";
import { rematchOf } from "../core/two-players";
import { askResult } from "../ui/details";
import { button, element, partsIn, refill } from "../ui/dom";
import type { StudyView } from "./view";

/** The browser-storage key of the two players' names that were last entered for a game. */
export const LAST_PLAYERS = "last players";
const HOW = "Tap the square where each piece is placed. The boops follow by themselves.";

export function recordingView({ page, study, askQuestion }: StudyView, askDetails: () => void) {
  const parts = partsIn(page.root, {
    "undo-move": "button",
    "redo-move": "button",
    finish: "button",
    heading: "p",
    said: "div",
    onwards: "div",
  });

  parts["redo-move"].onclick = () => study.redoMove();

  function finish() {
    askResult(askQuestion, study, (ending) => study.change((record) => withEnding(record, ending)));
  }

  function nameKeys() {
    const lastPair = page.storage.recall<string[]>(LAST_PLAYERS);
    const [Orange, Gray] = lastPair ?? [];
    const again = () => study.change((record) => withTags(record, { Orange, Gray }));
    return [
      lastPair && button(`${Orange} – ${Gray}`, again),
      button(isOver(study.record) ? "Add the names" : "Names and rules", askDetails),
    ];
  }

  /**
   * Draw the recording card. It asks for the players' names only when they have time: before the
   * first move, and after the last.
   */
  return function drawRecording() {
    const { record, step } = study;
    const [{ turn }, hasEnded] = [step.position, isOver(record)];
    const asksNames = !record.tags.Orange && !record.tags.Gray && (hasEnded || !step.move);
    const headline = turn && !hasEnded ? `${playersOf(record)[turn]} to move` : verdictOf(record);
    const last = step.move ? `${stepName(record, step)}: ${turnWords(step.position)}` : HOW;
    parts.heading.replaceChildren(element("strong", {}, headline));
    const words = asksNames && hasEnded ? "Who played?" : !study.isFaceToFace && last;
    parts.said.replaceChildren(element("p", {}, words));
    const again = () => study.addGame(rematchOf(study.record), true);
    refill(parts.onwards, [asksNames, hasEnded], () => [
      ...(asksNames ? nameKeys() : []),
      study.isFaceToFace && hasEnded && button("Play again", again),
    ]);
    parts["undo-move"].onclick = () => study.undoMove();
    parts.finish.onclick = finish;
    parts["undo-move"].disabled = !step.move && !hasEnded;
    parts["redo-move"].disabled = !study.movesUndone;
    parts.finish.textContent = hasEnded ? "Result" : "Finish";
  };
}
