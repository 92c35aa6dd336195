// Cards are kept and updated, so that one never vanishes under a finger.
/** @type {Record<string, { link: HTMLElement, text: HTMLElement, bed: Bed | null, state?: Summary }>} */
const cards = {};
/** @param {Summary} state */
const gameQuery = (state) => new URLSearchParams({ file: state.file, game: String(state.game) });

/** @param {Summary} state */
function card(state) {
  const key = `${gameQuery(state)}${Boolean(state.scene)}`;
  if (!cards[key]) {
    const root = state.scene && element("div", { className: "bed small" });
    const text = element("div");
    const href = `${state.scene ? "/board" : "/view"}?${gameQuery(state)}`;
    cards[key] = { link: element("a", { className: "card", href }, root, text), text, bed: root && new Bed(root) };
  }
  const shown = cards[key];
  const before = shown.state;
  if (before?.revision === state.revision) return shown.link;
  shown.state = state;
  if (state.scene) shown.bed?.show(state.scene, { from: before?.plies === state.plies - 1 ? before.scene : null });
  const progress = state.plies ? `${state.label} ${state.scene?.notation}` : "Not started";
  shown.text.replaceChildren(
    element("strong", {}, state.title),
    element("p", { className: "soft" }, state.details),
    element("p", {}, state.scene ? progress : `${state.result} ${state.verdict}`),
  );
  return shown.link;
}

/** @param {"playing" | "finished"} id @param {Summary[]} states @param {string} whenEmpty */
function fill(id, states, whenEmpty) {
  const links = states.map(card);
  const { children } = byId(id);
  if (!links.length) byId(id).replaceChildren(element("p", { className: "soft" }, whenEmpty));
  else if (links.length !== children.length || links.some((link, index) => link !== children[index])) {
    byId(id).replaceChildren(...links);
  }
}

watch("/api/hall?", (hall) => {
  fill("playing", hall.playing, "No game is being played.");
  fill("finished", hall.finished, "No game has finished yet.");
  byId("problems").replaceChildren(...hall.problems.map((text) => element("p", { className: "notice" }, text)));
  if (!byId("start").hidden) return;
  const names = new Set([...hall.playing, ...hall.finished].flatMap((state) => Object.values(state.players)));
  byId("names").replaceChildren(...[...names].map((value) => element("option", { value })));
});

byId("new").onclick = () => {
  byId("start").hidden = false;
  byId("orange-name").focus();
};

byId("start").onsubmit = async (event) => {
  event.preventDefault();
  byId("go").disabled = true;
  const { ok, body } = await send("/api/hall", { tags: Object.fromEntries(new FormData(byId("start"))) });
  if (ok) return location.assign(`/board?${gameQuery(body)}`);
  Object.assign(byId("refused"), { textContent: body.error, hidden: false });
  byId("go").disabled = false;
};
addEventListener("pageshow", () => (byId("go").disabled = false));

byId("new").hidden = !(await mayWrite());
