// The eight ways to rotate or mirror the bed.

import { BED, type Position, type Square } from "./rules";

type Symmetry = (square: Square) => Square;

/** The eight symmetries of the bed, each as a function from a square to its image. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7].map((way): Symmetry => (square) => {
  const axes = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
  const [file, rank] = (way & 4 ? axes.reverse() : axes).map((at, axis) =>
    way & (1 << axis) ? 5 - at : at,
  );
  return "abcdef"[file] + (rank + 1);
});

export const turned = (notation: string, symmetry: Symmetry) =>
  notation
    .replace(/[a-f][1-6]/g, symmetry)
    .replace(/(\w\d)-(\w\d)/g, (_, ...ends) => ends.slice(0, 2).sort().join("-"));

/** Return the symmetries that leave a position unchanged. */
export const symmetriesOf = ({ pieces }: Position) =>
  SYMMETRIES.filter((symmetry) =>
    BED.every((square) => pieces[square] === pieces[symmetry(square)]),
  );

/** Return the one notation that stands for a move and for all its mirror images in a position. */
export const commonName = (notation: string, position: Position) =>
  symmetriesOf(position)
    .map((symmetry) => turned(notation, symmetry))
    .sort()[0];
