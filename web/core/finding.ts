// Finding games by player, round or result.

import { type Tags, WINS } from "./record";
import { COLORS, opponentOf } from "./rules";

export const UNNUMBERED = 1e9;

/** `3`, `R3` and `Round 3` are one. A final has no number, and comes last. */
export function numberIn(text: string | undefined) {
  if (!text) return 0;
  return Number(text.match(/^(?:round|rnd|rd|r|game|g)?\W*(\d+(?:\.\d+)?)/i)?.[1] ?? UNNUMBERED);
}

export function roundName(round: string | undefined) {
  if (!round) return "";
  return numberIn(round) === UNNUMBERED ? round : `Round ${numberIn(round)}`;
}

/** `result` may also be that the player `won` or `lost`. What is empty fits any game. */
export type Search = { player: string; round: string; result: string };

/** Words from here on, as in Chinese and Japanese, have no spaces between them. */
const FIRST_UNSPACED = "\u2e80";

/** Without case or accents. */
export const wordsIn = (text = ""): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[øłđ]/g, (letter) => "old"["øłđ".indexOf(letter)])
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export function fitsWord(typed: string, word: string) {
  if (/^\d+$/.test(typed)) return word === typed; // or Bot 1 would find Bot 12
  return typed > FIRST_UNSPACED ? word.includes(typed) : word.startsWith(typed);
}

/** Gives a test of whether a game fits a search. Its names are read once, not for each key. */
export function searchable(tags: Tags) {
  const names = { orange: wordsIn(tags.Orange), gray: wordsIn(tags.Gray) };
  const anyName = [...names.orange, ...names.gray, ...wordsIn(tags.Solver)];
  return ({ player, round, result }: Search) => {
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
