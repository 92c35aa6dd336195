// The bed with its players, and the keys below it.

import { verdictOf } from "../core/record-words";
import type { Turn, Kind, Position, Scene, Square } from "../core/rules";
import { betterTurns, endsMainLine, lastOf } from "../core/tree";
import { type Arrow, Bed, pieceIcon } from "../ui/bed";
import { partsIn, refill } from "../ui/dom";
import { bedWhile, kindToPlace, RemovalChoice } from "../ui/placing";
import { showPlayers } from "../ui/players";
import type { Practice } from "./practice";
import type { StudyView } from "./view";

export const arrowFor = ({ placed: [to, piece] }: Turn): Arrow => ({ to, piece });

export function bedView({ page, study }: StudyView) {
  const parts = partsIn(page.root, {
    bed: "div",
    choice: "div",
    first: "button",
    back: "button",
    forward: "button",
    last: "button",
    cat: "button",
    turn: "button",
  });
  const bed = new Bed(parts.bed, tap);
  const removalChoice = new RemovalChoice(page.root);
  let drawn = { scene: "", whole: "" };

  parts.first.onclick = () => study.goTo(study.steps[0]);
  parts.back.onclick = () => study.goTo(study.step.parent);
  parts.forward.onclick = () => study.goTo(study.step.children[0]);
  parts.last.onclick = () => study.goTo(lastOf(study.step));
  parts.cat.onclick = () => study.toggleCat();
  parts.turn.onclick = () => bed.turn();

  function tap(square: Square, kind?: Kind) {
    const before = study.choice;
    study.tap(square, kind);
    if (study.choice && study.choice !== before) {
      parts.choice.querySelector("button")?.focus({ preventScroll: true });
    }
  }

  /** The move is shown in motion only if the bed held the position `before` it. */
  function drawBed(position: Scene, before: Position | undefined, arrows: Arrow[]) {
    const { scene, marked } = bedWhile(position, study.choice);
    const now = { scene: JSON.stringify(scene), whole: JSON.stringify([scene, marked, arrows]) };
    const from = before && JSON.stringify(before) === drawn.scene ? before : null;
    if (now.whole !== drawn.whole)
      bed.show(scene, { marked, from, arrows: study.choice ? [] : arrows });
    drawn = now;
  }

  function drawKeys(position: Position) {
    const mover = position.turn;
    refill(parts.cat, [mover], () => [pieceIcon(`${mover ?? "orange"}-cat`), "Cat"]);
    parts.cat.disabled = !mover || !position.pools[mover][1];
    parts.cat.setAttribute("aria-pressed", String(kindToPlace(position, study.kind) === "cat"));
    removalChoice.show(study.choice, (turn) => (turn ? study.play(turn) : study.cancelChoice()));
  }

  /** Without the engine's arrows, one points from a weak move to the better square. */
  function drawStep(engineArrows: Arrow[] | null) {
    const { step, record } = study;
    const [better] = betterTurns(step, study.rules);
    const instead =
      better && step.move ? [{ ...arrowFor(better), from: step.position.placed[0] }] : [];
    drawBed(step.position, step.parent?.position, engineArrows ?? instead);
    drawKeys(step.position);
    showPlayers(page.root, record, step.position, endsMainLine(step) && Boolean(verdictOf(record)));
  }

  function drawPractice(practice: Practice) {
    const { step, isAnswerShown, isSolved } = practice;
    const tried = study.choice ? undefined : practice.tried;
    const position = tried?.turn ?? step.position;
    const arrows = isAnswerShown && !tried ? [arrowFor(practice.answers()[0])] : [];
    drawBed(position, tried?.from ?? step.parent?.position, arrows);
    drawKeys(step.position);
    showPlayers(page.root, study.record, position, isSolved);
  }

  return { squares: bed.squares, tap, drawStep, drawPractice };
}

export type BedView = ReturnType<typeof bedView>;
