// Looks up positions in the engine's opening book. `analysis/book/` holds the book's files and
// describes their format.

import cats from "../../boopnotation/analysis/book/cats.json";
import kittens from "../../boopnotation/analysis/book/kittens.json";
import type { Rules } from "../replies";
import type { NextMove } from "./explorer";
import { BED, opponentOf, type Position } from "./rules";
import { commonName, SYMMETRIES, turned } from "./symmetry";

/**
 * Return the opening book's moves for a position, best first, rotated or mirrored to match the
 * position. `percent` is the mover's chance of winning.
 */
export function bookMoves(position: Position, rules: Rules): (NextMove & { percent: number })[] {
  const { pieces, pools, turn } = position;
  const hasCats =
    pools.orange[1] || pools.gray[1] || Object.values(pieces).some((one) => one.endsWith("cat"));
  if (!turn || hasCats) return [];
  const rows: Record<string, string | undefined> = (rules === "kittens" ? kittens : cats).positions;
  for (const from of SYMMETRIES) {
    const squaresOf = (color: string) =>
      BED.filter((square) => pieces[from(square)]?.startsWith(color)).join("");
    const row = rows[`${squaresOf(turn)}/${squaresOf(opponentOf(turn))}`];
    if (!row) continue;
    return row.split(",").map((entry) => {
      const [notation, ...figures] = entry.split(" ");
      const [percent, wins, draws, losses] = figures.map(Number);
      const move = commonName(turned(notation, from), position);
      return { move, games: wins + draws + losses, wins, draws, losses, own: null, percent };
    });
  }
  return [];
}
