// A saved game as the library stores it: its list entry, its record and its engine review.

import { isOver, tagIn, type Tags, terse, withTags } from "../core/record";
import { recordText } from "../core/record-text";
import { apart, hasSameMoves } from "../core/review-beside";
import type { GameRecord } from "../replies";
import { randomId } from "../ui/storage";

const SET_BY_THE_APP =
  "Date GameId Result Rules First Computer Level TimeControl Played Seat".split(" ");
/**
 * The separator in a GameId between a game's id and the suffix that marks another version of it.
 */
const VERSION_MARK = "~";

/** The summary of a saved game that the game list shows, so that listing never loads the moves. */
export interface LibraryEntry {
  key: string;
  /** A random id that changes with each save, to detect changes by another tab. */
  revision: string;
  touched: number;
  tags: Tags;
  moves: number;
  /** Whether nothing has been entered in the game yet. A blank game is not listed. */
  isBlank: boolean;
  /**
   * Whether the moves were entered on this device, so that the list offers to continue the game.
   */
  isRecorded: boolean;
  isDeleted: boolean;
}

/**
 * A saved game. Its review is kept when the moves change, but is shown only while it matches the
 * record's moves.
 */
export type LibraryGame = { entry: LibraryEntry; record: GameRecord; review?: GameRecord };

export const isListed = ({ isBlank, isDeleted }: LibraryEntry) => !isBlank && !isDeleted;

function isBlank(record: GameRecord) {
  const { tags, moves, preface } = record;
  const isEntered = (name: string) =>
    !SET_BY_THE_APP.includes(name) &&
    name !== tags.Computer &&
    (name !== "Position" || !tags.Computer);
  const computersOwn = Number(tags.Computer === "Orange" && !record.setup);
  if (moves.length > computersOwn || preface.length || isOver(record)) return false;
  const hasNotes = terse(record).moves.some((move) => typeof move !== "string");
  return !hasNotes && !Object.keys(tags).some(isEntered);
}

/** Return a game ready to store, with a new revision id and an updated list entry. */
export function revised(
  key: string,
  game: Omit<LibraryGame, "entry">,
  entry: Partial<LibraryEntry> = {},
): LibraryGame {
  const { record, review } = game;
  return {
    record,
    review,
    entry: {
      isRecorded: false,
      isDeleted: false,
      touched: Date.now(),
      ...entry,
      key,
      revision: randomId(),
      tags: record.tags,
      moves: record.moves.length,
      isBlank: entry.isBlank !== false && isBlank(record),
    },
  };
}

/**
 * Return a stored game in the current format. The app's first release stored no GameId, and kept
 * the review inside the record.
 */
export function upToDate({ entry, record: stored, review: beside }: LibraryGame): LibraryGame {
  const { record, review = beside } = apart(stored);
  return {
    entry,
    review,
    record: withTags(record, { GameId: tagIn(record, "GameId") ?? entry.key }),
  };
}

export const fittingReview = (record: GameRecord, ...reviews: (GameRecord | undefined)[]) =>
  reviews.find((review) => review && hasSameMoves(record, review));

export const idOf = ({ record }: Pick<LibraryGame, "record">) => record.tags.GameId ?? "";

/** Return a GameId without its version suffix, which is the same for all versions of a game. */
export const familyOf = (id: string) => id.split(VERSION_MARK)[0];

/** Return a game under a new key and GameId, so that it can be stored beside another version. */
export function asOtherVersion(kept: LibraryGame, entry: Partial<LibraryEntry> = {}) {
  const GameId = familyOf(idOf(kept)) + VERSION_MARK + randomId().slice(0, 8);
  const record = withTags(kept.record, { GameId });
  return revised(GameId, { ...kept, record }, { ...kept.entry, ...entry });
}

/**
 * Return a GameId for a game that has none, as a hash of its text so that all devices agree. `nth`
 * distinguishes identical games in one file.
 */
export async function idFromText(record: GameRecord, nth = 1) {
  const bytes = new TextEncoder().encode(`${nth} ${recordText(record)}`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 10);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
