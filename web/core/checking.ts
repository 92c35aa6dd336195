// Validates a game from a link or a backup, which does not pass through Python's reader. A test
// checks that both accept exactly the same games.

import type { GameRecord, Line, WrittenMove } from "../replies";
import { withEnding } from "./editing";
import { endingOf, rulesOf, turnsOf, withTags } from "./record";
import { TAG_ORDER } from "./record-text";
import { MARKS } from "./review";
import { RULE_SETS } from "./rules";
import { positionOf, readSetup, whyImpossible } from "./setup";
import { stepsOf } from "./tree";

const MOVE = /^C?[a-f][1-6](=[a-f][1-6](-[a-f][1-6])?){0,2}#?$/;
const TAG_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_-]{0,99}$/u;
const CHOICES: Record<string, readonly string[]> = {
  Format: ["1"],
  First: ["Orange", "Gray"],
  Rules: RULE_SETS,
  Result: ["*", "1-0", "0-1", "1/2-1/2", "0-0"],
};
/** The size limits of a record, copied from `record/limits.py`. */
const LIMITS = { moves: 20_000, depth: 200, firstNumber: 999_999, score: 1e9, clock: 3600e6 };

function require(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new RangeError(fault);
}

const isText = (given: unknown) => typeof given === "string" && !/\p{Cs}/u.test(given);
const isUpTo = (given: unknown, most: number) => typeof given === "number" && given <= most;

function checkTags(tags: GameRecord["tags"]) {
  const known = new Map(TAG_ORDER.map((name) => [name.toLowerCase(), name]));
  const taken = new Set(["moves", "grey"]);
  for (const [name, value] of Object.entries(tags)) {
    const key = name.toLowerCase();
    const isName = TAG_NAME.test(name) && (known.get(key) ?? name) === name && !taken.has(key);
    require(isName, "One of its tags has a name that no tag may have.");
    require(isText(value) && !/[\r\n]/.test(value!), `Its tag ${name} is not one line of text.`);
    taken.add(key);
  }
  for (const [name, choices] of Object.entries(CHOICES)) {
    const isSound = name in tags ? choices.includes(tags[name]!) : name !== "Result";
    require(isSound, `Its tag ${name} can be only ${choices.join(" or ")}.`);
  }
}

function checkedMove(move: WrittenMove, depth: number): WrittenMove {
  const { notation, mark, comments, clock, eval: worth, variations } = move;
  require(isText(notation) && MOVE.test(notation), "One of its moves is no move.");
  const isWorth = (one: NonNullable<typeof worth>) =>
    one.win_in
      ? Number.isInteger(one.win_in) && Math.abs(one.win_in) < LIMITS.score
      : typeof one.score === "number" && Math.abs(one.score) < LIMITS.score;
  const areNotes =
    (mark === null || Object.keys(MARKS).some((known) => known === mark)) &&
    (clock === null || (isUpTo(clock, LIMITS.clock - 1) && clock >= 0)) &&
    (worth === null || isWorth(worth)) &&
    comments.every(isText);
  require(areNotes, `The notes on its move ${notation} cannot be read.`);
  const lines = variations.map((line) => checkedLine(line, depth + 1));
  return { notation, mark, comments, clock, eval: worth, variations: lines };
}

function checkedLine({ preface, moves }: Line, depth: number): Line {
  require(depth <= LIMITS.depth && moves.length <= LIMITS.moves, "It is too large.");
  require(preface.every(isText), "One of its comments is not text.");
  return { preface, moves: moves.map((move) => checkedMove(move, depth)) };
}

function startOfTags(record: GameRecord) {
  if (!record.tags.Position) return null;
  const setup = readSetup(record.tags.Position);
  require(typeof setup !== "string", setup as string);
  const fault = whyImpossible(setup, rulesOf(record));
  require(!fault, fault);
  return positionOf(setup);
}

/**
 * Validate a game, and return it with its moves in full notation. Throw a `RangeError` that says
 * what is wrong if the game is not valid.
 */
export function checkedRecord(given: GameRecord): GameRecord {
  const { tags, first_number } = given;
  checkTags(tags);
  const isNumber = Number.isInteger(first_number) && first_number > 0;
  const mostNumber = tags.Position ? LIMITS.firstNumber : 1;
  require(isNumber && first_number <= mostNumber, "Its first move has a wrong number.");
  const record = { tags, setup: startOfTags(given), first_number, ...checkedLine(given, 0) };
  const steps = stepsOf(record);
  require(steps.filter(({ move }) => move).length <= LIMITS.moves, "It is too large.");
  for (const { move, position } of steps) if (move) move.notation = position.notation;
  const settled = withEnding(record, endingOf(record));
  const isWon = turnsOf(record).at(-1)?.winner;
  const fitsTheBed = !isWon || [settled.tags.Result, "*"].includes(tags.Result);
  require(fitsTheBed, "Its result is not that of the bed.");
  const { Termination, MatchScore } = tags;
  return settled.tags.Result === tags.Result
    ? withTags(settled, { Termination, MatchScore })
    : settled;
}
