// Retrying a player's mistakes, and solving puzzles. Neither changes the game.

const GLIMPSE = 900; // milliseconds for which an answer is seen before the reply, or before it is taken back

const solvedPuzzles = () => recall(`solved ${PLACE}`) ?? [];
/** @param {Step} step */
const isMistake = (step) => MISTAKES.includes(step.move?.mark ?? "");

/** @param {Step} step @returns {Practice} */
const puzzleAt = (step) => ({ step, mistakes: [], at: 0, found: 0, said: "" });
/** @param {MoveStep[]} mistakes @returns {Practice} */
const retryOf = (mistakes, at = 0, found = 0) => ({ step: mistakes[at].parent, mistakes, at, found, said: "" });

/** The first is the one that is shown as the answer. @param {Practice} practice */
function answersTo({ step, mistakes, at }) {
  return mistakes.length ? betterTurns(mistakes[at], rulesOf(view.record)) : step.children.slice(0, 1).map(({ position }) => position);
}

/** @param {Practice} practice @param {Turn} turn */
function answerWith(practice, turn) {
  const { step, mistakes, at } = practice;
  const [answers, isWin] = [answersTo(practice), turn.winner === step.position.turn];
  const isRight = isWin || answers.some(({ notation }) => notation === turn.notation);
  const reply = step.children[0]?.children[0];
  practice.tried = { turn, from: step.position };
  if (!isRight) {
    const isAsPlayed = mistakes[at]?.move.notation === turn.notation;
    const why = isAsPlayed ? "is the move that was played" : mistakes.length ? "is not among the better moves" : `does not win in ${movesLeft(step)}`;
    Object.assign(practice, { said: `${turn.notation} ${why}. Try again.`, wasHelped: true });
  } else if (!isWin && !mistakes.length && reply) {
    Object.assign(practice, { step: reply, said: `Right. The reply is ${reply.move.notation}.`, isShown: false });
  } else {
    const best = !isWin && answers[0].notation !== turn.notation && `Right: ${turn.notation} is about as good as ${answers[0].notation}.`;
    Object.assign(practice, { isSolved: true, isShown: false, said: mistakes.length ? best || `Right: ${turn.notation}.` : `Solved: ${turn.notation} wins.` });
    practice.found += Number(!practice.wasHelped);
    if (!mistakes.length) remember(`solved ${PLACE}`, [...new Set([...solvedPuzzles(), view.game.id])]);
  }
  draw();
  if (practice.isSolved) return byId("onward").focus({ preventScroll: true });
  setTimeout(() => {
    if (practice.tried?.turn !== turn) return;
    practice.tried = undefined;
    draw();
  }, GLIMPSE);
}

/** Of the solver, in a puzzle. @param {Step} step */
const movesLeft = (step) => (lastOf(step).ply - step.ply + 1) / 2;

function nextPuzzle() {
  const all = inPlayingOrder();
  return all.slice(all.indexOf(view.game) + 1).find((game) => isPuzzle(recordOf(game)));
}

/** @param {Practice} practice */
function drawPractice(practice) {
  const { step, mistakes, at, isSolved, isShown, said } = practice;
  const tried = view.choice ? undefined : practice.tried;
  const [answer, mover] = [answersTo(practice)[0], step.position.turn ?? "orange"];
  drawBed(tried?.turn ?? step.position, tried?.from ?? step.parent?.position, isShown && !tried ? [arrowFor(answer)] : []);
  drawCatKey(step.position);
  showPlayers(view.record, tried?.turn ?? step.position, isSolved);
  const title = mistakes.length ? `Mistake ${at + 1} of ${mistakes.length}` : `${capital(mover)} to win in ${movesLeft(step)}`;
  const task = mistakes.length ? `${playersOf(view.record)[mover]} played ${moveName(mistakes[at])} Find a better move for ${capital(mover)}.` : "";
  const paragraphs = [
    element("p", { className: isSolved ? "right" : "" }, isShown ? `Play ${answer.notation}.` : said),
    element("p", {}, !isSolved && task),
    element("p", { className: "soft" }, !mistakes.length && aboutOf(view.record)),
  ];
  byId("heading").replaceChildren(element("strong", {}, isSolved && !mistakes.length ? "Solved" : title));
  byId("said").replaceChildren(...paragraphs.filter((paragraph) => paragraph.textContent));
  const isLast = mistakes.length ? at + 1 === mistakes.length : !nextPuzzle();
  byId("answer").disabled = Boolean(isSolved || isShown);
  byId("onward").textContent = isLast ? "Finish" : isSolved ? "Next" : "Skip";
  byId("onward").classList.toggle("primary", Boolean(isSolved));
  byId("stop").textContent = mistakes.length ? "Stop" : "Study it";
}

/** @param {Practice | null} practice */
function practise(practice, step = view.step) {
  view.practice = practice;
  goTo(step);
  scrollTo(0, 0);
}

byId("retry").onclick = () => {
  if (isPuzzle(view.record)) return practise(puzzleAt(view.steps[0]), view.steps[0]);
  const marked = mainSteps().flatMap((step) => (step.move && isMistake(step) ? [step] : []));
  const known = marked.filter((step) => betterTurns(step, rulesOf(view.record)).length);
  const without = marked.length - known.length;
  if (!known.length) return tell("No better move is written beside the mistakes. Add one as a variation, or have the game reviewed.");
  const answers = COLORS.map((color) => {
    const own = known.filter((step) => step.parent.position.turn === color);
    const key = button(`${playersOf(view.record)[color]}: ${counted(own.length, "mistake")}`, () => practise(retryOf(own)));
    return Object.assign(key, { disabled: !own.length });
  });
  askQuestion(`Whose mistakes?${without ? ` ${without} with no better move written beside it will be left out.` : ""}`, answers);
};
byId("answer").onclick = () => {
  if (view.practice) Object.assign(view.practice, { isShown: true, wasHelped: true, tried: undefined });
  draw();
};
byId("stop").onclick = () => practise(null, view.practice?.mistakes[view.practice.at] ?? view.practice?.step);
byId("onward").onclick = () => {
  if (!view.practice) return;
  const { mistakes, at, found } = view.practice;
  const next = !mistakes.length && nextPuzzle();
  if (next) return follow(gameLink(next));
  if (mistakes[at + 1]) return practise(retryOf(mistakes, at + 1, found));
  byId("stop").click();
  const puzzles = games.filter((game) => isPuzzle(recordOf(game)));
  const solvedIds = solvedPuzzles();
  const solved = puzzles.filter(({ id }) => solvedIds.includes(id));
  tell(mistakes.length ? `You found ${found} of ${mistakes.length} at the first try.` : `You have solved ${solved.length} of ${puzzles.length}.`);
};

