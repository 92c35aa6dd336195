// What needs the server: reading a record, other formats, and saving to the file.

/** @type {Problem[]} */
let problems = [];

/**
 * Null after a refusal, which is told.
 * @template {keyof StudyAnswers} Job @param {Job} job @param {object} body @returns {Promise<StudyAnswers[Job] | null>}
 */
async function request(job, body, onRefusal = tell) {
  try {
    const response = await fetch(`/api/study/${job}`, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
    if (response.ok) return await (job === "write" ? response.blob() : response.json());
    onRefusal((await response.json()).error);
  } catch {
    onRefusal("The server does not answer. Your work is still here, and Download works without it.");
  }
  return null;
}

/** @param {Problem} problem */
function problemCard({ severity, headline, excerpt, offset, width, message, hint, scene }) {
  const parts = [[0, offset], [offset, offset + width], [offset + width, Infinity]].map(([from, to]) => [...excerpt].slice(from, to).join(""));
  const picture = scene && element("div", { className: "bed" });
  if (scene && picture) new Bed(picture).show(scene);
  const line = excerpt.trim() && element("pre", {}, parts[0], element("mark", {}, parts[1] || " "), parts[2]);
  return element("div", { className: `card ${severity}` }, element("strong", {}, headline), line, element("p", {}, message), hint && element("p", {}, `Hint: ${hint}`), picture);
}

/** @param {Problem[]} shown */
function showProblems(shown) {
  byId("faults").replaceChildren(...shown.map(problemCard));
  byId("fault-dialog").showModal();
  byId("fault-dialog").scrollTop = 0;
}
byId("problems").onclick = () => showProblems(problems);

/** @param {Opened} opened @param {Change[]} kept */
function takeOpened(opened, kept) {
  problems = opened.problems;
  takeGames(opened.games, kept);
}

function drawKeeping() {
  const [count, { game }] = [changes().length, view];
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const found = [errors && counted(errors, "error"), problems.length - errors && counted(problems.length - errors, "warning")];
  say(byId("problems"), problems.length > 0 && `Show ${found.filter(Boolean).join(" and ")}`);
  byId("problems").classList.toggle("notice", errors > 0);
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
  const answer = await request("save", { games: sent }, (why) => askQuestion(`Not saved. ${why}`, []));
  view.isSaving = false;
  if (!answer) return draw();
  takeOpened(answer, unsaved.filter((_, at) => !answer.saved[at]));
  keepChanges();
  const left = games.find(({ changed }) => changed);
  const same = [games[Number(link.match(/\d+/)) - 1], ...games].find((game) => game && textOf(game) === shown);
  startAfresh(left ? gameLink(left) : same ? link.replace(/^[^&]*/, gameLink(same)) : link);
  if (left) askQuestion(`${nameOf(recordOf(left))} was not saved, because someone has changed it in the file. Both versions are now under Games.`, []);
  else tell(`Saved ${counted(sent.length, "game")}.`);
}

/** @param {Blob} file @returns {Promise<string>} */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject, onload: () => resolve(String(reader.result).split("base64,")[1] ?? "") });
    reader.readAsDataURL(file);
  });

/** In place of the games that were opened before. Those that were changed stay. @param {File[]} files */
async function openFiles(files) {
  if (!SETTING.opens) return tell("This page has its own games. To open others, run boop study without a file.");
  if (files.reduce((sum, { size }) => sum + size, 0) > SETTING.opens) return askQuestion(`That is too large: at most ${SETTING.opens / 2 ** 20} MiB can be opened here.`, []);
  const sent = await Promise.all(files.map(async (file) => ({ name: file.name, data: await base64Of(file) }))).catch(() => null);
  if (!sent) return askQuestion("That cannot be read. If it is a folder, choose the files in it.", []);
  tell("Reading…");
  const opened = await request("read", { files: sent }, (why) => askQuestion(why, []));
  tell(opened?.games.length ? `Opened ${counted(opened.games.length, "game")}.` : "");
  if (opened?.games.length) {
    remember(`opened ${PLACE}`, opened);
    takeOpened(opened, changes());
    keepChanges();
    startAfresh(gameLink(firstGame(({ original }) => Boolean(original))));
    scrollTo(0, 0);
  }
  if (opened?.problems.some(({ severity }) => severity === "error")) showProblems(opened.problems);
}

/** @param {DataTransfer | null} given */
function openGiven(given) {
  const text = given?.getData("text/plain");
  if (given?.files.length) openFiles([...given.files]);
  else if (text?.trim()) openFiles([new File([text], "pasted text")]);
}

/** @param {Event} event */
const isInField = ({ target }) => target instanceof Element && target.matches("input, textarea, select");

for (const name of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(name, (event) => {
    if (isInField(event) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // or the browser would leave for the file
    if (name === "dragover" || isDraggingOurs) return;
    byId("opener").close();
    openGiven(event.dataTransfer);
  });
}
let isDraggingOurs = false;
ondragstart = ondragend = ({ type }) => void (isDraggingOurs = type === "dragstart");
addEventListener("paste", (event) => isInField(event) || openGiven(event.clipboardData));

byId("open").hidden = !SETTING.opens;
byId("open").onclick = () => byId("opener").showModal();
byId("file").onchange = () => {
  byId("opener").close();
  openFiles([...(byId("file").files ?? [])]).then(() => (byId("file").value = ""));
};
byId("paste-form").onsubmit = () => openFiles([new File([byId("pasted").value], "pasted text")]);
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

