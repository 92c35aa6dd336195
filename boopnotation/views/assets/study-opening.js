// Opening a record that is dropped, pasted or chosen, and showing what is wrong with it.

let { problems } = SETTING;

/** @param {string} text */
const withCommands = (text) => text.split(/`(boop [^`]+)`/).map((part, at) => (at % 2 ? element("code", {}, part) : part));

/** @param {Problem} problem */
function problemCard({ severity, headline, excerpt, offset, width, message, hint, scene }) {
  const parts = [[0, offset], [offset, offset + width], [offset + width, Infinity]].map(([from, to]) => [...excerpt].slice(from, to).join(""));
  const picture = scene && element("div", { className: "bed" });
  if (scene && picture) new Bed(picture).show(scene);
  const line = excerpt.trim() && element("pre", {}, parts[0], element("mark", {}, parts[1] || " "), parts[2]);
  return element("div", { className: `card ${severity}` }, element("strong", {}, headline), line, element("p", {}, message), hint && element("p", {}, "Hint: ", ...withCommands(hint)), picture);
}

/** @param {Problem[]} shown */
function showProblems(shown) {
  byId("faults").replaceChildren(...shown.map(problemCard));
  byId("fault-dialog").showModal();
  byId("fault-dialog").scrollTop = 0;
}
byId("problems").onclick = () => showProblems(problems.shown);

function drawProblems() {
  const { errors, warnings } = problems;
  const found = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  say(byId("problems"), found.length > 0 && `Show ${found.join(" and ")}`);
  byId("problems").classList.toggle("notice", errors > 0);
}

/** @param {Opened} opened @param {Change[]} kept */
function takeOpened(opened, kept) {
  problems = opened.problems;
  takeGames(opened.games, kept);
}

/** In place of the games that were opened before. Those that were changed stay. @param {File[]} files */
async function openFiles(files) {
  if (!SETTING.opens) return tell("This page has its own games. To open others, run boop study without a file.");
  if (files.reduce((sum, { size }) => sum + size, 0) > SETTING.opens) return askQuestion(`That is too large: at most ${SETTING.opens / 2 ** 20} MiB can be opened here.`, []);
  const sent = await Promise.all(files.map(async (file) => ({ name: file.name, data: await base64Of(file) }))).catch(() => null);
  if (!sent) return askQuestion("That cannot be read. If it is a folder, choose the files in it.", []);
  tell("Reading…");
  const opened = await request("read", { files: sent }, (why) => askQuestion(why, []));
  tell("");
  if (opened?.games.length) {
    remember(`opened ${PLACE}`, opened);
    takeOpened(opened, changes());
    keepChanges();
    startAfresh(gameLink(firstGame(({ original }) => Boolean(original))));
    scrollTo(0, 0);
    tell(`Opened ${counted(opened.games.length, "game")}.`);
  }
  if (opened?.problems.errors) showProblems(opened.problems.shown);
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

