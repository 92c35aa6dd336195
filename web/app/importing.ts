// Importing games into the library, without duplicating a game or losing anything in either copy.
// A game is recognised by its GameId, or else by its exact text or its players and first moves. If
// two copies conflict, the user chooses, and the version that is not chosen goes to the deleted
// games.

import { goesOnFrom, hasSameCourse } from "../core/merging";
import { tagIn, withTags } from "../core/record";
import { recordText } from "../core/record-text";
import { apart } from "../core/review-beside";
import type { GameRecord } from "../replies";
import { randomId } from "../ui/storage";
import { filledFrom, standingOf } from "./copies";
import { asOtherVersion, familyOf, fittingReview, idFromText, idOf, revised } from "./kept";
import type { LibraryEntry, LibraryGame } from "./kept";
import type { Library, GameReplacement } from "./library";

/** A game to import. Only a game from a backup has `entry`, its former state in the game list. */
export type Copy = {
  record: GameRecord;
  review?: GameRecord;
  entry?: Pick<LibraryEntry, "touched" | "isRecorded" | "isDeleted">;
};
export type ImportChoice = "mine" | "theirs" | "both";
/**
 * A function that asks the user which version of a game to keep. It gives undefined if the user
 * cancels, which cancels the whole import.
 */
export type AskWhich = (own: GameRecord, copy: GameRecord) => Promise<ImportChoice | undefined>;

/**
 * The outcome of importing one game. `deleted` means that the user had deleted the game on this
 * device, and `binned` that the backup marks it as deleted.
 */
export type ImportOutcome = "added" | "extended" | "known" | "deleted" | "binned" | ImportChoice;
type ImportResult = { outcome: ImportOutcome; key: string };

const IDENTIFYING_MOVES = 6; // moves that two games of the same players on one day seldom share

const textWithoutId = (record: GameRecord) => recordText(withTags(record, { GameId: "" }));

/**
 * Return a key made of a game's players, event, date, round and first moves, for finding likely
 * copies. A game that is too short to recognise gets a random key.
 */
function occasionOf({ tags, moves }: GameRecord) {
  const opening = moves.slice(0, IDENTIFYING_MOVES).map(({ notation }) => notation);
  const named = ["Orange", "Gray", "Event", "Date", "Round", "Game"].map((name) => tags[name]);
  return opening.length === IDENTIFYING_MOVES ? JSON.stringify([named, opening]) : randomId();
}

function grouped(games: LibraryGame[], by: (kept: LibraryGame) => string) {
  const groups = new Map<string, string[]>();
  for (const kept of games) groups.set(by(kept), [...(groups.get(by(kept)) ?? []), kept.entry.key]);
  return groups;
}

class Import {
  readonly before: Map<string, LibraryGame>;
  readonly changed = new Map<string, LibraryGame>();
  readonly #erased: Set<string>;
  readonly #ask: AskWhich;
  readonly #families: Map<string, string[]>;
  readonly #timesSeen = new Map<string, number>();
  #withoutIds?: Record<"texts" | "occasions", Map<string, string[]>>;

  constructor(mine: LibraryGame[], erased: string[], ask: AskWhich) {
    this.before = new Map(mine.map((kept) => [kept.entry.key, kept]));
    this.#erased = new Set(erased);
    this.#ask = ask;
    this.#families = grouped(mine, (kept) => familyOf(idOf(kept)));
  }

  async take(given: Copy, touched: number): Promise<ImportResult | undefined> {
    const { record, review = given.review } = apart(given.record);
    const ownId = tagIn(record, "GameId");
    const text = ownId ? "" : recordText(given.record);
    const nth = (this.#timesSeen.get(text) ?? 0) + 1;
    this.#timesSeen.set(text, nth);
    const id = ownId ?? (await idFromText(given.record, nth));
    const key = this.before.has(id) || this.changed.has(id) ? randomId() : id;
    const game = { record: withTags(record, { GameId: id }), review };
    const copy = revised(key, game, { touched, isBlank: false, ...given.entry });

    // Versions that arrive in one import were kept side by side on purpose, so are not compared.
    const versions = this.#current(this.#families.get(familyOf(id))).filter(
      (kept) => idOf(kept) === id || this.before.has(kept.entry.key),
    );
    if (versions.length || !text || nth > 1) return this.#takeBeside(copy, versions);
    return this.#takeWithoutId(copy);
  }

