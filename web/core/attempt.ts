// A player's attempt to find a move in a review, a puzzle or a lesson. This module decides what the
// bed and the task's card show. It never changes a game.

import type { Rules } from "../replies";
import { deedOf, helpersOf, ideaOf, named, mostObviousMove, threatsIn, wholeMove } from "./deeds";
import type { Drawing } from "./drawings";
import { type Hint, outlined, ringsAndOutlines } from "./hints";
import { opponentOf, partsOf } from "./rules";
import type { Kind, Position, Scene, Square, Turn } from "./rules";
import type { Theme } from "./themes";
import { capital, sentence } from "./words";

/** An explanation in words, with the squares of the pieces that it is about. */
export type Explanation = { words: string; squares: Square[] };

/** A position in which the player has to find a good move, with its answers. */
export interface Task {
  position: Position;
  rules: Rules;
  question: string;
  /** Every move that counts as correct. */
  answers: Turn[];
  /** The answer that is shown, followed by as many moves as it takes to make its point. */
  line: Turn[];
  /** Whether the solver must find all of their moves in `line`, which then ends in a win. */
  isPlayedOut?: boolean;
  advice?: Explanation;
  theme?: Theme;
  /**
   * The mistake that was played in the game. Its `line` is that move followed by its refutation,
   * and `harm` says what the move cost.
   */
  mistake?: { line: Turn[]; mark: string; harm?: Explanation };
}

/**
 * What the bed shows at one moment. If `before` is given, the move is animated from that position.
 */
export type BedFrame = { position: Scene; before?: Position; hints: Hint[]; drawings?: Drawing[] };
export type EngineReply = { turn: Turn; isWinning?: boolean };
export type AttemptOutcome = "found" | "helped" | "missed";

export const HELPS = ["", "retried", "shown"] as const;

/**
 * Return a frame for each move of a line. Each frame highlights the next move, and the last frame
 * highlights the threat that was made or the pieces that were removed.
 */
function framesOf({ position, rules }: Task, line: Turn[], from = position): BedFrame[] {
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
    const { moves, squares } = isThreat
      ? threatsIn(turn, rules)
      : { moves: [], squares: turn.removed };
    return {
      position: turn,
      before,
      hints: ringsAndOutlines(kindOf(turn), moves.slice(0, 1), squares),
    };
  });
}

export class Attempt {
  readonly task: Task;
  /**
   * How far the attempt has got. In `seeing`, the player first watches what the mistake allowed.
   */
  stage: "seeing" | "trying" | "refuted" | "solved" = "trying";
  help: (typeof HELPS)[number] = "";
  /** How much of the answer the hints have given away so far. */
  hinted: "nothing" | "idea" | "move" = "nothing";
  /** The feedback on the last move that the player tried. */
  said = "";
  /** A wrong move whose refutation is not known yet. */
  unanswered?: Turn;
  /** The frames that the bed shows one after another. The last frame stays on the bed. */
  frames: BedFrame[] = [];
  frameNumber = 0;
  /** How many moves of the task's line have been played. */
  #played = 0;

  constructor(task: Task, beginsWithHarm = false) {
    this.task = task;
    if (beginsWithHarm && task.mistake?.harm) this.stage = "seeing";
    this.replay();
  }

  /** The position in which the player has to find a move now. */
  get position() {
    return this.task.line[this.#played - 1] ?? this.task.position;
  }

  get answer() {
    return this.task.line[this.#played];
  }

  /** How many moves the solver still has to make, in a task that is played out to the win. */
  get movesLeft() {
    return (this.task.line.length - this.#played + 1) / 2;
  }

  get outcome(): AttemptOutcome | undefined {
    if (this.stage === "solved") return this.help ? "helped" : "found";
    return this.help ? "missed" : undefined;
  }

  /** Whether the task is over: it is solved, or its answer was shown and need not be played out. */
  get isAnswered() {
    return this.stage === "solved" || (this.hinted === "move" && !this.task.isPlayedOut);
  }

  get frame(): BedFrame {
    return this.frames[this.frameNumber] ?? { position: this.position, hints: this.#hints() };
  }

  #hints(): Hint[] {
    const { position, answer, task } = this;
    if (this.hinted === "move") return this.answerFrame.hints;
    if (this.hinted === "idea")
      return outlined("engine", ideaOf(position, answer, task.rules).squares);
    const { line: [played] = [], mark: badge } = task.mistake ?? {};
    return played ? [{ kind: "mark", square: played.placed[0], badge }] : [];
  }

  /** The frame that highlights the correct move and the pieces that make it work. */
  get answerFrame(): BedFrame {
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

  #show(frames: BedFrame[]) {
    this.frames = frames;
    this.frameNumber = 0;
  }

  /**
   * Restart the animation: the answer's line if the task is solved, or the mistake and its
   * refutation if the player is watching those.
   */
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

  /**
   * Return the kind of piece that a tap on `square` places. That is `wanted`, unless the answer is
   * shown on that square: then it is the answer's kind.
   */
  kindOn(square: Square, wanted: Kind) {
    const [shownOn, piece] = this.answer.placed;
    return this.hinted === "move" && square === shownOn ? partsOf(piece)[1] : wanted;
  }

  /** Give the next hint: first the idea behind the answer, then the whole move. */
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
      this.#show([this.frames[0], { position: rest[1], before: turn, hints: [] }]);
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
    const onSameSquare = answers.filter(({ placed }) => placed[0] === turn.placed[0]);
    if (onSameSquare.some(({ placed }) => placed[1] === turn.placed[1]))
      return "The right square, but take back something else.";
    if (onSameSquare.length)
      return `The right square, but it takes a ${partsOf(onSameSquare[0].placed[1])[1]}.`;
    if (turn.notation === this.task.mistake?.line[0].notation) return "That was the mistake.";
    const { kind } = deedOf(this.position, this.answer, this.task.rules) ?? {};
    if (kind === "win") return "That misses a win.";
    if (kind === "row" && !turn.removed.length) return "That misses a row.";
    return this.task.isPlayedOut ? `That does not win in ${this.movesLeft}.` : "Not quite.";
  }

  /**
   * Show how the opponent punishes a wrong move, with the engine's reply if there is one and
   * otherwise with the most obvious reply.
   */
  refute(turn: Turn, enginesReply?: EngineReply) {
    const { task, position } = this;
    if (this.unanswered !== turn) return;
    this.unanswered = undefined;
    const other = capital(opponentOf(position.turn!));
    const reply = enginesReply?.turn ?? mostObviousMove(turn, task.rules);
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
