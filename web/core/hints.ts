// The highlights that can be drawn on the bed's squares.

import type { Piece, Square, Turn } from "./rules";

/** A highlight on one square: a piece to place there, a badge in its corner, or a plain outline. */
export interface Hint {
  kind: "better" | "threat" | "engine" | "mark";
  square: Square;
  piece?: Piece;
  badge?: string;
}

const MOST_THREATS = 3; // more moves than this means that the row stands whatever is placed

export const hintAt = (kind: Hint["kind"], { placed: [square, piece] }: Turn): Hint => ({
  kind,
  square,
  piece,
});

export const outlined = (kind: Hint["kind"], squares: Square[]) =>
  [...new Set(squares)].map((square): Hint => ({ kind, square }));

/**
 * Return a ring on each move's square, and an outline on each of the other `squares`. If there are
 * too many moves, return only the outlines.
 */
export function ringsAndOutlines(kind: Hint["kind"], turns: Turn[], squares: Square[]) {
  const rings = new Map(turns.map((turn) => [turn.placed[0], hintAt(kind, turn)]));
  if (rings.size > MOST_THREATS) rings.clear();
  const others = squares.filter((square) => !rings.has(square));
  return [...outlined(kind, others), ...rings.values()];
}
