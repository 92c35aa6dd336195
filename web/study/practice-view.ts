// Starting and ending practice, and the card that sets each task.

import { playersOf } from "../core/record";
import { isMistake } from "../core/review";
import { COLORS } from "../core/rules";
import { betterTurns, type MoveStep, type Step, stepName } from "../core/tree";
import { capital, counted } from "../core/words";
import { button, element, partsIn } from "../ui/dom";
import { aboutOf, isPuzzle, recordOf } from "./games";
import { Practice } from "./practice";
import type { StudyView } from "./view";

/** Milliseconds for which an answer is seen before the reply, or before it is taken back. */
const GLIMPSE = 900;

export function practiceView(view: StudyView) {
  const { page, study, tell } = view;
  const parts = partsIn(page.root, {
    retry: "button",
    answer: "button",
    onward: "button",
    stop: "button",
    heading: "p",
    said: "div",
  });
  let lastTried: Practice["tried"];

  parts.retry.onclick = () => {
    const [start] = study.steps;
    if (isPuzzle(study.record)) practise(new Practice(start, study.rules), start);
    else askWhoseMistakes();
  };
  parts.answer.onclick = () => {
    study.practice?.showAnswer();
    view.draw();
  };
  parts.stop.onclick = stop;
  parts.onward.onclick = () => study.practice && goOn(study.practice);

  function practise(practice: Practice | null, step?: Step) {
    study.practise(practice, step);
    scrollTo(0, 0);
  }

  function stop() {
    practise(null, study.practice?.mistake ?? study.practice?.step);
  }

  const mistakes = () => study.mainSteps.filter((step): step is MoveStep => isMistake(step.move));

  function askWhoseMistakes() {
    const { record, rules } = study;
    const answerable = mistakes().filter((step) => betterTurns(step, rules).length);
    if (!answerable.length) {
      return tell(
        "No better move is written beside the mistakes. Add one as a variation, or have the game reviewed.",
      );
    }
    const answers = COLORS.map((color) => {
      const own = answerable.filter((step) => step.parent.position.turn === color);
      const label = `${playersOf(record)[color]}: ${counted(own.length, "mistake")}`;
      const key = button(label, () => practise(Practice.retrying(own, rules)));
      key.disabled = !own.length;
      return key;
    });
    const without = mistakes().length - answerable.length;
    const leftOut = without
      ? ` ${without} with no better move written beside it will be left out.`
      : "";
    view.askQuestion(`Whose mistakes?${leftOut}`, answers);
  }

  function goOn(practice: Practice) {
    if (!practice.mistake) return goToNextPuzzle();
    const next = practice.nextMistake();
    if (next) return practise(next);
    stop();
    tell(`You found ${practice.foundUnhelped} of ${practice.mistakes.length} at the first try.`);
  }

  function goToNextPuzzle() {
    const { games } = study;
    const next = games.puzzleAfter(study.game);
    if (next) return study.follow(study.linkToGame(next));
    stop();
    const puzzles = games.all.filter((game) => isPuzzle(recordOf(game)));
    const solvedIds = games.solvedIds();
    const solved = puzzles.filter(({ id }) => solvedIds.includes(id));
    tell(`You have solved ${solved.length} of ${puzzles.length}.`);
  }

  async function afterAnswer(practice: Practice) {
    const { tried } = practice;
    if (practice.isSolved) return parts.onward.focus({ preventScroll: true });
    await page.pause(GLIMPSE);
    if (practice.tried !== tried) return;
    practice.tried = undefined;
    view.draw();
  }

  function wordsFor({ step, mistake, mistakes, at, isSolved, movesLeft }: Practice) {
    const { record } = study;
    const mover = step.position.turn ?? "orange";
    if (!mistake) {
      const title = isSolved ? "Solved" : `${capital(mover)} to win in ${movesLeft}`;
      return { title, source: aboutOf(record) };
    }
    const played = `${playersOf(record)[mover]} played ${stepName(record, mistake)}`;
    return {
      title: `Mistake ${at + 1} of ${mistakes.length}`,
      task: !isSolved && `${played} Find a better move for ${capital(mover)}.`,
    };
  }

  function drawTask(practice: Practice) {
    const { mistake, isSolved, isAnswerShown, tried } = practice;
    const { title, task, source } = wordsFor(practice);
    const said = isAnswerShown ? `Play ${practice.answers()[0].notation}.` : practice.said;
    const paragraphs = [
      element("p", { className: isSolved ? "right" : "" }, said),
      element("p", {}, task),
      element("p", { className: "soft" }, source),
    ];
    parts.heading.replaceChildren(element("strong", {}, title));
    parts.said.replaceChildren(...paragraphs.filter((paragraph) => paragraph.textContent));

    const next = mistake ? practice.nextMistake() : study.games.puzzleAfter(study.game);
    parts.answer.disabled = isSolved || isAnswerShown;
    if (next) parts.onward.textContent = isSolved ? "Next" : "Skip";
    else parts.onward.textContent = "Finish";
    parts.onward.classList.toggle("primary", isSolved);
    parts.stop.textContent = mistake ? "Stop" : "Study it";

    if (tried && tried !== lastTried) afterAnswer(practice);
    lastTried = tried;
  }

  return function draw() {
    const { practice, record } = study;
    if (practice) return drawTask(practice);
    parts.retry.hidden = !isPuzzle(record) && !mistakes().length;
    parts.retry.textContent = isPuzzle(record) ? "Solve the puzzle" : "Retry my mistakes";
  };
}
