// Adding games to my games, so that none comes twice and nothing that one holds is lost.
//
// A game is known by its GameId, or else by its exact text. Where that does not settle it, the
// player is asked, and the version that is not taken goes to the deleted games.

import { goesOnFrom, hasSameCourse } from "../core/merging";
import { tagIn, withTags } from "../core/record";
import { recordText } from "../core/record-text";
import { apart } from "../core/review-beside";
import type { GameRecord } from "../replies";
import { randomId } from "../ui/storage";
import { filledFrom, standingOf } from "./copies";
import { asOtherVersion, familyOf, fittingReview, idFromText, idOf, revised } from "./kept";
import type { Entry, Kept } from "./kept";
import type { Library, Replacement } from "./library";

/** Only a backup says how a game stood in its list. */
export type Copy = {
  record: GameRecord;
  review?: GameRecord;
  entry?: Pick<Entry, "touched" | "isRecorded" | "isDeleted">;
};
export type Choice = "mine" | "theirs" | "both";
/** Gives nothing if the player cancels, which ends the whole import. */
export type AskWhich = (own: GameRecord, copy: GameRecord) => Promise<Choice | undefined>;

/** `deleted` says that I had deleted the game, and `binned` that the backup had. */
export type Outcome = "added" | "extended" | "known" | "deleted" | "binned" | Choice;
type Taken = { outcome: Outcome; key: string };

const TELLING = 6; // moves that two games of the same players on one day seldom share

const textWithoutId = (record: GameRecord) => recordText(withTags(record, { GameId: "" }));

function occasionOf({ tags, moves }: GameRecord) {
  const opening = moves.slice(0, TELLING).map(({ notation }) => notation);
  const named = ["Orange", "Gray", "Event", "Date", "Round", "Game"].map((name) => tags[name]);
  return opening.length === TELLING ? JSON.stringify([named, opening]) : randomId();
}

function grouped(games: Kept[], by: (kept: Kept) => string) {
  const groups = new Map<string, string[]>();
  for (const kept of games) groups.set(by(kept), [...(groups.get(by(kept)) ?? []), kept.entry.key]);
  return groups;
}

class Import {
  readonly before: Map<string, Kept>;
  readonly changed = new Map<string, Kept>();
  readonly #erased: Set<string>;
  readonly #ask: AskWhich;
  readonly #families: Map<string, string[]>;
  readonly #timesSeen = new Map<string, number>();
  #withoutIds?: Record<"texts" | "occasions", Map<string, string[]>>;

  constructor(mine: Kept[], erased: string[], ask: AskWhich) {
    this.before = new Map(mine.map((kept) => [kept.entry.key, kept]));
    this.#erased = new Set(erased);
    this.#ask = ask;
    this.#families = grouped(mine, (kept) => familyOf(idOf(kept)));
  }

  async take(given: Copy, touched: number): Promise<Taken | undefined> {
    const { record, review = given.review } = apart(given.record);
    const ownId = tagIn(record, "GameId");
    const text = ownId ? "" : recordText(given.record);
    const nth = (this.#timesSeen.get(text) ?? 0) + 1;
    this.#timesSeen.set(text, nth);
    const id = ownId ?? (await idFromText(given.record, nth));
    const key = this.before.has(id) || this.changed.has(id) ? randomId() : id;
    const game = { record: withTags(record, { GameId: id }), review };
    const copy = revised(key, game, { touched, isBlank: false, ...given.entry });

    // Versions that come together were set side by side on purpose, and are not compared again.
    const versions = this.#current(this.#families.get(familyOf(id))).filter(
      (kept) => idOf(kept) === id || this.before.has(kept.entry.key),
    );
    if (versions.length || !text || nth > 1) return this.#takeBeside(copy, versions);
    return this.#takeWithoutId(copy);
  }

