// The practice controls: starting and ending practice, its heading, and the closing lesson.

import { isTurningPoint } from "../core/moments";
import { computerIn } from "../core/opponent";
import { playersOf } from "../core/record";
import { isMistake } from "../core/review";
import { COLORS, opponentOf } from "../core/rules";
import { lessonFor, themeOf } from "../core/themes";
import { numberedMove, triedStep } from "../core/tree";
import { capital, counted } from "../core/words";
import type { Color } from "../replies";
import { attemptView, habitWords, paragraph, REPLY_SEARCH } from "../ui/attempt";
import { button, element, partsIn, refill } from "../ui/dom";
import { isPuzzle, recordOf } from "./games";
import { badge } from "./notes-view";
import { type CourseKind, MOMENTS_OF, Practice } from "./practice";
import type { Study } from "./state";
import { joinFacts, type StudyView } from "./view";

/** Return the colors whose mistakes to practise: the user's if it is known, and otherwise both. */
export function learnersIn({ record, host }: Study): readonly Color[] {
  const computer = computerIn(record);
  const own = computer ? opponentOf(computer.color) : host?.coach.colorIn(record);
  return own ? [own] : COLORS;
}

export function practiceView(view: StudyView) {
  const { page, study, tell } = view;
  const coach = study.host?.coach;
  const parts = partsIn(page.root, {
    guide: "button",
    retry: "button",
    answer: "button",
    onward: "button",
    stop: "button",
    heading: "p",
    said: "div",
  });
  const drawAttempt = attemptView(page, {
    said: parts.said,
    hint: parts.answer,
    onward: parts.onward,
    draw: view.draw,
    search: async (turn) =>
      study.hasEngine && study.practice?.course
        ? view.search(REPLY_SEARCH, () => {}, triedStep(study.shown, turn))
        : null,
    onOutcome({ task, stage, help }, outcome) {
      if (task.isPlayedOut && stage === "solved" && help !== "shown")
        study.games.markSolved(study.game);
      if (task.mistake) coach?.noteTry(task, outcome);
    },
    goOn: () => (study.practice?.course ? practise(study.practice.next()) : goToNextPuzzle()),
  });

  parts.guide.onclick = () => askWhose("guide");
  parts.retry.onclick = () =>
    isPuzzle(study.record) ? study.visit(study.linkToGame(study.game)) : askWhose("retry");
  parts.stop.onclick = () => practise(null);

  function begin(kind: CourseKind, color: Color) {
    study.listener.remember();
    tell("");
    practise(Practice.begun(study, kind, color));
  }

  function practise(practice: Practice | null) {
    study.practise(practice);
    scrollTo(0, 0);
  }

  function askWhose(kind: CourseKind) {
    const { record, steps, mainSteps } = study;
    const [learners, noun] = [learnersIn(study), kind === "guide" ? "moment" : "mistake"];
    const counts = learners.map((color) => MOMENTS_OF[kind](record, steps, color).length);
    if (!counts.some(Boolean)) {
      return tell(
        "No better move is written beside the mistakes. Add one as a variation, or have the game reviewed.",
      );
    }
    if (learners.length === 1) return begin(kind, learners[0]);
    const answers = learners.map((color, at) => {
      const label = `${playersOf(record)[color]}: ${counted(counts[at], noun)}`;
      return Object.assign(
        button(label, () => begin(kind, color)),
        { disabled: !counts[at] },
      );
    });
    const all = mainSteps.filter((step) => isMistake(step.move)).length;
    const without = kind === "retry" ? all - counts[0] - counts[1] : 0;
    const leftOut = without
      ? ` ${without} with no better move written beside it will be left out.`
      : "";
    view.askQuestion(`Which player's ${noun}s?${leftOut}`, answers);
  }

  function goToNextPuzzle() {
    const { games } = study;
    const next = games.puzzleAfter(study.game);
    if (next) return study.visit(study.linkToGame(next));
    practise(null);
    const puzzles = games.all.filter((game) => isPuzzle(recordOf(game)));
    const solvedIds = games.solvedIds();
    const solved = puzzles.filter(({ id }) => solvedIds.includes(id));
    tell(`You have solved ${solved.length} of ${puzzles.length}.`);
  }

  function headingOf({ attempt, step, course, number }: Practice) {
    const { task, stage, help, movesLeft } = attempt;
    if (!course || !step.move) {
      const solved = help === "shown" ? "That was the answer" : "Solved";
      const asked = `${capital(task.position.turn ?? "")} to win in ${movesLeft}`;
      return [element("strong", {}, stage === "solved" ? solved : asked)];
    }
    const move = `Move ${parseInt(numberedMove(study.record, step))}`;
    return [
      element("strong", {}, task.theme?.title ?? "A stronger move"),
      " ",
      isTurningPoint(study.record, step) ? badge("??", "Turning point") : "",
      " ",
      element(
        "span",
        { className: "soft" },
        joinFacts(move, `${number} of ${course.moments.length}`),
      ),
    ];
  }

  /**
   * Return a button with which the user says that they played this color, or null if none is
   * needed.
   */
  function claimKey(color: Color) {
    const name = study.record.tags[capital(color)];
    if (!coach || !study.host?.own || !name || learnersIn(study).length === 1) return null;
    return button(
      `I am ${name}: count this in my progress`,
      () => {
        coach.claim(name);
        view.draw();
      },
      "replay",
    );
  }

  function drawLesson({ kind, color, moments, found }: NonNullable<Practice["course"]>) {
    const { record, steps } = study;
    const lesson = lessonFor(record, color);
    const count = MOMENTS_OF.retry(record, steps, color).filter(
      ({ move }) => themeOf(move) === lesson,
    ).length;
    const often = lesson
      ? `“${lesson.title}” cost you most${count > 1 ? `, ${count} times` : ""}. `
      : "";
    parts.heading.replaceChildren(element("strong", {}, lesson ? "The lesson" : "That was all"));
    refill(parts.said, [color, found, learnersIn(study)], () => [
      lesson && habitWords(lesson.habit, "One habit: "),
      paragraph("soft", `${often}You found ${found} of ${moments.length} at the first try.`),
      claimKey(color),
    ]);
    Object.assign(parts.answer, {
      textContent: "Done",
      disabled: false,
      onclick: () => practise(null),
    });
    parts.onward.classList.add("primary");
    parts.onward.textContent =
      lesson && coach ? "Practise it" : kind === "guide" ? "Retry all" : "Again";
    parts.onward.onclick = () => (lesson && coach ? coach.practise(lesson) : begin("retry", color));
  }

  return function draw(practice: Practice) {
    const { attempt, course, number } = practice;
    parts.stop.ariaLabel = parts.stop.title = course ? "Stop" : "Study it";
    if (course && practice.isLesson) return drawLesson(course);
    parts.heading.replaceChildren(...headingOf(practice));
    const isLast = course ? number === course.moments.length : !study.games.puzzleAfter(study.game);
    drawAttempt(attempt, isLast ? "Finish" : "Next");
  };
}
