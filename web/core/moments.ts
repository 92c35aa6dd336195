// Picks the moments of a reviewed game that a player can learn from, and makes a task of each.

import type { Color, GameRecord } from "../replies";
import type { Task, Explanation } from "./attempt";
import { isAutomatic } from "./authorship";
import { duration, timeTaken } from "./clock";
import { named } from "./deeds";
import { playersOf, rulesOf, startOf } from "./record";
import { visible } from "./record-words";
import { commandsIn, isMistake, turningPointIn } from "./review";
import { lessonFor, themeOf } from "./themes";
import { betterTurns, kindOfLine, type MoveStep, numberedMove, refutationOf } from "./tree";
import { type Step, stepsInLine, variationsOf } from "./tree";
import { capital } from "./words";

const MOST_MOMENTS = 4;

/** Return a player's main-line moves that are marked `?` or `??` and have a better move noted. */
export const mistakesOf = (record: GameRecord, steps: Step[], color: Color) =>
  steps.filter(
    (step): step is MoveStep =>
      step.lineNumber === 0 &&
      isMistake(step.move) &&
      step.parent?.position.turn === color &&
      betterTurns(step, rulesOf(record)).length > 0,
  );

/**
 * Return the mover's winning chances in percent before and after a mistake, or an empty list if the
 * review gives none.
 */
export const fallAt = ({ move }: MoveStep) =>
  move.comments.flatMap((comment) => commandsIn(comment).fall ?? []).map(Number);

/**
 * Return how much a mistake matters. Chances lost in a game that is all but decided count for
 * little, and any missed win counts extra.
 */
function weightOf(step: MoveStep) {
  const [from = step.move.mark === "??" ? 65 : 60, to = 50] = fallAt(step);
  const open = (chance: number) => Math.min(Math.max(chance, 15), 85);
  const weight = open(from) - open(to) + (from - to) / 10;
  return themeOf(step.move)?.name === "missed-win" ? weight + 20 : weight;
}

export const isTurningPoint = (record: GameRecord, step: MoveStep) =>
  record.preface.map(turningPointIn).includes(numberedMove(record, step));

/**
 * Return the costliest of the mistakes whose theme is the lesson that the review gives the player.
 */
export function lessonMoment(record: GameRecord, moments: MoveStep[], color: Color) {
  const lesson = lessonFor(record, color);
  const own = moments.filter(({ move }) => lesson && themeOf(move) === lesson);
  return own.sort((one, other) => weightOf(other) - weightOf(one)).at(0);
}

/**
 * Return a player's costliest mistakes in order of play, always including their turning point and
 * the mistake that shows their lesson.
 */
export function keyMoments(record: GameRecord, steps: Step[], color: Color) {
  const mistakes = mistakesOf(record, steps, color);
  const chosen = new Set([
    ...mistakes.filter((step) => isTurningPoint(record, step)),
    ...[lessonMoment(record, mistakes, color) ?? []].flat(),
  ]);
  for (const step of [...mistakes].sort((one, other) => weightOf(other) - weightOf(one))) {
    // The same chance missed on two moves in a row counts as one moment.
    const isRepeat = [...chosen].some(
      ({ ply, move }) => Math.abs(ply - step.ply) === 2 && themeOf(move) === themeOf(step.move),
    );
    // A mistake with no theme teaches little.
    const most =
      themeOf(step.move) || !mistakes.some(({ move }) => themeOf(move)) ? MOST_MOMENTS : 0;
    if (chosen.size < most && !isRepeat) chosen.add(step);
  }
  return mistakes.filter((step) => chosen.has(step));
}

/**
 * Split the comments on a weak move into the harm that it did, and the advice that may give away
 * the better move. All of a person's comments count as advice.
 */
export function notesOn({ move }: MoveStep): { harm?: Explanation; advice?: Explanation } {
  const title = `${themeOf(move)?.title}. `;
  const givesAway = (comment: string) => !isAutomatic(comment) || commandsIn(comment).better;
  const told = (comments: string[]) => {
    const words = comments
      .map(visible)
      .map((one) => (one.startsWith(title) ? one.slice(title.length) : one));
    const squares = comments.flatMap((comment) => commandsIn(comment).cause ?? []);
    return words.join("")
      ? { words: words.join(" "), squares: squares.filter(isSquare) }
      : undefined;
  };
  return {
    harm: told(move.comments.filter((comment) => !givesAway(comment))),
    advice: told(move.comments.filter(givesAway)),
  };
}

const isSquare = (word: string) => /^[a-f][1-6]$/.test(word);
const turnsIn = (steps: MoveStep[]) => steps.map(({ position }) => position);

/** Return the task of finding a better move than the mistake at `step`. */
export function taskAt(record: GameRecord, step: MoveStep): Task {
  const [rules, { position }] = [rulesOf(record), step.parent];
  const answers = betterTurns(step, rules);
  const better = variationsOf(step).find((first) => kindOfLine(first) === "better-line");
  const { harm, advice } = notesOn(step);
  const [from, to] = fallAt(step);
  const taken = timeTaken(record, step.index);
  const time = taken === undefined ? "" : ` after ${duration(taken)}`;
  const fall = from > to ? ` (chances ${from}% → ${to}%)` : "";
  return {
    position,
    rules,
    question: `${playersOf(record)[position.turn!]} played ${named(step.position)}${time}${fall}.`,
    answers,
    line:
      better?.move.notation === answers[0].notation ? turnsIn(stepsInLine(better)) : [answers[0]],
    advice,
    theme: themeOf(step.move),
    mistake: { line: turnsIn([step, ...refutationOf(step)]), mark: step.move.mark ?? "", harm },
  };
}

/** Return the task for a puzzle record, as `boop puzzles` writes them. */
export function taskOfPuzzle(record: GameRecord, steps: Step[]): Task {
  const line = turnsIn(steps.filter((step): step is MoveStep => !step.lineNumber && !!step.move));
  const position = startOf(record);
  return {
    position,
    rules: rulesOf(record),
    question: record.tags.Source ?? `${capital(position.turn!)} to move.`,
    answers: [line[0]],
    line,
    isPlayedOut: true,
  };
}
