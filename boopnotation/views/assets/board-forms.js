// The dialogs: a game's details, its result, a comment, and removing it.

const ASKED_TAGS = ["Orange", "Gray", "Round", "Board", "Game", "First", "Rules"];

/** A limit on length may cut an emoji in half. @param {string} text */
const typed = (text) => text.replace(/\p{Surrogate}/gu, "").trim();
/** @param {string} name */
const fieldFor = (name) => /** @type {HTMLInputElement} */ (byId("tags").elements.namedItem(name));

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {GameRecord} record @param {(ending: Ending | null) => void} onChosen */
function askResult(record, onChosen, mayRule = true) {
  const players = playersOf(record);
  const isWon = Boolean(turnsOf(record).at(-1)?.winner);
  /** @param {string} label @param {string} Result @param {string} [Termination] @returns {[string, Ending]} */
  const ending = (label, Result, Termination) => [label, { Result, Termination }];
  /** @param {string} words @param {boolean} wins @param {string} [how] */
  const forEach = (words, wins, how) =>
    COLORS.map((color) => ending(`${players[color]} ${words}`, WINS[wins ? color : opponentOf(color)], how));
  const played = record.moves.length
    ? [...forEach("resigned", false, "resignation"), ...forEach("won, moves missing", true, "unrecorded")]
    : [...forEach("won", true), ...forEach("resigned", false, "resignation")];
  /** @type {[string, Ending | null][]} */
  const endings = [
    ...(isWon ? [] : played),
    ...forEach("ran out of time", false, "time"),
    ...forEach("forfeited", false, "forfeit"),
    ...(isWon ? forEach("wins by a ruling", true, "adjudication") : []),
    ending(isWon ? "Draw by a ruling" : "Draw by agreement", "1/2-1/2", isWon ? "adjudication" : "agreement"),
    ending("Both forfeited", "0-0", "forfeit"),
  ];
  if (endingOf(record)) endings.push([isWon ? "As won on the bed" : "Not finished", null]);
  const allowed = endings.filter(([, chosen]) => mayRule || chosen?.Termination !== "adjudication");
  askQuestion("How did the game end?", allowed.map(([label, chosen]) => button(label, () => onChosen(chosen))));
}

/** @param {string} title @param {Tags} tags @param {boolean} isNew */
function openDetails(title, tags, isNew) {
  /** @type {Tags} */
  const shown = { First: "Orange", Rules: "instant-win", ...tags };
  for (const name of ASKED_TAGS) fieldFor(name).value = shown[name] ?? "";
  for (const name of ["Orange", "Gray"]) fieldFor(name).required = isNew;
  // In an event, these are the organiser's.
  for (const name of ASKED_TAGS) fieldFor(name).disabled = name !== "First" && !isNew && Boolean(sheetAt(page.key)?.match);
  byId("about-title").textContent = title;
  byId("go").textContent = isNew ? "Start game" : "Save details";
  byId("result-only").hidden = !isNew;
  byId("twin").hidden = true;
  byId("about").showModal();
  if (tags.Orange) byId("go").focus(); // so that no keyboard comes up
  ask("/api/names").then((answer) => {
    if (answer?.ok) byId("names").replaceChildren(...answer.body.names.map((value) => element("option", { value })));
  });
  const changed = ASKED_TAGS.map((name) => /** @type {const} */ ([name, fieldFor(name).value]));
  /** @returns {Tags} */
  const changes = () =>
    Object.fromEntries(changed.flatMap(([name, old]) => (fieldFor(name).value === old ? [] : [[name, typed(fieldFor(name).value)]])));
  return () => (isNew ? { ...shown, ...changes() } : changes());
}

/** Without the server there is no telling, and the game goes ahead. @param {GameRecord} record @param {() => void} goAhead */
async function unlessStartedBefore(record, goAhead) {
  const query = new URLSearchParams(/** @type {Record<string, string>} */ (record.tags));
  byId("go").disabled = true;
  const answer = connection.isUp && (await ask(`/api/twins?${query}`));
  byId("go").disabled = false;
  const twin = answer && answer.ok && answer.body.games[0];
  if (!byId("about").open) return;
  if (!twin) return goAhead();
  const state = twin.result === "*" ? `is being played, with ${counted(twin.plies, "move")}` : `has ended ${twin.result}`;
  const link = element("a", { className: "button", href: `/board?${new URLSearchParams(twin.link)}` }, "Open that game");
  byId("twin").replaceChildren(
    `${twin.title} (${twin.details}) ${state}. For another game of their match, give it its number.`,
    element("div", { className: "row" }, link, button("Add it anyway", goAhead)),
  );
  byId("twin").hidden = false;
  byId("twin").scrollIntoView({ block: "center" });
}

