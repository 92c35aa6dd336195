// Basic functions on a game record: its tags, its move numbers, and replaying its moves.

import type {
  Color,
  GameRecord,
  Line,
  Players,
  Rules,
  TerseLine,
  TerseMove,
  TerseRecord,
  WrittenMove,
} from "../replies";
import { COLORS, completions, emptyBed, type Turn, type Position } from "./rules";
import { capital } from "./words";

export type Tags = GameRecord["tags"];
export type Ending = { Result?: string; Termination?: string; MatchScore?: string };

export const WINS = { orange: "1-0", gray: "0-1" };
export const OVERRULING = ["forfeit", "time", "adjudication"];
const OFF_THE_BED = [...OVERRULING, "resignation", "agreement", "repetition", "bye", "unrecorded"];

export const newMove = (notation: string): WrittenMove => ({
  notation,
  mark: null,
  comments: [],
  clock: null,
  eval: null,
  variations: [],
});
export const newRecord = (tags: Tags): GameRecord => ({
  tags: { ...tags, Result: "*" },
  setup: null,
  first_number: 1,
  preface: [],
  moves: [],
});

function wholeLine({ preface, moves }: TerseLine): Line {
  return {
    preface,
    moves: moves.map((move) =>
      typeof move === "string"
        ? newMove(move)
        : { ...move, variations: move.variations.map(wholeLine) },
    ),
  };
}

export const spelledOut = (terse: TerseRecord): GameRecord => ({ ...terse, ...wholeLine(terse) });

function terseLine({ preface, moves }: Line): TerseLine {
  const terseMove = (move: WrittenMove): TerseMove | string =>
    JSON.stringify(move) === JSON.stringify(newMove(move.notation))
      ? move.notation
      : { ...move, variations: move.variations.map(terseLine) };
  return { preface, moves: moves.map(terseMove) };
}

/** Return the record in its compact form, in which a move without notes is only its notation. */
export const terse = (record: GameRecord): TerseRecord => ({ ...record, ...terseLine(record) });

/** Return the local date, now or at `time`, in the form of the `Date` tag. */
export function today(time = Date.now()) {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

export const rulesOf = (record: GameRecord) => (record.tags.Rules ?? "instant-win") as Rules;
export const firstOf = (record: GameRecord): Color =>
  record.tags.First === "Gray" ? "gray" : "orange";
export const startOf = (record: GameRecord) => record.setup ?? emptyBed(firstOf(record));
export const isOver = (record: GameRecord) => record.tags.Result !== "*";

/** The name shown for the person who plays the computer, if the record gives none. */
export const YOU = "You";

export function playersOf({ tags }: GameRecord): Players {
  const nameOf = (own: string, other: string) => tags[own] ?? (tags.Computer === other ? YOU : own);
  return { orange: nameOf("Orange", "Gray"), gray: nameOf("Gray", "Orange") };
}

/** Return a game against the computer for sharing, with "You" replaced by that player's color. */
export function seenByOthers(record: GameRecord) {
  const own = COLORS.find((color) => playersOf(record)[color] === YOU && record.tags.Computer);
  return own ? withTags(record, { [capital(own)]: capital(own) }) : record;
}

export const isSamePlayer = (one = "", other = "") =>
  new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true }).compare(
    one,
    other,
  ) === 0;

/** Return the colors that have a player: both, or only one if the game is a bye. */
export function seatedIn({ tags, moves }: GameRecord): readonly Color[] {
  const present = COLORS.filter(
    (color) =>
      !/^[-([\s]*(bye|n\/a|none|nobody|no.?show)?[-)\]\s]*$/i.test(tags[capital(color)] ?? ""),
  );
  const isAlone = present.length === 1 && tags.Orange && tags.Gray && !moves.length;
  return isAlone || tags.Termination === "bye" ? [present[0] ?? "orange"] : COLORS;
}

/** Return the number that is written before the move at `index`, such as `12.` or `12...`. */
export function labelOf(record: GameRecord, index: number) {
  const count = index + Number(startOf(record).turn !== firstOf(record));
  return `${record.first_number + Math.floor(count / 2)}${count % 2 ? "..." : "."}`;
}

/**
 * Play a written move in a position, or return undefined if it is illegal. The written removal is
 * ignored unless there is a choice, since correcting an earlier move may have changed it.
 */
export function turnFor(position: Position, rules: Rules, notation: string) {
  const isCat = notation.startsWith("C");
  const turns = completions(
    position,
    rules,
    notation.slice(+isCat, +isCat + 2),
    isCat ? "cat" : "kitten",
  );
  return turns.length === 1 ? turns[0] : turns.find((turn) => turn.notation === notation);
}

/**
 * Replay the moves and return each with the position after it, stopping before the first illegal
 * move.
 */
export function turnsOf(
  record: GameRecord,
  moves = record.moves,
  start: Position = startOf(record),
) {
  const turns: Turn[] = [];
  for (const { notation } of moves) {
    const turn = turnFor(turns.at(-1) ?? start, rulesOf(record), notation);
    if (!turn) break;
    turns.push(turn);
  }
  return turns;
}

/** Return a tag's value, ignoring the case of its name. */
export const tagIn = ({ tags }: GameRecord, name: string) =>
  tags[name] ?? Object.entries(tags).find(([own]) => own.toLowerCase() === name.toLowerCase())?.[1];

/**
 * Return the record with tags set, replacing any whose names differ only in case. An empty value
 * removes the tag.
 */
export function withTags(record: GameRecord, changes: Tags): GameRecord {
  const all = [...Object.entries(record.tags), ...Object.entries(changes)];
  const latest = new Map(all.map((tag) => [tag[0].toLowerCase(), tag]));
  return { ...record, tags: Object.fromEntries([...latest.values()].filter(([, value]) => value)) };
}

/** Return the result tags of a game that ended other than by a win on the bed, or else null. */
export function endingOf(record: GameRecord): Ending | null {
  const { Result, Termination, MatchScore } = record.tags;
  const isOnBed =
    record.moves.at(-1)?.notation.endsWith("#") && !OFF_THE_BED.includes(Termination ?? "");
  return isOver(record) && !isOnBed ? { Result, Termination, MatchScore } : null;
}
