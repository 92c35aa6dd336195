// Cards are kept and updated, so that one never vanishes under a finger.
/** @type {Record<string, { root: HTMLElement, link: HTMLAnchorElement, text: HTMLElement, bed: Bed | null, state?: Summary }>} */
const cards = {};

/** @param {Summary} state */
function aboutGame(state) {
  const progress = state.plies ? `${state.label} ${state.scene?.notation}` : "Not started";
  return [
    element("strong", {}, state.title),
    element("p", { className: "soft" }, state.details),
    element("p", {}, state.result === "*" ? progress : `${state.result} ${state.verdict}`),
  ];
}

/** @param {boolean} hasBed */
function newCard(hasBed) {
  const [picture, text] = [hasBed && element("div", { className: "bed small" }), element("div")];
  const link = element("a", { className: hasBed ? "card" : "" }, picture, text);
  if (picture) return { root: link, link, text, bed: new Bed(picture) };
  const correct = button("Correct", () => location.assign(`/board${link.search}`));
  return { root: element("div", { className: "card with-key" }, link, correct), link, text, bed: null };
}

/** @param {Summary} state */
function card(state) {
  const shown = (cards[[state.file, state.game, state.title, !state.scene].join()] ??= newCard(Boolean(state.scene)));
  const before = shown.state;
  if (before?.revision === state.revision) return shown.root;
  shown.state = state;
  shown.link.href = `${state.scene ? "/board" : "/view"}?${new URLSearchParams(state.link)}`;
  if (state.scene) shown.bed?.show(state.scene, { from: before?.plies === state.plies - 1 ? before.scene : null });
  shown.text.replaceChildren(...aboutGame(state));
  return shown.root;
}

/** @param {"playing" | "finished" | "removed"} id @param {HTMLElement[]} all @param {string} whenEmpty */
function fill(id, all, whenEmpty) {
  const { children } = byId(id);
  if (!all.length) byId(id).replaceChildren(element("p", { className: "soft" }, whenEmpty));
  else if (all.length !== children.length || all.some((one, index) => one !== children[index])) {
    byId(id).replaceChildren(...all);
  }
}

/** @param {string} kind @param {string} text @param {string} label @param {string} href */
const withLink = (kind, text, label, href) =>
  element("p", { className: `${kind} with-key` }, element("span", {}, text), element("a", { className: "button", href }, label));

function showUnsaved() {
  const waiting = allSheets().filter((sheet) => isUnsaved(sheet) || sheet.draft);
  const lines = waiting.map((sheet) => [`${titleOf(sheet.record)}, on this phone: ${unsavedWords(sheet) || "edits wait for Save"}.`, linkTo(sheet)]);
  refill(byId("unsaved"), lines, () => lines.map(([text, href]) => withLink("caution", text, "Open", href)));
}

/** @param {{ revision: string }} [wanted] @returns {Promise<void>} */
async function showRemoved(wanted) {
  const { ok, body } = await insist("/api/removed", wanted);
  if (!ok) return wanted ? showRemoved() : fill("removed", [], body.error);
  const all = body.games.map((state) => {
    const bringBack = button("Bring back", () => showRemoved({ revision: state.revision }));
    return element("div", { className: "card with-key" }, element("div", {}, ...aboutGame(state)), bringBack);
  });
  fill("removed", all, "No game has been removed.");
}

/** @param {Round} round */
function showRound(round) {
  byId("name").textContent = round.name;
  byId("round-title").textContent = round.winners.length ? `Won by ${round.winners.join(" and ")}` : (round.title ?? "The first round is not paired yet");
  refill(byId("seating"), round, () => [
    ...round.boards.map(({ board, players, result, link }) => {
      const names = element("strong", { className: "names" }, players.join(" – "));
      const parts = [element("span", { className: "number" }, String(board)), names, element("span", {}, result || "to play")];
      const href = link && `/board?${new URLSearchParams(link)}`;
      return href ? element("a", { className: "card with-key", href }, ...parts) : element("div", { className: "card with-key" }, ...parts);
    }),
    round.byes.length > 0 && element("p", { className: "soft" }, `Bye: ${round.byes.join(", ")}`),
  ]);
}

watchHall(({ playing, finished, problems, lost, event }) => {
  byId("round").hidden = !event;
  document.body.classList.toggle("event", Boolean(event));
  if (event) showRound(event);
  fill("playing", playing.filter((state) => state.plies || !event).map(card), "No game is being played.");
  if (finished) fill("finished", finished.map(card), "No game has finished yet.");
  refill(byId("problems"), problems, () => problems.map((text) => element("p", { className: "notice" }, text)));
  refill(byId("lost"), lost, () =>
    lost.map(({ title, details, link }) => {
      const text = `${title}${details && ` (${details})`} has lost confirmed moves or a result: its file was changed from elsewhere.`;
      return withLink("notice", text, "Put back…", `/board?${new URLSearchParams(link)}`);
    }),
  );
});
connection.onChange = () => sayIfOffline(byId("offline"));
outbox.onChange = showUnsaved;
keepSending();

byId("new").onclick = async () => {
  if (!connection.isUp) await insist("/api/access"); // or the browser would show its own error page
  location.assign("/board?new");
};
byId("bin").ontoggle = () => byId("bin").open && showRemoved();
whyNoScoring().then((reason) => {
  say(byId("access"), reason);
  byId("new").hidden = byId("bin").hidden = Boolean(reason);
  byId("desk").hidden = Boolean(reason) || !(recall(`desk ${FOLDER}`) || !connection.key);
  byId("main").classList.toggle("scorer", !reason);
  byId("bin").open = location.search === "?removed";
});
