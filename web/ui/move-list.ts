// Shows a game's moves in two columns, with its comments and variations between them.

import { labelOf, turnsOf } from "../core/record";
import { visible } from "../core/record-words";
import { isPersonal, isReviewsLine } from "../core/authorship";
import type { GameRecord, Line, WrittenMove } from "../replies";
import { button, element } from "./dom";

/**
 * Return the elements of a game's move list, without a review's comments and variations. `keyOf`
 * makes the element for a move that comes after `count` others.
 */
export function moveList(
  record: GameRecord,
  keyOf: (move: WrittenMove, count: number, isMain: boolean) => HTMLElement,
) {
  const note = (content: (Node | string)[]) => element("p", { className: "note" }, ...content);
  const remarks = (comments: string[]) =>
    comments.filter(isPersonal).map((comment) => [visible(comment)]);
  const linesOf = ({ variations }: WrittenMove) =>
    variations.filter((line) => !isReviewsLine(line));

  function variation(line: Line, first: number): (Node | string)[] {
    let isInterrupted = true;
    const moves = line.moves.flatMap((move, at) => {
      const label = labelOf(record, first + at);
      const number = isInterrupted || !label.endsWith("...") ? `${label}\u00a0` : "";
      const notes = [
        ...remarks(move.comments),
        ...linesOf(move).map((inner) => ["(", ...variation(inner, first + at), ")"]),
      ];
      isInterrupted = notes.length > 0;
      return [
        [element("span", { className: "numbered" }, number, keyOf(move, first + at, false))],
        ...notes,
      ];
    });
    return [...remarks(line.preface), ...moves].flatMap((part, at) => (at ? [" ", ...part] : part));
  }

  let needsNumber = true;
  const rows = record.moves.flatMap((move, count) => {
    const [label, key] = [labelOf(record, count), keyOf(move, count, true)];
    key.classList.toggle("second", label.endsWith("..."));
    const number =
      needsNumber || !label.endsWith("...")
        ? [element("span", { className: "number" }, label)]
        : [];
    const notes = [
      ...remarks(move.comments),
      ...linesOf(move).map((line) => variation(line, count)),
    ];
    needsNumber = notes.length > 0;
    return [...number, key, ...notes.map(note)];
  });
  return [...remarks(record.preface).map(note), ...rows];
}

/** Return a move list in which each main-line move is a button. Illegal moves are struck out. */
export function tappableMoves(
  record: GameRecord,
  selected: number | null,
  onTap: (index: number) => void,
) {
  const turns = turnsOf(record);
  return moveList(record, (move, index, isMain) => {
    if (!isMain) return element("span", {}, move.notation + (move.mark ?? ""));
    const notation = turns[index]?.notation ?? move.notation;
    const key = button(
      notation + (move.mark ?? ""),
      () => onTap(index),
      turns[index] ? "" : "unfit",
    );
    key.ariaLabel = `${labelOf(record, index)} ${notation}`;
    if (index === selected) key.setAttribute("aria-current", "step");
    return key;
  });
}
