// Drawing the study board: `drawGame` when the record has changed, and `draw` after every step.

const bed = new Bed(byId("bed"), (square) => tapSquare(square));
/** @type {{ scene: string, position: string, keys: Map<WrittenMove | undefined, HTMLElement>, current?: HTMLElement, timer: number }} */
const drawn = { scene: "", position: "", keys: new Map(), timer: 0 };

/** For a while, wherever the page is scrolled to. @param {string} text */
function tell(text) {
  say(byId("message"), text);
  clearTimeout(drawn.timer);
  drawn.timer = setTimeout(() => say(byId("message"), ""), 2500 + 60 * text.length);
}

/** `12... c3?` @param {Step} step */
const moveName = ({ move, ply }) => (move ? `${labelOf(view.record, ply - 1)} ${move.notation}${move.mark ?? ""}` : "Start");

/** @param {Step} step @param {(Node | string | false | null)[]} content */
function stepLink(step, ...content) {
  const link = element("a", { href: linkTo(step) }, ...content);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(step);
    byId("bed").scrollIntoView({ block: "nearest" });
  };
  return link;
}

/** The moves that a review's summary names, such as its turning point, are links. @param {string} comment */
function linkedWords(comment) {
  if (!isAutomatic(comment) || !view.record.preface.includes(comment)) return [visible(comment)];
  return visible(comment).split(/(\d+\.+ C?[a-f][1-6][-=#a-f1-6]*)/).map((part, at) => {
    const step = at % 2 && mainSteps().find((one) => moveName(one).replace(/[?!]+$/, "") === part);
    return step ? stepLink(step, part) : part;
  });
}

function drawGame() {
  const { record, steps } = view;
  const byMove = new Map(steps.map((step) => [step.move, step]));
  drawn.keys.clear();
  const list = moveList(record, (move) => {
    const [step, mark] = [byMove.get(move) ?? steps[0], move.mark && element("b", {}, move.mark)];
    if (mark) mark.dataset.mark = mark.textContent;
    const link = Object.assign(stepLink(step, move.notation, mark), { className: "move", ariaLabel: moveName(step), tabIndex: -1 });
    drawn.keys.set(move, link);
    return link;
  }, linkedWords);
  byId("moves").replaceChildren(...list, element("p", { className: "ending" }, endingWords() || (list.length ? "Unfinished." : "No moves yet.")));
  byId("tags").replaceChildren(...Object.entries(record.tags).flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]));
  drawGraph();
}

const endingWords = () => [isOver(view.record) && view.record.tags.Result, verdictOf(view.record)].filter(Boolean).join(" ");

function drawHeading() {
  const { record } = view;
  const event = games.length > 1 && SETTING.title;
  const own = (record.tags.Event || isPuzzle(record)) && event;
  const about = own ? detailsOf(withTags(record, { Event: "" })) : isPuzzle(record) ? "" : detailsOf(record);
  const number = isPuzzle(record) && `Puzzle ${inPlayingOrder().indexOf(view.game) + 1} of ${games.length}`;
  byId("title").textContent = own || nameOf(record);
  document.title = event || [nameOf(record), record.tags.Event].filter(Boolean).join(" · ");
  const rules = rulesOf(record) !== "instant-win" && `${rulesOf(record)} rules`;
  byId("details").textContent = [number, about, rules].filter(Boolean).join(" · ");
  byId("find").hidden = games.length < 2;
}

/** @param {Scene} position @param {Position | undefined} before @param {Arrow[]} arrows */
function drawBed(position, before, arrows) {
  const { scene, marked } = bedWhile(position, view.choice);
  const now = { scene: JSON.stringify([scene, marked, arrows]), position: JSON.stringify(scene) };
  const from = before && JSON.stringify(before) === drawn.position ? before : null;
  if (now.scene !== drawn.scene) bed.show(scene, { marked, from, arrows: view.choice ? [] : arrows });
  Object.assign(drawn, now);
}

