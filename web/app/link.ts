// Encoding a game in a URL's fragment, which browsers never send to a server:
// `#ply=17&line=2&g1=…`. Old links must always open, so a new format needs a new number after the
// `g`.

import { checkedRecord } from "../core/checking";
import { picturesIn } from "../core/drawings";
import { newMove, newRecord, rulesOf, turnFor } from "../core/record";
import { visible } from "../core/record-words";
import { hasReviewsMark, isPersonal, isReviewsLine } from "../core/authorship";
import { BED } from "../core/rules";
import { type Step, stepsOf } from "../core/tree";
import type { GameRecord, Line, WrittenMove } from "../replies";
import { bytesOf, base64OfBytes } from "../ui/files";

/**
 * The game data after `g1=` in a link. It is written as JSON, compressed by zlib, whose checksum
 * detects damage, and encoded as URL-safe base 64.
 */
type Packed = [tags: GameRecord["tags"], line: PackedLine, firstNumber: number];
type PackedLine = [preface: string[], moves: PackedMove[]];
/**
 * Either a run of moves without notes, as a string with one character of `SIGNS` for each
 * placement, or one move with its notes. A removal that the rules force is left out.
 */
type PackedMove =
  string | [notation: string, mark: string | null, comments: string[], variations: PackedLine[]];

type IncludedNotes = { withComments: boolean; withLines: boolean };

const FITS_A_CHAT = 900; // characters
const LONGEST = 8000;
const MOST_UNPACKED = 100_000; // bytes
/**
 * The tags that a link may carry: those of `record/public.py`, except FinalPosition and Annotator.
 */
const TAGS_IN_A_LINK = `Format Event Site Date Round Board Game Orange Gray First Rules Position
  TimeControl Result Termination Computer Level Stage MatchScore Adjudicated Colors Source Solver
  WinIn Missed Played DrawOffer GameId`
  .toLowerCase()
  .split(/\s+/);
