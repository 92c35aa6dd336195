// A record as a tree of steps, one for each position, and edits at a step. The edits match those of
// Python's `Node`, but change the record in place.

import type { GameRecord, Line, Rules, WrittenMove } from "../replies";
import { withEnding } from "./editing";
import { endingOf, isOver, labelOf, newMove, rulesOf, startOf, turnFor } from "./record";
import { isReviewsLine } from "./authorship";
import { adoptLine, adoptMark, betterMoves, commandsIn } from "./review";
import type { Turn, Scene } from "./rules";

/**
 * Where a position stands in a game's tree of moves. The main line has `lineNumber` 0. In a
 * variation, `replaces` is the move that the variation is an alternative to.
 */
interface InTree {
  line: Line;
  lineNumber: number;
  index: number;
  ply: number;
  children: MoveStep[];
  replaces?: MoveStep;
  /** Whether the user is only trying the move, so that it is not in the record. */
  isTried?: boolean;
}

export type MoveStep = InTree & { position: Turn; move: WrittenMove; parent: Step };
export type Step = MoveStep | (InTree & { position: Scene; move?: undefined; parent?: undefined });

/** Return a record's steps: the start, then every move in written order, including variations. */
export function stepsOf(record: GameRecord) {
  const steps: [Step, ...MoveStep[]] = [
    { position: startOf(record), line: record, lineNumber: 0, index: -1, ply: 0, children: [] },
  ];
  let lines = 0;
  function grow(line: Line, start: Step, replaces?: MoveStep) {
    const lineNumber = lines++;
    let parent = start;
    line.moves.forEach((move, index) => {
      const position = turnFor(parent.position, rulesOf(record), move.notation);
      if (!position) throw new RangeError(`Its move ${move.notation} cannot be played.`);
      const ply = parent.ply + 1;
      const step = { position, move, line, lineNumber, index, ply, parent, replaces, children: [] };
      parent.children.push(step);
      steps.push(step);
      for (const variation of move.variations) grow(variation, parent, step);
      parent = step;
    });
  }
  grow(record, steps[0]);
  return steps;
}

/** Return the last step of the line that goes on from `step`. */
export function lastOf(step: Step) {
  while (step.children[0]) [step] = step.children;
  return step;
}

/**
 * Return a step for a move that the user is only trying, without changing the record or its steps.
 */
export function triedStep(parent: Step, position: Turn): MoveStep {
  const line = parent.isTried ? parent.line : { preface: [], moves: [] };
  const [move, ply] = [newMove(position.notation), parent.ply + 1];
  const step = { position, move, line, lineNumber: -1, index: -1, ply, parent, children: [] };
  const tried = { ...step, isTried: true };
  if (parent.isTried) parent.children = [tried];
  return tried;
}

/**
 * Return the nearest step that is in the record, and the moves tried from there to reach `step`.
 */
export function trialOf(step: Step): { from: Step; moves: string[] } {
  if (!step.isTried || !step.parent) return { from: step, moves: [] };
  const { from, moves } = trialOf(step.parent);
  return { from, moves: [...moves, step.move.notation] };
}

export const stepAt = (steps: Step[], { ply, lineNumber }: Pick<Step, "ply" | "lineNumber">) =>
  steps.find((step) => step.ply === ply && step.lineNumber === lineNumber);

/** Add the tried moves that lead to a step to the record, and return the matching step in it. */
export function addTried(record: GameRecord, tried: Step) {
  const { from, moves } = trialOf(tried);
  return moves.reduce(
    (step, notation) => {
      const added = addMove(record, step, notation);
      return stepsOf(record).find(({ move }) => move === added)!;
    },
    stepAt(stepsOf(record), from)!,
  );
}

/**
 * Return the main-line step that a step's variation branches from, however deeply it is nested. A
 * step on the main line is returned as it is.
 */
export function onMainLine(step: Step): Step {
  const { from } = trialOf(step);
  return from.replaces ? onMainLine(from.replaces) : from;
}

export const isOffMainLine = (step: Step) => step.lineNumber !== 0;
export const startsVariation = (step: Step) => Boolean(step.replaces) && step.index === 0;
export const endsMainLine = (step: Step) => !isOffMainLine(step) && !step.children.length;

/** Return the comments on a step's move, or for the start, the comments before the first move. */
export const commentsOf = ({ move, line }: Step) => (move ? move.comments : line.preface);

/** Return a move with its number, such as `12... c3`. */
export const numberedMove = (record: GameRecord, { move, ply }: MoveStep) =>
  `${labelOf(record, ply - 1)} ${move.notation}`;

/** Return a move with its number and mark, such as `12... c3?`, or `Start` for the start. */
export const stepName = (record: GameRecord, step: Step) =>
  step.move ? numberedMove(record, step) + (step.move.mark ?? "") : "Start";

