// Retrying a player's mistakes, and solving puzzles. Neither changes the game.

import type { Turn, Position } from "../core/rules";
import { betterTurns, lastOf, type MoveStep, type Step } from "../core/tree";
import type { Rules } from "../replies";

export class Practice {
  /** Where a move is asked for. */
  step: Step;
  /** A puzzle has none. */
  mistakes: MoveStep[] = [];
  at = 0;
  foundUnhelped = 0;
  said = "";
  /** The reader's last move, while it is on the bed. */
  tried?: { turn: Turn; from: Position };
  isSolved = false;
  isAnswerShown = false;
  #wasHelped = false;
  readonly #rules: Rules;

  /** Of the puzzle that starts at `step`. */
  constructor(step: Step, rules: Rules) {
    this.step = step;
    this.#rules = rules;
  }

  static retrying(mistakes: MoveStep[], rules: Rules, at = 0, foundUnhelped = 0) {
    return Object.assign(new Practice(mistakes[at].parent, rules), { mistakes, at, foundUnhelped });
  }

  get mistake(): MoveStep | undefined {
    return this.mistakes[this.at];
  }

  /** Of the solver, in a puzzle. */
  get movesLeft() {
    return (lastOf(this.step).ply - this.step.ply + 1) / 2;
  }

  nextMistake() {
    if (this.at + 1 >= this.mistakes.length) return null;
    return Practice.retrying(this.mistakes, this.#rules, this.at + 1, this.foundUnhelped);
  }

  /** The first is the one that is shown as the answer. */
  answers() {
    if (this.mistake) return betterTurns(this.mistake, this.#rules);
    return this.step.children.slice(0, 1).map(({ position }) => position);
  }

  showAnswer() {
    this.isAnswerShown = true;
    this.#wasHelped = true;
    this.tried = undefined;
  }

  answerWith(turn: Turn) {
    const { step, mistake } = this;
    const answers = this.answers().map(({ notation }) => notation);
    const isWin = turn.winner === step.position.turn;
    this.tried = { turn, from: step.position };
    if (!isWin && !answers.includes(turn.notation)) {
      this.said = `${turn.notation} ${this.#whyWrong(turn)}. Try again.`;
      this.#wasHelped = true;
      return;
    }

    this.isAnswerShown = false;
    const reply = step.children[0]?.children[0];
    if (!isWin && !mistake && reply) {
      this.step = reply;
      this.said = `Right. The reply is ${reply.move.notation}.`;
      return;
    }

    this.isSolved = true;
    if (!this.#wasHelped) this.foundUnhelped++;
    if (!mistake) this.said = `Solved: ${turn.notation} wins.`;
    else if (isWin || turn.notation === answers[0]) this.said = `Right: ${turn.notation}.`;
    else this.said = `Right: ${turn.notation} is about as good as ${answers[0]}.`;
  }

  #whyWrong({ notation }: Turn) {
    if (!this.mistake) return `does not win in ${this.movesLeft}`;
    if (this.mistake.move.notation === notation) return "is the move that was played";
    return "is not among the better moves";
  }
}
