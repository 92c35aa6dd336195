// The page's games: as it was given them, and what the reader has changed, saved and solved, which
// the browser keeps. Browsers hold what earlier releases stored, so the stored names never change.

import { numberIn, UNNUMBERED } from "../core/finding";
import { isOver, newRecord, spelledOut, startOf } from "../core/record";
import { recordText } from "../core/record-text";
import { detailsOf, titleOf } from "../core/record-words";
import { mainLineOf } from "../core/tree";
import { capital } from "../core/words";
import type { GameRecord, GivenFile, GivenGame, Opened, Problems } from "../replies";
import type { Memory } from "../ui/storage";
import type { OwnGame } from "./host";

/** Version 1.1 stored no `files`. */
export type OpenFiles = Opened & { files?: GivenFile[] };
type Original = Omit<GivenGame, "record"> & { record: GameRecord };

/** `id` and `file` are of the game that it was made from. A new game has neither. */
export interface StudyGame {
  id: string;
  file: string | null;
  original: Original | null;
  changed: GameRecord | null;
}

/** A changed game as it is stored. `at` is its place among the games. */
export type Change = { at: number; id: string; file: string | null; record: GameRecord };
export type SavedGame = Change & { savedAs: string };

const MOST_SAVED_KEPT = 20;

export const addedGame = (changed: GameRecord | null): StudyGame => ({
  id: "",
  file: null,
  original: null,
  changed,
});
export const recordOf = ({ changed, original }: StudyGame) =>
  changed ?? original?.record ?? newRecord({});
export const textOf = (game: StudyGame) =>
  !game.changed && game.original ? game.original.text : recordText(recordOf(game));

/** Whether the moves of a finished game are no longer those that were played. */
export function isRewritten({ original, changed }: StudyGame) {
  if (!original || !changed) return false;
  return isOver(original.record) && mainLineOf(original.record) !== mainLineOf(changed);
}

export const isPuzzle = ({ tags, setup, moves }: GameRecord) =>
  Boolean(tags.WinIn && setup && moves.length % 2 && moves.at(-1)?.notation.endsWith("#"));

export function nameOf(record: GameRecord) {
  if (!isPuzzle(record)) return titleOf(record);
  return `${capital(startOf(record).turn ?? "")} wins in ${(record.moves.length + 1) / 2}`;
}

export const aboutOf = (record: GameRecord) =>
  (isPuzzle(record) && record.tags.Source) || detailsOf(record);

/** Of several that fit, the one that is still `at` its place. */
const findFrom = (all: StudyGame[], at: number, fits: (game: StudyGame) => boolean) =>
  all[at] && fits(all[at]) ? all[at] : all.find(fits);

export class Games {
  all: StudyGame[] = [];
  originals: Original[] = [];
  files: GivenFile[] = [];
  problems: Problems;
  /** What the browser keeps them under. */
  readonly place: string;
  readonly #memory: Memory;
  readonly #own?: OwnGame;

  /** An `own` game is kept in place of the changes, and is the only one. */
  constructor(given: OpenFiles, memory: Memory, place: string, own?: OwnGame) {
    this.#own = own;
    this.place = place;
    this.#memory = memory;
    const opened = memory.recall<OpenFiles>(`opened ${place}`) ?? given;
    this.problems = opened.problems;
    this.take(opened, this.storedChanges());
  }

  take({ games, files = [], problems }: OpenFiles, changes: Change[]) {
    this.files = files;
    this.problems = problems;
    this.originals = games.map((one) => ({
      ...one,
      record: spelledOut(one.record),
    }));
    this.restore(changes);
  }

  /** In place of the games that were opened before. Those that were changed stay. */
  open(opened: OpenFiles) {
    this.#memory.remember(`opened ${this.place}`, opened);
    this.take(opened, this.changes());
    this.storeChanges();
  }

  /** A change to a game that is no longer as it was becomes a game of its own. */
  restore(changes: Change[]) {
    const all = this.originals.map((original): StudyGame => ({
      id: original.id,
      file: original.file,
      original,
      changed: null,
    }));
    for (const { at, id, file, record } of changes) {
      const game = findFrom(
        all,
        at,
        (one) => one.original?.id === id && one.file === file && !one.changed,
      );
      const text = id && recordText(record);
      if (game) {
        game.changed = text === game.original?.text ? null : record;
      } else if (!this.originals.some((one) => one.text === text)) {
        all.push({ id, file, original: null, changed: record });
      }
    }
    this.all = all.length ? all : [addedGame(null)];
  }

  /** It takes the place of the blank game of a page that has none. */
  add(record: GameRecord) {
    const added = addedGame(record);
    this.all = [...this.all.filter((game) => game.original || game.changed), added];
    this.storeChanges();
    return added;
  }

