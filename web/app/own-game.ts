// The store that the game's screen is given for one of my games, and deleting and erasing them.

import { isEqual, isSame } from "../core/merging";
import { isOver } from "../core/record";
import { apart, hasSameMoves, withReview } from "../core/review-beside";
import type { OwnGame } from "../study/host";
import { type Entry, type Kept, revised } from "./kept";
import type { Library } from "./library";

export function ownGame(library: Library, kept: Kept): OwnGame {
  const { key } = kept.entry;
  let latest = kept;
  /** Counts the saves and the reads, since a read is out of date once either has followed it. */
  let turn = 0;
  return {
    load: () => structuredClone(withReview(latest)),
    save(whole) {
      const { entry } = latest;
      const { record, review: given } = apart(structuredClone(whole));
      // Notes that were carried over from other moves are no review of these.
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
        // If it cannot be read, the screen goes on with the game as it has it.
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

/** Erases games for good, unless one has changed since it was listed. */
export function erase(library: Library, listed: Entry[]) {
  const ids = listed.flatMap(({ key, tags, isBlank }) => (isBlank ? [] : (tags.GameId ?? key)));
  return library.replace(
    listed.map(({ key, revision }) => ({ key, from: revision })),
    ids,
  );
}