  async #takeBeside(copy: Kept, versions: Kept[]): Promise<Taken | undefined> {
    const rank = (kept: Kept) =>
      2 * Number(kept.entry.isDeleted) + Number(idOf(kept) !== idOf(copy));
    const ranked = [...versions].sort((one, other) => rank(one) - rank(other));
    const standing = (wanted: string) =>
      ranked.filter(({ record }) => standingOf(copy.record, record) === wanted);
    const own = ranked.find((kept) => idOf(kept) === idOf(copy));
    const isInBin = copy.entry.isDeleted || (own?.entry.isDeleted ?? this.#erased.has(idOf(copy)));

    const [holder] = standing("behind");
    const shorter = standing("ahead").find(({ entry }) => entry.isDeleted === isInBin);
    // A version that I once declined may hold the later moves too. Any other copy brings them.
    const isHeldInBin =
      holder?.entry.isDeleted && standingOf(holder.record, copy.record) !== "behind";
    if (holder && !(isHeldInBin && shorter && !isInBin)) return this.#known(holder, copy);
    if (shorter) {
      this.#replace(shorter, copy);
      return { outcome: isInBin ? this.#inBin(copy) : "extended", key: shorter.entry.key };
    }
    if (own && !isInBin) return this.#settle(own, copy);
    const added = own ? asOtherVersion(copy) : copy;
    this.#add({ ...added, entry: { ...added.entry, isDeleted: isInBin } });
    return { outcome: isInBin ? this.#inBin(copy) : "added", key: added.entry.key };
  }

  /** A link of the first version has no id, and may be of one of my games all the same. */
  async #takeWithoutId(copy: Kept): Promise<Taken | undefined> {
    const mine = [...this.before.values()];
    const { texts, occasions } = (this.#withoutIds ??= {
      texts: grouped(mine, ({ record }) => textWithoutId(record)),
      occasions: grouped(mine, ({ record }) => occasionOf(record)),
    });
    const alike = this.#current(occasions.get(occasionOf(copy.record)));
    const isIt = ({ record }: Kept) =>
      hasSameCourse(record, copy.record) && standingOf(copy.record, record) === "behind";
    const [same] = [...this.#current(texts.get(textWithoutId(copy.record))), ...alike.filter(isIt)];
    if (same) return this.#known(same, copy);
    const mayBeIt = ({ record, entry }: Kept) =>
      !entry.isDeleted && (goesOnFrom(record, copy.record) || goesOnFrom(copy.record, record));
    const own = alike.find(mayBeIt);
    return own ? this.#settle(own, copy) : this.#takeBeside(copy, []);
  }

  #known(own: Kept, copy: Kept): Taken {
    const { key, isDeleted } = own.entry;
    const review = fittingReview(own.record, own.review, copy.review) ?? own.review;
    if (review !== own.review) this.changed.set(key, revised(key, { ...own, review }, own.entry));
    return { outcome: isDeleted && !copy.entry.isDeleted ? "deleted" : "known", key };
  }

  async #settle(own: Kept, copy: Kept): Promise<Taken | undefined> {
    const choice = await this.#ask(own.record, copy.record);
    if (!choice) return;
    const other = idOf(copy) === idOf(own) ? asOtherVersion(copy) : copy;
    if (choice === "theirs") {
      this.#add(asOtherVersion(own, { isDeleted: true }));
      this.#replace(own, copy);
    } else {
      this.#add({ ...other, entry: { ...other.entry, isDeleted: choice === "mine" } });
    }
    return { outcome: choice, key: own.entry.key };
  }

  #inBin = ({ entry }: Kept) => (entry.isDeleted ? "binned" : "deleted");

  #replace({ entry, record: mine, review: myReview }: Kept, copy: Kept) {
    const record = filledFrom(copy.record, mine);
    const review = fittingReview(record, myReview, copy.review);
    const touched = Math.max(entry.touched, copy.entry.touched);
    this.changed.set(entry.key, revised(entry.key, { record, review }, { ...entry, touched }));
  }

  #add(kept: Kept) {
    const family = familyOf(idOf(kept));
    this.changed.set(kept.entry.key, kept);
    this.#families.set(family, [...(this.#families.get(family) ?? []), kept.entry.key]);
  }

  #current(keys: string[] = []) {
    return keys.flatMap((key) => this.changed.get(key) ?? this.before.get(key) ?? []);
  }
}

/**
 * Stores all that comes of the copies, or nothing. Returns what came of each, and the replacements
 * that take it all back, unless the player cancelled.
 */
export async function importGames(library: Library, copies: Copy[], ask: AskWhich) {
  const taking = new Import(await library.games(), await library.erased(), ask);
  const [taken, start] = [[] as Taken[], Date.now() - copies.length];
  // A millisecond apart, so that they keep the order of their file.
  for (const [at, copy] of copies.entries()) {
    const one = await taking.take(copy, start + at);
    if (!one) return;
    taken.push(one);
  }
  const [forth, back]: Replacement[][] = [[], []];
  for (const [key, kept] of taking.changed) {
    const old = taking.before.get(key);
    forth.push({ key, kept, from: old?.entry.revision });
    back.push({ key, kept: old && revised(key, old, old.entry), from: kept.entry.revision });
  }
  if (forth.length) await library.replace(forth);
  return { taken, back };
}
