// What is written of the game: the card about the move that is shown, the move list and the tags.

import { isOver } from "../core/record";
import { clockText } from "../core/record-text";
import { turnWords, verdictOf, visible } from "../core/record-words";
import {
  evaluationWords,
  isAutomatic,
  isPersonal,
  saysOutdated,
  turningPointIn,
} from "../core/review";
import {
  endsMainLine,
  numberedMove,
  onMainLine,
  startsVariation,
  type Step,
  stepName,
} from "../core/tree";
import { capital } from "../core/words";
import type { GameRecord, WrittenMove } from "../replies";
import { button, element, partsIn } from "../ui/dom";
import { moveList } from "../ui/move-list";
import type { EngineView } from "./engine-view";
import { hasEvaluations } from "./graph-view";
import { joinFacts, oncePerRecord, type StudyView } from "./view";

const NUMBERED_MOVE = /(\d+\.+ C?[a-f][1-6][-=#a-f1-6]*)/;

function endingWords(record: GameRecord) {
  return [isOver(record) && record.tags.Result, verdictOf(record)].filter(Boolean).join(" ");
}

/** `Better: 12. c3`, on the first move of a review's line. */
function titleOfStep(record: GameRecord, step: Step) {
  const label = startsVariation(step) && step.line.preface.find(isAutomatic);
  return `${visible(label || "")} ${stepName(record, step)}`.trim();
}

/** The turning point comes first, unless the summary is out of date. */
function commentsOn(step: Step) {
  const { move, line } = step;
  const comments = [...(move ? move.comments : line.preface)];
  if (startsVariation(step)) comments.unshift(...line.preface.filter(isPersonal));
  if (comments.some(saysOutdated)) return comments;
  return [...comments.filter(turningPointIn), ...comments.filter((text) => !turningPointIn(text))];
}

export function notesView({ page, study, linkTo }: StudyView, engine: EngineView) {
  const parts = partsIn(page.root, {
    now: "div",
    heading: "p",
    said: "div",
    "main-line": "button",
    moves: "div",
    tags: "dl",
  });
  const links = new Map<WrittenMove | undefined, HTMLElement>();
  let current: HTMLElement | undefined;

  parts["main-line"].onclick = () => study.goTo(onMainLine(study.step));

  /** The moves that a review's summary names are links, and its turning point always has one. */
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
    const mark = move.mark && element("b", {}, move.mark);
    if (mark) mark.dataset.mark = mark.textContent;
    const link = linkTo(step, move.notation, mark);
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
    const list = moveList(
      record,
      (move) => moveLink(stepOf.get(move) ?? steps[0], move),
      linkedWords,
    );
    const ending = endingWords(record) || (list.length ? "Unfinished." : "No moves yet.");
    parts.moves.replaceChildren(...list, element("p", { className: "ending" }, ending));
    parts.tags.replaceChildren(
      ...Object.entries(record.tags).flatMap(([name, value]) => [
        element("dt", {}, name),
        element("dd", {}, value),
      ]),
    );
  });

  function markCurrentMove() {
    current?.removeAttribute("aria-current");
    current = links.get(study.step.move);
    current?.setAttribute("aria-current", "step");
    parts.moves.scrollTop = (current?.offsetTop ?? 0) - parts.moves.clientHeight / 2;
  }

  function howToBegin() {
    if (study.record.moves.length) return "Step with ›, or tap a square to try a move.";
    if (isOver(study.record)) return "";
    const orOpen = study.setting.opens ? ", or drop or paste a record here" : "";
    return `Tap a square to make the first move${orOpen}.`;
  }

  function drawHeading() {
    const { step, record, logOdds } = study;
    const facts = joinFacts(
      step.move?.eval && evaluationWords(step.move.eval, logOdds),
      typeof step.move?.clock === "number" && `${clockText(step.move.clock)} left`,
    );
    parts.heading.replaceChildren(
      element("strong", {}, titleOfStep(record, step)),
      " ",
      element("span", { className: "soft" }, facts),
    );
  }

  function drawSaid() {
    const { step, record } = study;
    const { winner } = step.position;
    const won = step.replaces && winner && `${capital(winner)} wins.`;
    const others = (step.parent?.children ?? [])
      .filter((other) => other !== step && other.replaces)
      .flatMap((other) => [" ", linkTo(other, titleOfStep(record, other))]);
    const comments = commentsOn(step).filter(visible);
    const offersReview = !step.move && engine.canReview() && !hasEvaluations(record);
    const paragraphs = [
      element("p", { className: "ending" }, won || (endsMainLine(step) && endingWords(record))),
      ...comments.map((comment) => element("p", {}, ...linkedWords(comment))),
      element("p", { className: "others" }, others.length > 0 && "Instead:", ...others),
      element("p", { className: "soft" }, step.move ? turnWords(step.position) : howToBegin()),
      element("p", {}, offersReview && button("Review this game", engine.review)),
    ];
    parts.said.replaceChildren(...paragraphs.filter((paragraph) => paragraph.textContent));
    parts.now.scrollTop = 0;
  }

  return function draw() {
    parts["main-line"].hidden = !study.step.replaces;
    drawRecord();
    drawHeading();
    drawSaid();
    markCurrentMove();
  };
}