/** @param {Position} position */
function drawCatKey(position) {
  const mover = position.turn;
  refill(byId("cat"), [mover], () => [pieceIcon(`${mover ?? "orange"}-cat`), "Cat"]);
  byId("cat").disabled = !mover || !position.pools[mover][1];
  byId("cat").setAttribute("aria-pressed", String(kindToPlace(position, view.kind) === "cat"));
}

/** @param {Turn} turn @param {Partial<Arrow>} [more] @returns {Arrow} */
const arrowFor = ({ placed: [to, piece] }, more) => ({ to, piece, ...more });

/** `Better: 12. c3`, on the first move of a review's line. @param {Step} step */
const titleOfStep = (step) => `${visible((step.replaces && !step.index && step.line.preface.find(isAutomatic)) || "")} ${moveName(step)}`.trim();

function howToBegin() {
  if (view.record.moves.length) return "Step with ›, or tap a square to try a move.";
  return !isOver(view.record) && `Tap a square to make the first move${SETTING.opens ? ", or drop or paste a record here" : ""}.`;
}

function drawNow() {
  const { step } = view;
  const { move, line, position } = step;
  const facts = [move?.eval && evaluationWords(move.eval), typeof move?.clock === "number" && `${clockText(move.clock)} left`];
  const preface = !move ? line.preface : step.replaces && !step.index ? line.preface.filter((text) => !isAutomatic(text)) : [];
  const comments = [...preface, ...(move?.comments ?? [])].filter(visible);
  if (!comments.includes(OUTDATED)) comments.sort((one, other) => Number(namesTurningPoint(other)) - Number(namesTurningPoint(one)));
  const others = (step.parent?.children ?? []).filter((other) => other !== step && other.replaces);
  const links = others.flatMap((other) => [" ", stepLink(other, titleOfStep(other))]);
  const isEnd = !step.replaces && !step.children.length;
  const won = step.replaces && position.winner && `${capital(position.winner)} wins.`;
  byId("heading").replaceChildren(element("strong", {}, titleOfStep(step)), " ", element("span", { className: "soft" }, facts.filter(Boolean).join(" · ")));
  const paragraphs = [
    element("p", { className: "ending" }, won || (isEnd && endingWords())),
    ...comments.map((comment) => element("p", {}, ...linkedWords(comment))),
    element("p", { className: "others" }, links.length > 0 && "Instead:", ...links),
    element("p", { className: "soft" }, step.move ? turnWords(step.position) : howToBegin()),
  ];
  if (!move && !byId("review").hidden && !byId("review").disabled && byId("graph").hidden) paragraphs.push(element("p", {}, button("Review this game", () => byId("review").click())));
  byId("said").replaceChildren(...paragraphs.filter((paragraph) => paragraph.textContent));
  byId("now").scrollTop = 0;
}

function drawStudy() {
  const { step, record } = view;
  const [better] = betterTurns(step, rulesOf(record));
  const instead = better && step.move ? [arrowFor(better, { from: step.position.placed[0] })] : [];
  drawBed(step.position, step.parent?.position, drawEngine() ?? instead);
  drawCatKey(step.position);
  showPlayers(record, step.position, !step.replaces && !step.children.length && Boolean(verdictOf(record)));
  drawNow();
  drawEditing();
  drawGraphCursor();
  drawn.current?.removeAttribute("aria-current");
  drawn.current = drawn.keys.get(step.move);
  drawn.current?.setAttribute("aria-current", "step");
  byId("moves").scrollTop = (drawn.current?.offsetTop ?? 0) - byId("moves").clientHeight / 2;
  byId("retry").hidden = !isPuzzle(record) && !mainSteps().some(isMistake);
  byId("retry").textContent = isPuzzle(record) ? "Solve the puzzle" : "Retry my mistakes";
}

function draw() {
  const { practice } = view;
  document.body.classList.toggle("practising", Boolean(practice));
  byId("main-line").hidden = Boolean(practice) || !view.step.replaces;
  drawChoice(view.choice, (turn) => (turn ? play(turn) : ((view.choice = undefined), draw())));
  drawHeading();
  drawKeeping();
  drawProblems();
  if (practice) drawPractice(practice);
  else drawStudy();
}

