// The state of a guided review, a retry of mistakes, or a puzzle. None of these changes the game.

import { Attempt, HELPS } from "../core/attempt";
import { keyMoments, lessonMoment, mistakesOf, taskAt, taskOfPuzzle } from "../core/moments";
import type { MoveStep, Step } from "../core/tree";
import type { Color, GameRecord } from "../replies";
import { isPuzzle } from "./games";

export const MOMENTS_OF = { guide: keyMoments, retry: mistakesOf };
export type CourseKind = keyof typeof MOMENTS_OF;

/**
 * A series of one player's mistakes to practise. `found` counts those solved so far without help.
 */
interface Course {
  kind: CourseKind;
  color: Color;
  moments: MoveStep[];
  found: number;
}

type PractisedGame = { record: GameRecord; steps: Step[] };

/**
 * What is being practised now: one mistake in a series, the series' closing lesson, or a puzzle.
 */
export class Practice {
  readonly attempt: Attempt;
  /** The step of the mistaken move, or the start of a puzzle. */
  readonly step: Step;
  readonly course?: Course;
  readonly isLesson: boolean;
  readonly #game: PractisedGame;

  private constructor(
    { record, steps }: PractisedGame,
    step: Step,
    course?: Course,
    isLesson = false,
  ) {
    const task = step.move ? taskAt(record, step) : taskOfPuzzle(record, steps);
    this.attempt = new Attempt(task, course?.kind === "guide");
    this.step = step;
    this.course = course;
    this.isLesson = isLesson;
    this.#game = { record, steps };
  }

  static begun(game: PractisedGame, kind: CourseKind, color: Color) {
    const moments = MOMENTS_OF[kind](game.record, game.steps, color);
    return new Practice(game, moments[0], { kind, color, moments, found: 0 });
  }

  /**
   * Return the practice that a URL's parameters ask for at a step, or null. The start of a puzzle
   * always opens as practice.
   */
  static linked(game: PractisedGame, step: Step, wanted: URLSearchParams) {
    const [asked, color] = [wanted.get("practice"), step.parent?.position.turn];
    const kind = asked === "guide" ? "guide" : "retry";
    const moments = asked && color ? MOMENTS_OF[kind](game.record, game.steps, color) : [];
    const found = Math.min(Number(wanted.get("found")) || 0, moments.length);
    const isMoment = color && moments.some((one) => one === step);
    if (!isMoment && (step.move || !isPuzzle(game.record))) return null;
    const course: Course | undefined = isMoment ? { kind, color, moments, found } : undefined;
    const practice = new Practice(game, step, course, Boolean(course) && wanted.has("lesson"));
    practice.attempt.help = HELPS.find((one) => one === wanted.get("help")) ?? "";
    return practice;
  }

  /** The URL parameters, apart from the step, that restore this practice after a reload. */
  get link() {
    const { course, attempt, isLesson } = this;
    return [
      course && `&practice=${course.kind}&found=${course.found}`,
      attempt.help && `&help=${attempt.help}`,
      isLesson ? "&lesson" : "",
    ].join("");
  }

  /** The number of the current mistake in its series, counted from 1. */
  get number() {
    return (this.course?.moments.findIndex((moment) => moment === this.step) ?? 0) + 1;
  }

  get frame() {
    return this.isLesson ? this.attempt.answerFrame : this.attempt.frame;
  }

  /**
   * Return the practice for the next mistake, or the closing lesson after the last, or else null.
   */
  next() {
    const { course, attempt } = this;
    if (!course || this.isLesson) return null;
    const { moments, color } = course;
    const after = { ...course, found: course.found + Number(attempt.outcome === "found") };
    const next = moments[this.number];
    const step = next ?? lessonMoment(this.#game.record, moments, color) ?? this.step;
    return new Practice(this.#game, step, after, !next);
  }
}
