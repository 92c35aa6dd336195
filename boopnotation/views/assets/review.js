// What a review has written into a record.

const AUTO = "[%auto]";
const AUTO_MARK = "[%auto mark]";
const OUTDATED = `The moves have changed since this review, so its summary is out of date. ${AUTO}`;
const MISTAKES = ["?", "??"];

/** @param {string} comment */
const isAutomatic = (comment) => comment.includes(AUTO) || comment.includes(AUTO_MARK);
/** @param {string} comment */
const isPersonal = (comment) => !isAutomatic(comment) && Boolean(visible(comment));
/** @param {string} comment */
const namesTurningPoint = (comment) => comment.startsWith("Turning point:");

/** A line in which nobody has written. @param {Line} line */
const isReviews = ({ preface, moves }) =>
  preface.some(isAutomatic) && !preface.some(isPersonal) && !moves.some((move) => move.mark || move.variations.length || move.comments.some(isPersonal));

/** A variation whose moves are changed is a person's, or the next review would replace it. @param {Step} step */
function adoptLineOf({ line, replaces }) {
  if (replaces) line.preface = line.preface.map((text) => text.replace(AUTO, "").trim()).filter(Boolean);
}

/** The summary itself stays, since it tells the next review whose the evaluations are. @param {GameRecord} record */
function outdateReview({ preface }) {
  if (preface.some(isAutomatic) && !preface.includes(OUTDATED)) preface.splice(preface.findIndex(isAutomatic), 0, OUTDATED);
}

/** What a review names in a weak move's place, or else a person's variations do. The best is first. @param {Step} step @param {Rules} rules */
function betterTurns({ move, parent }, rules) {
  if (!move || !parent || ![...MISTAKES, "?!"].includes(move.mark ?? "")) return [];
  const lines = move.variations.filter(({ moves }) => moves.length && moves[0].notation !== move.notation);
  const ours = lines.filter(({ preface }) => preface[0]?.startsWith("Better:")).map(({ moves }) => moves[0]);
  const said = [move, ...ours].flatMap(({ comments }) => comments.filter(isAutomatic)).join(" ");
  const named = [/Better was (\S+)\. /, /Also good: (.+?)\. /].flatMap((words) => said.match(words)?.[1].split(", ") ?? []);
  const isReviewed = ours.length + named.length > 0;
  const theirs = lines.map(({ moves }) => moves[0]).filter(({ mark }) => (mark ? mark.startsWith("!") : !isReviewed));
  const notations = new Set([...ours.map(({ notation }) => notation), ...named, ...theirs.map(({ notation }) => notation)]);
  return [...notations].flatMap((notation) => turnFor(parent.position, rules, notation) ?? []);
}

