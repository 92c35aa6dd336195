// The buttons for correcting a move, shared by the scoring page and the study board.

import type { Correction } from "../core/correction";
import { labelOf, rulesOf } from "../core/record";
import { turnWords } from "../core/record-words";
import { KINDS } from "../core/rules";
import { counted } from "../core/words";
import { button, onClicks, partsIn, refill, say } from "./dom";
import { tappableMoves } from "./move-list";
import { drawKindKey, removalChoice } from "./placing";
import type { AskQuestion } from "./question";
import markup from "./correction.html";

interface CorrectionHost {
  correction: Correction;
  askQuestion: AskQuestion;
  /** Redraw the whole page. */
  draw(): void;
  /**
   * Open the page's form for a comment on the selected move. A page with no such form omits this.
   */
  comment?(): void;
}

function adviceFor(correction: Correction) {
  const { record, selected, placing, draft, unfit, bed } = correction;
  const named = (index: number) =>
    `${labelOf(record, index)} ${bed.turns[index]?.notation ?? record.moves[index].notation}`;
  if (placing === "insert") return "Tap the square of the missing move.";
  if (placing) return `Tap the right square for ${named(selected)}.`;
  if (unfit)
    return `${named(bed.turns.length)} does not fit now. Put it right, or an earlier move.`;
  if (draft)
    return `All moves fit. ${correction.changeOfResult || "Check the bed, make any other change, and Save."}`;
  return record.moves.length ? `${named(selected)}: ${turnWords(bed.turns[selected])}` : "";
}

/**
 * Put the correction's buttons into `root`, and return the function that draws them. The page
 * itself draws the bed.
 */
export function correctionPanel(root: HTMLElement, host: CorrectionHost) {
  const { correction, askQuestion } = host;
  root.innerHTML = markup;
  const parts = partsIn(root, {
    "correction-keys": "div",
    "correction-choice": "div",
    "place-kitten": "button",
    "place-cat": "button",
    change: "button",
    insert: "button",
    "delete-move": "button",
    earlier: "button",
    later: "button",
    done: "button",
    advice: "p",
    corrected: "div",
  });

  function act(change: () => unknown) {
    change();
    host.draw();
  }

  function confirmSave() {
    const { unfit, changeOfResult } = correction;
    const save = () => act(() => correction.save());
    if (!unfit && !changeOfResult) return save();
    const lost = `The last ${unfit > 1 ? `${unfit} moves no longer fit` : "move no longer fits"}.`;
    const label = unfit
      ? `Save, and keep ${counted(unfit, "move")} in a comment`
      : "Save all the same";
    askQuestion(`${unfit ? lost : ""} ${changeOfResult}`.trim(), [button(label, save, "primary")]);
  }

  function select(index: number) {
    act(() => correction.select(index));
    scrollTo(0, 0);
  }

  const drawChoice = removalChoice(parts["correction-choice"], parts["correction-keys"], (turn) =>
    act(() => (turn ? correction.place(turn) : correction.stopPlacing())),
  );
  onClicks(root, {
    "place-kitten": () => act(() => (correction.kind = "kitten")),
    "place-cat": () => act(() => (correction.kind = "cat")),
    unplace: () => act(() => correction.stopPlacing()),
    change: () => act(() => correction.startPlacing("change")),
    insert: () => act(() => correction.startPlacing("insert")),
    "delete-move": () => act(() => correction.deleteSelected()),
    earlier: () => select(correction.selected - 1),
    later: () => select(correction.selected + 1),
    "comment-here": () => host.comment?.(),
    done: () => act(() => correction.close()),
    "drop-draft": () => act(() => correction.close()),
    "save-draft": confirmSave,
  });

  function shownKeys(mayEdit: boolean) {
    if (!mayEdit) return ["earlier", "later", "done"];
    if (correction.placing) return ["place-kitten", "place-cat", "unplace"];
    const ends = correction.draft
      ? ["drop-draft", "save-draft"]
      : ["done", ...(host.comment ? ["comment-here"] : [])];
    return ["change", "insert", "delete-move", "earlier", "later", ...ends];
  }

  /** Draw the panel. A user who may not edit the game gets only the buttons to step through it. */
  return function draw(mayEdit = true) {
    root.hidden = !correction.isOpen;
    if (root.hidden) return;
    const { record, selected, kind: wanted, choice, refusal } = correction;
    const { turns, position } = correction.bed;
    const shown = shownKeys(mayEdit);
    for (const kind of KINDS)
      drawKindKey(parts[`place-${kind}`], kind, { position, rules: rulesOf(record), wanted });
    for (const key of parts["correction-keys"].querySelectorAll("button"))
      key.hidden = !shown.includes(key.id) || (key.id.startsWith("place-") && key.hidden);
    parts.done.classList.toggle("two", !shown.includes("comment-here"));

    const hasNoBed = selected > turns.length || Boolean(turns[selected - 1]?.winner);
    parts.change.disabled = hasNoBed || !record.moves.length;
    parts.insert.disabled = hasNoBed;
    parts["delete-move"].disabled = !record.moves.length;
    parts.earlier.disabled = selected <= 0;
    parts.later.disabled = selected >= record.moves.length - 1;
    drawChoice(choice);
    say(parts.advice, refusal || (!choice && adviceFor(correction)));
    refill(parts.corrected, [record, selected], () => tappableMoves(record, selected, select));
  };
}
