// What there is to learn from a game: the moments that mattered, and what is threatened at one.

import type { GameRecord, Rules } from "../replies";
import { computerIn } from "./opponent";
import { rulesOf } from "./record";
import { isOnlyGoodMove, turningPointIn, winningChance } from "./review";
import { legalTurns, opponentOf, placement, type Position, type Turn } from "./rules";
import { betterTurns, type MoveStep, numberedMove, type Step } from "./tree";

const FEWEST_MOMENTS = 3;
const MOST_MOMENTS = 5;
const WORTH_A_MOMENT = 10; // points of chance
const BY_MARK: Record<string, number | undefined> = { "??": 15, "?": 10, "!": 10, "?!": 5 };

/** What will do in a move's place, or the move itself if nothing else would. The best is first. */
export function goodTurns(step: MoveStep, rules: Rules) {
  return isOnlyGoodMove(step.move) ? [step.position] : betterTurns(step, rules);
}

/** What is lost in a game that is all but decided counts for little. */
function weightOf({ move, parent }: MoveStep, logOdds: number) {
  const [before, after] = [parent.move?.eval, move.eval];
  if (!before || !after || isOnlyGoodMove(move)) return BY_MARK[move.mark ?? ""] ?? 0;
  const [from, to] = [before, after].map((one) => winningChance(one, logOdds));
  const open = (chance: number) => Math.min(Math.max(chance, 15), 85);
  return Math.abs(open(from) - open(to)) + Math.abs(from - to) / 10;
}

/** In the order of play. Of a mistake and the failure to punish it, one is enough.
 * Of the computer's moves only a turning point is a lesson. */
export function keyMoments(record: GameRecord, mainSteps: Step[], logOdds: number) {
  const moves = mainSteps.filter((step): step is MoveStep => Boolean(step.move));
  const turningPoints = record.preface.map(turningPointIn);
  const chosen = moves.filter((step) => turningPoints.includes(numberedMove(record, step)));
  const computer = computerIn(record)?.color;
  const ranked = moves
    .filter(({ parent }) => parent.position.turn !== computer)
    .filter((step) => goodTurns(step, rulesOf(record)).length)
    .sort((one, other) => weightOf(other, logOdds) - weightOf(one, logOdds));
  for (const step of ranked) {
    const isApart = chosen.every(({ ply }) => Math.abs(ply - step.ply) > 1);
    const matters = weightOf(step, logOdds) >= WORTH_A_MOMENT;
    if (isApart && matters && chosen.length < MOST_MOMENTS) chosen.push(step);
  }
  for (const step of ranked) {
    if (!chosen.includes(step) && chosen.length < FEWEST_MOMENTS) chosen.push(step);
  }
  return chosen.sort((one, other) => one.ply - other.ply);
}

export const winningTurns = (position: Position, rules: Rules) =>
  legalTurns(position, rules).filter(({ winner }) => winner === position.turn);

/** How the waiting player would win, or else graduate a line, if it were their move. */
export function threatsIn(position: Position, rules: Rules): Turn[] {
  if (!position.turn) return [];
  const passed = { ...position, turn: opponentOf(position.turn) };
  const wins = winningTurns(passed, rules);
  if (wins.length) return wins;
  return legalTurns(passed, rules).filter(({ placed, groups: [own] }) => {
    return own?.length === 3 && placement(passed, ...placed).pieces[own[0]].startsWith(passed.turn);
  });
}
