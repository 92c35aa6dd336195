// Adding games to my games, so that none comes twice and nothing that one holds is lost.

import { goesOnFrom, isSame, withChangesOf } from "../core/merging";
import { recordText } from "../core/record-text";
import { counted } from "../core/words";
import type { GameRecord } from "../replies";
import { type Kept, type Library, revised } from "./library";

async function digestOf(text: string) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest, 0, 10), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

/** As of an older copy, of a game that has gone on or been reviewed since. */
function addsNothing(copy: GameRecord, own: GameRecord) {
  const together = withChangesOf({ ...copy, preface: [], moves: [] }, own, copy);
  return goesOnFrom(own, copy) && isSame(together, own);
}

/**
 * A game's key comes from its text, so it is known again even after it has been changed here.
 * Those that are there already but deleted come back.
 */
export async function newcomers(records: GameRecord[], present: Kept[]) {
  const byKey = new Map(present.map((kept) => [kept.entry.key, kept]));
  const byText = new Map(present.map((kept) => [recordText(kept.record), kept]));
  const byId = new Map(present.map((kept) => [kept.record.tags.GameId, kept]));
  const times = new Map<string, number>(); // a file may hold two games that are written alike
  const added: Kept[] = [];
  for (const record of records) {
    const [text, id] = [recordText(record), record.tags.GameId];
    times.set(text, (times.get(text) ?? 0) + 1);
    const key = await digestOf(`${times.get(text)} ${text}`);
    const sameId = id ? byId.get(id) : undefined;
    const twin =
      byKey.get(key) ??
      byText.get(text) ??
      (sameId && addsNothing(record, sameId.record) && sameId);
    if (!twin) added.push(revised(key, record));
    else if (twin.entry.isDeleted)
      added.push(revised(twin.entry.key, twin.record, { ...twin.entry, isDeleted: false }));
  }
  // So that they keep the order of their file.
  added.forEach(({ entry }, at) => (entry.touched = Date.now() - added.length + at));
  return added;
}

/** Says how it went. */
export async function addGames(library: Library, records: GameRecord[]) {
  const added = await newcomers(records, await library.games());
  const fault = added.length && (await library.addAll(added));
  if (fault) return `Nothing was added. ${fault}`;
  const known = records.length - added.length;
  const others = known
    ? ` ${counted(known, "game")} ${known > 1 ? "were" : "was"} there already.`
    : "";
  return `Added ${counted(added.length, "game")} to My games.${others}`;
}
