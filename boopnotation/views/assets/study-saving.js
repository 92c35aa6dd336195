// Saving to the file, or in another format, and saying what is not saved.

function drawKeeping() {
  const [count, { game }] = [changes().length, view];
  byId("save").disabled = !count || view.isSaving;
  byId("save").textContent = count ? "Save" : "Saved";
  const where = isAllStored() ? "in this browser" : "only while this tab is open";
  const state = `${counted(count, "game")} changed, and kept ${where}. ${SETTING.saves ? "Save writes to the file." : "Download to have a file."}`;
  const parted = isParted(game) && `This is your version of a game that has changed or gone since.${SETTING.saves ? " Save adds it to the file as one more game." : ""}`;
  say(byId("keeping"), parted || (count > 0 && state));
}

/** What a reader may not mean to do to the file. @param {StudyGame} game */
function cautionFor({ id, original, changed }) {
  if (!changed) return [];
  if (isParted({ id, original })) return [`Your version of ${nameOf(changed)} will be added beside the one in the file.`];
  const isRewritten = original && isOver(original.record) && mainLineOf(original.record) !== mainLineOf(changed);
  return isRewritten ? [`The moves that were played in ${nameOf(changed)} will be changed.`] : [];
}

function confirmSave() {
  const cautions = games.flatMap(cautionFor);
  if (cautions.length) askQuestion(cautions.join(" "), [button("Save anyway", save)]);
  else save();
}

async function save() {
  if (view.isSaving || !changes().length) return;
  const sent = games.flatMap(({ id, file, original, changed }) => (changed ? [{ file, id: original ? id : "", number: original?.number, text: recordText(changed) }] : []));
  const [unsaved, before, link] = [changes(), games, linkTo()];
  view.isSaving = true;
  draw();
  const answer = await request("save", { place: PLACE, games: sent }, (why) => askQuestion(`Not saved. ${why}`, []));
  view.isSaving = false;
  if (!answer) return draw();
  takeOpened(answer, unsaved.filter((_, at) => answer.refusals[at]));
  keepChanges();
  remember(`saved ${PLACE}`, randomId());
  /** @param {StudyGame} old */
  const successorOf = (old) => [games[before.indexOf(old)], ...games].find((game) => game && textOf(game) === textOf(old));
  for (const [order, { at }] of unsaved.entries()) if (!answer.refusals[order]) keepUndoable(at, before[at], successorOf(before[at]));
  const [left, same] = [games.find(({ changed }) => changed), successorOf(view.game)];
  follow(left ? gameLink(left) : same ? link.replace(/^[^&]*/, gameLink(same)) : link);
  const refused = unsaved.flatMap(({ record }, at) => (answer.refusals[at] ? `${nameOf(record)} was not saved. ${answer.refusals[at]}` : []));
  if (refused.length) askQuestion(refused.join(" "), []);
  else tell(`Saved ${counted(sent.length, "game")}.`);
}

/** A saved game's earlier states become changes to it as it is now. @param {number} place @param {StudyGame} old @param {StudyGame} [now] */
function keepUndoable(place, old, now) {
  for (const then of [...earlier.undo, ...earlier.redo]) {
    /** @type {Change[]} */
    const all = JSON.parse(then.changes);
    const own = all.find(({ at, id }) => id === old.id && at === place);
    const record = own?.record ?? old.original?.record;
    const moved = record && now ? [{ at: games.indexOf(now), id: now.id, file: now.file, record }] : [];
    then.changes = JSON.stringify([...all.filter((change) => change !== own), ...moved]);
  }
}

byId("save").hidden = !SETTING.saves;
byId("save").onclick = confirmSave;
byId("save-as").hidden = !SETTING.place;
byId("save-as").onclick = () => {
  const formats = { boop: "Text (.boop)", json: "JSON", xlsx: "Workbook (.xlsx)", csv: "CSV" };
  /** @param {string} to */
  const write = async (to) => {
    const content = to === "boop" ? allText() : await request("write", { text: allText(), to });
    if (content) download(content, to);
  };
  askQuestion("Save all games as", Object.entries(formats).map(([to, label]) => button(label, () => write(to))));
};

addEventListener("beforeunload", (event) => !isAllStored() && changes().length && event.preventDefault());

