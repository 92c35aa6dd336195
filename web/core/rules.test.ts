import assert from "node:assert/strict";
import { test } from "node:test";
import games from "../../tests/conformance/games.json";
import perfts from "../../tests/conformance/perft.json";
import type { Color, Rules } from "../replies";
import { newMove, newRecord, turnsOf } from "./record";
import { positionText } from "./record-text";
import { BED, completions, KINDS, type Piece, type Position } from "./rules";

const MOST_COUNTED = 100_000;
const PIECES: Record<string, Piece> = {
  o: "orange-kitten",
  O: "orange-cat",
  g: "gray-kitten",
  G: "gray-cat",
};

/** Parse a position's text, independently of the pages' own reader. */
function parsePosition(text: string): Position {
  const [bed, turn, orangeCats, grayCats] = text.split(" ");
  const ranks = bed.replace(/\d/g, (empty) => ".".repeat(Number(empty))).split("/");
  const pieces: Position["pieces"] = {};
  for (const square of BED) {
    const piece = PIECES[ranks[6 - Number(square[1])]["abcdef".indexOf(square[0])]];
    if (piece) pieces[square] = piece;
  }
  const pool = (color: Color, cats: number): [number, number] => {
    const onBed = Object.values(pieces).filter((piece) => piece.startsWith(color)).length;
    return [8 - onBed - cats, cats];
  };
  const pools = {
    orange: pool("orange", Number(orangeCats)),
    gray: pool("gray", Number(grayCats)),
  };
  return { pieces, pools, turn: turn === "o" ? "orange" : "gray", winning: [] };
}

function perft(position: Position, rules: Rules, depth: number): number {
  if (!depth) return 1;
  const turns = KINDS.flatMap((kind) =>
    BED.flatMap((square) => completions(position, rules, square, kind)),
  );
  return turns.reduce((sum, turn) => sum + perft(turn, rules, depth - 1), 0);
}

for (const { rules, position, counts } of perfts) {
  test(`the moves from ${position} are counted under ${rules}`, () => {
    const wanted = counts.filter((count) => count < MOST_COUNTED);
    const found = wanted.map((_, at) => perft(parsePosition(position), rules as Rules, at + 1));
    assert.ok(wanted.length > 0);
    assert.deepEqual(found, wanted);
  });
}

games.forEach(({ rules, moves, positions }, number) => {
  test(`game ${number + 1} reaches its positions under ${rules}`, () => {
    const record = { ...newRecord({ Rules: rules }), moves: moves.map(newMove) };
    const turns = turnsOf(record);
    const reached = turns.map((turn) => positionText(turn));
    assert.deepEqual(
      turns.map((turn) => turn.notation),
      moves,
    );
    assert.deepEqual(reached, positions);
  });
});
