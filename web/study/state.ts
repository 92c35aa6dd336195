// The study board's state, and all the actions that change it: navigating, playing and editing.

import { Correction, type Draft } from "../core/correction";
import { undone, withEnding } from "../core/editing";
import { isSame, keepingBoth, merged } from "../core/merging";
import { computerIn } from "../core/opponent";
import { turnsOnTap } from "../core/placing";
import { isOver, newRecord, rulesOf, turnFor, WINS } from "../core/record";
import { recordText } from "../core/record-text";
import { visible } from "../core/record-words";
import { outdateReview, saysOutdated, turningPointIn, withPersonalText } from "../core/review";
import { apart } from "../core/review-beside";
import type { Turn, Kind, Square } from "../core/rules";
import type { GameStore } from "../core/store";
import {
  addMove,
  addTried,
  deleteMove,
  followerOf,
  keepingTagsTrue,
  lastOf,
  lineTo,
  mainLineOf,
  onMainLine,
  promoteLine,
  setMark,
  type Step,
  stepAt,
  stepName,
  stepsOf,
  trialOf,
  triedStep,
} from "../core/tree";
import { FACE_TO_FACE, isAbandoned, isContested, seatIn } from "../core/two-players";
import type { GameRecord, StudySetting, WrittenMove } from "../replies";
import type { ReplyTo, RequestFor } from "../service";
import type { Store } from "../ui/storage";
import {
  addedGame,
  type Games,
  nameOf,
  type OpenFiles,
  recordOf,
  type SavedGame,
  type StudyGame,
  textOf,
} from "./games";
import type { Host } from "./host";
import { Practice } from "./practice";
import { UndoHistory, type UndoDirection } from "./undo";

interface Listener {
  draw(): void;
  tell(text: string): void;
  /** Add what is shown now to the browser's history, so that Back returns to it. */
  remember(): void;
}

type SendToSave = (request: RequestFor<"save">) => Promise<ReplyTo<"save"> | null>;

export class Study {
  readonly setting: StudySetting;
  readonly games: Games;
  readonly history: UndoHistory;
  readonly host?: Host;
  /** Press the game clock for a move, and return the time to record with the move, if any. */
  pressClock: () => number | null = () => null;
  listener: Listener = { draw() {}, tell() {}, remember() {} };

  game = addedGame(null);
  /** A working copy of the shown game's record, which edits change in place. */
  record = newRecord({});
  /** The record's tree of positions, as a list that is replaced whenever the record changes. */
  steps = stepsOf(this.record);
  step = this.steps[0];
  kind: Kind = "kitten";
  /** The moves that the user must choose among, when a placement allows several removals. */
  choice?: Turn[];
  practice: Practice | null = null;
  /** Whether the game is being played or recorded at the end of its main line, and not studied. */
  isPlaying = false;
  /** Whether the editor for comments and variations is open. */
  isEditing = false;
  isListing = false;
  isSaving = false;
  isReviewing = false;
  /** The number of undone moves that Redo can restore while a game is being recorded. */
  movesUndone = 0;

  /**
   * The store that loads and saves the shown game. A game from My games is loaded without its
   * review, which is stored separately.
   */
  readonly store: GameStore = {
    load: () => (this.host?.own ? apart(this.record).record : this.record),
    save: (record, from) => {
      const now = this.store.load();
      this.#replace(merged(from, record, now) ?? keepingBoth(from, record, now, "another tab"));
    },
  };
  readonly correction: Correction;

  constructor(setting: StudySetting, games: Games, storage: Store, host?: Host) {
    this.host = host;
    this.setting = setting;
    this.games = games;
    this.history = new UndoHistory(games, storage.tab);
    const name = () => `draft ${games.place} ${this.game.id || games.all.indexOf(this.game)}`;
    this.correction = new Correction(this.store, {
      recall: () => storage.recall<Draft>(name()),
      remember: (draft) => storage.remember(name(), draft ?? null),
    });
  }

  get mode() {
    if (this.practice) return "practising";
    if (this.correction.isOpen) return "correcting";
    if (!this.isPlaying) return "looking";
    return this.computer ? "playing" : "recording";
  }

  /** Whether the page has no game yet, and shows an empty bed in its place. */
  get isBlank() {
    return !this.game.original && !this.game.changed;
  }

  get isReviewed() {
    const { moves, preface } = this.record;
    return moves.some((move) => move.eval) && !preface.some(saysOutdated);
  }

