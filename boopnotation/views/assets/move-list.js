// A game's moves in two columns, with its comments and variations between them.

/**
 * `keyOf` makes what stands for a move, after `count` others. `wordsOf` may put links into a comment.
 * @param {GameRecord} record
 * @param {(move: WrittenMove, count: number, isMain: boolean) => HTMLElement} keyOf
 * @param {(comment: string) => (Node | string)[]} wordsOf
 */
function moveList(record, keyOf, wordsOf = (comment) => [visible(comment)]) {
  /** @param {(Node | string)[]} content */
  const note = (content) => element("p", { className: "note" }, ...content);
  /** @param {string[]} comments */
  const remarks = (comments) => comments.filter(visible).map(wordsOf);

  /** @param {Line} line @param {number} first @returns {(Node | string)[]} */
  function variation(line, first) {
    let isInterrupted = true;
    const moves = line.moves.flatMap((move, at) => {
      const label = labelOf(record, first + at);
      const number = isInterrupted || !label.endsWith("...") ? `${label}\u00a0` : "";
      const notes = [...remarks(move.comments), ...move.variations.map((inner) => ["(", ...variation(inner, first + at), ")"])];
      isInterrupted = notes.length > 0;
      return [[element("span", { className: "numbered" }, number, keyOf(move, first + at, false))], ...notes];
    });
    return [...remarks(line.preface), ...moves].flatMap((part, at) => (at ? [" ", ...part] : part));
  }

  let needsNumber = true;
  const rows = record.moves.flatMap((move, count) => {
    const [label, key] = [labelOf(record, count), keyOf(move, count, true)];
    key.classList.toggle("second", label.endsWith("..."));
    const number = needsNumber || !label.endsWith("...") ? [element("span", { className: "number" }, label)] : [];
    const notes = [...remarks(move.comments), ...move.variations.map((line) => variation(line, count))];
    needsNumber = notes.length > 0;
    return [...number, key, ...notes.map(note)];
  });
  return [...remarks(record.preface).map(note), ...rows];
}

