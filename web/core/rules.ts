// The rules of boop, for pages that play without the server. Tests check them against Python's.

import type { Color, PlyScene, PositionScene, Rules } from "../replies";

export type Square = string;
export type Kind = (typeof KINDS)[number];
export type Piece = PlyScene["placed"][1];

/**
 * A position. `winner` is set by this module's rules, so a position that came from the Python
 * package lacks it even if the game is won.
 */
export type Position = PositionScene & { winner?: Color };

type MoveDetails = Omit<PlyScene, keyof PositionScene | "words">;
/** A position, with the details of the move that led to it. */
export type AfterMove = Position & MoveDetails;
/** What a bed can show: a position, with or without the move that led to it. */
export type Scene = AfterMove | (Position & { [Name in keyof MoveDetails]?: undefined });

/**
 * A move and the position after it. `groups` are the rows or single pieces that the move removes.
 */
export type Turn = AfterMove & { groups: Square[][] };

export const RULE_SETS: readonly Rules[] = [
  "instant-win",
  "kittens",
  "own-turn",
  "instant-graduation",
];
export const PIECES = 8;
export const BED = [..."abcdef"].flatMap((file) => [..."123456"].map((rank) => file + rank));
export const KINDS = ["kitten", "cat"] as const;
export const COLORS = ["orange", "gray"] as const;

function stepFrom(square: Square, files: number, ranks: number): Square | null {
  const [file, rank] = ["abcdef"[square.charCodeAt(0) - 97 + files], Number(square[1]) + ranks];
  return file && rank >= 1 && rank <= 6 ? file + rank : null;
}

const LINES = BED.flatMap((square) =>
  [
    [0, 1],
    [1, -1],
    [1, 0],
    [1, 1],
  ]
    .map(([files, ranks]) =>
      [0, 1, 2].flatMap((steps) => stepFrom(square, steps * files, steps * ranks) ?? []),
    )
    .filter((line) => line.length === 3),
);

export const opponentOf = (color: Color): Color => (color === "orange" ? "gray" : "orange");
export const partsOf = (piece: Piece) => piece.split("-") as [Color, Kind];

export const emptyBed = (turn: Color): Position => ({
  pieces: {},
  pools: { orange: [PIECES, 0], gray: [PIECES, 0] },
  turn,
  winning: [],
});

/** Count the pieces on the bed of a color, such as `gray`, or of one kind, such as `gray-cat`. */
export const countOf = (pieces: Position["pieces"], wanted: string) =>
  Object.values(pieces).filter((piece) => piece.startsWith(wanted)).length;

/**
 * Return the rows of three among the `wanted` pieces, such as `gray` or `gray-cat`. If all eight
 * are on the bed, also return each piece as a group by itself.
 */
function groupsOf(pieces: Position["pieces"], wanted: string) {
  const own = Object.keys(pieces)
    .filter((square) => pieces[square].startsWith(wanted))
    .sort();
  const lines =
    own.length < 3 ? [] : LINES.filter((line) => line.every((square) => own.includes(square)));
  return own.length === PIECES ? [...lines, ...own.map((square) => [square])] : lines;
}

/** Place a piece and boop its neighbours, and return the position before anything is removed. */
export function placement(position: Position, square: Square, piece: Piece): Turn {
  const [color, kind] = partsOf(piece);
  const pieces = { ...position.pieces, [square]: piece };
  const pools: Position["pools"] = {
    orange: [...position.pools.orange],
    gray: [...position.pools.gray],
  };
  pools[color][KINDS.indexOf(kind)]--;
  const boops: Turn["boops"] = [];
  for (const [files, ranks] of [-1, 0, 1].flatMap((files) =>
    [-1, 0, 1].map((ranks) => [files, ranks]),
  )) {
    const [origin, target] = [
      stepFrom(square, files, ranks),
      stepFrom(square, 2 * files, 2 * ranks),
    ];
    const neighbour = origin && position.pieces[origin];
    if (!origin || !neighbour || (target && pieces[target])) continue;
    const [owner, itsKind] = partsOf(neighbour);
    if (itsKind === "cat" && kind === "kitten") continue;
    delete pieces[origin];
    if (target) pieces[target] = neighbour;
    else pools[owner][KINDS.indexOf(itsKind)]++;
    boops.push([origin, target, neighbour]);
  }
  const notation = (kind === "cat" ? "C" : "") + square;
  const turn = opponentOf(color);
  return {
    pieces,
    pools,
    turn,
    winning: [],
    notation,
    placed: [square, piece],
    boops,
    removed: [],
    groups: [],
  };
}

function withRemoval(turn: Turn, group: Square[]): Turn {
  const [owner] = partsOf(turn.pieces[group[0]]);
  const [kittens, cats] = turn.pools[owner];
  return {
    ...turn,
    pieces: Object.fromEntries(
      Object.entries(turn.pieces).filter(([square]) => !group.includes(square)),
    ),
    pools: { ...turn.pools, [owner]: [kittens, cats + group.length] },
    notation: `${turn.notation}=${group.length === 1 ? group[0] : `${group[0]}-${group[2]}`}`,
    removed: [...turn.removed, ...group],
    groups: [...turn.groups, group],
  };
}

/** Return the winner and the winning squares after `mover` has placed and booped, or else null. */
export function winIn(pieces: Position["pieces"], mover: Color, rules: Rules) {
  for (const winner of rules === "own-turn" ? [mover] : [mover, opponentOf(mover)]) {
    const groups = groupsOf(pieces, rules === "kittens" ? winner : `${winner}-cat`);
    if (groups.length)
      return { winner, winning: groups[0].length === 3 ? groups[0] : groups.flat() };
  }
  return null;
}

/**
 * Return the legal moves that place a `kind` of piece on `square`, one for each choice of removal.
 * Return an empty list if the placement is illegal.
 */
export function completions(position: Position, rules: Rules, square: Square, kind: Kind): Turn[] {
  const mover = position.turn;
  if (!mover || position.pieces[square] || !position.pools[mover][KINDS.indexOf(kind)]) return [];
  const booped = placement(position, square, `${mover}-${kind}`);
  const win = winIn(booped.pieces, mover, rules);
  if (win) return [{ ...booped, ...win, turn: null, notation: `${booped.notation}#` }];
  let turns = [booped];
  for (const color of rules === "instant-graduation" ? [mover, opponentOf(mover)] : [mover]) {
    const groups = groupsOf(booped.pieces, color);
    if (groups.length)
      turns = turns.flatMap((turn) => groups.map((group) => withRemoval(turn, group)));
  }
  return turns;
}

export const legalTurns = (position: Position, rules: Rules) =>
  KINDS.flatMap((kind) => BED.flatMap((square) => completions(position, rules, square, kind)));