/** The characters that encode placements in a link: a1, a2 … f6, and then the cats Ca1 … Cf6. */
const SIGNS = "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ!$%&()*+./";
const PLACEMENTS = [...BED, ...BED.map((square) => `C${square}`)];
const START_OF_MOVE = /(?<=[1-6])(?=[Ca-f])/;
const GAME_IN_LINK = /[#&]g(\d+)=([\w-]*)/;

const DAMAGED = "This link is cut short or damaged. Ask for it again, and copy all of it.";
const TOO_LARGE = "This link is too large to be a game. Ask for the game as a file.";
const TOO_NEW =
  "This link was made by a newer version of the app. Update the app, and open it again.";

/** Return the `g1=…` part of a link, which holds the game, or undefined if there is none. */
export const gameIn = (link: string) => link.match(GAME_IN_LINK)?.[0].slice(1);

/**
 * Return a copy of a game with only what a link should carry, and the copy's step for `shown`. The
 * engine's review is dropped, since any device can redo it, but the variations that lead to `shown`
 * are always kept.
 */
function trimmed(record: GameRecord, shown: Step, { withComments, withLines }: IncludedNotes) {
  const needed = new Set<Line>();
  for (let step: Step | undefined = shown; step; step = step.replaces) needed.add(step.line);
  const notes = (comments: string[]) =>
    [
      ...(withComments ? comments.filter(isPersonal).map(visible) : []),
      withLines ? picturesIn(comments) : "",
    ].filter(Boolean);
  let shownMove: WrittenMove | undefined;

  const trimLine = (line: Line): Line => ({
    preface: notes(line.preface),
    moves: line.moves.map((move) => {
      const variations = move.variations.filter(
        (one) => needed.has(one) || (withLines && !isReviewsLine(one)),
      );
      const copy = {
        ...newMove(move.notation),
        mark: hasReviewsMark(move) ? null : move.mark,
        comments: notes(move.comments),
        variations: variations.map(trimLine),
      };
      if (move === shown.move) shownMove = copy;
      return copy;
    }),
  });

  const tags = Object.entries(record.tags).filter(([name]) =>
    TAGS_IN_A_LINK.includes(name.toLowerCase()),
  );
  const short = { ...record, ...trimLine(record), tags: Object.fromEntries(tags) };
  const steps = stepsOf(short);
  for (const { move, parent } of steps) {
    const placed = move?.notation.replace(/[=#].*/, "") ?? "";
    if (move && turnFor(parent.position, rulesOf(record), placed)) move.notation = placed;
  }
  return { short, step: steps.find(({ move }) => move === shownMove)! };
}

const inSigns = (moves: string) =>
  moves.replace(/C?[a-f][1-6]/g, (one) => SIGNS[PLACEMENTS.indexOf(one)]);
const fromSigns = (signs: string) =>
  signs.replace(/[^=-]/g, (sign) => PLACEMENTS[SIGNS.indexOf(sign)]);

function packLine({ preface, moves }: Line): PackedLine {
  const packed: PackedMove[] = [];
  for (const { notation, mark, comments, variations } of moves) {
    if (mark || comments.length || variations.length)
      packed.push([notation, mark, comments, variations.map(packLine)]);
    else if (typeof packed.at(-1) === "string") packed[packed.length - 1] += inSigns(notation);
    else packed.push(inSigns(notation));
  }
  return [preface, packed];
}

async function fragmentOf(record: GameRecord, shown: Step, notes: IncludedNotes) {
  const { short, step } = trimmed(record, shown, notes);
  const packed: Packed = [short.tags, packLine(short), short.first_number];
  const json = new Blob([JSON.stringify(packed)]);
  const bytes = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = base64OfBytes(new Uint8Array(bytes));
  const text = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The game comes last, so that its checksum detects a link that is cut short anywhere.
  const fragment = `#ply=${step.ply}${step.lineNumber ? `&line=${step.lineNumber}` : ""}&g1=${text}`;
  return json.size <= MOST_UNPACKED && fragment.length <= LONGEST ? fragment : undefined;
}

/**
 * Return the URL fragment for a game, and a remark if anything was left out to keep it short. The
 * fragment is undefined if even the moves do not fit. Comments may be private, so they are included
 * only on request.
 */
export async function fragmentFor(
  record: GameRecord,
  shown: Step,
  { withComments = false, withLines = true } = {},
) {
  const [whole, bare] = await Promise.all([
    fragmentOf(record, shown, { withComments, withLines }),
    fragmentOf(record, shown, { withComments: false, withLines: false }),
  ]);
  if (whole && (whole.length <= FITS_A_CHAT || whole === bare))
    return { fragment: whole, remark: "" };
  const notes = withComments ? "comments, variations or drawings" : "variations or drawings";
  const remark = bare
    ? `The link has the moves, but not your ${notes}, which would make it too long.`
    : "This game is too long for a link, so this is just the position.";
  return { fragment: bare, remark };
}

/** Decode and decompress a link's game data. Return null if the result is too large for a game. */
async function inflated(text: string) {
  const bytes = bytesOf(text.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const parts = [];
  for (let size = 0, part; !(part = await reader.read()).done; parts.push(part.value)) {
    if ((size += part.value.length) > MOST_UNPACKED) return null;
  }
  return new Blob(parts).text();
}

const unpackLine = ([preface, moves]: PackedLine): Line => ({
  preface,
  moves: moves.flatMap((move) => {
    if (typeof move === "string") return fromSigns(move).split(START_OF_MOVE).map(newMove);
    const [notation, mark, comments, variations] = move;
    return { ...newMove(notation), mark, comments, variations: variations.map(unpackLine) };
  }),
});

/**
 * Return the game in a link, or an error message. Anyone can write a link, so the game is validated
 * like any other record.
 */
export async function readLink(link: string): Promise<GameRecord | string> {
  const [, version, text] = link.match(GAME_IN_LINK) ?? [];
  if (Number(version) > 1) return TOO_NEW;
  if (text?.length > LONGEST) return TOO_LARGE;
  try {
    const json = await inflated(text);
    if (json === null) return TOO_LARGE;
    const [tags, line, first_number]: Packed = JSON.parse(json);
    return checkedRecord({ ...newRecord({}), ...unpackLine(line), tags, first_number });
  } catch (error) {
    return error instanceof RangeError
      ? `The game in this link is faulty. ${error.message}`
      : DAMAGED;
  }
}
