// The winning chances through a game's main line.

/** Orange's, from 0 to 100. @param {NonNullable<WrittenMove["eval"]>} evaluation */
function chanceFor({ score, win_in }) {
  return win_in ? 100 * Number(win_in > 0) : 100 / (1 + Math.exp(-SETTING.log_odds[rulesOf(view.record)] * (score ?? 0)));
}

/** A winning move needs no evaluation of its own. @param {Step} step */
function chanceAt({ move, parent, position }) {
  if (move?.eval) return chanceFor(move.eval);
  return position.winner && parent?.move?.eval ? 100 * Number(position.winner === "orange") : null;
}

/** Only what is proven is 0% or 100%. @param {number} chance */
const percent = (chance, isProven = false) => (isProven ? chance : Math.min(Math.max(Math.round(chance), 1), 99));

/** @param {NonNullable<WrittenMove["eval"]>} evaluation */
function evaluationWords(evaluation) {
  const { score, win_in } = evaluation;
  if (win_in) return `${win_in > 0 ? "Orange" : "Gray"} wins in ${Math.abs(win_in)}`;
  return `Orange ${percent(chanceFor(evaluation))}% (${(score ?? 0) < 0 ? "" : "+"}${score?.toFixed(2)})`;
}

/** In hundredths of the width: each move has a strip of its own. @param {number} ply */
const graphX = (ply) => (100 * Math.max(ply - 0.5, 0)) / view.record.moves.length;
const mainSteps = () => view.steps.filter((step) => !step.lineNumber);

/** The stretches that have evaluations, as points. */
function judgedRuns() {
  /** @type {number[][][]} */
  const runs = [[]];
  for (const step of mainSteps()) {
    const chance = chanceAt(step);
    if (chance === null) runs.push([]);
    else runs[runs.length - 1].push([step.ply, 100 - chance]);
  }
  return runs.filter((run) => run.length);
}

function drawGraph() {
  const runs = judgedRuns();
  byId("graph").hidden = !runs.length;
  byId("now").classList.toggle("reviewed", runs.length > 0);
  if (!runs.length) return;
  const areas = runs.flatMap((run) => {
    const [[first, firstY], [last, lastY]] = [run[0], run[run.length - 1]];
    const [left, right] = [graphX(first - 0.5), graphX(last + 0.5)];
    const curve = [[left, firstY], ...run.map(([ply, y]) => [graphX(ply), y]), [right, lastY]].join(" ");
    return COLORS.map((color, at) => drawing("polygon", { class: color, points: `${left},${at ? 0 : 100} ${curve} ${right},${at ? 0 : 100}` }));
  });
  byId("curve").replaceChildren(...areas, drawing("line", { x2: 100, y1: 50, y2: 50 }));
  /** @template {HTMLElement} Placed @param {Placed} placed @param {Step} step */
  const at = (placed, step) => ((placed.style.left = `${graphX(step.ply)}%`), placed);
  const marks = mainSteps().flatMap((step) => {
    const chance = chanceAt(step);
    if (!step.move?.mark || chance === null) return [];
    const link = stepLink(step, step.move.mark);
    Object.assign(link, { tabIndex: -1, title: moveName(step), ariaLabel: `Graph: ${moveName(step)}` });
    link.dataset.mark = step.move.mark;
    link.style.top = `${100 - chance}%`;
    return [at(link, step)];
  });
  byId("graph-marks").replaceChildren(...marks);
  const every = 5 * Math.ceil(view.record.moves.length / 80);
  const numbers = mainSteps().slice(1).flatMap((step) => {
    const label = labelOf(view.record, step.ply - 1);
    const isShown = step.ply === 1 || (step.ply > every && !label.endsWith("...") && parseInt(label) % every === 0);
    return isShown ? [at(element("span", {}, String(parseInt(label))), step)] : [];
  });
  byId("axis").replaceChildren(...numbers);
}

/** In a variation, it stays where that leaves the main line. */
function drawGraphCursor() {
  const step = onMainLine(view.step);
  const chance = chanceAt(step);
  const orange = chance === null ? null : percent(chance, Boolean(step.move?.eval?.win_in || step.position.winner));
  byId("cursor").style.left = `${graphX(step.ply)}%`;
  for (const color of COLORS) {
    byId(`${color}-name`).textContent = playersOf(view.record)[color];
    byId(`${color}-chance`).textContent = orange === null || step !== view.step ? "" : `${color === "orange" ? orange : 100 - orange}%`;
  }
}

byId("curve").onclick = ({ clientX }) => {
  const { left, width } = byId("curve").getBoundingClientRect();
  goTo(mainSteps()[Math.ceil((view.record.moves.length * (clientX - left)) / width)]);
};

