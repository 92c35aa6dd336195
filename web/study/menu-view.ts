// The study page's menu, and the button below the board that suggests the likeliest next action.

import { mistakesOf } from "../core/moments";
import { isOver } from "../core/record";
import { isMistake } from "../core/review";
import { endsMainLine, type Step } from "../core/tree";
import { abandoned, isContested } from "../core/two-players";
import { button, controlAt, partsIn } from "../ui/dom";
import { isPuzzle } from "./games";
import { learnersIn } from "./practice-view";
import type { Study } from "./state";
import type { StudyView } from "./view";

/** Return whether each of the menu's optional entries is available now. */
function offered(study: Study) {
  const { record, setting, host, mainSteps, hasEngine } = study;
  const learners = learnersIn(study);
  const isOwnMistake = ({ move, parent }: Step) =>
    isMistake(move) && learners.some((color) => color === parent?.position.turn);
  return {
    guide: learners.some((color) => mistakesOf(record, mainSteps, color).length),
    retry: isPuzzle(record) || mainSteps.some(isOwnMistake),
    review: hasEngine && record.moves.length > 0 && !study.isReviewed,
    play: hasEngine,
    explore: !isContested(record),
    "set-up": !isContested(record),
    abandon: setting.has_engine && isContested(record) && !isOver(record),
    open: setting.opens > 0 && (!host || study.isBlank),
    new: !host,
  };
}

function likeliest(study: Study, offers: ReturnType<typeof offered>) {
  const { record, step } = study;
  if (step.move && !(endsMainLine(step) && isOver(record))) return null;
  const wanted = isPuzzle(record) ? "retry" : offers.review ? "review" : "guide";
  const choice = study.isBlank ? "open" : wanted;
  return offers[choice] ? choice : null;
}

export function menuView({ page, study, askQuestion }: StudyView) {
  const parts = partsIn(page.root, {
    more: "button",
    menu: "dialog",
    next: "button",
    resume: "button",
  });
  const entries = partsIn(page.root, {
    guide: "button",
    retry: "button",
    review: "button",
    play: "button",
    explore: "button",
    "set-up": "button",
    abandon: "button",
    open: "button",
    new: "button",
  });
  parts.resume.onclick = () => study.visit(`${study.linkToGame(study.game)}&play`);
  entries.abandon.onclick = () => {
    const abandon = () => {
      study.change(abandoned);
      study.history.clear();
      study.stopPlaying();
    };
    const question =
      "Abandon this game? It cannot go on, and the engine can be used on it. No message is sent.";
    askQuestion(question, [button("Abandon", abandon, "primary")]);
  };
  parts.more.onclick = () => parts.menu.showModal();
  parts.menu.addEventListener(
    "click",
    ({ target, clientX, clientY }) => {
      const { left, right, top, bottom } = parts.menu.getBoundingClientRect();
      const isInside = clientX > left && clientX < right && clientY > top && clientY < bottom;
      if (controlAt(target) || (target === parts.menu && !isInside)) parts.menu.close();
    },
    true, // before a choice opens a dialog of its own
  );

  return function draw() {
    const offers = offered(study);
    for (const [id, entry] of Object.entries(entries))
      entry.hidden = !offers[id as keyof typeof offers];
    entries.retry.textContent = isPuzzle(study.record) ? "Solve the puzzle" : "Retry my mistakes";
    entries.review.disabled = study.isReviewing;
    parts.resume.hidden = !study.mayPlay || (isOver(study.record) && !isContested(study.record));
    const choice = likeliest(study, offers);
    parts.next.hidden = !choice || study.isReviewing;
    if (!choice) return;
    parts.next.textContent = entries[choice].textContent;
    parts.next.dataset.icon = entries[choice].dataset.icon;
    parts.next.onclick = () => entries[choice].click();
  };
}
