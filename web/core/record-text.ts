// Writes records, lines and positions as `.boop` text.

import type { Piece, Scene } from "./rules";
import type { GameRecord, Line, WrittenMove } from "../replies";
import { labelOf } from "./record";

export const TAG_ORDER =
  "Format Event Site Date Round Board Game Orange Gray First Rules Position TimeControl Annotator Result Termination FinalPosition".split(
    " ",
  );

const escaped = (text: string) => text.replace(/[\\{}]/g, "\\$&");

/** Format a number in plain decimals, without an exponent and without losing a digit. */
function decimal(number: number) {
  const [, sign, digits, zeros] =
    String(number)
      .replace(".", "")
      .match(/^(-?)(\d+)e-(\d+)$/) ?? [];
  return digits ? `${sign}0.${"0".repeat(+zeros - 1)}${digits}` : String(number);
}

function evaluationText({ score, win_in }: NonNullable<WrittenMove["eval"]>) {
  const [whole, fraction = ""] = decimal(score ?? 0).split(".");
  return win_in ? `#${win_in}` : `${whole}.${fraction.padEnd(2, "0")}`;
}

export function clockText(seconds: number) {
  const [whole, fraction] = decimal(seconds).split(".");
  const twoDigits = [Math.floor(+whole / 60) % 60, +whole % 60].map((part) =>
    String(part).padStart(2, "0"),
  );
  return [Math.floor(+whole / 3600), ...twoDigits].join(":") + (fraction ? `.${fraction}` : "");
}

/** Return a move's comments in braces, with its evaluation and clock added to the last comment. */
function commentsText(move: WrittenMove) {
  const bodies = move.comments.map((text) => escaped(text).replace(/\[(?=%(?:clk|eval))/g, "\\["));
  const data = [
    ...(move.eval ? [`[%eval ${evaluationText(move.eval)}]`] : []),
    ...(move.clock === null ? [] : [`[%clk ${clockText(move.clock)}]`]),
  ];
  if (data.length) bodies.push([...bodies.splice(-1), ...data].join(" "));
  return bodies.map((body) => `{${body}}`);
}

/** Return a line's moves and notes as text. `first` is the index in the game of its first move. */
export function lineText(
  record: GameRecord,
  line: Line,
  first: number,
  betweenPairs = " ",
): string {
  const parts = line.preface.map((text) => `{${escaped(text)}}`);
  let isInterrupted = false;
  line.moves.forEach((move, at) => {
    const label = labelOf(record, first + at);
    const notes = [
      ...commentsText(move),
      ...move.variations.map((inner) => `(${lineText(record, inner, first + at)})`),
    ];
    const start =
      at && label.endsWith("...") ? [parts.pop(), ...(isInterrupted ? [label] : [])] : [label];
    parts.push([...start, move.notation + (move.mark ?? ""), ...notes].join(" "));
    isInterrupted = notes.length > 0;
  });
  return parts.join(betweenPairs);
}

export function recordText(record: GameRecord) {
  const names = new Set(
    [...TAG_ORDER, ...Object.keys(record.tags)].filter((name) => record.tags[name]),
  );
  const tags = Array.from(
    names,
    (name) => `[${name} "${record.tags[name]?.replace(/[\\"]/g, "\\$&")}"]\n`,
  );
  return `${tags.join("")}\n${`${lineText(record, record, 0, "\n")}\n${record.tags.Result}`.trim()}\n`;
}

/**
 * Return a position as the `Position` tag has it. In a won position, the side to move is the player
 * who did not place last.
 */
export function positionText({ pieces, pools, turn, placed }: Scene) {
  const letter = (piece: Piece | undefined) =>
    !piece ? "." : piece.endsWith("cat") ? piece[0].toUpperCase() : piece[0];
  const ranks = [..."654321"].map((rank) =>
    [..."abcdef"].map((file) => letter(pieces[file + rank])).join(""),
  );
  const isGrays = turn ? turn === "gray" : placed?.[1].startsWith("orange");
  const bed = ranks.join("/").replace(/\.+/g, (empty) => String(empty.length));
  return `${bed} ${isGrays ? "g" : "o"} ${pools.orange[1]} ${pools.gray[1]}`;
}