  /** Whether play can continue here: against the computer, or in a saved game not abandoned. */
  get mayPlay() {
    return computerIn(this.record)
      ? this.setting.has_engine
      : Boolean(this.host?.own) && !isAbandoned(this.record);
  }

  /** Whether the engine may be used. It is off during a game with a clock or by link. */
  get hasEngine() {
    return this.setting.has_engine && !isContested(this.record);
  }

  /** Whether the two players sit on either side of the device. */
  get isFaceToFace() {
    return this.mode === "recording" && this.record.tags.Played === FACE_TO_FACE;
  }

  get rules() {
    return rulesOf(this.record);
  }

  get logOdds() {
    return this.setting.log_odds[this.rules];
  }

  /** The steps of the main line, beginning with the start position. */
  get mainSteps() {
    return this.steps.filter((step) => step.lineNumber === 0);
  }

  /** The step whose position is on the board. In practice, it is the step before the mistake. */
  get shown() {
    return this.practice?.step.parent ?? this.step;
  }

  /**
   * Return whether a game is the user's edit of an original that has since changed or gone. On a
   * page that opens files, such a game is `isLeftOver` instead.
   */
  isOrphaned({ id, original }: StudyGame) {
    return Boolean(id && !original && !this.setting.opens);
  }

  /** Return whether a game is the user's edit of a game in a previously opened file. */
  isLeftOver({ id, original }: StudyGame) {
    return Boolean(id && !original && this.setting.opens);
  }

  // Navigation.

  linkToGame(game: StudyGame) {
    return `#game=${this.games.all.indexOf(game) + 1}`;
  }

  /** Return a link such as `#game=2&ply=17&line=3`, with any tried moves as `&try=c3,d4`. */
  linkTo(step = this.step) {
    const { from, moves } = trialOf(step);
    const line = from.lineNumber ? `&line=${from.lineNumber}` : "";
    const tried = moves.length ? `&try=${moves.map(encodeURIComponent)}` : "";
    return `${this.linkToGame(this.game)}&ply=${from.ply}${line}${tried}`;
  }

  /** The URL fragment that restores the current state after a reload or Back. */
  get address() {
    const task = this.practice?.link ?? (this.isPlaying ? "&play" : "");
    return this.linkTo() + task + (this.isListing ? "&list" : "");
  }

  /** Follow a link, adding a history entry so that Back returns to the current state. */
  visit(link: string) {
    this.listener.remember();
    this.follow(link);
  }

  follow(link: string) {
    const wanted = new URLSearchParams(link.slice(1));
    const numberOf = (name: string) => Number(wanted.get(name));
    const game = this.games.all[numberOf("game") - 1] ?? this.games.first();
    if (game !== this.game) {
      this.listener.tell("");
      this.correction.select(null);
    }
    this.game = game;
    this.#load();
    let step =
      stepAt(this.steps, { ply: numberOf("ply"), lineNumber: numberOf("line") }) ?? this.steps[0];
    for (const notation of wanted.get("try")?.match(/C?[a-f][1-6][^,]*/g) ?? []) {
      const turn = turnFor(step.position, this.rules, notation);
      if (turn) step = triedStep(step, turn);
    }
    this.isListing = wanted.has("list");
    this.isPlaying = wanted.has("play") && this.mayPlay;
    this.practice = this.isPlaying ? null : Practice.linked(this, step, wanted);
    this.goTo(
      this.isPlaying || (wanted.has("end") && !this.practice) ? lastOf(this.steps[0]) : step,
    );
  }

