// The computer as an opponent: its levels, what a record says of it, and how it picks a move.

import type { BestLine, Color, GameRecord, Rules } from "../replies";
import { newRecord, rulesOf, startOf, turnFor, turnsOf, withTags } from "./record";
import { positionText } from "./record-text";
import { COLORS, emptyBed, type Position, type Turn } from "./rules";
import { capital } from "./words";

/**
 * People err by not looking far, by not thinking of a move at all, and by misjudging those that
 * they do think of. So a level looks `depth` single moves ahead, thinks of `notices` moves, mostly
 * those that catch the eye, and misjudges each one's score by about `misjudges`.
 */
export const LEVELS = [
  { name: "Sleepy", depth: 1, notices: 1, misjudges: 3 },
  { name: "Playful", depth: 1, notices: 3, misjudges: 2 },
  { name: "Curious", depth: 1, notices: 9, misjudges: 0.8 },
  { name: "Clever", depth: 2, notices: 22, misjudges: 0.35 },
  { name: "Sharp", depth: 4, notices: Infinity, misjudges: 0.12 },
  { name: "Full strength", depth: 12, notices: Infinity, misjudges: 0.01 },
] as const;

/** `level` counts from 1. */
export type Computer = { color: Color; level: number };

const ALL_MOVES = 256;
const FEW_MOVES = 3;
const PROVEN = 12; // what a forced win counts as, beside scores
const LARGEST_SCORE = 6;
const REPETITION = 1; // what a position is worth less, for each time that the game has had it
const OPENING = 2; // single moves, in which no choice matters much and games should part
const OPENING_VARIETY = 0.15;

export function computerIn({ tags }: GameRecord): Computer | null {
  const [color, level] = [COLORS.find((one) => capital(one) === tags.Computer), Number(tags.Level)];
  return color && LEVELS[level - 1] ? { color, level } : null;
}

export function gameAgainst({ color, level }: Computer, rules: Rules, from?: Position) {
  const start = from && positionText(from);
  const isSetUp = from && start !== positionText(emptyBed("orange"));
  const setup = isSetUp
    ? { pieces: from.pieces, pools: from.pools, turn: from.turn, winning: [] }
    : null;
  return withTags(
    { ...newRecord({}), setup },
    {
      [capital(color)]: `Computer, level ${level}`,
      Rules: rules === "instant-win" ? "" : rules,
      Position: isSetUp ? start : "",
      Computer: capital(color),
      Level: String(level),
    },
  );
}

/** What to ask the engine. */
export function searchFor(level: number) {
  const { depth, notices } = LEVELS[level - 1];
  return { depth, count: notices === Infinity ? FEW_MOVES : ALL_MOVES };
}

/** The eye goes to one's own three in a row, to the last move, and to where something is booped. */
function salienceOf(turn: Turn, last: Turn | undefined) {
  const [square] = turn.placed;
  const isNearLast = [0, 1].every(
    (axis) => last && Math.abs(square.charCodeAt(axis) - last.placed[0].charCodeAt(axis)) <= 1,
  );
  const makesLine = turn.winner ? turn.placed[1].startsWith(turn.winner) : turn.removed.length > 0;
  return 1 + 2 * Number(isNearLast) + turn.boops.length + 12 * Number(makesLine);
}

function worthFor(color: Color, { eval: { score, win_in } }: BestLine) {
  const guessed = Math.min(Math.max(score ?? 0, -LARGEST_SCORE), LARGEST_SCORE);
  const worth = win_in ? Math.sign(win_in) * (PROVEN - Math.abs(win_in) / 5) : guessed;
  return color === "orange" ? worth : -worth;
}

/** Among the `lines` that `searchFor` asked for at the end of the record. */
export function computersTurn(
  record: GameRecord,
  level: number,
  lines: BestLine[],
  random: () => number,
) {
  const { notices, misjudges } = LEVELS[level - 1];
  const played = turnsOf(record);
  const position = played.at(-1) ?? startOf(record);
  const earlier = played.map(positionText);
  const isOpening = !record.setup && played.length < OPENING;
  const spread = Math.max(misjudges, isOpening ? OPENING_VARIETY : 0);
  const error = () => spread * 2 * (random() + random() + random() - 1.5); // roughly normal

  const options = lines.flatMap((line) => {
    const turn = turnFor(position, rulesOf(record), line.moves[0]);
    if (!turn) return [];
    const after = positionText(turn);
    const repeats = earlier.filter((one) => one === after).length;
    return {
      turn,
      comesToMind: random() ** (1 / salienceOf(turn, played.at(-1))), // a weighted draw
      seems: worthFor(position.turn ?? "orange", line) + error() - REPETITION * repeats,
    };
  });
  const noticed = options
    .sort((one, other) => other.comesToMind - one.comesToMind)
    .slice(0, notices);
  return noticed.sort((one, other) => other.seems - one.seems)[0].turn;
}
