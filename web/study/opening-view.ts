// Opening a record that is dropped, pasted or chosen, and showing what is wrong with it.

import { counted } from "../core/words";
import { pastedPosition } from "../core/setup";
import type { File as SentFile, Problem, Problems } from "../replies";
import { pictureOfBed } from "../ui/bed";
import { button, element, partsIn, say } from "../ui/dom";
import { inMebibytes, onPasteOrDrop, toSend } from "../ui/files";
import { repairCards } from "../ui/repairs";
import type { OpenPosition } from "./setup-view";
import type { StudyView } from "./view";

const NEEDS_A_TERMINAL = /`boop | --\w/;

const withCommandLines = (text: string) =>
  text.split(/`(boop [^`]+)`/).map((part, at) => (at % 2 ? element("code", {}, part) : part));

/** Python counts code points. */
function markedExcerpt({ excerpt, offset, width }: Problem) {
  const part = (from: number, to?: number) => [...excerpt].slice(from, to).join("");
  const mark = element("mark", {}, part(offset, offset + width) || " ");
  return element("pre", {}, part(0, offset), mark, part(offset + width));
}

function problemCard(problem: Problem, hasTerminal: boolean) {
  const { severity, headline, excerpt, message, scene } = problem;
  const hint = hasTerminal || !NEEDS_A_TERMINAL.test(problem.hint ?? "") ? problem.hint : null;
  return element(
    "div",
    { className: `card ${severity}` },
    element("strong", {}, headline),
    excerpt.trim() && markedExcerpt(problem),
    element("p", {}, message),
    hint && element("p", {}, "Hint: ", ...withCommandLines(hint)),
    scene && pictureOfBed(scene),
  );
}

export function openingView(
  { page, study, tell, askQuestion, request }: StudyView,
  openPosition: OpenPosition,
) {
  const parts = partsIn(page.root, {
    open: "button",
    opener: "dialog",
    "most-opened": "span",
    "paste-form": "form",
    file: "input",
    pasted: "textarea",
    problems: "button",
    "fault-dialog": "dialog",
    faults: "div",
    repair: "button",
  });
  const { opens } = study.setting;

  function showFaults(cards: HTMLElement[]) {
    parts.faults.replaceChildren(...cards);
    parts["fault-dialog"].showModal();
    parts["fault-dialog"].scrollTop = 0;
  }

  function showProblems(
    problems: Problems = study.games.problems,
    files: SentFile[] = study.games.files,
  ) {
    const isOfGames = problems.shown.some(({ severity, game }) => severity === "error" && game);
    parts.repair.hidden = !isOfGames || !files.length;
    parts.repair.onclick = () => offerRepairs(files);
    showFaults(problems.shown.map((problem) => problemCard(problem, !study.host)));
  }

  async function offerRepairs(files: SentFile[]) {
    parts["fault-dialog"].close();
    const found = await request("repairs", { files }, (why) => askQuestion(why, []));
    if (!found) return;
    parts.repair.hidden = true;
    showFaults(
      repairCards(found, (record) => {
        parts["fault-dialog"].close();
        study.addGame(record);
      }),
    );
  }

  async function openFiles(files: File[]) {
    if (!opens)
      return tell("This page has its own games. To open others, run boop study without a file.");
    const sent = await toSend(files, opens);
    if (typeof sent === "string") return askQuestion(sent, []);
    const opened = await request("read", { files: sent }, (why) => askQuestion(why, []));
    if (opened?.games.length) {
      study.open({ ...opened, files: sent.map((file) => ({ ...file, key: file.name })) });
      scrollTo(0, 0);
      tell(`Opened ${counted(opened.games.length, "game")}.`);
    }
    if (opened?.problems.errors) showProblems(opened.problems, sent);
  }

  function open(given: File[] | string) {
    for (const dialog of page.root.querySelectorAll("dialog")) dialog.close();
    const position = typeof given === "string" && pastedPosition(given);
    if (position) return openPosition(position);
    if (study.host?.opensElsewhere(given)) return;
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
  parts["most-opened"].textContent = inMebibytes(opens);
  parts.open.hidden = !opens;
  parts.open.onclick = () => parts.opener.showModal();
  parts.file.onchange = async () => {
    if (parts.file.files?.length) await open([...parts.file.files]);
    parts.file.value = "";
  };
  parts["paste-form"].onsubmit = () => void open(parts.pasted.value);
  parts.problems.onclick = () => showProblems();

  function draw() {
    const { errors, warnings } = study.games.problems;
    const found = [
      errors && counted(errors, "error"),
      warnings && counted(warnings, "warning"),
    ].filter(Boolean);
    say(parts.problems, found.length > 0 && `Show ${found.join(" and ")}`);
    parts.problems.classList.toggle("notice", errors > 0);
  }

  return { draw, open, showProblems };
}
