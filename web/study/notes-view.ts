// The study page's notes: the card about the move that is shown, and the move list.

import { duration, timeTaken } from "../core/clock";
import { named } from "../core/deeds";
import { isOver, playersOf, YOU } from "../core/record";
import { clockText } from "../core/record-text";
import { turnWords, verdictOf, visible } from "../core/record-words";
import { isAutomatic, isPersonal } from "../core/authorship";
import { commandsIn, evaluationWords, MARKS, saysOutdated, turningPointIn } from "../core/review";
import { COLORS } from "../core/rules";
import {
  endsMainLine,
  isOffMainLine,
  kindOfLine,
  type MoveStep,
  numberedMove,
  onMainLine,
  startsVariation,
  type Step,
  stepName,
  stepsInLine,
  variationsOf,
} from "../core/tree";
import { capital } from "../core/words";
import type { GameRecord, WrittenMove } from "../replies";
import { PACE } from "../ui/attempt";
import { button, element, partsIn } from "../ui/dom";
import { moveList } from "../ui/move-list";
import { joinFacts, oncePerRecord, type StudyView } from "./view";

const NUMBERED_MOVE = /(\d+\.+ C?[a-f][1-6][-=#a-f1-6]*)/;
const LINE_NAMES = { "better-line": "Better", refutation: "It allows" };
const KEY_TO_MARKS = "?! inaccuracy · ? mistake · ?? blunder";
const LONGEST_ROW = 12; // single moves

/** Return a badge in the color of a move's mark, such as `??`. */
export function badge(mark: string, words = mark) {
  const made = element("b", { className: "badge", title: MARKS[mark] }, words);
  made.dataset.mark = mark;
  return made;
}

/**
 * Return a variation as one row of links to its moves. A variation from the engine's review has no
 * move numbers, and starts with a button that plays it through.
 */
function lineRow({ page, study, linkTo }: StudyView, inLine: MoveStep) {
  const { record, step: current } = study;
  const [steps, kind] = [stepsInLine(inLine), kindOfLine(inLine)];
  const from = Math.max(steps.findIndex((step) => step === current) - LONGEST_ROW / 2, 0);
  const links = steps.slice(from, from + LONGEST_ROW).flatMap((step, at) => {
    const name = kind ? named(step.position).replace(/^a /, "") : stepName(record, step);
    const link = linkTo(step, at ? name.replace(/^\d+\.\.\. /, "") : name);
    if (step === current) link.setAttribute("aria-current", "step");
    return [" ", link];
  });
  const beyond = steps[from + LONGEST_ROW];
  if (beyond) links.push(" ", linkTo(beyond, "…"));

  async function play() {
    for (const step of [steps[0].parent, ...steps]) {
      study.goTo(step);
      await page.pause(step === steps[0].parent ? PACE / 2 : PACE);
      if (study.step !== step || study.isBusy) return;
    }
  }

  const own = visible(inLine.line.preface.find(isAutomatic) ?? "");
  const name = kind
    ? button(LINE_NAMES[kind], play, "replay")
    : element("b", {}, own || (inLine.isTried ? "Trying:" : "Instead:"));
  if (kind) name.dataset.icon = "forward";
  return element("p", { className: `line ${kind ?? ""}` }, name, ...links);
}

const scoreWords = (score: number | null = null) =>
  score !== null && `${score < 0 ? "" : "+"}${score.toFixed(2)}`;

function commentsOn(step: Step) {
  const { move, line } = step;
  const opening = startsVariation(step) ? line.preface.filter(isPersonal) : [];
  return [...opening, ...(move ? move.comments : line.preface)].filter(visible);
}

function figuresRow(record: GameRecord, comment: string) {
  const [side, accuracy, ...counts] = (isAutomatic(comment) && commandsIn(comment).review) || [];
  const color = COLORS.find((one) => capital(one) === side);
  if (!color || counts.length !== 3) return null;
  return element(
    "p",
    { className: "figures" },
    element("span", { className: `side ${color}` }, playersOf(record)[color]),
    element("span", {}, element("b", {}, `${accuracy}%`), " accuracy"),
    ...["?!", "?", "??"].map((mark, at) =>
      element("span", { className: +counts[at] ? "" : "none" }, ` ${counts[at]} `, badge(mark)),
    ),
  );
}

export function notesView(view: StudyView) {
  const { page, study, linkTo } = view;
  const parts = partsIn(page.root, {
    now: "section",
    heading: "p",
    said: "div",
    "main-line": "button",
    moves: "section",
    "keep-tried": "button",
  });
  const links = new Map<WrittenMove | undefined, HTMLElement>();
  let current: HTMLElement | undefined;

  parts["main-line"].onclick = () => study.goTo(onMainLine(study.step));

  parts["keep-tried"].onclick = () => study.keepTried();

  /**
   * Return a comment's text. In a review's summary, each move that it names becomes a link, and a
   * link to the turning point is added if the text does not name it.
   */
  function linkedWords(comment: string) {
    const { record } = study;
    if (!isAutomatic(comment) || !record.preface.includes(comment)) return [visible(comment)];
    const pieces = visible(comment).split(NUMBERED_MOVE);
    const turningPoint = turningPointIn(comment);
    if (turningPoint && !pieces.includes(turningPoint)) pieces.push(" ", turningPoint);
    return pieces.map((piece) => {
      const step = study.mainSteps.find((one) => one.move && numberedMove(record, one) === piece);
      return step ? linkTo(step, piece) : piece;
    });
  }

  function moveLink(step: Step, move: WrittenMove) {
    const link = linkTo(step, move.notation, move.mark && badge(move.mark));
    Object.assign(link, {
      className: "move",
      ariaLabel: stepName(study.record, step),
      tabIndex: -1,
    });
    links.set(move, link);
    return link;
  }

  const drawRecord = oncePerRecord(study, () => {
    const { record, steps } = study;
    const stepOf = new Map(steps.map((step) => [step.move, step]));
    links.clear();
    const list = moveList(record, (move) => moveLink(stepOf.get(move) ?? steps[0], move));
    const ending = verdictOf(record) || (record.moves.length ? "Unfinished." : "No moves yet.");
    parts.moves.replaceChildren(...list, element("p", { className: "ending" }, ending));
  });

  /**
   * Highlight the current move in the move list. A review's variations are not listed, so inside
   * one the main-line move that it belongs to is highlighted.
   */
  function markCurrentMove() {
    current?.removeAttribute("aria-current");
    current = links.get(study.step.move) ?? links.get(onMainLine(study.step).move);
    current?.setAttribute("aria-current", "step");
    parts.moves.scrollTop = (current?.offsetTop ?? 0) - parts.moves.clientHeight / 2;
  }

  function howToBegin() {
    const { record, setting } = study;
    if (record.preface.some(isAutomatic)) return "";
    if (record.moves.length) return "Step through the game below, or tap a square to try a move.";
    if (isOver(record)) return "";
    const orOpen = setting.opens && study.isBlank ? ", or drop or paste a record here" : "";
    return `Tap a square to ${study.host ? "try a" : "make the first"} move${orOpen}.`;
  }

  /**
   * Describe the winning chance after a move: the user's in a game against the computer, and
   * otherwise that of the player who moved.
   */
  function chanceWords({ move, parent }: Step) {
    const players = playersOf(study.record);
    const color = COLORS.find((one) => players[one] === YOU) ?? parent?.position.turn;
    if (!move?.eval || !color) return "";
    return evaluationWords(move.eval, study.logOdds, color, players[color]).replace(
      /%$/,
      "% to win",
    );
  }

  function drawHeading() {
    const { step, record } = study;
    const isSummary = !step.move && record.preface.some((comment) => commandsIn(comment).review);
    const taken = step.move && !isOffMainLine(step) ? timeTaken(record, step.index) : undefined;
    const facts = joinFacts(
      chanceWords(step),
      !study.host && scoreWords(step.move?.eval?.score),
      taken !== undefined && `took ${duration(taken)}`,
      taken === undefined &&
        typeof step.move?.clock === "number" &&
        `${clockText(step.move.clock)} left`,
      isSummary && verdictOf(record),
    );
    parts.heading.replaceChildren(
      element("strong", {}, isSummary ? "Review" : stepName(record, step)),
      " ",
      step.move?.mark ? badge(step.move.mark, MARKS[step.move.mark]) : "",
      " ",
      element("span", { className: "soft" }, facts),
    );
  }

  function drawSaid() {
    const { step, record } = study;
    const { winner } = step.position;
    const won = isOffMainLine(step) && winner && `${capital(winner)} wins.`;
    const isForComputer = (comment: string) =>
      record.tags.Computer && commandsIn(comment).lesson?.[0] === record.tags.Computer;
    const comments = commentsOn(step).filter((comment) => !isForComputer(comment));
    const lines = [...(step.move && isOffMainLine(step) ? [step] : []), ...variationsOf(step)];
    const paragraphs = [
      element("p", { className: "ending" }, won || (endsMainLine(step) && verdictOf(record))),
      ...comments.map(
        (comment) =>
          figuresRow(record, comment) ??
          element(
            "p",
            { className: saysOutdated(comment) ? "caution" : "" },
            ...linkedWords(comment),
          ),
      ),
      element(
        "p",
        { className: "soft" },
        comments.some((one) => commandsIn(one).review) && KEY_TO_MARKS,
      ),
      ...lines.map((inLine) => lineRow(view, inLine)),
      element("p", { className: "soft" }, step.move ? turnWords(step.position) : howToBegin()),
    ];
    parts.said.replaceChildren(...paragraphs.filter((paragraph) => paragraph.textContent));
    parts.now.scrollTop = 0;
  }

  return function draw() {
    parts["main-line"].hidden = !isOffMainLine(study.step) || study.isBlank;
    parts["keep-tried"].hidden = !study.step.isTried;
    drawRecord();
    drawHeading();
    drawSaid();
    markCurrentMove();
  };
}
