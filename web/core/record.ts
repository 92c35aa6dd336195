// A game as a page holds it: its tags, its numbering and the turns that its moves make.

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

/** Returns the record with each move that has no notes as just its notation. */
export const terse = (record: GameRecord): TerseRecord => ({ ...record, ...terseLine(record) });

/** Returns the date here, now or at another `time`, as the `Date` tag has it. */
export function today(time = Date.now()) {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

export const rulesOf = (record: GameRecord) => (record.tags.Rules ?? "instant-win") as Rules;
export const firstOf = (record: GameRecord): Color =>
  record.tags.First === "Gray" ? "gray" : "orange";
export const startOf = (record: GameRecord) => record.setup ?? emptyBed(firstOf(record));
export const isOver = (record: GameRecord) => record.tags.Result !== "*";

/** The computer's opponent, unless the record names them. */
export const YOU = "You";

export function playersOf({ tags }: GameRecord): Players {
  const nameOf = (own: string, other: string) => tags[own] ?? (tags.Computer === other ? YOU : own);
  return { orange: nameOf("Orange", "Gray"), gray: nameOf("Gray", "Orange") };
}

/** Returns the game as somebody else is to see it, to whom its player is not "You". */
export function seenByOthers(record: GameRecord) {
  const own = COLORS.find((color) => playersOf(record)[color] === YOU && record.tags.Computer);
  return own ? withTags(record, { [capital(own)]: capital(own) }) : record;
}

export const isSamePlayer = (one = "", other = "") =>
  new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true }).compare(
    one,
    other,
  ) === 0;

/** Both colors, but for a bye, which has no opponent. */
export function seatedIn({ tags, moves }: GameRecord): readonly Color[] {
  const present = COLORS.filter(
    (color) =>
      !/^[-([\s]*(bye|n\/a|none|nobody|no.?show)?[-)\]\s]*$/i.test(tags[capital(color)] ?? ""),
  );
  const isAlone = present.length === 1 && tags.Orange && tags.Gray && !moves.length;
  return isAlone || tags.Termination === "bye" ? [present[0] ?? "orange"] : COLORS;
}

/** `12.` or `12...` */
export function labelOf(record: GameRecord, index: number) {
  const count = index + Number(startOf(record).turn !== firstOf(record));
  return `${record.first_number + Math.floor(count / 2)}${count % 2 ? "..." : "."}`;
}

/** What a move does here. After an earlier move was put right, it may graduate otherwise. */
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

/** As far as the moves fit. */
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

/** Returns a tag's value, in whatever case its name is written. */
export const tagIn = ({ tags }: GameRecord, name: string) =>
  tags[name] ?? Object.entries(tags).find(([own]) => own.toLowerCase() === name.toLowerCase())?.[1];

/** Sets tags, in the place of any whose names differ only in case. An empty value takes one away. */
export function withTags(record: GameRecord, changes: Tags): GameRecord {
  const all = [...Object.entries(record.tags), ...Object.entries(changes)];
  const latest = new Map(all.map((tag) => [tag[0].toLowerCase(), tag]));
  return { ...record, tags: Object.fromEntries([...latest.values()].filter(([, value]) => value)) };
}

/** A result that the bed does not show. */
export function endingOf(record: GameRecord): Ending | null {
  const { Result, Termination, MatchScore } = record.tags;
  const isOnBed =
    record.moves.at(-1)?.notation.endsWith("#") && !OFF_THE_BED.includes(Termination ?? "");
  return isOver(record) && !isOnBed ? { Result, Termination, MatchScore } : null;
}
