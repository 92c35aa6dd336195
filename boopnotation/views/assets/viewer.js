// A step is the start or a move. A link such as #game=2&ply=17&line=3 names one; line 0 is the main.

/** @type {Game[]} */
const games = JSON.parse(byId("data").textContent);
const bed = new Bed(byId("bed"));
/** @type {Game} */
let game;
/** @type {Step | undefined} */
let current;

const mainLine = () => [game.start, ...game.lines[0].moves];

/** @param {number} index @param {Step} before */
function connect(index, before) {
  let previous = before;
  for (const move of game.lines[index].moves) {
    Object.assign(move, { previous, line: index, ply: previous.ply + 1 });
    if (previous !== before || index === 0) previous.next = move;
    for (const variation of move.variations) connect(variation, previous);
    previous = move;
  }
}

/** @param {Step} step */
function address(step) {
  return `#game=${games.indexOf(game) + 1}&ply=${step.ply}${step.line ? `&line=${step.line}` : ""}`;
}

/** @param {Move} move */
function moveLink(move, label = "") {
  const mark = move.mark && element("b", {}, move.mark);
  if (mark) mark.dataset.mark = mark.textContent;
  move.link = element("a", { href: address(move) }, label + move.notation, mark);
  move.link.ariaLabel = `${move.label} ${move.notation}${move.mark ?? ""}`;
  return move.link;
}

/** @param {Move} move */
const isSecond = (move) => move.label.endsWith("...");
/** @param {Node | string} content */
const note = (content) => element("p", { className: "note" }, content);

/** @param {number} index */
function variationText(index) {
  const line = game.lines[index];
  const text = element("span", {}, line.preface.join(" "));
  line.moves.forEach((move, count) => {
    const label = count && isSecond(move) ? "" : `${move.label} `;
    text.append(moveLink(move, label), move.comments.join(" "));
    for (const inner of move.variations) text.append(" (", variationText(inner), ") ");
  });
  return text;
}

function listMoves() {
  const list = byId("moves");
  list.replaceChildren();
  for (const comment of game.lines[0].preface) list.append(note(comment));
  let needsNumber = true;
  for (const move of game.lines[0].moves) {
    if (needsNumber || !isSecond(move)) list.append(element("span", { className: "number" }, move.label));
    list.append(Object.assign(moveLink(move), { className: isSecond(move) ? "second" : "" }));
    for (const comment of move.comments) list.append(note(comment));
    for (const variation of move.variations) list.append(note(variationText(variation)));
    needsNumber = move.comments.length + move.variations.length > 0;
  }
  list.append(element("p", { className: "ending" }, `${game.result} ${game.verdict}`));
}

/** @param {number} ply */
const graphX = (ply) => (600 * ply) / Math.max(game.lines[0].moves.length, 1);

function drawGraph() {
  const judged = game.lines[0].moves.filter((move) => move.lead !== undefined);
  const heights = judged.map((move) => 50 - 50 * Math.tanh(move.lead / 6));
  const points = judged.map((move, count) => `${graphX(move.ply)},${heights[count]}`);
  byId("graph").toggleAttribute("hidden", judged.length === 0);
  byId("graph").replaceChildren(
    drawing("polygon", { points: `0,100 0,50 ${points.join(" ")} 600,${heights.at(-1) ?? 50} 600,100` }),
    drawing("line", { x2: 600, y1: 50, y2: 50 }),
    drawing("line", { id: "cursor", y2: 100 }),
  );
}

/** @param {Game} chosen */
function open(chosen) {
  game = chosen;
  Object.assign(game.start, { ply: 0, line: 0, comments: game.lines[0].preface });
  connect(0, game.start);
  document.title = byId("title").textContent = game.title;
  byId("details").textContent = [game.details, `${game.rules} rules`].filter(Boolean).join(" · ");
  byId("games").selectedIndex = games.indexOf(game);
  byId("tags").replaceChildren();
  for (const [name, value] of game.tags) byId("tags").append(element("dt", {}, name), element("dd", {}, value));
  listMoves();
  drawGraph();
}

/** @param {Step} step */
function describe(step) {
  const heading = step.ply ? `${step.label} ${step.notation}${step.mark ?? ""}` : "Start";
  const facts = [step.line && "variation", step.evaluation, step.clock && `${step.clock} left`];
  const isEnd = !step.next && !step.line;
  byId("now").replaceChildren(
    element("strong", {}, heading),
    element("span", { className: "soft" }, facts.filter(Boolean).join(" · ")),
    element("p", {}, step.words),
    element("p", {}, element("em", {}, step.comments.join("\n"))),
    element("p", { className: "ending" }, isEnd && `${game.result} ${game.verdict}`),
  );
}

/** @param {Step | undefined} step */
function show(step) {
  if (!step) return;
  bed.show(step, { from: step.previous === current ? current : null });
  showPlayers(game.players, step);
  describe(step);
  current?.link?.removeAttribute("aria-current");
  step.link?.setAttribute("aria-current", "step");
  byId("moves").scrollTop = (step.link?.offsetTop ?? 0) - byId("moves").clientHeight / 2;
  for (const end of ["x1", "x2"]) byId("cursor").setAttribute(end, String(graphX(step.ply)));
  current = step;
  try {
    history.replaceState(null, "", address(step));
  } catch {
    // Some mail programs and fast key repeats forbid it; only the link is lost.
  }
}

/** @param {string} link */
function follow(link) {
  const wanted = new URLSearchParams(link.slice(1));
  const chosen = games[Number(wanted.get("game")) - 1] ?? games[0];
  if (chosen !== game) open(chosen);
  const line = game.lines[Number(wanted.get("line"))] ?? game.lines[0];
  show(line.moves.find((move) => move.ply === Number(wanted.get("ply"))) ?? game.start);
}

const actions = {
  first: () => show(game.start),
  back: () => show(current?.previous),
  forward: () => show(current?.next),
  last: () => show(mainLine().at(-1)),
  turn: () => bed.turn(),
};
/** @type {Record<string, keyof typeof actions>} */
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last", t: "turn", T: "turn" };

function start() {
  for (const id of Object.values(keys)) byId(id).onclick = actions[id];
  games.forEach((one, index) => {
    const label = [`${index + 1}. ${one.title}`, one.result, one.details].filter(Boolean);
    byId("games").append(element("option", {}, label.join(" · ")));
  });
  byId("games").hidden = games.length < 2;
  byId("games").onchange = () => {
    const menu = byId("games");
    follow(`#game=${menu.selectedIndex + 1}`);
    if (!menu.matches(":focus-visible")) menu.blur();
  };
  onkeydown = (event) => {
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[keys[event.key]]();
  };
  byId("moves").onclick = (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    follow(link.hash);
    byId("bed").scrollIntoView({ block: "nearest" });
  };
  /** @param {MouseEvent} event @param {Element} target */
  const share = ({ clientX }, target) => {
    const box = target.getBoundingClientRect();
    return (clientX - box.left) / box.width;
  };
  byId("graph").onclick = (event) =>
    show(mainLine()[Math.round(share(event, byId("graph")) * (mainLine().length - 1))]);
  byId("bed").onclick = (event) => (share(event, byId("bed")) < 1 / 3 ? actions.back() : actions.forward());
  onhashchange = () => follow(location.hash);
  follow(location.hash);
}

if (games.length) start();
