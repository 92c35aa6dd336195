// Reads and checks starting positions that are set up by hand or given as text. Tests check that
// Python's reader refuses the same positions.

import type { Color, GameRecord, Rules } from "../replies";
import { newRecord, withTags } from "./record";
import { positionText } from "./record-text";
import {
  COLORS,
  countOf,
  opponentOf,
  type Piece,
  PIECES,
  type Position,
  RULE_SETS,
  winIn,
} from "./rules";
import { capital } from "./words";

/**
 * A position being set up. `cats` counts the cats in each pool; the rest of a player's eight pieces
 * that are not on the bed are kittens.
 */
export type Setup = { pieces: Position["pieces"]; cats: Record<Color, number>; turn: Color };

const BY_LETTER: Record<string, Piece | undefined> = {
  o: "orange-kitten",
  O: "orange-cat",
  g: "gray-kitten",
  G: "gray-cat",
};
/** Matches a pasted position, by itself or after the caption that sharing puts before it. */
const PASTED =
  /^(?:([^]*(?:to move|has won)\.)\s+)?["“'`]?(\w*(?:\/\w*){3,}(?:\s+\w+){0,3})["”'`.]{0,2}$/;
const LONGEST_PASTED = 1000;

export function positionOf({ pieces, cats, turn }: Setup): Position {
  const pool = (color: Color): [number, number] => [
    Math.max(PIECES - countOf(pieces, color) - cats[color], 0),
    cats[color],
  ];
  return { pieces, pools: { orange: pool("orange"), gray: pool("gray") }, turn, winning: [] };
}

/** Parse a position's text. If the text is faulty, return a message that says why. */
export function readSetup(text: string): Setup | string {
  const [bed, turn, ...counts] = text.trim().split(/\s+/);
  if (counts.length !== 2) {
    return "A position has four parts: the bed, who moves, and the cats in each pool.";
  }
  const [ranks, pieces] = [bed.split("/"), {} as Setup["pieces"]];
  if (ranks.length !== 6) return `The bed has six ranks, and this position has ${ranks.length}.`;
  for (const [at, row] of ranks.entries()) {
    const [unknown] = row.match(/[^oOgG1-6]/u) ?? [];
    if (unknown) return `Rank ${6 - at} holds '${unknown}'; it takes o, O, g, G and 1 to 6.`;
    const letters = [...row.replace(/\d/g, (empty) => ".".repeat(+empty))];
    if (letters.length !== 6) return `Rank ${6 - at} has ${letters.length} squares, not six.`;
    letters.forEach((letter, file) => {
      if (BY_LETTER[letter]) pieces["abcdef"[file] + (6 - at)] = BY_LETTER[letter];
    });
  }
  const mover = COLORS.find((color) => color[0] === turn.toLowerCase());
  if (!mover) return `The color to move is o or g, not '${turn}'.`;
  const wrong = counts.findIndex((count) => !/^[0-8]$/.test(count));
  if (wrong >= 0) {
    return `The cats in ${capital(COLORS[wrong])}'s pool are 0 to 8, not '${counts[wrong]}'.`;
  }
  return { pieces, cats: { orange: +counts[0], gray: +counts[1] }, turn: mover };
}

/** Return why no game can start from a position, or "" if one can. */
export function whyImpossible({ pieces, cats, turn }: Setup, rules: Rules) {
  for (const color of COLORS) {
    const total = countOf(pieces, color) + cats[color];
    if (total > PIECES) {
      return `${capital(color)} has ${total} pieces on the bed and in the pool, not eight.`;
    }
  }
  if (rules === "kittens" && COLORS.some((one) => cats[one] + countOf(pieces, `${one}-cat`))) {
    return "The position has cats, and there are none under the kittens rules.";
  }
  const win = winIn(pieces, opponentOf(turn), rules);
  if (win) {
    const how = win.winning.length > 3 ? "all eight on the bed" : win.winning.join(" ");
    return `${capital(win.winner)} has already won, with ${how}.`;
  }
  const full = COLORS.find((color) => countOf(pieces, color) === PIECES);
  return full ? `All eight of ${capital(full)}'s pieces are on the bed. Lift one first.` : "";
}

export function recordFrom(setup: Setup, rules: Rules): GameRecord {
  const position = positionOf(setup);
  const tags = { Rules: rules === "instant-win" ? "" : rules, Position: positionText(position) };
  return withTags({ ...newRecord({}), setup: position }, tags);
}

/**
 * Return the position text and rules in pasted text, or null if it does not look like a position.
 * The position is not validated.
 */
export function pastedPosition(pasted: string) {
  const [, caption = "", text] =
    (pasted.length < LONGEST_PASTED && pasted.trim().match(PASTED)) || [];
  const rules = RULE_SETS.find((one) => caption.includes(`Rules: ${one}.`)) ?? "instant-win";
  return text ? { text, rules } : null;
}
