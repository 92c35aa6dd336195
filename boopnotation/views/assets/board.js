const DOUBLE_TAP = 600;
const query = `${new URLSearchParams(location.search)}&`;
const KINDS = /** @type {const} */ (["kitten", "cat"]);
const bed = new Bed(byId("bed"), tap);

/** @typedef {{ moves: LegalMove[], scene: PlyScene }} Choice the moves still to choose among */

/** @type {Board | Failure | undefined} what the server last said */
let latest;
/** @type {Board} the game as the server last gave it */
let state;
/** @type {Kind} what the next tap places */
let piece;
/** @type {Choice | null} */
let choosing = null;
let isBusy = false;
let isScorer = false;
let entries = 0;
let lastTap = { what: "", time: 0 };

/** @param {string} what */
function isRepeat(what) {
  const repeat = lastTap.what === what && performance.now() - lastTap.time < DOUBLE_TAP;
  lastTap = { what, time: performance.now() };
  return repeat;
}

/** @param {string} text */
function refuse(text) {
  Object.assign(byId("refused"), { textContent: text, hidden: !text });
}

/** @param {Board | Failure} fresh */
function adopt(fresh) {
  const before = latest;
  latest = fresh;
  byId("game").hidden = Boolean(fresh.error);
  if (fresh.error || before?.error) refuse(fresh.error ?? "");
  if (fresh.error !== undefined) return;
  state = fresh;
  if (before?.revision === fresh.revision) return;
  choosing = null;
  piece = "kitten" in state.moves ? "kitten" : "cat";
  bed.show(state.scene, { from: before?.plies === state.plies - 1 ? before.scene : null });
  draw();
}

function draw() {
  const { scene, players } = state;
  const isOver = state.result !== "*";
  const turn = /** @type {Color} */ (scene.turn); // null only when the game is over
  document.title = state.title;
  byId("status").textContent = isOver ? `Game over: ${state.result}` : `${players[turn]} to move`;
  byId("details").textContent = isOver ? state.verdict : [state.details, state.rules].filter(Boolean).join(" · ");
  showPlayers(players, scene, isOver);
  byId("pieces").hidden = isOver;
  KINDS.forEach((kind, index) => {
    if (isOver) return;
    const label = `${capital(kind)} (${scene.pools[turn][index]})`;
    byId(kind).replaceChildren(pieceIcon(`${turn}-${kind}`), label);
    Object.assign(byId(kind), { disabled: !(kind in state.moves), ariaPressed: String(kind === piece) });
  });
  const advice = isScorer ? "Tap the square where each piece is placed. The boops follow by themselves." : "No moves yet.";
  const last = state.plies ? `${state.label} ${scene.notation}: ${scene.words}` : advice;
  byId("last").textContent = [last, ...state.comments.map((text) => `“${text}”`), isOver ? state.verdict : ""].join(" ");
  byId("score").textContent = state.score;
  byId("undo").disabled = !state.plies && !isOver;
  byId("finish").disabled = isOver;
  byId("choice").hidden = !choosing;
  byId("controls").hidden = Boolean(choosing);
}

/** @param {() => Promise<void>} work */
async function whileBusy(work) {
  if (isBusy) return refuse(unsaved ? "Wait: the last entry is still being saved." : "");
  isBusy = true;
  entries++;
  refuse("");
  document.body.classList.add("saving");
  await work();
  document.body.classList.remove("saving");
  isBusy = false;
}

/** @param {Action} action @param {string} [text] @param {string} [termination] */
function change(action, text, termination) {
  return whileBusy(async () => {
    const { ok, status, body } = await send(`/api/board?${query}`, { revision: latest?.revision, action, text, termination });
    if (ok) return adopt(body);
    cancelChoice();
    await refresh();
    // After a restart of the server, the game may have moved on by this very entry.
    refuse(status === 409 ? body.error : `Not recorded. ${body.error}`);
  });
}

/** @param {Square} square */
function tap(square) {
  if (!isScorer || isRepeat(square)) return;
  if (state.result !== "*") return refuse("The game is over. Undo reopens it.");
  if (choosing) return narrow(choosing, square);
  const moves = state.moves[piece]?.[square];
  if (!moves) return refuse(`${square} is not empty.`);
  if (moves.length === 1) return change("move", moves[0].notation);
  whileBusy(async () => {
    const { ok, body } = await insist(`/api/choice?${query}move=${encodeURIComponent(moves[0].notation)}`);
    if (ok) offer(moves, body);
    else refuse(body.error);
  });
}

/** @param {LegalMove} move */
const removed = (move) => move.removals.flat();

/** @param {LegalMove[]} moves @param {PlyScene} scene */
function offer(moves, scene) {
  choosing = { moves, scene };
  bed.show(scene, { marked: moves.flatMap(removed) });
  const buttons = moves.map((move) => {
    const label = move.removals.map((group) => group.join(" ")).join(" and ");
    return element("button", { onclick: () => change("move", move.notation) }, label);
  });
  byId("options").replaceChildren(...buttons);
  draw();
}

/**
 * A square that is in several of the groups only narrows the choice.
 * @param {Choice} choice @param {Square} square
 */
function narrow(choice, square) {
  const fitting = choice.moves.filter((move) => removed(move).includes(square));
  if (fitting.length === 1) change("move", fitting[0].notation);
  else if (fitting.length) offer(fitting, choice.scene);
}

function cancelChoice() {
  choosing = null;
  bed.show(state.scene);
  draw();
}

function offerEndings() {
  const { orange, gray } = state.players;
  const endings = [
    [`${orange} resigned`, "0-1", "resignation"],
    [`${gray} resigned`, "1-0", "resignation"],
    [`${orange} ran out of time`, "0-1", "time"],
    [`${gray} ran out of time`, "1-0", "time"],
    [`${orange} forfeited`, "0-1", "forfeit"],
    [`${gray} forfeited`, "1-0", "forfeit"],
    ["Draw by agreement", "1/2-1/2", "agreement"],
  ];
  /** @param {string[]} ending */
  const button = ([label, ...ending]) => element("button", { onclick: () => change("finish", ...ending) }, label);
  byId("endings").replaceChildren(...endings.map(button));
  byId("ending").showModal();
}

async function refresh() {
  const asked = entries;
  const answer = await ask(`/api/board?${query}revision=${latest?.revision ?? ""}`);
  // An answer that set out before our own entry is out of date.
  if (answer?.body && asked === entries) adopt(answer.body);
}

for (const kind of KINDS) {
  byId(kind).onclick = () => {
    piece = kind;
    draw();
  };
}
byId("undo").onclick = () => isRepeat("undo") || change("undo");
byId("cancel").onclick = cancelChoice;
byId("finish").onclick = offerEndings;
byId("refused").onclick = () => refuse("");
byId("comment").onclick = () => byId("remark").showModal();
byId("keep").onclick = () => {
  const text = byId("text").value.trim();
  if (text) change("comment", text);
  byId("text").form?.reset();
};
byId("turn").onclick = () => {
  bed.turn();
  localStorage.setItem(`seat ${query}`, String(bed.quarterTurns));
};
byId("replay").href = `/view?${query}`;
byId("download").href = `/download?${query}`;

bed.turn(Number(localStorage.getItem(`seat ${query}`)));
isScorer = await mayWrite();
document.body.classList.toggle("watching", !isScorer);
for (; ; await pause(1000)) if (!isBusy) await refresh();
