// Reads and edits what a review wrote into a record. Programs read the review's commands, such as
// `[%better c3]`; its sentences are for people.

import type { Color, GameRecord, Line, WrittenMove } from "../replies";
import { AUTO, AUTO_MARK, isAutomatic, isPersonal } from "./authorship";
import { YOU } from "./record";
import { visible } from "./record-words";
import released from "../../boopnotation/record/released_wording.json";

type Evaluation = NonNullable<WrittenMove["eval"]>;

const REVIEW_COMMANDS = [
  "review",
  "turning",
  "lesson",
  "outdated",
  "theme",
  "cause",
  "better",
  "fall",
  "only",
  "better-line",
  "refutation",
] as const;
type ReviewCommand = (typeof REVIEW_COMMANDS)[number];

const OUTDATED = `The moves have changed since this review, so its summary is out of date. [%outdated] ${AUTO}`;
const COMMAND = /\[%([^[\]]*)\]/g;
const RUN_OF_COMMANDS = /(?:\[%[^[\]]*\]\s*)+/g;
export const MARKS: Record<string, string | undefined> = {
  "!!": "Brilliant",
  "!": "Good",
  "!?": "Interesting",
  "?!": "Inaccuracy",
  "?": "Mistake",
  "??": "Blunder",
};
const MISTAKES = ["?", "??"];
const LONGEST_EXACT_WIN = 4; // in a longer win, the engine may have missed a quicker one

const splitAtSpaces = (text: string) => text.split(/\s+/).filter(Boolean);
const isReviewCommand = (name: string): name is ReviewCommand =>
  REVIEW_COMMANDS.some((known) => known === name);

/**
 * Return the review commands in a comment, with their arguments. Only the last run of commands
 * counts, so that a player's name cannot pose as a command. If there are none, the sentences that
 * earlier releases wrote are read in their place.
 */
export function commandsIn(comment: string) {
  const commands: { [Name in ReviewCommand]?: string[] } = {};
  const lastRun = comment.match(RUN_OF_COMMANDS)?.at(-1) ?? "";
  for (const [, inside] of lastRun.matchAll(COMMAND)) {
    const [name, ...values] = splitAtSpaces(inside);
    if (isReviewCommand(name)) commands[name] = values;
  }
  if (Object.keys(commands).length) return commands;

  for (const { pattern, command } of released.wording) {
    const found = comment.match(pattern);
    if (found && isReviewCommand(command)) {
      commands[command] = splitAtSpaces(found.slice(1).join(" ").replaceAll(",", ""));
    }
  }
  return commands;
}

export const saysOutdated = (comment: string) => Boolean(commandsIn(comment).outdated);
/** Return the move that a comment names as the turning point, such as `12... c3`, if any. */
export const turningPointIn = (comment: string) => commandsIn(comment).turning?.join(" ");
export const isMistake = (move: WrittenMove | undefined) => MISTAKES.includes(move?.mark ?? "");

/**
 * Return the moves that are better than a weak move, best first. They come from the review, and
 * then from a person's variations.
 */
export function betterMoves(move: WrittenMove) {
  if (!isMistake(move) && move.mark !== "?!") return [];
  const lines = move.variations.filter(
    ({ moves }) => moves.length && moves[0].notation !== move.notation,
  );
  const reviews = lines
    .filter(({ preface }) => preface.some((comment) => commandsIn(comment)["better-line"]))
    .map(({ moves }) => moves[0]);
  const named = [move, ...reviews]
    .flatMap(({ comments }) => comments.filter(isAutomatic))
    .flatMap((comment) => commandsIn(comment).better ?? []);
  const reviewed = [...reviews.map(({ notation }) => notation), ...named];
  const personal = lines
    .map(({ moves }) => moves[0])
    .filter(({ mark }) => (mark ? mark.startsWith("!") : !reviewed.length));
  return [...new Set([...reviewed, ...personal.map(({ notation }) => notation)])];
}

// A person's edits to a reviewed game.

/** Return the comments that a person wrote, joined into one text for editing. */
export const personalText = (comments: string[]) =>
  comments.filter(isPersonal).map(visible).join("\n\n");

/**
 * Return the comments with a person's replaced by `text`. The text goes where their first comment
 * was, and keeps the hidden commands that their comments had.
 */
export function withPersonalText(comments: string[], text: string) {
  const hidden = comments
    .filter(isPersonal)
    .flatMap((comment) => comment.match(/\[%[^[\]]*\]|\[#\]/g) ?? [])
    .filter((command) => !visible(command) && !/^\[%(auto|sum)/.test(command));
  const own = text.replace(/\[%(?=auto)/g, "["); // or the next review would replace it
  const written = [own.trim(), ...hidden].join(" ").trim();
  const others = comments.filter((comment) => !isPersonal(comment));
  const place = Math.max(comments.findIndex(isPersonal), 0);
  return [...others.slice(0, place), written, ...others.slice(place)].filter(Boolean);
}

/** Mark a review's variation as a person's, so that the next review does not replace it. */
export function adoptLine(line: Line) {
  line.preface = line.preface.map((text) => text.replace(AUTO, "").trim()).filter(Boolean);
}

/** Mark a move's `?` or `!` as a person's, so that the next review does not change it. */
export function adoptMark(move: WrittenMove) {
  move.comments = move.comments.map((text) => text.replace(AUTO_MARK, AUTO));
}

/**
 * Add a comment that the review's summary is out of date. The summary itself stays, since it tells
 * the next review that the evaluations are the engine's.
 */
export function outdateReview({ preface }: GameRecord) {
  const summary = preface.findIndex(isAutomatic);
  if (summary >= 0 && !preface.some(saysOutdated)) preface.splice(summary, 0, OUTDATED);
}

// Evaluations. `logOdds` is the log-odds of winning at a score of 1.00, under the game's rules.

/** Return Orange's chance of winning, from 0 to 100. */
export function winningChance({ score, win_in }: Evaluation, logOdds: number) {
  if (win_in) return win_in > 0 ? 100 : 0;
  return 100 / (1 + Math.exp(-logOdds * (score ?? 0)));
}

/** Round a chance to between 1 and 99, since 0% and 100% are kept for proven results. */
export const unprovenPercent = (chance: number) => Math.min(Math.max(Math.round(chance), 1), 99);

/** Describe an evaluation from one player's side, as in `Ana 62%` or `Ana wins in 2`. */
export function evaluationWords(
  evaluation: Evaluation,
  logOdds: number,
  color: Color,
  name: string,
) {
  const [{ win_in }, isOrange] = [evaluation, color === "orange"];
  if (win_in) {
    const bound = Math.abs(win_in) > LONGEST_EXACT_WIN ? "at most " : "";
    const verb = (win_in > 0 === isOrange ? "win" : "lose") + (name === YOU ? "" : "s");
    return `${name} ${verb} in ${bound}${Math.abs(win_in)}`;
  }
  const percent = unprovenPercent(winningChance(evaluation, logOdds));
  return `${name} ${isOrange ? percent : 100 - percent}%`;
}
