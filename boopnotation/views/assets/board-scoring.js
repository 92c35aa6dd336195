// Taps on the bed, undo and redo, and putting earlier moves right.

/** @type {Partial<Record<Mode, string>>} */
const WHY_NO_MOVE = {
  over: "The game is over. Undo reopens it.",
  beside: "Another phone is scoring this game. Take over to score it here.",
  selected: "Tap Change or Insert first, or Done to go on with the game.",
  drafting: "Tap Change or Insert first, or Save to go on with the game.",
  looking: "Tap Done to follow the game again.",
};

/** @param {Sheet} sheet @param {Square} square */
function tapSquare(sheet, square) {
  const mode = modeOf(sheet);
  const { position } = shownBed(sheet);
  if (!["playing", "placing", "choosing"].includes(mode)) return void (page.message = WHY_NO_MOVE[mode] ?? "");
  const { turns, refusal } = turnsOnTap(position, rulesOf(shownRecord(sheet)), page.choice?.turns, square, page.kind);
  if (turns.length === 1) playTurn(sheet, turns[0]);
  else if (turns.length) page.choice = { turns, from: position };
  else page.message = refusal;
}

/** @param {Sheet} sheet @param {Turn} turn */
function playTurn(sheet, { notation }) {
  const { selected, placing } = page;
  Object.assign(page, { choice: null, placing: null, kind: "kitten" });
  if (selected === null) return enter(sheet, withMove(sheet.record, notation));
  const record = shownRecord(sheet);
  const old = placing === "change" ? record.moves[selected] : null;
  draft(sheet, spliced(record, selected, old ? 1 : 0, [{ ...(old ?? newMove("")), notation }]));
}

/** One insertion swaps every later color, so edits wait for each other. @param {Sheet} sheet @param {GameRecord} record */
function draft(sheet, record) {
  page.selected ??= 0;
  sheet.draft = { from: sheet.draft?.from ?? sheet.record, record, selected: page.selected };
}

/** @param {Sheet} sheet */
function endDraft(sheet) {
  sheet.draft = undefined;
  page.selected = null;
}

/** @param {Sheet} sheet */
function saveDraft(sheet) {
  if (!sheet.draft) return;
  const { from, record } = sheet.draft;
  const legal = madeLegal(record, endingOf(from));
  const joined = merged(from, legal, sheet.record);
  if (!joined && sheet.base) sheet.trouble = { kind: "parted", saved: sheet.base }; // moves came in meanwhile
  enter(sheet, joined ?? withChangesOf(from, legal, sheet.record));
  endDraft(sheet);
}

function confirmDraft() {
  const record = sheetAt(page.key)?.draft?.record;
  const unfit = record ? record.moves.length - turnsOf(record).length : 0;
  if (!unfit) return action(saveDraft)();
  const save = button(`Save, and keep ${counted(unfit, "move")} in a comment`, action(saveDraft), "primary");
  askQuestion(`The last ${unfit > 1 ? `${unfit} moves no longer fit` : "move no longer fits"}.`, [save]);
}

/** @param {Sheet} sheet */
function undo(sheet) {
  const { record } = sheet;
  if (!record.moves.length && !isOver(record)) return;
  sheet.record = undone(record);
  const count = sheet.record.moves.length;
  sheet.redo.push({ moves: record.moves.slice(count), comments: commentsAt(record, count), ending: endingOf(record) });
  page.kind = "kitten";
}

/** @param {Sheet} sheet */
function redo(sheet) {
  const step = sheet.redo.pop();
  if (!step) return;
  const count = sheet.record.moves.length;
  sheet.record = withEnding(spliced(withComments(sheet.record, count, step.comments), count, 0, step.moves), step.ending);
  page.kind = "kitten";
}

/** @param {number} index */
function select(index) {
  action(() => Object.assign(page, { selected: index, placing: null, choice: null }))();
  scrollTo(0, 0);
}

for (const kind of KINDS) byId(kind).onclick = action(() => (page.kind = kind));
for (const placing of /** @type {const} */ (["change", "insert"])) {
  byId(placing).onclick = action((sheet) => {
    const isCat = placing === "change" && shownRecord(sheet).moves[page.selected ?? 0].notation.startsWith("C");
    Object.assign(page, { placing, kind: isCat ? "cat" : "kitten" });
  });
}
byId("delete").onclick = action((sheet) => draft(sheet, withoutMove(shownRecord(sheet), page.selected ?? 0)));
byId("unplace").onclick = action(() => Object.assign(page, { placing: null, kind: "kitten" }));
byId("earlier").onclick = () => select((page.selected ?? 0) - 1);
byId("later").onclick = () => select((page.selected ?? 0) + 1);
byId("done").onclick = byId("discard").onclick = action(endDraft);
byId("save").onclick = confirmDraft;
byId("undo").onclick = action(undo);
byId("redo").onclick = action(redo);
byId("take").onclick = action((sheet) => Object.assign(sheet, { claim: "take", isScorer: true }));

