// The study page's board (the bed), with the players' rows and the buttons below it.

import type { Correction } from "../core/correction";
import { helpersOf } from "../core/deeds";
import { drawingsIn } from "../core/drawings";
import { type Hint, ringsAndOutlines } from "../core/hints";
import { notesOn } from "../core/moments";
import { verdictOf } from "../core/record-words";
import type { Kind, Position, Square } from "../core/rules";
import {
  betterTurns,
  commentsOf,
  endsMainLine,
  lastOf,
  refutationOf,
  type Step,
} from "../core/tree";
import type { Rules } from "../replies";
import { Bed } from "../ui/bed";
import { partsIn } from "../ui/dom";
import { drawKindKey, frameView, removalChoice } from "../ui/placing";
import { showPlayers } from "../ui/players";
import type { Practice } from "./practice";
import type { StudyView } from "./view";

const markOn = ({ move, position }: Step): Hint[] =>
  move?.mark ? [{ kind: "mark", square: position.placed[0], badge: move.mark }] : [];

/**
 * Return the highlights on the bed for a reviewed move: the reply that it allowed, the better move,
 * and the pieces that explain them.
 */
function reviewHints(step: Step, rules: Rules) {
  if (!step.move) return [];
  const { harm, advice } = notesOn(step);
  const replies = refutationOf(step)
    .map(({ position }) => position)
    .slice(0, 1);
  const feared = [
    ...(harm?.squares ?? []),
    ...replies.flatMap((one) => helpersOf(step.position, one)),
  ];
  return [
    ...ringsAndOutlines("threat", replies, feared),
    ...ringsAndOutlines(
      "better",
      betterTurns(step, rules).slice(0, 1),
      (!harm && advice?.squares) || [],
    ),
  ];
}

export function bedView({ page, study }: StudyView) {
  const parts = partsIn(page.root, {
    bed: "div",
    choice: "div",
    keys: "div",
    first: "button",
    back: "button",
    forward: "button",
    last: "button",
    cat: "button",
    turn: "button",
  });
  const bed = new Bed(parts.bed, tap);
  const drawChoice = removalChoice(parts.choice, parts.keys, (turn) =>
    turn ? study.play(turn) : study.cancelChoice(),
  );
  const turnsName = `turns ${study.games.place}`;
  const drawFrame = frameView(bed);

  parts.first.onclick = () => study.goTo(study.steps[0]);
  parts.back.onclick = () => study.goTo(study.step.parent);
  parts.forward.onclick = () => study.goTo(study.step.children[0]);
  parts.last.onclick = () => study.goTo(lastOf(study.step));
  parts.cat.onclick = () => study.toggleCat();
  parts.turn.onclick = turn;
  bed.turn(page.storage.tab.recall<number>(turnsName) ?? 0);

  function turn() {
    bed.turn();
    page.storage.tab.remember(turnsName, bed.quarterTurns);
  }

  function tap(square: Square, kind?: Kind) {
    const before = study.choice;
    study.tap(square, kind);
    if (study.choice && study.choice !== before) {
      parts.choice.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  function drawKeys(position: Position) {
    drawKindKey(parts.cat, "cat", { position, rules: study.rules, wanted: study.kind });
    drawChoice(study.choice);
  }

  function drawCorrection({ record, bed: { turns, count, position }, choice }: Correction) {
    drawFrame({ position, before: turns[count - 2], hints: [] }, choice);
    showPlayers(page.root, record, position);
  }

  function drawStep(enginesHints: Hint[] | null) {
    const { step, record } = study;
    const hints = [...(enginesHints ?? reviewHints(step, study.rules)), ...markOn(step)];
    drawFrame(
      {
        position: step.position,
        before: step.parent?.position,
        hints,
        drawings: drawingsIn(commentsOf(step)),
      },
      study.choice,
    );
    parts.first.disabled = parts.back.disabled = !step.parent;
    parts.forward.disabled = parts.last.disabled = !step.children.length;
    drawKeys(step.position);
    showPlayers(page.root, record, step.position, endsMainLine(step) && Boolean(verdictOf(record)));
  }

  function drawPractice({ frame, attempt, isLesson }: Practice) {
    drawFrame(study.choice ? { position: attempt.position, hints: [] } : frame, study.choice);
    drawKeys(attempt.position);
    parts.cat.hidden ||= isLesson;
    showPlayers(page.root, study.record, frame.position, attempt.stage === "solved");
  }

  return { squares: bed.squares, turn, tap, drawStep, drawPractice, drawCorrection };
}

export type BedView = ReturnType<typeof bedView>;
