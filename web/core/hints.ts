// What lights up on the bed.

import type { Piece, Square, Turn } from "./rules";

/** A square to look at: with a piece to place there, a badge in its corner, or just outlined. */
export interface Hint {
  kind: "better" | "threat" | "engine" | "mark";
  square: Square;
  piece?: Piece;
  badge?: string;
}

const MOST_THREATS = 3; // beyond that, the line is there whatever is placed

export const hintAt = (kind: Hint["kind"], { placed: [square, piece] }: Turn): Hint => ({
  kind,
  square,
  piece,
});

export const outlined = (kind: Hint["kind"], squares: Square[]) =>
  [...new Set(squares)].map((square): Hint => ({ kind, square }));

/** Returns a ring for each of the moves, and an outline for the `squares` that have none. */
export function ringsAndOutlines(kind: Hint["kind"], turns: Turn[], squares: Square[]) {
  const rings = new Map(turns.map((turn) => [turn.placed[0], hintAt(kind, turn)]));
  if (rings.size > MOST_THREATS) rings.clear();
  const others = squares.filter((square) => !rings.has(square));
  return [...outlined(kind, others), ...rings.values()];
}
