// The server's engine: the best lines of the position shown, and a review of the game.

/** @type {{ isOn: boolean, isAsking: boolean, isReviewing: boolean, answers: Map<string, BestLine[] | string> }} */
const engine = { isOn: false, isAsking: false, isReviewing: false, answers: new Map() };

/** One question at a time, so that stepping fast leaves no queue. @param {string} text */
async function askEngine(text) {
  engine.isAsking = true;
  const answer = await request("lines", { text }, (why) => engine.answers.set(text, why));
  if (answer) engine.answers.set(text, answer.lines);
  engine.isAsking = false;
  draw();
}

/** Gives the arrows, if the engine is on. */
function drawEngine() {
  const { step, record } = view;
  byId("lines-on").setAttribute("aria-pressed", String(engine.isOn));
  byId("lines").hidden = !engine.isOn;
  byId("review").disabled = engine.isReviewing || !record.moves.length;
  byId("review").textContent = engine.isReviewing ? "Reviewing…" : "Review this game";
  if (!engine.isOn) return null;
  const text = recordText(lineTo(record, step));
  const answer = step.position.turn ? engine.answers.get(text) : "The game is over.";
  if (!answer && !engine.isAsking) askEngine(text);
  const found = Array.isArray(answer) ? answer : [];
  const proven = found.length > 0 && !found[0].eval.win_in && step.move?.eval?.win_in && evaluationWords(step.move.eval);
  const lines = proven ? found.slice(0, 2) : found;
  const turns = lines.flatMap(({ moves }) => turnFor(step.position, rulesOf(record), moves[0]) ?? []);
  refill(byId("lines"), [text, answer, proven], () => [
    Boolean(proven) && element("p", {}, `The review saw further: ${proven}.`),
    !lines.length && element("p", {}, String(answer ?? "Thinking…")),
    ...lines.map((line, at) => button(`${at + 1}) ${line.moves[0]} · ${evaluationWords(line.eval)} · ${line.moves.slice(1).join(" ")}`, () => play(turns[at]))),
  ]);
  const arrows = turns.map((turn, at) => arrowFor(turn, { label: String(at + 1) }));
  return arrows.filter(({ to }, at) => arrows.findIndex((other) => other.to === to) === at);
}

byId("lines-on").hidden = byId("review").hidden = !SETTING.has_engine;
byId("lines-on").onclick = () => {
  engine.isOn = !engine.isOn;
  for (const [text, answer] of engine.answers) if (typeof answer === "string") engine.answers.delete(text);
  draw();
  if (engine.isOn) for (const shown of [byId("lines"), byId("bed")]) shown.scrollIntoView({ block: "nearest" });
};
byId("review").onclick = () => review(games.indexOf(view.game));

/** @param {number} place @returns {Promise<unknown>} */
async function review(place) {
  const text = textOf(games[place]);
  engine.isReviewing = true;
  draw();
  tell("Reviewing takes about ten seconds.");
  const answer = await request("review", { text });
  engine.isReviewing = false;
  const game = [games[place], ...games].find((one) => one && textOf(one) === text);
  if (answer && !game && games[place]) return review(place); // it was edited meanwhile
  if (!answer || !game || !beginChange()) return draw();
  game.changed = answer.record;
  keepChanges();
  if (game !== view.game) return draw(), tell(`${nameOf(answer.record)} is reviewed.`);
  const { moves } = lineTo(view.record, view.step);
  follow(gameLink(game));
  goTo(moves.reduce((step, { notation }) => followerOf(step, notation) ?? step, view.steps[0]));
  tell(`Reviewed. ${visible(answer.record.preface.find(namesTurningPoint) ?? "")}`);
}