/** @param {string} title @param {Tags} tags */
function offerNewGame(title, tags, onStart = () => {}) {
  const entered = openDetails(title, { ...tags, Date: today() }, true);
  /** @param {GameRecord} record */
  const start = (record) => {
    onStart();
    remember(`usual ${FOLDER}`, { Board: record.tags.Board, Rules: record.tags.Rules });
    startGame(record);
    byId("about").close();
  };
  /** @param {(record: GameRecord) => void} goAhead */
  const checked = (goAhead) => {
    const record = withTags(newRecord(entered()), {});
    const isTwice = record.tags.Orange?.toLowerCase() === record.tags.Gray?.toLowerCase();
    fieldFor("Gray").setCustomValidity(isTwice ? "Name two different players." : "");
    if (byId("tags").reportValidity()) unlessStartedBefore(record, () => goAhead(record));
  };
  byId("tags").onsubmit = (event) => {
    event.preventDefault();
    checked(start);
  };
  byId("result-only").onclick = () => checked((record) => askResult(record, (ending) => start(withEnding(record, ending))));
}
byId("tags").oninput = () => {
  fieldFor("Gray").setCustomValidity("");
  byId("twin").hidden = true;
};
byId("leave").onclick = () => byId("about").close();
byId("about").onclose = () => page.key || location.replace("/");

/** @param {Sheet} sheet */
function offerNextGame({ key, record }) {
  const numberThisOne = () => editSheet(key, (sheet) => (sheet.record = withTags(sheet.record, { Game: record.tags.Game ?? "1" })));
  offerNewGame("Next game of the match", nextTags(record), numberThisOne);
}

/** @param {Sheet} sheet */
function editDetails({ record }) {
  const entered = openDetails("The game's details", record.tags, false);
  byId("tags").onsubmit = (event) => {
    event.preventDefault();
    byId("about").close();
    action((sheet) => {
      const changed = withTags(sheet.record, entered());
      const replaced = Object.keys(entered()).map((name) => [name, sheet.record.tags[name] ?? ""]);
      sheet.replaced = { ...sheet.replaced, ...Object.fromEntries(replaced) };
      if (setupOf(changed) === setupOf(sheet.record)) return void (sheet.record = changed);
      draft(sheet, changed);
      if (turnsOf(changed).length === changed.moves.length) saveDraft(sheet);
    })();
  };
}

/** A comment is for the move that was there when it was begun. @param {Sheet} sheet */
function openRemark(sheet) {
  const { count } = shownBed(sheet);
  const move = count ? `${labelOf(sheet.record, count - 1)} ${sheet.record.moves[count - 1].notation}` : "";
  const remark = (sheet.remark ??= { count, move, text: "" });
  byId("remark-title").textContent = `Comment on ${remark.move || "the game"}`;
  byId("text").value = remark.text;
  const written = isStillThere(sheet.record, remark) ? commentsAt(sheet.record, remark.count) : [];
  const rows = written.map((text) => {
    const erase = action((now) => {
      row.remove();
      if (!isStillThere(now.record, remark)) return;
      enter(now, withComments(now.record, remark.count, commentsAt(now.record, remark.count).filter((one) => one !== text)));
    });
    const row = element("p", { className: "written" }, element("span", {}, text), button("Erase", erase));
    return row;
  });
  byId("comments").replaceChildren(...rows);
  byId("remark").showModal();
  byId("text").focus();
}

/** @param {GameRecord} record @param {Remark} remark */
const isStillThere = (record, { count, move }) =>
  !count || `${labelOf(record, count - 1)} ${record.moves[count - 1]?.notation}` === move;

/** @param {Sheet} sheet */
function saveRemark(sheet) {
  const { record, remark } = sheet;
  const text = typed(byId("text").value);
  sheet.remark = undefined;
  if (!remark || !text) return;
  sheet.entered = [...(sheet.entered ?? []), text];
  if (isStillThere(record, remark)) enter(sheet, withMoreComments(record, remark.count, [text]));
  else enter(sheet, withMoreComments(record, Math.min(remark.count - 1, record.moves.length), [`On ${remark.move}: ${text}`]));
}

byId("text").oninput = () => changeSheet(page.key, ({ remark }) => remark && (remark.text = byId("text").value));
byId("remark-form").onsubmit = (event) => {
  event.preventDefault();
  action(saveRemark)();
  byId("remark").close();
};
byId("unsay").onclick = () => {
  action((sheet) => (sheet.remark = undefined))();
  byId("remark").close();
};
// The phone's back button closes it too; what was typed comes back with the next tap on Comment.
byId("remark").onclose = () => changeSheet(page.key, (sheet) => sheet.remark?.text || (sheet.remark = undefined));

/** @param {Sheet} sheet */
function offerRemoval({ record }) {
  const remove = action((sheet) => Object.assign(sheet, { isRemoving: true, trouble: undefined }));
  const question = `Remove ${titleOf(record)}, with ${counted(record.moves.length, "move")}? The hall can bring it back.`;
  askQuestion(question, [button("Remove it", remove, "primary")]);
}

byId("finish").onclick = action(({ record, match }) =>
  askResult(record, (ending) => action((sheet) => enter(sheet, withEnding(sheet.record, ending)))(), !match),
);
byId("next").onclick = () => {
  const sheet = sheetAt(page.key);
  if (sheet?.match) goOnWithMatch(sheet, sheet.match);
  else action(offerNextGame)();
};
byId("edit").onclick = action(editDetails);
byId("comment").onclick = action(openRemark);
byId("remove").onclick = action(offerRemoval);

