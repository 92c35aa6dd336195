// The guided review, retrying a player's mistakes, and solving puzzles. None changes the game.

import { goodTurns, winningTurns } from "../core/moments";
import { isOnlyGoodMove } from "../core/review";
import { COLORS, partsOf, type Position, type Turn } from "../core/rules";
import { lastOf, type MoveStep, type Step } from "../core/tree";
import { capital } from "../core/words";
import type { Rules } from "../replies";

/** A color stands for that player's mistakes. */
export const COURSES = ["guide", ...COLORS] as const;
export type Course = (typeof COURSES)[number];
export const HELPS = ["", "retried", "shown"] as const;

/** How far a course has come. `found` counts the earlier moments that were solved with no help. */
export interface Progress {
  course: Course;
  moments: MoveStep[];
  found: number;
}

/** One moment of a course, or one puzzle. */
export class Practice {
  /** Where a move is asked for. */
  step: Step;
  /** The move that was played there. A puzzle has none, and no progress. */
  readonly played?: MoveStep;
  readonly progress?: Progress;
  /** The guide begins with what the move allowed. */
  isIntroducing: boolean;
  /** A step that is on the bed to be looked at. */
  viewed?: MoveStep;
  /** The reader's last move, while it is on the bed. */
  tried?: { turn: Turn; from: Position };
  help: (typeof HELPS)[number] = "";
  said = "";
  isSolved = false;
  isAnswerShown = false;
  readonly #rules: Rules;

  /** `step` is a moment of the course, or else the start of a puzzle. */
  constructor(step: Step, rules: Rules, progress?: Progress) {
    this.played = progress && step.move ? step : undefined;
    this.step = this.played?.parent ?? step;
    this.progress = progress;
    this.#rules = rules;
    this.isIntroducing = progress?.course === "guide" && !isOnlyGoodMove(step.move);
    this.viewed = this.isIntroducing ? this.played : undefined;
  }

  /** What a reload needs, beside the step. */
  get link() {
    const { progress, help } = this;
    const course = progress ? `&practice=${progress.course}&found=${progress.found}` : "";
    return help ? `${course}&help=${help}` : course;
  }

  /** From 1. */
  get number() {
    return (this.progress?.moments.findIndex((moment) => moment === this.played) ?? 0) + 1;
  }

  get found() {
    return (this.progress?.found ?? 0) + Number(this.isSolved && !this.help);
  }

  /** Of the solver, in a puzzle. */
  get movesLeft() {
    return (lastOf(this.step).ply - this.step.ply + 1) / 2;
  }

  nextMoment() {
    const { progress, found } = this;
    const next = progress?.moments[this.number];
    return progress && next ? new Practice(next, this.#rules, { ...progress, found }) : null;
  }

  /** The first is the one that is shown as the answer. */
  answers() {
    if (this.played) return goodTurns(this.played, this.#rules);
    return this.step.children.slice(0, 1).map(({ position }) => position);
  }

  beginTrying() {
    this.isIntroducing = false;
    this.viewed = undefined;
  }

  showAnswer() {
    this.beginTrying();
    this.isAnswerShown = true;
    this.help = "shown";
    this.said = "";
    this.tried = undefined;
  }

  answerWith(turn: Turn) {
    const { step, played } = this;
    const answers = this.answers().map(({ notation }) => notation);
    const isWin = turn.winner === step.position.turn;
    this.tried = { turn, from: step.position };
    if (!isWin && !answers.includes(turn.notation)) {
      this.said = `${turn.notation} ${this.#whyWrong(turn)}. Try again.`;
      this.help ||= "retried";
      return;
    }

    this.isAnswerShown = false;
    const reply = step.children[0]?.children[0];
    if (!isWin && !played && reply) {
      this.step = reply;
      this.said = `Right. The reply is ${reply.move.notation}.`;
      return;
    }

    this.isSolved = true;
    if (!played) this.said = `${turn.notation} wins.`;
    else if (isWin || turn.notation === answers[0]) this.said = `Right: ${turn.notation}.`;
    else this.said = `Right: ${turn.notation} is about as good as ${answers[0]}.`;
  }

  #whyWrong(turn: Turn) {
    const { played } = this;
    const twin = this.answers().find(({ placed }) => placed[0] === turn.placed[0]);
    if (twin && twin.placed[1] !== turn.placed[1])
      return `is on the right square, but it takes a ${partsOf(twin.placed[1])[1]}`;
    if (!played) return `does not win in ${this.movesLeft}`;
    if (played.move.notation === turn.notation) return "is the move that was played";
    const [win] = winningTurns(turn, this.#rules);
    if (win?.winner) return `lets ${capital(win.winner)} win with ${win.notation}`;
    return isOnlyGoodMove(played.move) ? "is not the one" : "is not among the better moves";
  }
}
