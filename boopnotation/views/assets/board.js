// The page of one game: opening it, and keeping it drawn and in step.

function draw() {
  const sheet = sheetAt(page.key);
  if (!sheet) return page.key ? location.replace("/?removed") : say(byId("saving"), connection.isUp ? "" : "No connection. Trying again…");
  drawSheet(sheet);
  try {
    const link = linkTo(sheet);
    if (link !== location.pathname + location.search) history.replaceState(null, "", link + location.hash);
  } catch {
    // Safari allows only so many in a row, and the next one will do.
  }
}

/** @param {string} heading @param {string} text */
function showDeadEnd(heading, text) {
  byId("status").textContent = heading;
  byId("trouble").replaceChildren(element("p", {}, text), element("a", { className: "button primary", href: "/" }, "See all games"));
  byId("trouble").hidden = false;
}

/** @param {Sheet} sheet @param {Saved} saved */
function isSheetOf({ id, base, record, folder }, saved) {
  const isAlike = [record, base?.record].some((own) => own && titleOf(own) + detailsOf(own) === titleOf(saved.record) + detailsOf(saved.record));
  const isThere = isEqual([base?.link.file, base?.link.game], [saved.link.file, saved.link.game]);
  return folder === FOLDER && (id === saved.link.id ? isAlike || isThere : isThere && base?.revision === saved.revision);
}

/** @param {URLSearchParams} link */
async function openFromServer(link) {
  for (; ; await pause(2000)) {
    const { ok, body } = await insist(`/api/game?${link}&phone=${PHONE}`);
    const saved = ok && (body.saved ?? body.lost);
    if (ok && saved) {
      const key = allSheets().find((sheet) => isSheetOf(sheet, saved))?.key ?? addSheet(saved.record, saved);
      changeSheet(key, (sheet) => sheet.sent || sheet.answers || reconcile(sheet, body));
      return openSheet(key);
    }
    if (ok && body.error) showDeadEnd("This game has an error", `${body.error} It opens here once the organiser has mended the file.`);
    else showDeadEnd("No such game", "This game is not in the folder, or no longer. If a scorer removed it, the hall can bring it back.");
  }
}

byId("turn").onclick = action((sheet) => (sheet.turns = (sheet.turns + 1) % 4));
byId("download").onclick = () => {
  const sheet = sheetAt(page.key);
  if (sheet) Object.assign(byId("download"), fileLink(recordText(sheet.record), `${titleOf(sheet.record)} ${detailsOf(sheet.record)}`, "boop"));
};
// Without the server no page loads, and this one could not be had back.
addEventListener("click", (event) => {
  const link = controlAt(event.target);
  if (!(link instanceof HTMLAnchorElement) || link.download || (connection.isUp && navigator.onLine)) return;
  event.preventDefault();
  action(() => (page.message = "That needs the server, and there is no connection. You can go on scoring here."))();
});
outbox.onChange = connection.onChange = draw;

async function start() {
  const link = new URLSearchParams(location.search);
  const kept = sheetAt(link.get("sheet") ?? "");
  const access = whyNoScoring().then((reason) => (page.noScoring = reason));
  access.then(draw);
  keepSending();
  if (kept) {
    openSheet(kept.key);
    if (kept.remark?.text) action(openRemark)();
  } else if (!link.has("new") && !link.has("start")) {
    await access;
    await openFromServer(link);
  } else if (await access) showDeadEnd("Only scorers start games", page.noScoring ?? "");
  else if (link.has("start")) startGame(withTags(newRecord(JSON.parse(link.get("start") ?? "")), {}));
  else {
    byId("status").textContent = "New game";
    offerNewGame("New game", recall(`usual ${FOLDER}`) ?? {});
  }
  for (; ; await pause(1000)) await refreshSheet(page.key);
}
start();
