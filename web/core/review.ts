// What a review has written into a record. Programs read its commands, and only people its words.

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
const LONGEST_EXACT_WIN = 4; // beyond which the engine may have missed a quicker one

const splitAtSpaces = (text: string) => text.split(/\s+/).filter(Boolean);
const isReviewCommand = (name: string): name is ReviewCommand =>
  REVIEW_COMMANDS.some((known) => known === name);

/** With their arguments. Only the last run counts, so that a player's name cannot pose as one. */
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
/** The move that it names, as `12... c3`. */
export const turningPointIn = (comment: string) => commandsIn(comment).turning?.join(" ");
export const isMistake = (move: WrittenMove | undefined) => MISTAKES.includes(move?.mark ?? "");

/** What a review names in a weak move's place, or else a person's variations do. The best is first. */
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

// Writing beside a review.

/** All of a person's comments are edited as one text. */
export const personalText = (comments: string[]) =>
  comments.filter(isPersonal).map(visible).join("\n\n");

/** The text takes the place of the first personal comment, and keeps the commands that were hidden. */
export function withPersonalText(comments: string[], text: string) {
  const hidden = comments
    .filter(isPersonal)
    .flatMap((comment) => comment.match(/\[%[^[\]]*\]|\[#\]/g) ?? [])
    .filter((command) => !visible(command) && !/^\[%(auto|sum)/.test(command));
  const own = text.replace(/\[%(?=auto)/g, "["); // or the next review would take it for its own
  const written = [own.trim(), ...hidden].join(" ").trim();
  const others = comments.filter((comment) => !isPersonal(comment));
  const place = Math.max(comments.findIndex(isPersonal), 0);
  return [...others.slice(0, place), written, ...others.slice(place)].filter(Boolean);
}

/** A variation whose moves are changed is a person's, or the next review would replace it. */
export function adoptLine(line: Line) {
  line.preface = line.preface.map((text) => text.replace(AUTO, "").trim()).filter(Boolean);
}

/** So that the next review leaves it alone. */
export function adoptMark(move: WrittenMove) {
  move.comments = move.comments.map((text) => text.replace(AUTO_MARK, AUTO));
}

/** The summary itself stays, since it tells the next review whose the evaluations are. */
export function outdateReview({ preface }: GameRecord) {
  const summary = preface.findIndex(isAutomatic);
  if (summary >= 0 && !preface.some(saysOutdated)) preface.splice(summary, 0, OUTDATED);
}

// Evaluations. `logOdds` is what a score of 1.00 stands for under the game's rules.

/** Orange's, from 0 to 100. */
export function winningChance({ score, win_in }: Evaluation, logOdds: number) {
  if (win_in) return win_in > 0 ? 100 : 0;
  return 100 / (1 + Math.exp(-logOdds * (score ?? 0)));
}

/** Only what is proven is 0% or 100%. */
export const unprovenPercent = (chance: number) => Math.min(Math.max(Math.round(chance), 1), 99);

/** Says how a position stands for the player of this `color`, who is called `name`. */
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
