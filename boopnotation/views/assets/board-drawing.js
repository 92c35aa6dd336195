// Drawing the board page from its sheet.

const bed = new Bed(byId("bed"), (square) => action((sheet) => tapSquare(sheet, square))());
let drawn = { scene: "", count: NaN };

/** @param {Sheet} sheet @param {ReturnType<typeof shownBed>} shown */
function drawBed(sheet, { position, before, count }) {
  const choice = page.choice?.turns;
  const { scene, marked } = bedWhile(position, choice);
  if (bed.quarterTurns !== sheet.turns) bed.turn(sheet.turns);
  const now = { scene: JSON.stringify([scene, marked]), count: choice ? NaN : count };
  if (now.scene !== drawn.scene) bed.show(scene, { marked, from: now.count === drawn.count + 1 ? before : null });
  drawn = now;
  showPlayers(shownRecord(sheet), position, modeOf(sheet) !== "placing" && isOver(sheet.record));
}

/** @param {Sheet} sheet @param {Mode} mode @param {ReturnType<typeof shownBed>} shown */
function drawKeys(sheet, mode, { position, turns }) {
  const [{ moves }, selected, mover] = [shownRecord(sheet), page.selected ?? 0, position.turn];
  for (const key of byId("keys").querySelectorAll("button")) key.hidden = !key.dataset.in?.split(" ").includes(mode);
  byId("keys").dataset.mode = mode;
  KINDS.forEach((kind, index) => {
    const left = mover ? position.pools[mover][index] : 0;
    refill(byId(kind), [mover], () => [mover && pieceIcon(`${mover}-${kind}`), capital(kind)]);
    byId(kind).disabled = !left;
    byId(kind).setAttribute("aria-pressed", String(kind === kindToPlace(position, page.kind)));
  });
  const hasNoBed = selected > turns.length || Boolean(turns[selected - 1]?.winner);
  byId("change").disabled = hasNoBed || !moves.length;
  byId("insert").disabled = hasNoBed;
  byId("delete").disabled = !moves.length;
  byId("earlier").disabled = selected <= 0;
  byId("later").disabled = selected >= moves.length - 1;
  byId("undo").disabled = !moves.length && !isOver(sheet.record);
  byId("redo").disabled = !sheet.redo.length;
  byId("finish").textContent = mode === "over" ? "Result" : "Finish";
  byId("next").textContent = nextLabel(sheet);
  byId("remove").hidden = !["playing", "over"].includes(mode) || Boolean(sheet.match?.is_pairing);
  const choice = mode === "choosing" ? page.choice?.turns : undefined;
  drawChoice(choice, (turn) => action((now) => (turn ? playTurn(now, turn) : (page.choice = null)))());
}

/** @param {GameRecord} record @param {Turn[]} turns */
const scoreList = (record, turns) =>
  moveList(record, (move, index, isMain) => {
    if (!isMain) return element("span", {}, move.notation + (move.mark ?? ""));
    const notation = turns[index]?.notation ?? move.notation;
    const key = button(notation + (move.mark ?? ""), () => select(index), index < turns.length ? "" : "unfit");
    key.setAttribute("aria-label", `${labelOf(record, index)} ${notation}`);
    if (index === page.selected) key.setAttribute("aria-current", "step");
    return key;
  });

/** @param {Sheet} sheet @param {Mode} mode @param {ReturnType<typeof shownBed>} shown */
function guidance(sheet, mode, { turns, count }) {
  const record = shownRecord(sheet);
  const [unfit, turn] = [record.moves[turns.length], turns[count - 1]];
  if (mode === "choosing") return "";
  if (mode === "placing") return `Tap the square of the ${page.placing === "insert" ? "missing" : "right"} move.`;
  if (mode === "drafting" && !unfit) return "All moves fit. Check the bed, make any other change, and Save.";
  if (mode === "drafting") return `${labelOf(record, turns.length)} ${unfit.notation} does not fit now. Put it right, or an earlier move.`;
  const verdict = page.selected === null && isOver(record) ? `${verdictOf(record)} ${matchWords(sheet)}`.trim() : "";
  if (turn) return `${labelOf(record, count - 1)} ${turn.notation}: ${verdict || turnWords(turn)}`;
  return verdict || (mode === "playing" ? "Tap the square where each piece is placed. The boops follow by themselves." : "No moves yet.");
}

/** @param {Sheet} sheet @param {Mode} mode @param {ReturnType<typeof shownBed>} shown */
function drawHeading(sheet, mode, { position }) {
  const record = shownRecord(sheet);
  const { selected } = page;
  const label = selected === null ? "" : `${labelOf(record, selected)} ${page.placing === "insert" ? "" : (record.moves[selected]?.notation ?? "")}`;
  const doing = page.placing ? { change: "Change", insert: "Insert" }[page.placing] : "Move";
  const mover = selected === null && !isOver(record) && position.turn ? playersOf(record)[position.turn] : "";
  const words = mover ? " to move" : label ? `${doing} ${label}` : `Game over: ${record.tags.Result}`;
  refill(byId("status"), [mover, words], () => [mover && element("span", {}, mover), words]);
  const resting = sheet.draft ? "Edits wait for Save" : ["watching", "beside", "looking"].includes(mode) ? "Watching" : "Saved";
  const state = unsavedWords(sheet) || (sheet.trouble ? "Not as in the file" : resting);
  say(byId("saving"), connection.isUp ? state : `${state} · offline`);
  byId("saving").classList.toggle("waiting", !connection.isUp || Boolean(sheet.trouble || sheet.refusal));
  document.title = titleOf(record);
}

/** @param {Sheet} sheet */
function drawSheet(sheet) {
  const record = shownRecord(sheet);
  if (page.selected !== null) page.selected = record.moves.length || sheet.draft ? Math.max(Math.min(page.selected, record.moves.length - 1), 0) : null;
  if (page.selected === null) page.placing = null;
  const shown = shownBed(sheet);
  if (page.choice && !isEqual(page.choice.from, shown.position)) page.choice = null;
  const mode = modeOf(sheet);
  byId("seats").hidden = byId("rest").hidden = false;
  drawHeading(sheet, mode, shown);
  drawBed(sheet, shown);
  drawKeys(sheet, mode, shown);
  const trouble = showTrouble(sheet);
  const removal = sheet.isRemoving && !connection.isUp && "The game will be removed when the connection is back.";
  const refusal = isUnsaved(sheet) && sheet.refusal && `Not saved. ${sheet.refusal}`;
  say(byId("message"), page.message || trouble || refusal || removal);
  const why = mode === "beside" ? "Another phone is scoring." : mode === "watching" && page.noScoring;
  say(byId("last"), [guidance(sheet, mode, shown), why].filter(Boolean).join("\n"));
  byId("unstored").hidden = isAllStored() || !mayScore(sheet);
  const advice = record.moves.length && mayScore(sheet) ? "Tap a move to put it right." : "";
  say(byId("details"), `${[detailsOf(record), `${rulesOf(record)} rules`].filter(Boolean).join(" · ")}. ${matchWords(sheet)} ${advice}`);
  refill(byId("score"), [record.preface, record.moves, setupOf(record), page.selected], () => scoreList(record, shown.turns));
  byId("replay").hidden = !sheet.base;
  byId("replay").href = `/view?${new URLSearchParams(sheet.base?.link)}`;
}