/** Return a new game with only the moves that lead to a step, and no notes. */
export function lineTo(record: GameRecord, step: Step): GameRecord {
  const moves = [];
  for (let at = step; at.parent; at = at.parent) moves.push(newMove(at.move.notation));
  const { Orange, Gray, First, Rules, Position } = record.tags;
  const tags = { Orange, Gray, First, Rules, Position, Result: "*" };
  return withEnding({ ...record, tags, preface: [], moves: moves.reverse() }, null);
}

/**
 * Return the step that follows `step` with the move `notation`, if there is one. Variations that
 * begin by repeating the move of `step` are searched too.
 */
export function followerOf(step: Step, notation: string) {
  const twins =
    step.parent?.children.filter((other) => other.move.notation === step.move?.notation) ?? [];
  return [step, ...twins]
    .flatMap((one) => one.children)
    .find((child) => child.move.notation === notation);
}

/** Return the moves that the record gives as better than a step's weak move, best first. */
export function betterTurns({ move, parent }: Step, rules: Rules) {
  if (!move) return [];
  return betterMoves(move).flatMap((notation) => turnFor(parent.position, rules, notation) ?? []);
}

/**
 * Return all the steps of the line that `step` is in. If the line begins by repeating the move that
 * it replaces, as a refutation does, that step is left out.
 */
export function stepsInLine(step: MoveStep) {
  while (step.parent.move && step.parent.line === step.line) step = step.parent;
  const steps = [step];
  while (step.children[0]) steps.push((step = step.children[0]));
  const repeats = steps[0].move.notation === steps[0].replaces?.move.notation;
  return repeats && steps.length > 1 ? steps.slice(1) : steps;
}

export const kindOfLine = ({ line }: Step) =>
  (["better-line", "refutation"] as const).find((kind) =>
    line.preface.some((comment) => commandsIn(comment)[kind]),
  );

/** Return the first step of each variation that is an alternative to a step's move. */
export const variationsOf = (step: Step) =>
  step.parent?.children.filter(({ replaces }) => replaces === step) ?? [];

/**
 * Return the steps of the review's refutation of a weak move, starting with the opponent's reply.
 */
export function refutationOf(step: Step) {
  const first = variationsOf(step).find((other) => kindOfLine(other) === "refutation");
  return first ? stepsInLine(first) : [];
}

function adoptLineOf({ line, replaces }: Step) {
  if (replaces) adoptLine(line);
}

export function addMove(record: GameRecord, step: Step, notation: string) {
  const [move, next] = [newMove(notation), step.children[0]];
  if (next) {
    next.move.variations.push({ preface: [], moves: [move] });
  } else if (step.move && !step.replaces && isOver(record)) {
    // The game is over, so a further move goes into a variation.
    step.move.variations.push({ preface: [], moves: [newMove(step.move.notation), move] });
  } else {
    step.line.moves.push(move);
    adoptLineOf(step);
  }
  return move;
}

/**
 * Swap `variation` with the move that it is an alternative to, `sinking`, and the moves after that.
 */
export function promoteLine(sinking: MoveStep, variation: Line) {
  const { line, index, move } = sinking;
  const [rising] = variation.moves;
  adoptLineOf(sinking);
  let preface: string[] = [];
  if (startsVariation(sinking)) [line.preface, preface] = [variation.preface, line.preface];
  else rising.comments.unshift(...variation.preface);
  const moves = line.moves.splice(index, Infinity, ...variation.moves);
  const alternatives = move.variations.map((one) => (one === variation ? { preface, moves } : one));
  move.variations = rising.variations;
  rising.variations = alternatives;
}

/**
 * Delete a move and all that follow it. Its first variation takes its place, except that a review's
 * variations are deleted with it.
 */
export function deleteMove(step: MoveStep) {
  const { line, index, move, replaces } = step;
  adoptLineOf(step);
  move.variations = move.variations.filter((variation) => !isReviewsLine(variation));
  const order = move.variations.findIndex((variation) => variation.moves.length);
  if (order >= 0) {
    promoteLine(step, move.variations[order]);
    line.moves[index].variations.splice(order, 1, ...move.variations);
  } else if (replaces && index === 0) {
    const { variations } = replaces.move;
    variations.splice(variations.indexOf(line), 1, ...move.variations);
  } else {
    line.moves.splice(index);
  }
}

export function setMark(move: WrittenMove, mark: string | null) {
  move.mark = mark;
  adoptMark(move);
}

export const mainLineOf = (record: GameRecord) => record.moves.map((move) => move.notation).join();

/**
 * Run `change`, then update the result tags if it changed the main line. Return the value that
 * `change` returns.
 */
export function keepingTagsTrue<Value>(record: GameRecord, change: () => Value) {
  const [before, ending] = [mainLineOf(record), endingOf(record)];
  const value = change();
  if (mainLineOf(record) !== before) record.tags = withEnding(record, ending).tags;
  return value;
}
