// Tells the notes that the engine wrote from those that a person wrote, using the same checksums as
// `record/authorship.py`.

import type { Line, WrittenMove } from "../replies";
import { visible, withoutReviewCommands } from "./record-words";

export const AUTO = "[%auto]";
export const AUTO_MARK = "[%auto mark]";
export const OWN_EVALUATION = "[%own eval]";
const SIGNED = /^(.*)\[%sum ([0-9a-f]{6})(?: ([^\s[\]]+))?\]\s*\[%auto(?: mark)?\]/s;

/** Return the last six hex digits of the CRC-32 of the text in UTF-8, ignoring white space. */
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

/**
 * Return whether the engine wrote a comment and nobody has edited it since. An older comment has no
 * checksum, so its `[%auto]` is trusted.
 */
export function isAutomatic(comment: string) {
  if (!comment.includes("[%sum ")) return saysAutomatic(comment);
  const [signed, words, sum] = SIGNED.exec(comment) ?? [];
  return signed === comment && sum === checksum(words);
}

/** Apply `change` to the words of an engine's comment, and update its checksum to match. */
export function reworded(comment: string, change: (words: string) => string) {
  const [, words] = SIGNED.exec(comment) ?? [];
  if (!words) return change(comment);
  const signature = comment.slice(words.length).replace(/[0-9a-f]{6}/, checksum(change(words)));
  return change(words) + signature;
}

export const isPersonal = (comment: string) => !isAutomatic(comment) && Boolean(visible(comment));

/** Return whether a comment holds words or a drawing that a person added. */
const isPersonsWork = (comment: string) =>
  !isAutomatic(comment) && Boolean(withoutReviewCommands(comment));

/**
 * Return what an engine's comment records in its `[%sum …]` besides its own checksum: the move's
 * mark, or the checksum of the variation's moves.
 */
const vouchedIn = (comment: string) => SIGNED.exec(comment)?.[3];

export const hasReviewsMark = ({ comments, mark }: WrittenMove) =>
  comments.some((comment) => comment.includes(AUTO_MARK) && (vouchedIn(comment) ?? mark) === mark);

/**
 * Return whether a review wrote a variation, and no person has changed its moves or added notes.
 */
export function isReviewsLine({ preface, moves }: Line) {
  const hasNotes = (move: WrittenMove) =>
    move.mark || move.variations.length || move.comments.some(isPersonsWork);
  if (!preface.some(isAutomatic) || preface.some(isPersonal) || moves.some(hasNotes)) return false;
  const sum = checksum(moves.map(({ notation }) => notation).join(""));
  return preface.every((comment) => (vouchedIn(comment) ?? sum) === sum);
}

/**
 * Drop the comments whose checksum shows that the engine wrote them, and strip the review commands
 * from the rest.
 */
const personsComments = (comments: string[]) =>
  comments
    .filter((comment) => !(SIGNED.test(comment) && isAutomatic(comment)))
    .map(withoutReviewCommands)
    .filter(Boolean);

/**
 * Return a line without the comments, marks and variations that a review added. If `isReviewed`,
 * the engine's evaluations are removed too.
 */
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
