// Opening a record that is dropped, pasted or chosen.

import { pastedPosition } from "../core/setup";
import { counted } from "../core/words";
import type { Problems } from "../replies";
import { button, partsIn } from "../ui/dom";
import { inMebibytes, onChosen, onPasteOrDrop, toSend } from "../ui/files";
import { hasFaultyGame } from "./faults-view";
import type { OpenPosition } from "./setup-view";
import type { StudyView } from "./view";

/** Set up opening records by drop, paste or file chooser. Return the function that opens them. */
export function offerOpening(
  { page, study, tell, askQuestion, request }: StudyView,
  openPosition: OpenPosition,
  showProblems: (problems: Problems) => void,
) {
  const parts = partsIn(page.root, {
    open: "button",
    opener: "dialog",
    "most-opened": "span",
    "paste-form": "form",
    file: "input",
    pasted: "textarea",
  });
  const { opens } = study.setting;

  async function openFiles(files: File[]) {
    if (!opens)
      return tell("This page has its own games. To open others, run boop study without a file.");
    const sent = await toSend(files, opens);
    if (typeof sent === "string") return askQuestion(sent, []);
    const opened = await request("read", { files: sent }, (why) => askQuestion(why, []));
    if (!opened) return;
    const { games, problems } = opened;
    if (games.length || hasFaultyGame(problems)) {
      study.open({ ...opened, files: sent.map((file) => ({ ...file, key: file.name })) });
      scrollTo(0, 0);
    }
    if (problems.errors) showProblems(problems);
    else tell(`Opened ${counted(games.length, "game")}.`);
  }

  async function open(given: File[] | string) {
    for (const dialog of page.root.querySelectorAll("dialog")) dialog.close();
    const position = typeof given === "string" && pastedPosition(given);
    if (position) return openPosition(position);
    if (await study.host?.opensElsewhere(given)) return;
    const files = typeof given === "string" ? [new File([given], "pasted.txt")] : given;
    const changed = opens && study.games.all.find((game) => game.original && game.changed);
    const { file } = changed ? study.games.downloadWith(changed) : {};
    if (!file) return openFiles(files);
    askQuestion(
      `This closes ${file.name}. What you changed in it stays under Games, but to have the whole file with your changes, download it first.`,
      [button("Open all the same", () => openFiles(files))],
    );
  }

  onPasteOrDrop(open, page.signal);
  onChosen(parts.file, open);
  parts["most-opened"].textContent = inMebibytes(opens);
  parts.open.onclick = () => parts.opener.showModal();
  parts["paste-form"].onsubmit = () => void open(parts.pasted.value);
  return open;
}
