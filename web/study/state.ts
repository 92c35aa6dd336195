// The study board's state and its changes: where the reader is, going elsewhere, and editing there.

import { withEnding } from "../core/editing";
import { keyMoments } from "../core/moments";
import { computerIn } from "../core/opponent";
import { isOver, newRecord, rulesOf, type Tags, WINS } from "../core/record";
import { recordText } from "../core/record-text";
import { visible } from "../core/record-words";
import { isMistake, outdateReview, turningPointIn, withPersonalText } from "../core/review";
import type { Turn, Kind, Square } from "../core/rules";
import {
  addMove,
  betterTurns,
  deleteMove,
  followerOf,
  keepingTagsTrue,
  kindOfLine,
  lastOf,
  lineTo,
  mainLineOf,
  type MoveStep,
  onMainLine,
  promoteLine,
  refutationOf,
  setMark,
  type Step,
  stepName,
  stepsInLine,
  stepsOf,
} from "../core/tree";
import type { GameRecord, StudySetting, WrittenMove } from "../replies";
import type { ReplyTo, RequestFor } from "../service";
import { turnsOnTap } from "../ui/placing";
import {
  addedGame,
  type Games,
  isPuzzle,
  nameOf,
  type OpenFiles,
  recordOf,
  type SavedGame,
  type StudyGame,
  textOf,
} from "./games";
import type { Host } from "./host";
import { type Course, COURSES, HELPS, Practice } from "./practice";
import type { UndoHistory, Way } from "./undo";

export interface Listener {
  draw(): void;
  tell(text: string): void;
  /** Back should return to what is shown now. */
  remember(): void;
}

type SendToSave = (request: RequestFor<"save">) => Promise<ReplyTo<"save"> | null>;

export class Study {
  readonly setting: StudySetting;
  readonly games: Games;
  readonly history: UndoHistory;
  readonly host?: Host;
  listener: Listener = { draw() {}, tell() {}, remember() {} };

  game = addedGame(null);
  /** A copy of the game, which edits change in place. */
  record = newRecord({});
  /** Made afresh whenever the record changes. */
  steps = stepsOf(this.record);
  step = this.steps[0];
  kind: Kind = "kitten";
  /** The removals still to choose among. */
  choice?: Turn[];
  practice: Practice | null = null;
  /** Against the computer, at the end of the main line. */
  isPlaying = false;
  isListing = false;
  isSaving = false;

  constructor(setting: StudySetting, games: Games, history: UndoHistory, host?: Host) {
    this.host = host;
    this.setting = setting;
    this.games = games;
    this.history = history;
  }

  get rules() {
    return rulesOf(this.record);
  }

  get logOdds() {
    return this.setting.log_odds[this.rules];
  }

  /** The start, and the moves of the main line. */
  get mainSteps() {
    return this.steps.filter((step) => step.lineNumber === 0);
  }

  /** The step whose position is on the bed. */
  get shown() {
    return this.practice?.viewed ?? this.practice?.step ?? this.step;
  }

  /** Whether it was made from a game that has changed or gone, other than by opening the next. */
  isParted({ id, original }: StudyGame) {
    return Boolean(id && !original && !this.setting.opens);
  }

  // Going elsewhere.

  linkToGame(game: StudyGame) {
    return `#game=${this.games.all.indexOf(game) + 1}`;
  }

  /** Such as `#game=2&ply=17&line=3`. */
  linkTo(step = this.step) {
    const line = step.lineNumber ? `&line=${step.lineNumber}` : "";
    return `${this.linkToGame(this.game)}&ply=${step.ply}${line}`;
  }

  /** All that a reload, or Back, restores. */
  get address() {
    const task = this.practice?.link ?? (this.isPlaying ? "&play" : "");
    return this.linkTo() + task + (this.isListing ? "&list" : "");
  }

  /** Back returns from there. */
  visit(link: string) {
    this.listener.remember();
    this.follow(link);
  }