  async #takeBeside(copy: LibraryGame, versions: LibraryGame[]): Promise<ImportResult | undefined> {
    const rank = (kept: LibraryGame) =>
      2 * Number(kept.entry.isDeleted) + Number(idOf(kept) !== idOf(copy));
    const ranked = [...versions].sort((one, other) => rank(one) - rank(other));
    const standing = (wanted: string) =>
      ranked.filter(({ record }) => standingOf(copy.record, record) === wanted);
    const own = ranked.find((kept) => idOf(kept) === idOf(copy));
    const isInBin = copy.entry.isDeleted || (own?.entry.isDeleted ?? this.#erased.has(idOf(copy)));

    const [holder] = standing("behind");
    const shorter = standing("ahead").find(({ entry }) => entry.isDeleted === isInBin);
    // A deleted version that has the copy's later moves must not keep them from the listed game.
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

  /**
   * Import a copy that had no GameId, by matching its text or its players and first moves to a
   * saved game. Links from the app's first release have no GameId.
   */
  async #takeWithoutId(copy: LibraryGame): Promise<ImportResult | undefined> {
    const mine = [...this.before.values()];
    const { texts, occasions } = (this.#withoutIds ??= {
      texts: grouped(mine, ({ record }) => textWithoutId(record)),
      occasions: grouped(mine, ({ record }) => occasionOf(record)),
    });
    const alike = this.#current(occasions.get(occasionOf(copy.record)));
    const isIt = ({ record }: LibraryGame) =>
      hasSameCourse(record, copy.record) && standingOf(copy.record, record) === "behind";
    const [same] = [...this.#current(texts.get(textWithoutId(copy.record))), ...alike.filter(isIt)];
    if (same) return this.#known(same, copy);
    const mayBeIt = ({ record, entry }: LibraryGame) =>
      !entry.isDeleted && (goesOnFrom(record, copy.record) || goesOnFrom(copy.record, record));
    const own = alike.find(mayBeIt);
    return own ? this.#settle(own, copy) : this.#takeBeside(copy, []);
  }

  #known(own: LibraryGame, copy: LibraryGame): ImportResult {
    const { key, isDeleted } = own.entry;
    const review = fittingReview(own.record, own.review, copy.review) ?? own.review;
    if (review !== own.review) this.changed.set(key, revised(key, { ...own, review }, own.entry));
    return { outcome: isDeleted && !copy.entry.isDeleted ? "deleted" : "known", key };
  }

  async #settle(own: LibraryGame, copy: LibraryGame): Promise<ImportResult | undefined> {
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

  #inBin = ({ entry }: LibraryGame) => (entry.isDeleted ? "binned" : "deleted");

  #replace({ entry, record: mine, review: myReview }: LibraryGame, copy: LibraryGame) {
    const record = filledFrom(copy.record, mine);
    const review = fittingReview(record, myReview, copy.review);
    const touched = Math.max(entry.touched, copy.entry.touched);
    this.changed.set(entry.key, revised(entry.key, { record, review }, { ...entry, touched }));
  }

  #add(kept: LibraryGame) {
    const family = familyOf(idOf(kept));
    this.changed.set(kept.entry.key, kept);
    this.#families.set(family, [...(this.#families.get(family) ?? []), kept.entry.key]);
  }

  #current(keys: string[] = []) {
    return keys.flatMap((key) => this.changed.get(key) ?? this.before.get(key) ?? []);
  }
}

/**
 * Import the copies atomically. Return each copy's outcome, and in `back` the argument for
 * `Library.replace` that undoes the import. Return undefined if the user cancelled.
 */
export async function importGames(library: Library, copies: Copy[], ask: AskWhich) {
  const taking = new Import(await library.games(), await library.erased(), ask);
  const [taken, start] = [[] as ImportResult[], Date.now() - copies.length];
  // The games are dated a millisecond apart, so that they keep the order of their file.
  for (const [at, copy] of copies.entries()) {
    const one = await taking.take(copy, start + at);
    if (!one) return;
    taken.push(one);
  }
  const [changes, back]: GameReplacement[][] = [[], []];
  for (const [key, kept] of taking.changed) {
    const old = taking.before.get(key);
    changes.push({ key, kept, from: old?.entry.revision });
    back.push({ key, kept: old && revised(key, old, old.entry), from: kept.entry.revision });
  }
  if (changes.length) await library.replace(changes);
  return { taken, back };
}
