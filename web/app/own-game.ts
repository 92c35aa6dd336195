// Connecting one saved game to the study board, and deleting and erasing saved games.

import { isEqual, isSame } from "../core/merging";
import { isOver } from "../core/record";
import { apart, hasSameMoves, withReview } from "../core/review-beside";
import type { OwnGame } from "../study/host";
import { type LibraryEntry, type LibraryGame, revised } from "./kept";
import type { Library } from "./library";

export function ownGame(library: Library, kept: LibraryGame): OwnGame {
  const { key } = kept.entry;
  let latest = kept;
  /** A counter of saves and reads, used to discard a read that a later save or read overtook. */
  let turn = 0;
  return {
    load: () => structuredClone(withReview(latest)),
    save(whole) {
      const { entry } = latest;
      const { record, review: given } = apart(structuredClone(whole));
      // Review notes that were carried over from different moves do not count as a review.
      const review = (hasSameMoves(record, latest.record) && given) || latest.review;
      if (isSame(record, latest.record) && isEqual(review, latest.review)) return;
      const isRecorded = entry.isRecorded || (record.moves.length > entry.moves && !isOver(record));
      latest = revised(key, { record, review }, { isRecorded });
      turn++;
      library.save(latest, entry.revision);
    },
    saving: () => (!library.waiting(key) ? "Saved" : library.fault ? "Not stored" : "Saving…"),
    onChange(listener, signal) {
      library.onChange(async () => {
        const own = ++turn;
        // If the game cannot be read, the screen keeps the version that it has.
        const now = await library.game(key).catch(() => undefined);
        if (now && own === turn) latest = now;
        if (!signal.aborted) listener();
      }, signal);
    },
  };
}

export async function setDeleted(library: Library, key: string, isDeleted: boolean) {
  const kept = await library.game(key);
  if (kept)
    await library.save(revised(key, kept, { ...kept.entry, isDeleted }), kept.entry.revision);
}

/** Erase games permanently. Reject, and erase none, if any has changed since it was listed. */
export function erase(library: Library, listed: LibraryEntry[]) {
  const ids = listed.flatMap(({ key, tags, isBlank }) => (isBlank ? [] : (tags.GameId ?? key)));
  return library.replace(
    listed.map(({ key, revision }) => ({ key, from: revision })),
    ids,
  );
}
