// What the board page shows, beside its sheet.

const page = {
  key: "",
  /** @type {string | null | undefined} why this phone cannot score, once the server has said */
  noScoring: undefined,
  /** @type {number | null} the index of the move that was tapped in the list */
  selected: null,
  /** @type {"change" | "insert" | null} what the next tap on the bed does to that move */
  placing: null,
  /** @type {Kind} */
  kind: "kitten",
  /** @type {{ turns: Turn[], from: Position } | null} the removals still to choose among */
  choice: null,
  /** Why the last tap did nothing. */
  message: "",
};

/** @param {Sheet} sheet */
const shownRecord = (sheet) => sheet.draft?.record ?? sheet.record;

/** @param {Sheet} sheet */
const mayScore = (sheet) => !page.noScoring || sheet.isScorer;

/** @param {Sheet} sheet @returns {Mode} */
function modeOf(sheet) {
  const isBeside = sheet.scorer === "other" && !sheet.isScorer && !sheet.draft && !sheet.trouble;
  if (!mayScore(sheet) || isBeside || sheet.isRemoving) {
    return page.selected !== null ? "looking" : isBeside && mayScore(sheet) ? "beside" : "watching";
  }
  if (page.choice) return "choosing";
  if (page.placing) return "placing";
  if (sheet.draft) return "drafting";
  if (page.selected !== null) return "selected";
  return isOver(sheet.record) ? "over" : "playing";
}

/** The bed after the selected move, or before it while another is placed, or else the last. @param {Sheet} sheet */
function shownBed(sheet) {
  const record = shownRecord(sheet);
  const turns = turnsOf(record);
  const count = Math.min(page.selected === null ? Infinity : page.selected + Number(!page.placing), turns.length);
  /** @param {number} moves @returns {Turn | (Position & Without<Played>)} */
  const after = (moves) => (moves > 0 ? turns[moves - 1] : startOf(record));
  return { turns, count, position: after(count), before: after(count - 1) };
}

/** A handler that is given the sheet, and after which the page is drawn. @param {(sheet: Sheet) => unknown} change */
const action = (change) => () => {
  page.message = "";
  editSheet(page.key, change);
};

/** @param {Sheet} sheet @param {GameRecord} record */
function enter(sheet, record) {
  Object.assign(sheet, { record, redo: [] });
}

/** @param {string} key */
function openSheet(key) {
  Object.assign(page, { key, selected: sheetAt(key)?.draft?.selected ?? null, placing: null, kind: "kitten", choice: null });
  outbox.onChange();
}

