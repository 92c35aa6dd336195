// A game as a page holds it, and the ways of changing it. Each gives a new record.

const WINS = { orange: "1-0", gray: "0-1" };
const OVERRULING = ["forfeit", "time", "adjudication"];
const OFF_THE_BED = [...OVERRULING, "resignation", "agreement", "repetition", "bye", "unrecorded"];

/** @param {string} notation @returns {WrittenMove} */
const newMove = (notation) => ({ notation, mark: null, comments: [], clock: null, eval: null, variations: [] });
/** @param {Tags} tags @returns {GameRecord} */
const newRecord = (tags) => ({ tags: { ...tags, Result: "*" }, setup: null, first_number: 1, preface: [], moves: [] });

/** @param {GameRecord} record */
const rulesOf = (record) => /** @type {Rules} */ (record.tags.Rules ?? "instant-win");
/** @param {GameRecord} record @returns {Color} */
const firstOf = (record) => (record.tags.First === "Gray" ? "gray" : "orange");
/** @param {GameRecord} record */
const startOf = (record) => record.setup ?? emptyBed(firstOf(record));
/** @param {GameRecord} record */
const isOver = (record) => record.tags.Result !== "*";
/** @param {GameRecord} record @returns {Players} */
const playersOf = ({ tags }) => ({ orange: tags.Orange ?? "Orange", gray: tags.Gray ?? "Gray" });

/** Both colors, but for a bye, which has no opponent. @param {GameRecord} record @returns {readonly Color[]} */
function seatedIn({ tags, moves }) {
  const present = COLORS.filter((color) => !/^[-([\s]*(bye|n\/a|none|nobody|no.?show)?[-)\]\s]*$/i.test(tags[capital(color)] ?? ""));
  const isAlone = present.length === 1 && tags.Orange && tags.Gray && !moves.length;
  return isAlone || tags.Termination === "bye" ? [present[0] ?? "orange"] : COLORS;
}

/** `12.` or `12...` @param {GameRecord} record @param {number} index */
function labelOf(record, index) {
  const count = index + Number(startOf(record).turn !== firstOf(record));
  return `${record.first_number + Math.floor(count / 2)}${count % 2 ? "..." : "."}`;
}

/**
 * What a move does here. After an earlier move was put right, it may graduate otherwise.
 * @param {Position} position @param {Rules} rules @param {string} notation
 */
function turnFor(position, rules, notation) {
  const isCat = notation.startsWith("C");
  const turns = completions(position, rules, notation.slice(+isCat, +isCat + 2), isCat ? "cat" : "kitten");
  return turns.length === 1 ? turns[0] : turns.find((turn) => turn.notation === notation);
}

/** As far as the moves fit. @param {GameRecord} record @param {Position} start */
function turnsOf(record, moves = record.moves, start = startOf(record)) {
  /** @type {Turn[]} */
  const turns = [];
  for (const { notation } of moves) {
    const turn = turnFor(turns.at(-1) ?? start, rulesOf(record), notation);
    if (!turn) break;
    turns.push(turn);
  }
  return turns;
}

/** @param {GameRecord} record @param {Line} line @param {Position} start @returns {boolean} */
function fitsAsWritten(record, line, start) {
  const turns = turnsOf(record, line.moves, start);
  return line.moves.every(
    (move, index) =>
      move.notation === turns[index]?.notation &&
      move.variations.every((inner) => fitsAsWritten(record, inner, turns[index - 1] ?? start)),
  );
}

/** An empty value takes a tag away. @param {GameRecord} record @param {Tags} changes @returns {GameRecord} */
function withTags(record, changes) {
  const tags = Object.entries({ ...record.tags, ...changes }).filter(([, value]) => value);
  return { ...record, tags: Object.fromEntries(tags) };
}

/** A result that the bed does not show. @param {GameRecord} record @returns {Ending | null} */
function endingOf(record) {
  const { Result, Termination, MatchScore } = record.tags;
  const isOnBed = record.moves.at(-1)?.notation.endsWith("#") && !OFF_THE_BED.includes(Termination ?? "");
  return isOver(record) && !isOnBed ? { Result, Termination, MatchScore } : null;
}

/** With this ending, unless a win on the bed came first. @param {GameRecord} record @param {Ending | null} ending */
function withEnding(record, ending) {
  const last = turnsOf(record).at(-1);
  const stands = ending && (!last?.winner || OVERRULING.includes(ending.Termination ?? ""));
  const Result = last?.winner ? WINS[last.winner] : "*";
  const isAsBefore = !endingOf(record) && Result === record.tags.Result;
  const FinalPosition = record.tags.FinalPosition && positionText(record, last ?? startOf(record));
  const cleared = { FinalPosition, ...(isAsBefore && !stands ? {} : { Termination: "", MatchScore: "" }) };
  return withTags(record, { ...cleared, ...(stands ? ending : { Result }) });
}

/** The comments after so many moves. @param {GameRecord} record @param {number} count */
const commentsAt = (record, count) => (count ? record.moves[count - 1].comments : record.preface);

/** @param {GameRecord} record @param {number} count @param {string[]} comments @returns {GameRecord} */
function withComments(record, count, comments) {
  if (!count) return { ...record, preface: comments };
  return { ...record, moves: record.moves.map((move, at) => (at === count - 1 ? { ...move, comments } : move)) };
}

/** @param {GameRecord} record @param {number} count @param {string[]} comments */
const withMoreComments = (record, count, comments) =>
  withComments(record, count, [...commentsAt(record, count), ...comments]);

/** @param {GameRecord} record @param {number} index @param {number} taken @param {WrittenMove[]} put */
const spliced = (record, index, taken, put) => ({
  ...record,
  moves: [...record.moves.slice(0, index), ...put, ...record.moves.slice(index + taken)],
});

/** What was written about the move stays, on the one before. @param {GameRecord} record @param {number} index */
function withoutMove(record, index) {
  const { notation, comments, variations } = record.moves[index];
  const remarks = [...comments, ...variations.map((line) => lineText(record, line, index))];
  const told = remarks.map((text) => (/^On \d/.test(text) ? text : `On ${labelOf(record, index)} ${notation}: ${text}`));
  return withMoreComments(spliced(record, index, 1, []), index, told);
}

/** @param {GameRecord} record @param {string} notation */
const withMove = (record, notation) => withEnding(spliced(record, record.moves.length, 0, [newMove(notation)]), null);

/** Without an ending off the bed, or else without the last move. @param {GameRecord} record */
function undone(record) {
  const shorter = endingOf(record) || !record.moves.length ? record : withoutMove(record, record.moves.length - 1);
  return withEnding(shorter, null);
}

/** A draft made legal: whatever no longer fits is kept in a comment. @param {GameRecord} draft @param {Ending | null} ending */
function madeLegal(draft, ending) {
  const turns = turnsOf(draft);
  /** @param {Line} line @param {number} index */
  const setAside = (line, index) => `No longer fits: ${lineText(draft, line, index)}`;
  const moves = turns.map(({ notation }, index) => {
    const move = draft.moves[index];
    const variations = move.variations.filter((line) => fitsAsWritten(draft, line, turns[index - 1] ?? startOf(draft)));
    const unfit = move.variations.filter((line) => !variations.includes(line)).map((line) => setAside(line, index));
    return { ...move, notation, variations, comments: [...move.comments, ...unfit] };
  });
  const rest = draft.moves.slice(moves.length);
  const remarks = rest.length ? [setAside({ preface: [], moves: rest }, moves.length)] : [];
  return withEnding(withMoreComments({ ...draft, moves }, moves.length, remarks), ending);
}

