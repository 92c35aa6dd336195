// The graph of the winning chances through a game's main line.

import { labelOf, playersOf } from "../core/record";
import { unprovenPercent, winningChance } from "../core/review";
import { COLORS } from "../core/rules";
import { isOffMainLine, onMainLine, type Step, stepName } from "../core/tree";
import type { GameRecord } from "../replies";
import { svgElement, element, partsIn } from "../ui/dom";
import type { Study } from "./state";
import { oncePerRecord, type StudyView } from "./view";

const hasEvaluations = (record: GameRecord) => record.moves.some((move) => move.eval);

/**
 * Return Orange's winning chance in percent after a step, or null if it is not evaluated. A winning
 * move needs no evaluation if the move before it has one.
 */
function chanceAt({ move, parent, position }: Step, logOdds: number) {
  if (move?.eval) return winningChance(move.eval, logOdds);
  if (position.winner && parent?.move?.eval) return position.winner === "orange" ? 100 : 0;
  return null;
}

/** A point on the graph of winning chances. `y` is a percentage of the height, from the top. */
type Point = { ply: number; y: number };

/** Return the graph's points, split into runs of consecutive moves that have evaluations. */
function judgedRuns({ mainSteps, logOdds }: Study) {
  const runs: Point[][] = [[]];
  for (const step of mainSteps) {
    const chance = chanceAt(step, logOdds);
    if (chance === null) runs.push([]);
    else runs[runs.length - 1].push({ ply: step.ply, y: 100 - chance });
  }
  return runs.filter((run) => run.length);
}

export function graphView({ page, study, linkTo }: StudyView) {
  const parts = partsIn(page.root, {
    graph: "figure",
    curve: "svg",
    cursor: "div",
    "graph-marks": "div",
    axis: "div",
    now: "section",
    "orange-name": "span",
    "orange-chance": "b",
    "gray-name": "span",
    "gray-chance": "b",
  });

  parts.curve.onclick = ({ clientX }) => {
    const { left, width } = parts.curve.getBoundingClientRect();
    study.goTo(study.mainSteps[Math.ceil((study.record.moves.length * (clientX - left)) / width)]);
  };

  /** Return the middle of a move's strip on the graph, as a percentage of the width. */
  const xOf = (ply: number) => (100 * Math.max(ply - 0.5, 0)) / study.record.moves.length;

  function areasOf(run: Point[]) {
    const [first, last] = [run[0], run[run.length - 1]];
    const [left, right] = [xOf(first.ply - 0.5), xOf(last.ply + 0.5)];
    const curve = [
      [left, first.y],
      ...run.map(({ ply, y }) => [xOf(ply), y]),
      [right, last.y],
    ].join(" ");
    return [
      svgElement("polygon", { class: "orange", points: `${left},100 ${curve} ${right},100` }),
      svgElement("polygon", { class: "gray", points: `${left},0 ${curve} ${right},0` }),
    ];
  }

  function markAt(step: Step) {
    const chance = chanceAt(step, study.logOdds);
    if (!step.move?.mark || chance === null) return [];
    const [link, name] = [linkTo(step, step.move.mark), stepName(study.record, step)];
    Object.assign(link, { tabIndex: -1, title: name, ariaLabel: `Graph: ${name}` });
    link.dataset.mark = step.move.mark;
    link.style.left = `${xOf(step.ply)}%`;
    link.style.top = `${100 - chance}%`;
    return link;
  }

  function numberAt({ ply }: Step) {
    const every = 5 * Math.ceil(study.record.moves.length / 80);
    const label = labelOf(study.record, ply - 1);
    const isRound = !label.endsWith("...") && parseInt(label) % every === 0;
    if (ply !== 1 && !(isRound && ply > every)) return [];
    const number = element("span", {}, String(parseInt(label)));
    number.style.left = `${xOf(ply)}%`;
    return number;
  }

  const drawCurve = oncePerRecord(study, () => {
    const isShown = hasEvaluations(study.record);
    parts.graph.hidden = !isShown;
    parts.now.classList.toggle("reviewed", isShown);
    if (!isShown) return;
    const middle = svgElement("line", { x2: 100, y1: 50, y2: 50 });
    parts.curve.replaceChildren(...judgedRuns(study).flatMap(areasOf), middle);
    parts["graph-marks"].replaceChildren(...study.mainSteps.flatMap(markAt));
    parts.axis.replaceChildren(...study.mainSteps.flatMap(numberAt));
  });

  function percentsAt(step: Step) {
    const chance = chanceAt(step, study.logOdds);
    if (chance === null) return null;
    const isProven = step.move?.eval?.win_in || step.position.winner;
    const orange = isProven ? chance : unprovenPercent(chance);
    return { orange: `${orange}%`, gray: `${100 - orange}%` };
  }

  /**
   * Draw the graph's cursor and the players' chances. In a variation, the cursor stays where the
   * variation leaves the main line.
   */
  function drawCursor() {
    const { step, record } = study;
    const percents = isOffMainLine(step) ? null : percentsAt(step);
    parts.cursor.style.left = `${xOf(onMainLine(step).ply)}%`;
    for (const color of COLORS) {
      parts[`${color}-name`].textContent = playersOf(record)[color];
      parts[`${color}-chance`].textContent = percents?.[color] ?? "";
    }
  }

  return function draw() {
    drawCurve();
    drawCursor();
  };
}