  #load() {
    this.record = structuredClone(recordOf(this.game));
    this.steps = stepsOf(this.record);
  }

  /**
   * Replay here the moves that lead to `step` in another record, and return the step reached. Moves
   * that this record lacks are skipped.
   */
  #stepLike(record: GameRecord, step: Step) {
    const { moves } = lineTo(record, step);
    return moves.reduce((at, { notation }) => followerOf(at, notation) ?? at, this.steps[0]);
  }

  goTo(step: Step | undefined) {
    if (!step) return;
    if (step !== lastOf(this.steps[0])) this.isPlaying = false;
    this.step = step;
    this.kind = "kitten";
    this.choice = undefined;
    this.listener.draw();
  }

  goToAlternative(offset: 1 | -1) {
    const all: Step[] = this.step.parent?.children ?? [];
    this.goTo(all[(all.indexOf(this.step) + offset + all.length) % all.length]);
  }

  goToNeighbouringGame(offset: 1 | -1) {
    const ordered = this.games.inPlayingOrder();
    const game = ordered[ordered.indexOf(this.game) + offset];
    if (game) this.visit(this.linkToGame(game));
  }

  practise(practice: Practice | null) {
    this.practice = practice;
    this.isPlaying = false;
    this.goTo(practice?.step ?? this.step);
  }

  // Playing and recording.

  /** Stop playing or recording, and study the game as it stands. */
  stopPlaying() {
    this.isPlaying = false;
    this.listener.draw();
  }

  undoMove() {
    const count = this.movesUndone;
    this.change(undone);
    this.movesUndone = count + 1;
    this.listener.draw();
  }

  redoMove() {
    const count = this.movesUndone;
    this.undoOrRedo("undo");
    this.movesUndone = count - 1;
    this.listener.draw();
  }

  get computer() {
    return this.isPlaying ? computerIn(this.record) : null;
  }

  /**
   * Whether stepping and editing are off: in practice, a correction or a game with the computer.
   */
  get isBusy() {
    return this.mode !== "looking" && this.mode !== "recording";
  }

  get lastOwnMove() {
    const { color } = this.computer ?? {};
    return this.mainSteps.filter(({ parent }) => parent && parent.position.turn !== color).pop();
  }

  /** Take back a resignation, or else the user's last move and the computer's reply. */
  takeBack() {
    const { record, lastOwnMove } = this;
    this.#edit(() => {
      if (record.tags.Termination === "resignation") record.tags = withEnding(record, null).tags;
      else if (lastOwnMove) record.moves.splice(lastOwnMove.index);
      return record.moves.at(-1);
    });
    this.listener.tell("");
  }

  resign() {
    if (!this.computer) return;
    const ending = { Result: WINS[this.computer.color], Termination: "resignation" };
    this.change((record) => withEnding(record, ending));
  }

  // Playing a move.

  toggleCat() {
    this.kind = this.kind === "cat" ? "kitten" : "cat";
    this.listener.draw();
  }

  tap(square: Square, kind = this.kind) {
    const { tell } = this.listener;
    const { attempt } = this.practice ?? {};
    const { position } = attempt ?? this.step;
    if (this.mode === "correcting") {
      this.correction.tap(square);
      return this.listener.draw();
    }
    if (this.mode === "recording" && isOver(this.record))
      return tell("The game is over. Undo reopens it.");
    const seat = this.mode === "recording" && seatIn(this.record.tags);
    if (seat && seat !== position.turn) return tell("It is your friend's turn.");
    if (this.practice?.isLesson) return;
    if (attempt && attempt.stage !== "trying") {
      attempt.beginTrying();
      return this.listener.draw();
    }
    if (this.computer && (isOver(this.record) || position.turn === this.computer.color)) return;
    if (!position.turn) return tell("The game is won here. Step back to try another move.");
    if (isOver(this.record) && !this.record.moves.length && !this.#onlyTries) {
      return tell("This record has only a result. To play moves, start a new game.");
    }
    const { turns, refusal } = turnsOnTap(
      position,
      this.rules,
      this.choice,
      square,
      attempt?.kindOn(square, kind) ?? kind,
    );
    if (refusal) return tell(refusal);
    tell("");
    if (turns.length === 1) return this.play(turns[0]);
    this.choice = turns;
    this.listener.draw();
  }

  cancelChoice() {
    this.choice = undefined;
    this.listener.draw();
  }

  /**
   * Whether a new move is only tried out, and not added to the game. In the app, moves are added
   * only while the user is playing or editing.
   */
  get #onlyTries() {
    return Boolean(this.host && (this.step.isTried || !(this.isPlaying || this.isEditing)));
  }

  /**
   * Play a move on the board. In the app, a move that `isSuggested` by the engine or the explorer
   * is only tried out, and not added to the game.
   */
  play(turn: Turn, isSuggested = false) {
    const { practice, step } = this;
    this.kind = "kitten";
    this.choice = undefined;
    if (practice) {
      practice.attempt.answerWith(turn);
      return this.listener.draw();
    }
    const known = followerOf(step, turn.notation);
    if (known) this.goTo(known);
    else if (this.#onlyTries || (this.host && isSuggested)) this.goTo(triedStep(step, turn));
    else this.#edit(() => this.#addPlayed(turn));
  }

  #addPlayed({ notation }: Turn) {
    const { record, step } = this;
    const clock = this.mode === "recording" ? this.pressClock() : null;
    if (this.mode === "recording") delete record.tags.DrawOffer;
    return Object.assign(addMove(record, step, notation), { clock });
  }

  keepTried() {
    const { step, record } = this;
    if (!step.isTried) return;
    this.step = trialOf(step).from;
    this.#edit(() => addTried(record, step).move);
  }

  // Editing the game that is shown.

  toggleMark(mark: string) {
    const { move } = this.step;
    if (!move) return;
    this.#edit(() => {
      setMark(move, move.mark === mark ? null : mark);
      return move;
    });
  }

  /**
   * Set the user's comment on the current move or on its line. At the start position, both mean the
   * comment on the whole game.
   */
  writeComment(on: "move" | "line", text: string, continuesLast = false) {
    const { move, line } = this.step;
    this.#edit(() => {
      if (move && on === "move") move.comments = withPersonalText(move.comments, text);
      else line.preface = withPersonalText(line.preface, text);
      return move;
    }, continuesLast);
  }

  /** Change the comments on the current move, or at the start position those on the whole game. */
  changeComments(changed: (comments: string[]) => string[]) {
    const { move, line } = this.step;
    this.#edit(() => {
      if (move) move.comments = changed(move.comments);
      else line.preface = changed(line.preface);
      return move;
    });
  }

  promote() {
    const { replaces, line, move } = this.step;
    if (!replaces) return;
    this.#edit(() => {
      promoteLine(replaces, line);
      return move;
    });
  }

  deleteMove() {
    const { step, record } = this;
    if (!step.move) return;
    if (step.children.length) {
      this.listener.tell(
        `Deleted ${stepName(record, step)} and the moves after it. Undo brings them back.`,
      );
    }
    this.#edit(() => {
      deleteMove(step);
      return step.parent.move;
    });
  }

  change(changed: (record: GameRecord) => GameRecord) {
    this.#replace(changed(this.store.load()));
  }

  /**
   * Replace the shown game's record. Stay at the same move of the main line, or go to its end
   * during play.
   */
  #replace(record: GameRecord) {
    if (isSame(record, this.store.load()) || !this.#beginChange()) return;
    const { ply } = onMainLine(this.step);
    this.#commit(structuredClone(record), mainLineOf(this.record));
    this.goTo((!this.isPlaying && this.mainSteps[ply]) || lastOf(this.steps[0]));
  }

  /**
   * Store a changed record. Mark its review as outdated if its main line differs from `played`, the
   * main line before the change.
   */
  #commit(record: GameRecord, played: string) {
    const { game } = this;
    if (played !== mainLineOf(record)) outdateReview(record);
    const isAsGiven = game.original && recordText(record) === recordText(game.original.record);
    game.changed = isAsGiven ? null : record;
    this.games.storeChanges();
    this.#load();
  }

  /**
   * Make an undoable edit. `change` alters the record in place, and returns the move to show
   * afterwards, or undefined for the start.
   */
  #edit(change: () => WrittenMove | undefined, continuesLast = false) {
    if (this.step.isTried || !this.#beginChange(continuesLast)) return;
    const { record } = this;
    const [result, played] = [record.tags.Result, mainLineOf(record)];
    const shown = keepingTagsTrue(record, change);
    const step = stepsOf(record).find(({ move }) => move === shown)!;
    const hasOtherMoves = played !== mainLineOf(record);
    this.#commit(record, played);
    // Storing may have dropped the game's separate review, or reordered the review's variations.
    this.goTo(
      isSame(record, this.record) ? stepAt(this.steps, step) : this.#stepLike(record, step),
    );
    if (result !== "*" && hasOtherMoves) {
      const now = record.tags.Result;
      const ending = result === now ? "" : ` Its result was ${result}, and is now ${now}.`;
      this.listener.tell(`That changed the game as it was played.${ending} Undo takes it back.`);
    } else if (hasOtherMoves && !this.isPlaying && this.#isRealGame) {
      this.listener.tell("That changed the unfinished game itself. Undo takes it back.");
    }
  }

  /** Whether the record is of a game that was really played, and not one made up on this board. */
  get #isRealGame() {
    const { GameId, Computer } = this.record.tags;
    return Boolean(GameId || Computer);
  }

  /** Add an undo step and return true, or return false if a save in progress forbids changes. */
  #beginChange(continuesLast = false) {
    if (this.isSaving) return false;
    this.movesUndone = 0;
    this.history.beforeChange(this.linkTo(), continuesLast);
    return true;
  }

  // Changing whole games.

  undoOrRedo(direction: UndoDirection) {
    if (this.isSaving) return;
    this.movesUndone = 0;
    const link = this.history.undoOrRedo(direction, this.linkTo());
    if (link) this.follow(link + (this.isPlaying ? "&play" : ""));
  }

  /** Add a game to the page and show it. In the app, the game is stored only if it `isToPlay`. */
  addGame(record: GameRecord, isToPlay = false) {
    if (this.host) return isToPlay ? this.host.begin(record) : this.host.show(record);
    if (this.#beginChange())
      this.visit(this.linkToGame(this.games.add(record)) + (isToPlay ? "&play" : ""));
  }

  discardChanges() {
    if (!this.#beginChange()) return;
    const link = this.linkTo(onMainLine(this.step));
    this.games.discard(this.game);
    this.follow(link);
    this.listener.tell("Discarded. Undo brings it back.");
  }

  /** Replace a game's record with its reviewed version, staying at the same position if shown. */
  takeReview(game: StudyGame, reviewed: GameRecord) {
    if (!this.#beginChange()) return;
    game.changed = reviewed;
    this.games.storeChanges();
    if (game !== this.game) return this.listener.tell(`${nameOf(reviewed)} is reviewed.`);
    const { record, step } = this;
    this.follow(this.linkToGame(game));
    this.goTo(this.#stepLike(record, step));
    const turningPoint = reviewed.preface.find(turningPointIn);
    if (this.step.move) this.listener.tell(`Reviewed. ${visible(turningPoint ?? "")}`);
  }

  open(opened: OpenFiles) {
    this.games.open(opened);
    this.#startAfresh(this.linkToGame(this.games.first(({ original }) => Boolean(original))));
  }

  /** Reload the games after a repair, and show the repaired game, which is `number` in `file`. */
  takeMended(opened: OpenFiles, file: string, number: number) {
    const { games, setting } = this;
    if (setting.opens) games.open(opened);
    else games.take(opened, games.changes());
    const isMended = ({ original }: StudyGame) =>
      original?.file === file && original.number === number;
    this.#startAfresh(this.linkToGame(games.first(isMended)));
  }

  takeOtherTabsChanges() {
    const link = this.address;
    this.games.restore(this.games.storedChanges());
    this.#startAfresh(link);
  }

  /** Clear the undo history, which no longer fits the reloaded games, and follow a link. */
  #startAfresh(link: string) {
    this.history.clear();
    this.movesUndone = 0;
    this.follow(link);
  }

  bringBack(overwritten: SavedGame[]) {
    const { games } = this;
    if (!this.#beginChange()) return;
    games.restore([...games.changes(), ...overwritten]);
    games.storeChanges();
    games.forgetOverwritten();
    const first = games.all.find(({ changed }) => changed === overwritten[0].record);
    this.follow(this.linkToGame(first ?? this.game));
  }

  /**
   * Save the changed games to their files. Return each record with the reason if it was refused, or
   * null if there was nothing to save, a save was under way, or the request failed.
   */
  async save(send: SendToSave) {
    const { games } = this;
    const link = this.linkTo() + (this.isPlaying ? "&play" : "");
    const [unsaved, before] = [games.changes(), games.all];
    if (this.isSaving || !unsaved.length) return null;
    const sent = unsaved.map(({ at, id, file, record }) => {
      const { original } = before[at];
      return { file, id: original ? id : "", number: original?.number, text: recordText(record) };
    });
    this.isSaving = true;
    this.listener.draw();
    const reply = await send({ place: games.place, games: sent });
    this.isSaving = false;
    if (!reply) {
      this.listener.draw();
      return null;
    }

    games.take(
      reply,
      unsaved.filter((_, at) => reply.refusals[at]),
    );
    games.storeChanges();
    const successorOf = (old: StudyGame, at = before.indexOf(old)) =>
      games.withText(textOf(old), at);
    const saved = unsaved
      .filter((_, at) => !reply.refusals[at])
      .map((change) => ({
        change,
        old: before[change.at],
        now: successorOf(before[change.at], change.at),
      }));
    this.history.afterSave(saved.map(({ change, old, now }) => ({ at: change.at, old, now })));
    games.rememberSaved(
      saved.flatMap(({ change, now }) =>
        now ? { ...change, file: now.file, savedAs: now.id } : [],
      ),
    );

    const [refused, same] = [games.all.find(({ changed }) => changed), successorOf(this.game)];
    if (refused) this.follow(this.linkToGame(refused));
    else this.follow(same ? link.replace(/^[^&]*/, this.linkToGame(same)) : link);
    return unsaved.map(({ record }, at) => ({ record, refusal: reply.refusals[at] }));
  }
}
