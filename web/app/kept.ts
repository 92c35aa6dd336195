// One of my games as it is stored: its entry in the list, its record, and its review beside that.

import { isOver, tagIn, type Tags, terse, withTags } from "../core/record";
import { recordText } from "../core/record-text";
import { apart, hasSameMoves } from "../core/review-beside";
import type { GameRecord } from "../replies";
import { randomId } from "../ui/storage";

const SET_BY_THE_APP =
  "Date GameId Result Rules First Computer Level TimeControl Played Seat".split(" ");
/** In a GameId, it comes between the id of a game and that of another version of it. */
const VERSION_MARK = "~";

/** All that the list needs, so that it never reads the moves. */
export interface Entry {
  key: string;
  /** New with each change, to tell whether another tab has made one. */
  revision: string;
  touched: number;
  tags: Tags;
  moves: number;
  /** Nothing has been entered yet, so it is not listed. */
  isBlank: boolean;
  /** Its moves were tapped in here, so the list offers to continue it. */
  isRecorded: boolean;
  isDeleted: boolean;
}

/** A review of other moves than the record has now is not shown, but is back if they are. */
export type Kept = { entry: Entry; record: GameRecord; review?: GameRecord };

export const isListed = ({ isBlank, isDeleted }: Entry) => !isBlank && !isDeleted;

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

/** Returns the next revision of a game, or its first. */
export function revised(key: string, game: Omit<Kept, "entry">, entry: Partial<Entry> = {}): Kept {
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

/** Returns a stored game in today's shape. The first version had no ids, and reviews in the records. */
export function upToDate({ entry, record: stored, review: beside }: Kept): Kept {
  const { record, review = beside } = apart(stored);
  return {
    entry,
    review,
    record: withTags(record, { GameId: tagIn(record, "GameId") ?? entry.key }),
  };
}

export const fittingReview = (record: GameRecord, ...reviews: (GameRecord | undefined)[]) =>
  reviews.find((review) => review && hasSameMoves(record, review));

export const idOf = ({ record }: Pick<Kept, "record">) => record.tags.GameId ?? "";

/** Returns what all versions of a game have in common. */
export const familyOf = (id: string) => id.split(VERSION_MARK)[0];

/** Returns a game as one of its own, to stand beside another version of it. */
export function asOtherVersion(kept: Kept, entry: Partial<Entry> = {}) {
  const GameId = familyOf(idOf(kept)) + VERSION_MARK + randomId().slice(0, 8);
  const record = withTags(kept.record, { GameId });
  return revised(GameId, { ...kept, record }, { ...kept.entry, ...entry });
}

/**
 * Returns the id for a game that has none. It comes from the text, so that every device gives the
 * same. `nth` tells apart the games of one file that are written alike.
 */
export async function idFromText(record: GameRecord, nth = 1) {
  const bytes = new TextEncoder().encode(`${nth} ${recordText(record)}`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 10);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
