// The backup file, which holds the user's games, events, progress and settings. Later releases must
// open it, so a change of format needs a new VERSION. It is JSON, named `.txt` because every phone
// can send such a file.

import { checkedRecord } from "../core/checking";
import { levelNumbered } from "../core/opponent";
import { spelledOut, terse } from "../core/record";
import { COLORS, RULE_SETS } from "../core/rules";
import type { TerseRecord } from "../replies";
import { USUAL_GAME } from "../study/play-view";
import { LAST_PLAYERS } from "../study/recording-view";
import { bytesOf, base64OfBytes } from "../ui/files";
import type { Store } from "../ui/storage";
import { CLUB_NAME } from "./app";
import type { EventStore, KeptEvent } from "./event-store";
import type { Copy } from "./importing";
import { fittingReview, idOf, isListed } from "./kept";
import type { Library } from "./library";
import { isTry, joined, MY_NAME, TRIES, type Try } from "./progress";

const MARK = "boopnotation backup";
const VERSION = 1;
const DAMAGED = "This backup is cut short or damaged, so nothing was taken from it.";
const TOO_NEW = "This backup was made by a newer version of the app. Update the app first.";

const isText = (value: unknown) => typeof value === "string";
const areTexts = (value: unknown) => Array.isArray(value) && value.every(isText);
/** The browser-storage keys that a backup includes, each with a validator for its value. */
const PROGRESS: Record<string, (value: unknown) => boolean> = {
  [TRIES]: (value) => Array.isArray(value) && value.every(isTry),
  [MY_NAME]: isText,
  [LAST_PLAYERS]: areTexts,
  [CLUB_NAME]: isText,
  [USUAL_GAME]: (value) => {
    const { color, level, rules } = Object(value);
    return COLORS.includes(color) && Boolean(levelNumbered(level)) && RULE_SETS.includes(rules);
  },
};

type SavedEvent = Omit<KeptEvent, "revision">;

export interface Backup {
  games: Copy[];
  /** An error message for each game in the backup that cannot be read. */
  faults: string[];
  events: SavedEvent[];
  erased: string[];
  progress: Record<string, unknown>;
}

type BackupJson = Omit<Backup, "games" | "faults" | "events"> & {
  [MARK]: number;
  games: ({ record: TerseRecord; review?: TerseRecord } & Required<Copy>["entry"])[];
  events: (Omit<SavedEvent, "zip"> & { zip: string })[];
};

/**
 * Return the text of a backup file. Reject if any stored data cannot be read, since an incomplete
 * backup would be mistaken for a complete one.
 */
export async function backupText(library: Library, events: EventStore, storage: Store) {
  const games = (await library.games()).filter(({ entry }) => !entry.isBlank);
  const progress = Object.keys(PROGRESS).map((name) => [name, storage.recall(name) ?? undefined]);
  const listed = new Set(games.filter(({ entry }) => isListed(entry)).map(idOf));
  const written: BackupJson = {
    [MARK]: VERSION,
    games: games.map(({ entry: { touched, isRecorded, isDeleted }, record, review: beside }) => {
      const review = fittingReview(record, beside);
      return {
        touched,
        isRecorded,
        isDeleted,
        record: terse(record),
        review: review && terse(review),
      };
    }),
    events: (await events.all()).map(({ key, name, date, zip }) => {
      return { key, name, date, zip: base64OfBytes(zip) };
    }),
    erased: (await library.erased()).filter((id) => !listed.has(id)),
    progress: Object.fromEntries(progress),
  };
  // Plain ASCII stays the same in whatever encoding an editor or a mail program saves it.
  const escaped = (letter: string) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(written).replace(/[^ -~]/g, escaped);
}

/**
 * Return whether a file starts like a backup. An unreadable file gives false, so that the code that
 * then opens it as a game record reports the error.
 */
export async function isBackup(file: Blob) {
  const start = await file.slice(0, 200).text().catch(String);
  return /^\s*\{\s*"boopnotation backup"/.test(start);
}

function unpacked({ games, events, erased, progress }: BackupJson): Backup {
  const named = [...erased, ...events.flatMap(({ key, name, date }) => [key, name, date])];
  if (!named.every(isText) || !games.every(({ touched }) => Number.isFinite(touched)))
    throw new TypeError();
  const faults: string[] = [];
  return {
    faults,
    games: games.flatMap(({ record, review, touched, isRecorded, isDeleted }, at) => {
      try {
        return {
          record: checkedRecord(spelledOut(record)),
          review: review && checkedRecord(spelledOut(review)),
          entry: { touched, isRecorded: Boolean(isRecorded), isDeleted: Boolean(isDeleted) },
        };
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        faults.push(`Its game ${at + 1} is faulty, and was left out. ${error.message}`);
        return [];
      }
    }),
    events: events.map(({ key, name, date, zip }) => ({ key, name, date, zip: bytesOf(zip) })),
    erased,
    progress: Object.fromEntries(
      Object.entries(PROGRESS).flatMap(([name, isSound]) =>
        isSound(progress[name]) ? [[name, progress[name]]] : [],
      ),
    ),
  };
}

/** Return the contents of a backup, or an error message if the backup cannot be read. */
export function readBackup(text: string): Backup | string {
  try {
    const written: BackupJson = JSON.parse(text);
    return written[MARK] > VERSION ? TOO_NEW : unpacked(written);
  } catch {
    return DAMAGED;
  }
}

/**
 * Merge a backup's progress into this device's storage. The two lists of tries are combined, and
 * settings that the device already has are kept.
 */
export function restoreProgress(storage: Store, { progress }: Backup) {
  for (const [name, value] of Object.entries(progress)) {
    const own = storage.recall<Try[]>(name);
    storage.remember(name, name === TRIES ? joined(own ?? [], value as Try[]) : (own ?? value));
  }
}
