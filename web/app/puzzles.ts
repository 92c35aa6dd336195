// The puzzles and lessons that come with the app, and which puzzle to set next.

import type { Task } from "../core/attempt";
import { LEVELS } from "../core/levels";
import { turnFor } from "../core/record";
import type { Turn } from "../core/rules";
import { positionOf, readSetup, type Setup } from "../core/setup";
import { themeNamed } from "../core/themes";
import { dayNumber, type Progress } from "./progress";

const RULES = "instant-win";
const HARDEST_DAILY = 8.5;
const DAILY_STRIDE = 7919; // a prime, so that the days go through all puzzles, and mix their themes
const KINDER_BY = 1; // than my strength, so that about two in three are solved

/** A task as `puzzles.json` and `lessons.json` have it. The first answer begins the line. */
export interface Written {
  position: string;
  answers: string[];
  line?: string[];
  advice: string;
  cause?: string[];
  theme?: string;
}

export type Puzzle = Written & { theme: string; difficulty: number };

export function taskFrom(written: Written, question: string): Task {
  const position = positionOf(readSetup(written.position) as Setup);
  const line: Turn[] = [];
  for (const move of written.line ?? written.answers.slice(0, 1))
    line.push(turnFor(line.at(-1) ?? position, RULES, move)!);
  return {
    position,
    rules: RULES,
    question,
    answers: written.answers.map((move) => turnFor(position, RULES, move)!),
    line,
    advice: { words: written.advice, squares: written.cause ?? [] },
    theme: themeNamed(written.theme),
  };
}

/** Returns the puzzles of a file that is being fetched. Rejects with words for the player if it did not come. */
export async function puzzlesIn(file: Promise<Response>): Promise<Puzzle[]> {
  try {
    return (await (await file).json()).puzzles;
  } catch {
    throw new Error(
      "The puzzles could not be loaded. They need a connection until the first screen says that the app works offline.",
    );
  }
}

/** Returns the first level of the computer that mostly solves a puzzle of this difficulty. */
export const levelFor = (difficulty: number) =>
  LEVELS[Math.min(Math.max(Math.round(difficulty), 0), LEVELS.length - 1)].number;

/** It is the same for everybody, and is never one of the hardest. */
export function puzzleOfDay(puzzles: Puzzle[], day: string) {
  const fair = puzzles.filter(({ difficulty }) => difficulty <= HARDEST_DAILY);
  return fair[(dayNumber(day) * DAILY_STRIDE) % fair.length];
}

/** Returns the new puzzle that suits my strength best, or else the one that I tried longest ago. */
export function nextPuzzle(puzzles: Puzzle[], progress: Progress, passedOver: string[]) {
  const wanted = progress.strength - KINDER_BY;
  const ranked = puzzles
    .filter(({ position }) => !passedOver.includes(position))
    .map((puzzle) => ({
      puzzle,
      tried: progress.at(puzzle.position).at(-1)?.at ?? 0,
      misfit: Math.abs(puzzle.difficulty - wanted),
    }));
  return ranked.sort((one, other) => one.tried - other.tried || one.misfit - other.misfit).at(0)
    ?.puzzle;
}
