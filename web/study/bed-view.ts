// The bed with its players, and the keys below it.

import type { Correction } from "../core/correction";
import { threatsIn } from "../core/moments";
import { bedWhile } from "../core/placing";
import { verdictOf } from "../core/record-words";
import type { Turn, Kind, Position, Scene, Square } from "../core/rules";
import { betterTurns, endsMainLine, lastOf, refutationOf, type Step } from "../core/tree";
import { Bed, type Hint } from "../ui/bed";
import { partsIn } from "../ui/dom";
import { drawKindKey, removalChoice } from "../ui/placing";
import { showPlayers } from "../ui/players";
import type { Practice } from "./practice";
import type { StudyView } from "./view";

const MOST_THREATS = 3; // beyond that, the line is there whatever is placed

export const hintAt = (kind: Hint["kind"], { placed: [square, piece] }: Turn): Hint => ({
  kind,
  square,
  piece,
});

const markOn = ({ move, position }: Step): Hint[] =>
  move?.mark ? [{ kind: "mark", square: position.placed[0], badge: move.mark }] : [];

/** The pieces to fear, and the line that the first would make. */
function threatHints(turns: Turn[]): Hint[] {
  const bySquare = new Map(turns.map((turn) => [turn.placed[0], hintAt("threat", turn)]));
  if (bySquare.size > MOST_THREATS) bySquare.clear();
  const line = turns.slice(0, 1).flatMap(({ winning, removed }) => [...winning, ...removed]);
  const outlined = line.filter((square) => !bySquare.has(square));
  return [...outlined.map((square): Hint => ({ kind: "threat", square })), ...bySquare.values()];
}

const replyTo = (step: Step) =>
  threatHints(
    refutationOf(step)
      .slice(0, 1)
      .map(({ position }) => position),
  );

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
  let drawn = { scene: "", whole: "" };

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

  /** The move is shown in motion only if the bed held the position `before` it. */
  function drawBed(
    position: Scene,
    before: Position | undefined,
    hints: Hint[],
    choice = study.choice,
  ) {
    const { scene, marked } = bedWhile(position, choice);
    const now = { scene: JSON.stringify(scene), whole: JSON.stringify([scene, marked, hints]) };
    const from = before && JSON.stringify(before) === drawn.scene ? before : null;
    if (now.whole !== drawn.whole) bed.show(scene, { marked, from, hints: choice ? [] : hints });
    drawn = now;
  }

  function drawKeys(position: Position) {
    drawKindKey(parts.cat, "cat", { position, rules: study.rules, wanted: study.kind });
    drawChoice(study.choice);
  }

  function drawCorrection({ record, bed: { turns, count, position }, choice }: Correction) {
    drawBed(position, turns[count - 2], [], choice);
    showPlayers(page.root, record, position);
  }

  /** Without the engine's hints, a weak move shows the better one, and the reply that it allowed. */
  function drawStep(enginesHints: Hint[] | null) {
    const { step, record } = study;
    const better = betterTurns(step, study.rules)
      .slice(0, 1)
      .map((turn) => hintAt("better", turn));
    const hints = [...(enginesHints ?? [...replyTo(step), ...better]), ...markOn(step)];
    drawBed(step.position, step.parent?.position, hints);
    parts.first.disabled = parts.back.disabled = !step.parent;
    parts.forward.disabled = parts.last.disabled = !step.children.length;
    drawKeys(step.position);
    showPlayers(page.root, record, step.position, endsMainLine(step) && Boolean(verdictOf(record)));
  }

  function hintsFor(practice: Practice) {
    const { step, played, viewed, tried, isAnswerShown } = practice;
    if (viewed) return [...replyTo(viewed), ...markOn(viewed)];
    if (tried) return [];
    if (isAnswerShown) return [hintAt("better", practice.answers()[0])];
    return played ? threatHints(threatsIn(step.position, study.rules)) : [];
  }

  function drawPractice(practice: Practice) {
    const { step, viewed, isSolved } = practice;
    const tried = study.choice || viewed ? undefined : practice.tried;
    const position = tried?.turn ?? study.shown.position;
    drawBed(position, tried?.from ?? study.shown.parent?.position, hintsFor(practice));
    drawKeys(step.position);
    showPlayers(page.root, study.record, position, isSolved);
  }

  return { squares: bed.squares, turn, tap, drawStep, drawPractice, drawCorrection };
}

export type BedView = ReturnType<typeof bedView>;
