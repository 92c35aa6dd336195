// Adding games to my games, so that none comes twice and nothing that one holds is lost.

import { goesOnFrom, isSame, withChangesOf } from "../core/merging";
import { recordText } from "../core/record-text";
import { counted } from "../core/words";
import type { GameRecord } from "../replies";
import { type Kept, type Library, revised } from "./library";

const GAME_ID = /^\[GameId ".*\n/m;

async function digestOf(text: string) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest, 0, 10), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

/** As of an older copy, of a game that has gone on or been reviewed since. */
function addsNothing(copy: GameRecord, own: GameRecord) {
  const together = withChangesOf({ ...copy, preface: [], moves: [] }, own, copy);
  const hasMoreTags = Object.keys(copy.tags).some((name) => !(name in own.tags));
  return goesOnFrom(own, copy) && isSame(together, own) && !hasMoreTags;
}

/**
 * A game's key comes from its text, so it is known again even after it has been changed here,
 * unless it has lost moves. A link has no GameId, so a game is also known by its text without one.
 * Those that are there already but deleted come back.
 */
export async function newcomers(records: GameRecord[], present: Kept[]) {
  const byKey = new Map(present.map((kept) => [kept.entry.key, kept]));
  const byText = new Map(
    present.flatMap((kept) => {
      const text = recordText(kept.record);
      return [text, text.replace(GAME_ID, "")].map((one) => [one, kept] as const);
    }),
  );
  const byId = new Map(present.map((kept) => [kept.record.tags.GameId, kept]));
  const times = new Map<string, number>(); // a file may hold two games that are written alike
  const added: Kept[] = [];
  for (const record of records) {
    const [text, id] = [recordText(record), record.tags.GameId];
    times.set(text, (times.get(text) ?? 0) + 1);
    const key = await digestOf(`${times.get(text)} ${text}`);
    const sameId = id ? byId.get(id) : undefined;
    const changed = byKey.get(key);
    const twin =
      (changed && goesOnFrom(changed.record, record) ? changed : byText.get(text)) ??
      (sameId && addsNothing(record, sameId.record) && sameId);
    if (!twin)
      added.push(revised(changed ? await digestOf(key + changed.entry.revision) : key, record));
    else if (twin.entry.isDeleted)
      added.push(revised(twin.entry.key, twin.record, { ...twin.entry, isDeleted: false }));
  }
  // So that they keep the order of their file.
  added.forEach(({ entry }, at) => (entry.touched = Date.now() - added.length + at));
  return added;
}

/** Says how it went. */
export async function addGames(library: Library, records: GameRecord[]) {
  const present = await library.games();
  const added = await newcomers(records, present);
  const fault = added.length && (await library.addAll(added));
  if (fault) return `Nothing was added. ${fault}`;
  const known = records.length - added.length;
  const others = known
    ? ` ${counted(known, "game")} ${known > 1 ? "were" : "was"} there already.`
    : "";
  const ids = new Set(
    present.flatMap(({ entry }) => (!entry.isDeleted && entry.tags.GameId) || []),
  );
  const again = added.filter(({ record }) => ids.has(record.tags.GameId ?? "")).length;
  const versions = again ? ` Of ${counted(again, "game")} you now have two versions.` : "";
  return `Added ${counted(added.length, "game")} to My games.${others}${versions}`;
}
