// Telling the engine's notes from a person's, by the checksums of `record/authorship.py`.

import type { Line, WrittenMove } from "../replies";
import { visible, withoutReviewCommands } from "./record-words";

export const AUTO = "[%auto]";
export const AUTO_MARK = "[%auto mark]";
export const OWN_EVALUATION = "[%own eval]";
const SIGNED = /^(.*)\[%sum ([0-9a-f]{6})(?: ([^\s[\]]+))?\]\s*\[%auto(?: mark)?\]/s;

/** The last six digits of the CRC-32 of the text in UTF-8, without its white space. */
function checksum(text: string) {
  let crc = ~0;
  const bytes = encodeURIComponent(text.replace(/\s|\p{Cs}/gu, "")).match(/%..|./g) ?? [];
  for (const byte of bytes) {
    crc ^= byte.length > 1 ? parseInt(byte.slice(1), 16) : byte.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc & 0xffffff).toString(16).padStart(6, "0");
}

const saysAutomatic = (comment: string) => comment.includes(AUTO) || comment.includes(AUTO_MARK);

/** Whether the engine wrote a comment and nobody has changed it. An old one is taken at its word. */
export function isAutomatic(comment: string) {
  if (!comment.includes("[%sum ")) return saysAutomatic(comment);
  const [signed, words, sum] = SIGNED.exec(comment) ?? [];
  return signed === comment && sum === checksum(words);
}

/** Returns a comment of the engine's with other words, and with a checksum that is true of them. */
export function reworded(comment: string, change: (words: string) => string) {
  const [, words] = SIGNED.exec(comment) ?? [];
  if (!words) return change(comment);
  const signature = comment.slice(words.length).replace(/[0-9a-f]{6}/, checksum(change(words)));
  return change(words) + signature;
}

export const isPersonal = (comment: string) => !isAutomatic(comment) && Boolean(visible(comment));

/** Says whether a comment holds a person's words, or a drawing. */
const isPersonsWork = (comment: string) =>
  !isAutomatic(comment) && Boolean(withoutReviewCommands(comment));

/** The mark, or the checksum of a line's moves, that a comment says the engine gave. */
const vouchedIn = (comment: string) => SIGNED.exec(comment)?.[3];

export const hasReviewsMark = ({ comments, mark }: WrittenMove) =>
  comments.some((comment) => comment.includes(AUTO_MARK) && (vouchedIn(comment) ?? mark) === mark);

/** Whether a line is a review's, with its own moves and no note of a person's. */
export function isReviewsLine({ preface, moves }: Line) {
  const hasNotes = (move: WrittenMove) =>
    move.mark || move.variations.length || move.comments.some(isPersonsWork);
  if (!preface.some(isAutomatic) || preface.some(isPersonal) || moves.some(hasNotes)) return false;
  const sum = checksum(moves.map(({ notation }) => notation).join(""));
  return preface.every((comment) => (vouchedIn(comment) ?? sum) === sum);
}

/** The comments that may hold a person's words, without the commands of a review. */
const personsComments = (comments: string[]) =>
  comments
    .filter((comment) => !(SIGNED.test(comment) && isAutomatic(comment)))
    .map(withoutReviewCommands)
    .filter(Boolean);

/** A line without its review's notes. `isReviewed` says that its evaluations are the engine's. */
export const withoutReview = ({ preface, moves }: Line, isReviewed: boolean): Line => ({
  preface: personsComments(preface),
  moves: moves.map((move) => ({
    ...move,
    mark: hasReviewsMark(move) ? null : move.mark,
    eval: isReviewed && !move.comments.join().includes(OWN_EVALUATION) ? null : move.eval,
    comments: personsComments(move.comments),
    variations: move.variations
      .filter((line) => !isReviewsLine(line))
      .map((line) => withoutReview(line, false)),
  })),
});
