// Trying to find a move: in a review's moment, a puzzle or a lesson. It says what the bed and the
// card show, and changes no game.

import type { Rules } from "../replies";
import { deedOf, helpersOf, ideaOf, named, plainestMove, threatsIn, wholeMove } from "./deeds";
import type { Drawing } from "./drawings";
import { type Hint, outlined, ringsAndOutlines } from "./hints";
import { opponentOf, partsOf } from "./rules";
import type { Kind, Position, Scene, Square, Turn } from "./rules";
import type { Theme } from "./themes";
import { capital, sentence } from "./words";

/** Words, and the squares of the pieces that they are about. */
export type Told = { words: string; squares: Square[] };

export interface Task {
  position: Position;
  rules: Rules;
  question: string;
  /** All the moves that will do. */
  answers: Turn[];
  /** The answer that is shown, and what follows it as far as its point. */
  line: Turn[];
  /** The solver must find each of their moves in the line, which ends in a win. */
  isPlayedOut?: boolean;
  advice?: Told;
  theme?: Theme;
  /** The move that was played here, then its refutation, and the harm that it did. */
  mistake?: { line: Turn[]; mark: string; harm?: Told };
}

/** The bed at one moment. A move is shown in motion from the position `before` it. */
export type Frame = { position: Scene; before?: Position; hints: Hint[]; drawings?: Drawing[] };
export type Reply = { turn: Turn; isWinning?: boolean };
export type Outcome = "found" | "helped" | "missed";

export const HELPS = ["", "retried", "shown"] as const;

/** Returns a frame for each move of a line. It lights the next move, or at the end the point. */
function framesOf({ position, rules }: Task, line: Turn[], from = position): Frame[] {
  const kindOf = ({ placed }: Turn) => (placed[1].startsWith(position.turn!) ? "better" : "threat");
  return line.map((turn, at) => {
    const [before, next] = [line[at - 1] ?? from, line[at + 1]];
    if (next)
      return {
        position: turn,
        before,
        hints: ringsAndOutlines(kindOf(next), [next], helpersOf(turn, next)),
      };
    const isThreat = deedOf(before, turn, rules)?.kind === "threat";
    const { blows, squares } = isThreat
      ? threatsIn(turn, rules)
      : { blows: [], squares: turn.removed };
    return {
      position: turn,
      before,
      hints: ringsAndOutlines(kindOf(turn), blows.slice(0, 1), squares),
    };
  });
}

export class Attempt {
  readonly task: Task;
  /** It may begin with seeing what the mistake allowed. */
  stage: "seeing" | "trying" | "refuted" | "solved" = "trying";
  help: (typeof HELPS)[number] = "";
  /** How much of the move that is asked for has been told. */
  hinted: "nothing" | "idea" | "move" = "nothing";
  /** The verdict on the last move that was tried. */
  said = "";
  /** A wrong move, until the reply to it is known. */
  unanswered?: Turn;
  /** The frames that are played on the bed, of which the last stays. */
  film: Frame[] = [];
  frameNumber = 0;
  /** How many moves of the line have been played. */
  #played = 0;

  constructor(task: Task, beginsWithHarm = false) {
    this.task = task;
    if (beginsWithHarm && task.mistake?.harm) this.stage = "seeing";
    this.replay();
  }

  /** Where a move is asked for. */
  get position() {
    return this.task.line[this.#played - 1] ?? this.task.position;
  }

  get answer() {
    return this.task.line[this.#played];
  }

  /** Of the solver, in a task that is played out. */
  get movesLeft() {
    return (this.task.line.length - this.#played + 1) / 2;
  }

  get outcome(): Outcome | undefined {
    if (this.stage === "solved") return this.help ? "helped" : "found";
    return this.help ? "missed" : undefined;
  }

  /** Whether the answer is out, by solving or by asking. */
  get isAnswered() {
    return this.stage === "solved" || (this.hinted === "move" && !this.task.isPlayedOut);
  }

  get frame(): Frame {
    return this.film[this.frameNumber] ?? { position: this.position, hints: this.#hints() };
  }

  #hints(): Hint[] {
    const { position, answer, task } = this;
    if (this.hinted === "move") return this.answerFrame.hints;
    if (this.hinted === "idea")
      return outlined("engine", ideaOf(position, answer, task.rules).squares);
    const { line: [played] = [], mark: badge } = task.mistake ?? {};
    return played ? [{ kind: "mark", square: played.placed[0], badge }] : [];
  }

  /** The position with the answer and its cause lit. */
  get answerFrame(): Frame {
    const { position, answer, task } = this;
    const cause = task.advice?.squares.length ? task.advice : ideaOf(position, answer, task.rules);
    return { position, hints: ringsAndOutlines("better", [answer], cause.squares) };
  }

  get hintWords() {
    const { position, answer, task, hinted } = this;
    if (hinted === "nothing") return "";
    return hinted === "idea"
      ? ideaOf(position, answer, task.rules).idea
      : wholeMove(position, answer, task.rules);
  }

  #show(film: Frame[]) {
    this.film = film;
    this.frameNumber = 0;
  }

  /** Plays what the card is about: the mistake and its refutation, or the answer's line. */
  replay() {
    const { task } = this;
    if (this.stage === "solved") {
      this.#played = 0;
      this.#show([this.answerFrame, ...framesOf(task, task.line)]);
    } else if (this.stage === "seeing" && task.mistake) {
      const { line, mark: badge, harm } = task.mistake;
      const [played, ...rest] = framesOf(task, line);
      const mark: Hint = { kind: "mark", square: line[0].placed[0], badge };
      const lit = ringsAndOutlines("threat", line.slice(1, 2), harm?.squares ?? []);
      this.#show([
        { position: task.position, hints: [] },
        { ...played, hints: [...lit, mark] },
        ...rest,
      ]);
    } else {
      this.frameNumber = 0;
    }
  }

