// The computer as an opponent: its levels, and the tags that mark a game against it.

import type { Color, GameRecord, Rules } from "../replies";
import { LEVELS } from "./levels";
import { newRecord, withTags } from "./record";
import { positionText } from "./record-text";
import { COLORS, emptyBed, type Position } from "./rules";
import { capital } from "./words";

export type Level = (typeof LEVELS)[number];
export type Computer = { color: Color; level: number };

export const levelNumbered = (level: unknown) => LEVELS.find(({ number }) => number === level);

/** Return the numbers of the next easier and next harder levels, where they exist. */
export const levelsBeside = (level: number) => ({
  easier: LEVELS.filter(({ number }) => number < level).at(-1)?.number,
  harder: LEVELS.find(({ number }) => number > level)?.number,
});

export function computerIn({ tags }: GameRecord): Computer | null {
  const [color, level] = [COLORS.find((one) => capital(one) === tags.Computer), Number(tags.Level)];
  return color && levelNumbered(level) ? { color, level } : null;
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
