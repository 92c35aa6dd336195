// Starting and ending practice, and the card that sets each task.

import { threatsIn } from "../core/moments";
import { playersOf } from "../core/record";
import { visible } from "../core/record-words";
import { isAutomatic } from "../core/authorship";
import { commandsIn, isMistake, isOnlyGoodMove, turningPointIn } from "../core/review";
import { COLORS, opponentOf } from "../core/rules";
import { kindOfLine, type MoveStep, numberedMove, stepName, variationsOf } from "../core/tree";
import { capital, counted } from "../core/words";
import { button, element, partsIn } from "../ui/dom";
import { aboutOf, isPuzzle, recordOf } from "./games";
import { badge, lineRow } from "./notes-view";
import type { Course, Practice } from "./practice";
import type { StudyView } from "./view";

/** Milliseconds for which an answer is seen before the reply, or before it is taken back. */
const GLIMPSE = 900;
const MOST_NAMED = 3;

const paragraph = (text: string | false | undefined, className = "") =>
  element("p", { className }, text);

export function practiceView(view: StudyView) {
  const { page, study, tell } = view;
  const parts = partsIn(page.root, {
    guide: "button",
    retry: "button",
    answer: "button",
    onward: "button",
    stop: "button",
    heading: "p",
    said: "div",
  });
  let lastTried: Practice["tried"];

  parts.guide.onclick = () => begin("guide");
  parts.retry.onclick = () =>
    isPuzzle(study.record) ? study.visit(study.linkToGame(study.game)) : askWhoseMistakes();
  parts.answer.onclick = () => {
    study.practice?.showAnswer();
    view.draw();
  };
  parts.stop.onclick = () => practise(null);
  parts.onward.onclick = () => study.practice && goOn(study.practice);

  function begin(course: Course) {
    study.beginCourse(course);
    tell("");
    scrollTo(0, 0);
  }

  function practise(practice: Practice | null) {
    study.practise(practice);
    scrollTo(0, 0);
  }

  const mistakes = () => study.mainSteps.filter((step) => isMistake(step.move));

  function askWhoseMistakes() {
    const counts = COLORS.map((color) => study.momentsOf(color).length);
    const without = mistakes().length - counts[0] - counts[1];
    if (without === mistakes().length) {
      return tell(
        "No better move is written beside the mistakes. Add one as a variation, or have the game reviewed.",
      );
    }
    const answers = COLORS.map((color, at) => {
      const label = `${playersOf(study.record)[color]}: ${counted(counts[at], "mistake")}`;
      return Object.assign(
        button(label, () => begin(color)),
        { disabled: !counts[at] },
      );
    });
    const leftOut = without
      ? ` ${without} with no better move written beside it will be left out.`
      : "";
    view.askQuestion(`Whose mistakes?${leftOut}`, answers);
  }

  const invitesTry = (practice: Practice) =>
    practice.isIntroducing && practice.answers().length > 0;

  function goOn(practice: Practice) {
    if (!practice.progress) return goToNextPuzzle();
    if (invitesTry(practice)) {
      practice.beginTrying();
      return view.draw();
    }
    const next = practice.nextMoment();
    practise(next);
    if (!next) tell(`You found ${practice.found} of ${practice.number} at the first try.`);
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

  async function afterAnswer(practice: Practice) {
    const { tried } = practice;
    if (practice.isSolved) return parts.onward.focus({ preventScroll: true });
    await page.pause(GLIMPSE);
    if (practice.tried !== tried) return;
    practice.tried = undefined;
    view.draw();
  }

  /** What was written of a move: before the answer is known, or about the answer. */
  function explanation(practice: Practice, played: MoveStep, ofAnswer: boolean) {
    const givesAway = (comment: string) =>
      !isAutomatic(comment) || Boolean(commandsIn(comment).better) || isOnlyGoodMove(played.move);
    const comments = played.move.comments.filter((comment) => givesAway(comment) === ofAnswer);
    const kinds: unknown[] = ofAnswer ? ["better-line", "refutation"] : ["refutation"];
    const lines = variationsOf(played).filter((first) => kinds.includes(kindOfLine(first)));
    const linkTo = (step: MoveStep, words: string) => {
      const link = view.linkTo(step, words);
      link.onclick = (event) => {
        event.preventDefault();
        study.view(step);
      };
      return link;
    };
    return [
      ...comments.map((comment) => paragraph(visible(comment))),
      ...lines.map((first) => lineRow(study.record, first, practice.viewed, linkTo)),
    ];
  }

  function threatWords({ step: { position } }: Practice) {
    const threats = threatsIn(position, study.rules);
    if (!position.turn || !threats.length) return "";
    const squares = [...new Set(threats.map(({ placed }) => placed[0]))];
    const where = squares.length > MOST_NAMED ? "" : ` on ${squares.join(" or ")}`;
    const what = threats[0].winner ? "win" : "graduate";
    return `${capital(opponentOf(position.turn))} threatens to ${what}${where}.`;
  }

  function momentWords(practice: Practice, played: MoveStep) {
    const { record } = study;
    const { isIntroducing, isSolved, isAnswerShown, step } = practice;
    const mover = step.position.turn ?? "orange";
    const who = playersOf(record)[mover];
    const whatWasPlayed = `${who} played ${stepName(record, played)}`.replace(/\w$/, "$&.");
    if (isIntroducing)
      return [paragraph(whatWasPlayed, "ending"), ...explanation(practice, played, false)];
    if (isSolved || isAnswerShown) return explanation(practice, played, true);
    const task = isOnlyGoodMove(played.move)
      ? `${who} found the only good move for ${capital(mover)} here. Can you?`
      : `${whatWasPlayed} Find a better move for ${capital(mover)}.`;
    return [paragraph(task), paragraph(threatWords(practice), "line refutation")];
  }

  function titleOf({ step, played, progress, number, help, isSolved, movesLeft }: Practice) {
    if (!progress || !played) {
      if (isSolved) return help === "shown" ? "That was the answer" : "Solved";
      return `${capital(step.position.turn ?? "")} to win in ${movesLeft}`;
    }
    const what = progress.course === "guide" ? "Moment" : "Mistake";
    return `${what} ${number} of ${progress.moments.length}`;
  }

  function turningBadge({ played }: Practice) {
    const { record } = study;
    const turns =
      played && record.preface.map(turningPointIn).includes(numberedMove(record, played));
    return turns ? badge("??", "Turning point") : "";
  }

  function drawTask(practice: Practice) {
    const { played, isSolved, isAnswerShown, tried } = practice;
    const [answer] = practice.answers();
    const said = isAnswerShown ? `Play ${answer.notation}, in the green ring.` : practice.said;
    const paragraphs = [
      paragraph(said, isSolved || isAnswerShown ? "right" : "ending"),
      ...(played ? momentWords(practice, played) : [paragraph(aboutOf(study.record), "soft")]),
    ];
    parts.heading.replaceChildren(
      element("strong", {}, titleOf(practice)),
      " ",
      turningBadge(practice),
    );
    parts.said.replaceChildren(...paragraphs.filter(({ textContent }) => textContent));

    const next = played ? practice.nextMoment() : study.games.puzzleAfter(study.game);
    const isDone = isSolved || !answer || Boolean(played && isAnswerShown);
    parts.answer.disabled = isDone || isAnswerShown;
    if (invitesTry(practice)) parts.onward.textContent = "Let me try";
    else parts.onward.textContent = !next ? "Finish" : isDone ? "Next" : "Skip";
    parts.onward.classList.toggle("primary", isDone || practice.isIntroducing);
    parts.stop.ariaLabel = parts.stop.title = played ? "Stop" : "Study it";

    if (tried && tried !== lastTried) afterAnswer(practice);
    lastTried = tried;
  }

  return drawTask;
}
