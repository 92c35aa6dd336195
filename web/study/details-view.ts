// The buttons that open the form for a game's details, and the panel for correcting its moves.

import { newRecord } from "../core/record";
import { onMainLine } from "../core/tree";
import { correctionPanel } from "../ui/correction";
import { detailsForm } from "../ui/details";
import { onClicks, partsIn } from "../ui/dom";
import { LAST_PLAYERS } from "./recording-view";
import type { StudyView } from "./view";

export function detailsView({ page, study, askQuestion, draw, tell }: StudyView) {
  const { correction, host } = study;
  const parts = partsIn(page.root, { correction: "div", correct: "button", mend: "button" });
  const form = detailsForm(page, async () => host?.names() ?? []);
  const drawPanel = correctionPanel(parts.correction, { correction, askQuestion, draw });

  function askDetails() {
    form.open({
      record: study.record,
      onDone(change) {
        form.dialog.close();
        correction.propose(change);
        const { Orange, Gray, Computer } = study.record.tags;
        if (host?.own && Orange && Gray && !Computer)
          page.storage.remember(LAST_PLAYERS, [Orange, Gray]);
        draw();
      },
    });
  }

  function askNewGame() {
    form.open({
      record: newRecord({}),
      newGame: "New game",
      onDone(change) {
        form.dialog.close();
        study.addGame(change(newRecord({})));
        scrollTo(0, 0);
      },
    });
  }

  function correct() {
    if (host?.own && study.isReviewed) tell("Once a move changes, the game needs a new review.");
    correction.select(Math.max(onMainLine(study.step).index, 0));
    draw();
    scrollTo(0, 0);
  }

  onClicks(page.root, { rename: askDetails, new: askNewGame, correct, mend: correct });
  return {
    askDetails,
    draw() {
      parts.correct.hidden = !study.record.moves.length || study.step.lineNumber !== 0;
      parts.mend.disabled = !study.record.moves.length;
      drawPanel();
    },
  };
}
