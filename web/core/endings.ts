// The endings that a user can choose for a game, with labels that name its players.

import type { GameRecord } from "../replies";
import { type Ending, endingOf, playersOf, seatedIn, turnsOf, WINS, withTags } from "./record";
import { COLORS, opponentOf } from "./rules";

/** A game ending that a user can choose. If `ending` is null, the moves decide the result. */
export type OfferedEnding = { label: string; ending: Ending | null };

const LONGEST_NAME = 20;
const KEPT_AT_EACH_END = 8;

/**
 * Return the game with long names shortened in the middle, to leave room in a label for the result.
 */
export function withShortNames(record: GameRecord) {
  const short = (name = "", letters = [...name]) =>
    letters.length > LONGEST_NAME
      ? `${letters.slice(0, KEPT_AT_EACH_END).join("")}… ${letters.slice(-KEPT_AT_EACH_END).join("")}`
      : name;
  const [Orange, Gray] = [short(record.tags.Orange), short(record.tags.Gray)];
  return Orange === Gray ? record : withTags(record, { Orange, Gray });
}

export function endingsFor(record: GameRecord): OfferedEnding[] {
  const players = playersOf(withShortNames(record));
  const isWon = Boolean(turnsOf(record).at(-1)?.winner);
  const offer = (label: string, Result: string, Termination?: string): OfferedEnding => ({
    label,
    ending: { Result, Termination },
  });
  const [alone, opponent] = seatedIn(record);
  if (!opponent) return [offer(`${players[alone]} has a bye`, WINS[alone])];
  const forEach = (words: string, wins: boolean, how?: string) =>
    COLORS.map((color) =>
      offer(`${players[color]} ${words}`, WINS[wins ? color : opponentOf(color)], how),
    );
  const played = record.moves.length
    ? [
        ...forEach("resigned", false, "resignation"),
        ...forEach("won, moves missing", true, "unrecorded"),
      ]
    : [...forEach("won", true), ...forEach("resigned", false, "resignation")];
  const offers = [
    ...(isWon ? [] : played),
    ...forEach("ran out of time", false, "time"),
    ...forEach("forfeited", false, "forfeit"),
    ...(isWon ? forEach("won by a ruling", true, "adjudication") : []),
    isWon
      ? offer("Draw by a ruling", "1/2-1/2", "adjudication")
      : offer("Draw by agreement", "1/2-1/2", "agreement"),
    offer("Both forfeited", "0-0", "forfeit"),
  ];
  const open = { label: isWon ? "As won on the bed" : "Not finished", ending: null };
  return endingOf(record) ? [...offers, open] : offers;
}
