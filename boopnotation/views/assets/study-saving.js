// Saving to the file, or in another format, and saying what is not saved.

function drawKeeping() {
  const [count, { game }] = [changes().length, view];
  byId("save").disabled = !count || view.isSaving;
  byId("save").textContent = count ? "Save" : "Saved";
  const where = isAllStored() ? "in this browser" : "only while this tab is open";
  const state = `${counted(count, "game")} changed, and kept ${where}. ${SETTING.saves ? "Save writes to the file." : "Download to have a file."}`;
  const parted = isParted(game) && `This is your version of a game that has changed or gone since.${SETTING.saves ? " Save adds it to the file as one more game." : ""}`;
  const rewritten = games.filter(isRewritten).map((one) => `The moves that were played in ${nameOf(recordOf(one))} are changed. `);
  say(byId("keeping"), parted || (count > 0 && rewritten.join("") + state));
}

/** @param {StudyGame} game */
const isRewritten = ({ original, changed }) => Boolean(changed && original && isOver(original.record) && mainLineOf(original.record) !== mainLineOf(changed));

/** What a reader may not mean to do to the file. @param {StudyGame} game */
function cautionFor(game) {
  const { changed } = game;
  if (!changed) return [];
  if (isParted(game)) return [`Your version of ${nameOf(changed)} will be added beside the one in the file.`];
  return isRewritten(game) ? [`The moves that were played in ${nameOf(changed)} will be changed.`] : [];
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
  /** @param {StudyGame} old */
  const successorOf = (old) => [games[before.indexOf(old)], ...games].find((game) => game && textOf(game) === textOf(old));
  const saved = unsaved.filter((_, at) => !answer.refusals[at]).map((change) => ({ change, now: successorOf(before[change.at]) }));
  for (const { change, now } of saved) keepUndoable(change.at, before[change.at], now);
  keepSaved(saved.flatMap(({ change, now }) => (now ? [{ ...change, file: now.file, savedAs: now.id }] : [])));
  const [left, same] = [games.find(({ changed }) => changed), successorOf(view.game)];
  follow(left ? gameLink(left) : same ? link.replace(/^[^&]*/, gameLink(same)) : link);
  const refused = unsaved.flatMap(({ record }, at) => (answer.refusals[at] ? `${nameOf(record)} was not saved. ${answer.refusals[at]}` : []));
  if (refused.length) return askQuestion(refused.join(" "), []);
  tell(`Saved ${counted(sent.length, "game")}.`);
  offerOverwritten();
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

