// Filters games by player, round or result.

import { type Tags, WINS } from "./record";
import { COLORS, opponentOf } from "./rules";

export const UNNUMBERED = 1e9;

/**
 * Return the number in a round's or game's name, so that `3`, `R3` and `Round 3` all give 3. A name
 * with no number, such as `Final`, gives `UNNUMBERED` and so sorts last.
 */
export function numberIn(text: string | undefined) {
  if (!text) return 0;
  return Number(text.match(/^(?:round|rnd|rd|r|game|g)?\W*(\d+(?:\.\d+)?)/i)?.[1] ?? UNNUMBERED);
}

export function roundName(round: string | undefined) {
  if (!round) return "";
  return numberIn(round) === UNNUMBERED ? round : `Round ${numberIn(round)}`;
}

/**
 * A filter on games. `result` is a result, or `won` or `lost` for the player. An empty field
 * matches every game.
 */
export type GameFilter = { player: string; round: string; result: string };

/**
 * The first character of the scripts, such as Chinese and Japanese, that put no spaces between
 * words.
 */
const FIRST_UNSPACED = "\u2e80";

/** Split text into lower-case words without accents. */
export const wordsIn = (text = ""): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[øłđ]/g, (letter) => "old"["øłđ".indexOf(letter)])
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export function fitsWord(typed: string, word: string) {
  if (/^\d+$/.test(typed)) return word === typed; // or "Bot 1" would find "Bot 12"
  return typed > FIRST_UNSPACED ? word.includes(typed) : word.startsWith(typed);
}

/**
 * Return a function that tests whether a game matches a filter. The game's names are split into
 * words once, and not at each keystroke.
 */
export function searchable(tags: Tags) {
  const names = { orange: wordsIn(tags.Orange), gray: wordsIn(tags.Gray) };
  const anyName = [...names.orange, ...names.gray, ...wordsIn(tags.Solver)];
  return ({ player, round, result }: GameFilter) => {
    const typed = wordsIn(player);
    const fits = (name: string[]) =>
      typed.every((part) => name.some((word) => fitsWord(part, word)));
    if (!fits(anyName) || (round && round !== roundName(tags.Round))) return false;
    const own = COLORS.filter((color) => fits(names[color]));
    if (result === "won") return own.some((color) => tags.Result === WINS[color]);
    if (result === "lost") return own.some((color) => tags.Result === WINS[opponentOf(color)]);
    return !result || result === tags.Result;
  };
}