  beginTrying() {
    if (this.stage === "solved") return;
    this.stage = "trying";
    this.said = "";
    this.unanswered = undefined;
    this.#show([]);
  }

  /** Returns the kind of piece that a tap places: on the ring of a shown answer, the one in it. */
  kindOn(square: Square, wanted: Kind) {
    const [shownOn, piece] = this.answer.placed;
    return this.hinted === "move" && square === shownOn ? partsOf(piece)[1] : wanted;
  }

  /** Gives the idea first, and the next time the whole move. */
  hint() {
    this.beginTrying();
    this.hinted = this.hinted === "nothing" ? "idea" : "move";
    this.help = this.hinted === "move" ? "shown" : this.help || "retried";
  }

  answerWith(turn: Turn) {
    const { task, position, answer } = this;
    const answers = this.#played ? [answer] : task.answers;
    const isWin = turn.winner === position.turn;
    this.#show(framesOf(task, [turn], position));
    if (!isWin && !answers.some(({ notation }) => notation === turn.notation)) {
      this.stage = "refuted";
      this.help ||= "retried";
      this.said = this.#nearMiss(turn, answers);
      this.unanswered = turn;
      return;
    }

    const rest = task.line.slice(this.#played);
    if (task.isPlayedOut && !isWin) {
      this.#show([this.film[0], { position: rest[1], before: turn, hints: [] }]);
      this.#played += 2;
      this.hinted = "nothing";
      this.said = `Right. The reply is ${named(rest[1])}.`;
      return;
    }
    this.stage = "solved";
    this.said = "Right!";
    if (turn.notation === answer.notation) this.#show(framesOf(task, rest, position));
    else if (!isWin) this.said = `Right! That is about as good as ${named(answer)}.`;
  }

  #nearMiss(turn: Turn, answers: Turn[]) {
    const twins = answers.filter(({ placed }) => placed[0] === turn.placed[0]);
    if (twins.some(({ placed }) => placed[1] === turn.placed[1]))
      return "The right square, but take back something else.";
    if (twins.length) return `The right square, but it takes a ${partsOf(twins[0].placed[1])[1]}.`;
    if (turn.notation === this.task.mistake?.line[0].notation) return "That was the mistake.";
    const { kind } = deedOf(this.position, this.answer, this.task.rules) ?? {};
    if (kind === "win") return "That misses a win.";
    if (kind === "row" && !turn.removed.length) return "That misses a row.";
    return this.task.isPlayedOut ? `That does not win in ${this.movesLeft}.` : "Not quite.";
  }

  /** Answers a wrong move with what it allows: the engine's reply, or else the plainest. */
  refute(turn: Turn, enginesReply?: Reply) {
    const { task, position } = this;
    if (this.unanswered !== turn) return;
    this.unanswered = undefined;
    const other = capital(opponentOf(position.turn!));
    const reply = enginesReply?.turn ?? plainestMove(turn, task.rules);
    if (turn.winner) this.said += ` It leaves ${other} with a winning row.`;
    if (!reply) return;
    const [own, theirs] = [deedOf(position, turn, task.rules), deedOf(turn, reply, task.rules)];
    const wins = enginesReply?.isWinning && !reply.winner ? ` ${other} then wins by force.` : "";
    const start = own ? `${named(turn)} ${own.words}, but` : `after ${named(turn)},`;
    const which = theirs ? `, which ${theirs.words}` : "";
    this.said += ` ${sentence(`${start} ${other} can answer with ${named(reply)}${which}`)}${wins}`;
    this.#show(framesOf(task, [turn, reply], position));
  }
}
