// Saving to the file, or in another format, and saying what is not saved.

function drawKeeping() {
  const [count, { game }] = [changes().length, view];
  byId("save").disabled = !count || view.isSaving;
  byId("save").textContent = count ? "Save" : "Saved";
  const where = isAllStored() ? "in this browser" : "only while this tab is open";
  const state = `${counted(count, "game")} changed, and kept ${where}. ${SETTING.saves ? "Save writes to the file." : "Download to have a file."}`;
  const parted = game.id && !game.original && `This is your version of a game that has changed or gone since.${SETTING.saves ? " Save adds it to the file as one more game." : ""}`;
  say(byId("keeping"), parted || (count > 0 && state));
}

async function save() {
  if (!SETTING.saves || view.isSaving || !changes().length) return;
  const sent = games.flatMap(({ id, file, original, changed }) => (changed ? [{ file, id: original ? id : "", number: original?.number, text: recordText(changed) }] : []));
  const [unsaved, link, shown] = [changes(), linkTo(), textOf(view.game)];
  view.isSaving = true;
  draw();
  const answer = await request("save", { place: PLACE, games: sent }, (why) => askQuestion(`Not saved. ${why}`, []));
  view.isSaving = false;
  if (!answer) return draw();
  takeOpened(answer, unsaved.filter((_, at) => answer.refusals[at]));
  keepChanges();
  remember(`saved ${PLACE}`, randomId());
  const left = games.find(({ changed }) => changed);
  const same = [games[Number(link.match(/\d+/)) - 1], ...games].find((game) => game && textOf(game) === shown);
  startAfresh(left ? gameLink(left) : same ? link.replace(/^[^&]*/, gameLink(same)) : link);
  const refused = unsaved.flatMap(({ record }, at) => (answer.refusals[at] ? `${nameOf(record)} was not saved. ${answer.refusals[at]}` : []));
  if (refused.length) askQuestion(refused.join(" "), []);
  else tell(`Saved ${counted(sent.length, "game")}.`);
}

byId("save").hidden = !SETTING.saves;
byId("save").onclick = save;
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

