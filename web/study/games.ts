// The study page's games, with the user's changes, saves and solved puzzles in browser storage.
// Browsers still hold what earlier releases stored, so the storage keys never change.

import { numberIn, UNNUMBERED } from "../core/finding";
import { isOver, newRecord, spelledOut, startOf } from "../core/record";
import { recordText } from "../core/record-text";
import { detailsOf, titleOf } from "../core/record-words";
import { mainLineOf } from "../core/tree";
import { capital } from "../core/words";
import type { GameRecord, GivenFile, GivenGame, Opened, Problems } from "../replies";
import type { Memory } from "../ui/storage";
import type { OwnGame } from "./host";

/** The games read from opened files, with the files themselves. Version 1.1 stored no `files`. */
export type OpenFiles = Opened & { files?: GivenFile[] };
type Original = Omit<GivenGame, "record"> & { record: GameRecord };

/**
 * A game on the study page, as it was given and as the user has changed it. `id` and `file`
 * identify the game that it came from, and are empty for a new game.
 */
export interface StudyGame {
  id: string;
  file: string | null;
  original: Original | null;
  changed: GameRecord | null;
}

/** An edited game as browser storage holds it. `at` is its index among the page's games. */
export type ChangedGame = { at: number; id: string; file: string | null; record: GameRecord };
export type SavedGame = ChangedGame & { savedAs: string };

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

/** Return whether the user has changed the main line of a finished game. */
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

/** Return a game for which `fits` is true, preferring the one at index `at`. */
const findFrom = (all: StudyGame[], at: number, fits: (game: StudyGame) => boolean) =>
  all[at] && fits(all[at]) ? all[at] : all.find(fits);

export class Games {
  all: StudyGame[] = [];
  originals: Original[] = [];
  files: GivenFile[] = [];
  problems: Problems;
  /** The name that sets this page's entries in browser storage apart from those of other pages. */
  readonly place: string;
  readonly #memory: Memory;
  readonly #own?: OwnGame;

  /** If `own` is given, the page has only that saved game, and stores changes through it. */
  constructor(given: OpenFiles, memory: Memory, place: string, own?: OwnGame) {
    this.#own = own;
    this.place = place;
    this.#memory = memory;
    const opened = memory.recall<OpenFiles>(`opened ${place}`) ?? given;
    this.problems = opened.problems;
    this.take(opened, this.storedChanges());
  }

  take({ games, files = [], problems }: OpenFiles, changes: ChangedGame[]) {
    this.files = files;
    this.problems = problems;
    this.originals = games.map((one) => ({
      ...one,
      record: spelledOut(one.record),
    }));
    this.restore(changes);
  }

  /** Replace the page's games with those of newly opened files. Changed games are kept. */
  open(opened: OpenFiles) {
    this.#memory.remember(`opened ${this.place}`, opened);
    this.take(opened, this.changes());
    this.storeChanges();
  }

  /**
   * Rebuild the games from the originals and `changes`. A change whose original is gone or
   * different becomes a separate game.
   */
  restore(changes: ChangedGame[]) {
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

  /** Add a new game, which replaces the blank placeholder of a page without games. */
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

  changes(): ChangedGame[] {
    return this.all.flatMap(({ id, file, changed }, at) =>
      changed ? [{ at, id, file, record: changed }] : [],
    );
  }

  storedChanges(): ChangedGame[] {
    if (this.#own) return [{ at: 0, id: "", file: null, record: this.#own.load() }];
    return this.#memory.recall<ChangedGame[]>(`changes ${this.place}`) ?? [];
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

  /**
   * Return the file that a game is from, and all games of that file; for a game without a file, all
   * such games. The blank placeholder gets the first open file, whose games were all faulty.
   */
  downloadWith(game: StudyGame) {
    const files = new Map(this.files.map((file) => [file.key, file]));
    const fileOf = ({ original }: StudyGame) => files.get(original?.file ?? "");
    const file = game.original || game.changed ? fileOf(game) : this.files.at(0);
    return { file, own: this.all.filter((other) => fileOf(other) === file) };
  }

  /**
   * Return the games sorted by event, date (if all have one), round, board and game number. Ties
   * keep their order.
   */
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

  /**
   * Return the first wanted game in playing order, preferring one that has moves and is not a
   * solved puzzle.
   */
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

  // A text editor that had a file open may overwrite what was saved here. The browser then has the
  // only copy.

  /**
   * Keep copies of games that were just saved, in case their file is overwritten. Each copy keeps
   * the id from before its first save, which is the id that a text editor's old version has.
   */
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
