// A record as a tree of steps, and edits at a step. They change the record in place, as Python's `Node` would.

/** The start, and then each move as it is written. @param {GameRecord} record */
function stepsOf(record) {
  /** @type {[Step, ...MoveStep[]]} */
  const steps = [{ position: startOf(record), line: record, lineNumber: 0, index: -1, ply: 0, children: [] }];
  let lines = 0;
  /** @param {Line} line @param {Step} start @param {MoveStep} [replaces] */
  function grow(line, start, replaces) {
    const lineNumber = lines++;
    let parent = start;
    line.moves.forEach((move, index) => {
      const position = turnFor(parent.position, rulesOf(record), move.notation);
      if (!position) throw new Error(`${move.notation} cannot be played here.`);
      /** @type {MoveStep} */
      const step = { position, move, line, lineNumber, index, ply: parent.ply + 1, parent, replaces, children: [] };
      parent.children.push(step);
      steps.push(step);
      for (const variation of move.variations) grow(variation, parent, step);
      parent = step;
    });
  }
  grow(record, steps[0]);
  return steps;
}

/** The end of its line. @param {Step} step */
function lastOf(step) {
  while (step.children[0]) [step] = step.children;
  return step;
}

/** The move of the main line that a step's variation replaces, however deep that is. @param {Step} step @returns {Step} */
const onMainLine = (step) => (step.replaces ? onMainLine(step.replaces) : step);

/** A game of just the moves that lead to a step. @param {GameRecord} record @param {Step} step @returns {GameRecord} */
function lineTo(record, step) {
  const moves = [];
  for (let at = step; at.parent; at = at.parent) moves.push(newMove(at.move.notation));
  const { Orange, Gray, First, Rules, Position } = record.tags;
  return withEnding({ ...record, tags: { Orange, Gray, First, Rules, Position, Result: "*" }, preface: [], moves: moves.reverse() }, null);
}

/** A variation may repeat the move that it replaces, so the follower may be there. @param {Step} step @param {string} notation */
function followerOf(step, notation) {
  const twins = step.parent?.children.filter((other) => other.move.notation === step.move?.notation) ?? [];
  return [step, ...twins].flatMap((one) => one.children).find((child) => child.move.notation === notation);
}

/** @param {GameRecord} record @param {Step} step @param {string} notation */
function addMove(record, step, notation) {
  const [move, next] = [newMove(notation), step.children[0]];
  if (next) next.move.variations.push({ preface: [], moves: [move] });
  // What is tried after a resignation was not played.
  else if (step.move && !step.replaces && isOver(record)) step.move.variations.push({ preface: [], moves: [newMove(step.move.notation), move] });
  else {
    step.line.moves.push(move);
    adoptLineOf(step);
  }
  return move;
}

/** One of a move's variations changes places with the rest of that move's line. @param {MoveStep} sinking @param {Line} variation */
function promoteLine(sinking, variation) {
  const [{ line, index, move }, [rising]] = [sinking, variation.moves];
  adoptLineOf(sinking);
  /** @type {string[]} */
  let preface = [];
  if (sinking.replaces && !index) [line.preface, preface] = [variation.preface, line.preface];
  else rising.comments.unshift(...variation.preface);
  const moves = line.moves.splice(index, Infinity, ...variation.moves);
  [rising.variations, move.variations] = [move.variations.map((one) => (one === variation ? { preface, moves } : one)), rising.variations];
}

/** With all after it. Its first alternative takes its place, but a review's lines go with it. @param {MoveStep} step */
function deleteMove(step) {
  const { line, index, move, replaces } = step;
  adoptLineOf(step);
  move.variations = move.variations.filter((variation) => !isReviews(variation));
  const order = move.variations.findIndex((variation) => variation.moves.length);
  if (order >= 0) {
    promoteLine(step, move.variations[order]);
    line.moves[index].variations.splice(order, 1, ...move.variations);
  } else if (replaces && !index) replaces.move.variations.splice(replaces.move.variations.indexOf(line), 1, ...move.variations);
  else line.moves.splice(index);
}

/** @param {WrittenMove} move @param {string | null} mark */
function setMark(move, mark) {
  Object.assign(move, { mark, comments: move.comments.map((text) => text.replace(AUTO_MARK, AUTO)) });
}

/** @param {GameRecord} record */
const mainLineOf = (record) => record.moves.map((move) => move.notation).join();

/** After any change, the result follows the main line. @template Value @param {GameRecord} record @param {() => Value} change */
function keepingTagsTrue(record, change) {
  const [before, ending] = [mainLineOf(record), endingOf(record)];
  const value = change();
  if (mainLineOf(record) !== before) record.tags = withEnding(record, ending).tags;
  return value;
}