  discard(game: StudyGame) {
    game.changed = null;
    this.restore(this.changes());
    this.storeChanges();
  }

  changes(): Change[] {
    return this.all.flatMap(({ id, file, changed }, at) =>
      changed ? [{ at, id, file, record: changed }] : [],
    );
  }

  storedChanges(): Change[] {
    if (this.#own) return [{ at: 0, id: "", file: null, record: this.#own.load() }];
    return this.#memory.recall<Change[]>(`changes ${this.place}`) ?? [];
  }

  storeChanges() {
    const changes = this.changes();
    if (!this.#own)
      return this.#memory.remember(`changes ${this.place}`, changes.length ? changes : null);
    this.#own.save(changes[0].record);
    this.all[0].changed = this.#own.load();
  }

  withText(text: string, at: number) {
    return findFrom(this.all, at, (game) => textOf(game) === text);
  }

  /** A game's file with its games, or else all those of no file. A file of faulty games shows a blank one. */
  downloadWith(game: StudyGame) {
    const files = new Map(this.files.map((file) => [file.key, file]));
    const fileOf = ({ original }: StudyGame) => files.get(original?.file ?? "");
    const file = game.original || game.changed ? fileOf(game) : this.files.at(0);
    return { file, own: this.all.filter((other) => fileOf(other) === file) };
  }

  /** By event, then by day where all have one, by round, board and game, and then as they are written. */
  inPlayingOrder() {
    const tags = this.all.map((game) => recordOf(game).tags);
    const byFirstUse = (name: string) =>
      new Map([...new Set(tags.map((own) => own[name]))].map((value, at) => [value, at]));
    const [events, rounds] = [byFirstUse("Event"), byFirstUse("Round")];
    const isDated = tags.every(({ Date }) => /^\d{4}-\d\d-\d\d$/.test(Date ?? ""));
    const ranked = tags.map(({ Event, Date, Round, Board, Game }, at) => ({
      game: this.all[at],
      event: events.get(Event) ?? 0,
      day: isDated ? Number(Date?.replaceAll("-", "")) : 0,
      round: numberIn(Round),
      namedRound: numberIn(Round) < UNNUMBERED ? 0 : (rounds.get(Round) ?? 0),
      board: numberIn(Board),
      gameOfMatch: Board ? numberIn(Game) : 0,
    }));
    ranked.sort(
      (one, other) =>
        one.event - other.event ||
        one.day - other.day ||
        one.round - other.round ||
        one.namedRound - other.namedRound ||
        one.board - other.board ||
        one.gameOfMatch - other.gameOfMatch,
    );
    return ranked.map(({ game }) => game);
  }

  /** If possible one that has moves, and is no solved puzzle. */
  first(isWanted: (game: StudyGame) => boolean = () => true) {
    const [wanted, solved] = [this.inPlayingOrder().filter(isWanted), this.solvedIds()];
    return (
      wanted.find((game) => recordOf(game).moves.length && !solved.includes(game.id)) ?? wanted[0]
    );
  }

  puzzleAfter(game: StudyGame) {
    const ordered = this.inPlayingOrder();
    return ordered.slice(ordered.indexOf(game) + 1).find((later) => isPuzzle(recordOf(later)));
  }

  solvedIds() {
    return this.#memory.recall<string[]>(`solved ${this.place}`) ?? [];
  }

  markSolved({ id }: StudyGame) {
    this.#memory.remember(`solved ${this.place}`, [...new Set([...this.solvedIds(), id])]);
  }

  // An editor that had a file open may write over what was saved here. The browser then has the
  // last copy.

  /** Each keeps the id that it had before its first save, as an editor's old copy has. */
  rememberSaved(latest: SavedGame[]) {
    const before = this.#saved();
    const firsts = latest.map(({ id, file }) =>
      before.find((one) => one.savedAs === id && one.file === file),
    );
    const renewed = latest.map((one, at) => ({ ...one, id: firsts[at]?.id ?? one.id }));
    const others = before.filter((one) => !firsts.includes(one));
    this.#memory.remember(`saved ${this.place}`, [...others, ...renewed].slice(-MOST_SAVED_KEPT));
  }

  overwritten() {
    return this.#saved().filter((one) => this.#isOverwritten(one));
  }

  forgetOverwritten() {
    const intact = this.#saved().filter((one) => !this.#isOverwritten(one));
    this.#memory.remember(`saved ${this.place}`, intact);
  }

  #saved() {
    return this.#memory.recall<SavedGame[]>(`saved ${this.place}`) ?? [];
  }

  #isOverwritten({ file, savedAs }: SavedGame) {
    const there = this.originals.filter((one) => one.file === file);
    const isFileOpen = there.length > 0 || !this.originals.length;
    return isFileOpen && !there.some(({ id }) => id === savedAs);
  }
}