  follow(link: string) {
    const wanted = new URLSearchParams(link.slice(1));
    const numberOf = (name: string) => Number(wanted.get(name));
    const game = this.games.all[numberOf("game") - 1] ?? this.games.first();
    if (game !== this.game) this.listener.tell("");
    this.game = game;
    this.record = structuredClone(recordOf(game));
    this.steps = stepsOf(this.record);
    const step =
      this.steps.find(
        ({ ply, lineNumber }) => ply === numberOf("ply") && lineNumber === numberOf("line"),
      ) ?? this.steps[0];
    this.isListing = wanted.has("list");
    this.isPlaying =
      wanted.has("play") && this.setting.has_engine && Boolean(computerIn(this.record));
    this.practice = this.isPlaying ? null : this.#practiceAt(step, wanted);
    this.goTo(this.isPlaying ? lastOf(this.steps[0]) : step);
  }

  #practiceAt(step: Step, wanted: URLSearchParams) {
    const course = COURSES.find((one) => one === wanted.get("practice"));
    const moments = course ? this.momentsOf(course) : [];
    const found = Math.min(Number(wanted.get("found")) || 0, moments.length);
    const progress = course && step.move && moments.includes(step) && { course, moments, found };
    if (!progress && (step.move || !isPuzzle(this.record))) return null;
    const practice = new Practice(step, this.rules, progress || undefined);
    practice.help = HELPS.find((one) => one === wanted.get("help")) ?? "";
    return practice;
  }

  goTo(step: Step | undefined) {
    if (!step) return;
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

  // Practising.

  momentsOf(course: Course) {
    if (course === "guide") return keyMoments(this.record, this.mainSteps, this.logOdds);
    return this.mainSteps.filter(
      (step): step is MoveStep =>
        isMistake(step.move) &&
        step.parent?.position.turn === course &&
        betterTurns(step, this.rules).length > 0,
    );
  }

  beginCourse(course: Course) {
    const moments = this.momentsOf(course);
    this.listener.remember();
    this.practise(new Practice(moments[0], this.rules, { course, moments, found: 0 }));
  }

  practise(practice: Practice | null) {
    const step = practice?.played ?? this.practice?.played ?? this.practice?.step ?? this.step;
    this.practice = practice;
    this.goTo(step);
  }

  /** Puts a step of a line on the bed, without leaving the task. */
  view(step: MoveStep | undefined) {
    if (!this.practice || !step) return;
    this.practice.viewed = step;
    this.goTo(this.step);
  }

  viewBeside(offset: 1 | -1) {
    const { viewed, played } = this.practice ?? {};
    if (!viewed || !played) return;
    const isRefuting = viewed === played || kindOfLine(viewed) === "refutation";
    const line = isRefuting ? [played, ...refutationOf(played)] : stepsInLine(viewed);
    this.view(line[line.indexOf(viewed) + offset]);
  }

  /** A tap on the line's next move shows it. Any other goes back to the task. */
  #tapWhileViewing(practice: Practice, viewed: MoveStep, square: Square) {
    const next = viewed === practice.played ? refutationOf(viewed)[0] : viewed.children[0];
    if (next?.position.placed[0] === square) return this.view(next);
    if (practice.answers().length) practice.beginTrying();
    this.listener.draw();
  }

  // Playing the computer.

  get computer() {
    return this.isPlaying ? computerIn(this.record) : null;
  }

  /** Whether stepping and editing are put away, for practice or a game. */
  get isBusy() {
    return this.isPlaying || Boolean(this.practice);
  }

  get lastOwnMove() {
    const { color } = this.computer ?? {};
    return this.mainSteps.filter(({ parent }) => parent && parent.position.turn !== color).pop();
  }

  /** A resignation, or else one's last move and the answer to it. */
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
    this.setTags(withEnding(this.record, ending).tags);
  }

  // Playing a move.

  toggleCat() {
    this.kind = this.kind === "cat" ? "kitten" : "cat";
    this.listener.draw();
  }

  tap(square: Square, kind = this.kind) {
    const { tell } = this.listener;
    const { position } = this.practice?.step ?? this.step;
    if (this.practice?.viewed)
      return this.#tapWhileViewing(this.practice, this.practice.viewed, square);
    if (this.practice?.isSolved) return;
    if (this.computer && (isOver(this.record) || position.turn === this.computer.color)) return;
    if (!position.turn) return tell("The game is won here. Step back to try another move.");
    if (isOver(this.record) && !this.record.moves.length) {
      return tell("This record has only a result. To play moves, start a new game.");
    }
    const { turns, refusal } = turnsOnTap(position, this.rules, this.choice, square, kind);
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

  play(turn: Turn) {
    const { practice, record, step } = this;
    this.kind = "kitten";
    this.choice = undefined;
    if (practice) {
      practice.answerWith(turn);
      const isEarned = practice.isSolved && !practice.played && practice.help !== "shown";
      if (isEarned) this.games.markSolved(this.game);
      return this.listener.draw();
    }
    const known = followerOf(step, turn.notation);
    if (known) this.goTo(known);
    else this.#edit(() => addMove(record, step, turn.notation));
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

  /** At the start, the comment on the move is that on the game. */
  writeComment(on: "move" | "line", text: string, continuesLast = false) {
    const { move, line } = this.step;
    this.#edit(() => {
      if (move && on === "move") move.comments = withPersonalText(move.comments, text);
      else line.preface = withPersonalText(line.preface, text);
      return move;
    }, continuesLast);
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

  setTags(tags: Tags) {
    this.#edit(() => {
      this.record.tags = tags;
      return this.step.move;
    });
  }

  /** `change` gives the move to show, or none for the start. */
  #edit(change: () => WrittenMove | undefined, continuesLast = false) {
    if (!this.#beginChange(continuesLast)) return;
    const { game, record } = this;
    const [result, played] = [record.tags.Result, mainLineOf(record)];
    const shown = keepingTagsTrue(record, change);
    const hasOtherMoves = played !== mainLineOf(record);
    if (hasOtherMoves) outdateReview(record);
    const isAsGiven = game.original && recordText(record) === recordText(game.original.record);
    game.changed = isAsGiven ? null : record;
    this.games.storeChanges();
    this.steps = stepsOf(record);
    this.goTo(this.steps.find((step) => step.move === shown));
    if (result !== "*" && hasOtherMoves) {
      const now = record.tags.Result;
      const ending = result === now ? "" : ` Its result was ${result}, and is now ${now}.`;
      this.listener.tell(`That changed the game as it was played.${ending} Undo takes it back.`);
    } else if (hasOtherMoves && !this.isPlaying && this.#isOfPlayers) {
      this.listener.tell("That changed the unfinished game itself. Undo takes it back.");
    }
  }

  /** As against one that is being made up here. */
  get #isOfPlayers() {
    const { GameId, Computer } = this.record.tags;
    return Boolean(GameId || Computer || this.host?.isLinked);
  }

  /** Whether a change may be made, which can then be undone. */
  #beginChange(continuesLast = false) {
    if (this.isSaving) return false;
    this.history.beforeChange(this.linkTo(), continuesLast);
    return true;
  }

  // Changing whole games.

  travel(way: Way) {
    if (this.isSaving) return;
    const link = this.history.travel(way, this.linkTo());
    if (link) this.follow(link);
  }

  /** `state` is the end of its address. */
  addGame(record: GameRecord, state = "") {
    if (this.host) this.host.begin(record, state);
    else if (this.#beginChange()) this.visit(this.linkToGame(this.games.add(record)) + state);
  }

  discardChanges() {
    if (!this.#beginChange()) return;
    const link = this.linkTo(onMainLine(this.step));
    this.games.discard(this.game);
    this.follow(link);
    this.listener.tell("Discarded. Undo brings it back.");
  }

  /** If it is the game that is shown, the reader stays at the same position. */
  takeReview(game: StudyGame, reviewed: GameRecord) {
    if (!this.#beginChange()) return;
    game.changed = reviewed;
    this.games.storeChanges();
    if (game !== this.game) return this.listener.tell(`${nameOf(reviewed)} is reviewed.`);
    const { moves } = lineTo(this.record, this.step);
    this.follow(this.linkToGame(game));
    this.goTo(
      moves.reduce((step, { notation }) => followerOf(step, notation) ?? step, this.steps[0]),
    );
    const turningPoint = this.step.move && reviewed.preface.find(turningPointIn);
    this.listener.tell(`Reviewed. ${visible(turningPoint ?? "")}`);
  }

  open(opened: OpenFiles) {
    this.games.open(opened);
    this.#startAfresh(this.linkToGame(this.games.first(({ original }) => Boolean(original))));
  }

  takeOtherTabsChanges() {
    const link = this.address;
    this.games.restore(this.games.storedChanges());
    this.#startAfresh(link);
  }

  /** After the games themselves have changed, earlier states no longer fit them. */
  #startAfresh(link: string) {
    this.history.clear();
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

  /** Gives each change with why it was refused, if it was; or null if there was no saving. */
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
