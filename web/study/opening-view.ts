// Opening a record that is dropped, pasted or chosen, and showing what is wrong with it.

import { counted } from "../core/words";
import type { Scene } from "../core/rules";
import { pastedPosition } from "../core/setup";
import type { Problem, Problems } from "../replies";
import { Bed } from "../ui/bed";
import { element, partsIn, say } from "../ui/dom";
import { base64Of } from "../ui/files";
import type { OpenPosition } from "./setup-view";
import { isInField, type StudyView } from "./view";

/** Files from two folders may have one name, and games know their file by it. */
function distinctName(name: string, at: number, names: string[]) {
  return names.indexOf(name) === at ? name : name.replace(/(\.[^.]*)?$/, ` (${at + 1})$&`);
}

const withCommandLines = (text: string) =>
  text.split(/`(boop [^`]+)`/).map((part, at) => (at % 2 ? element("code", {}, part) : part));

/** Python counts code points. */
function markedExcerpt({ excerpt, offset, width }: Problem) {
  const part = (from: number, to?: number) => [...excerpt].slice(from, to).join("");
  const mark = element("mark", {}, part(offset, offset + width) || " ");
  return element("pre", {}, part(0, offset), mark, part(offset + width));
}

function pictureOf(scene: Scene) {
  const picture = element("div", { className: "bed" });
  new Bed(picture).show(scene);
  return picture;
}

function problemCard(problem: Problem) {
  const { severity, headline, excerpt, message, hint, scene } = problem;
  return element(
    "div",
    { className: `card ${severity}` },
    element("strong", {}, headline),
    excerpt.trim() && markedExcerpt(problem),
    element("p", {}, message),
    hint && element("p", {}, "Hint: ", ...withCommandLines(hint)),
    scene && pictureOf(scene),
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
  });
  const { signal } = page;
  const { opens } = study.setting;
  const mostOpened = `${opens / 2 ** 20} MiB`;
  let isDraggingOurs = false;

  function showProblems({ shown }: Problems) {
    parts.faults.replaceChildren(...shown.map(problemCard));
    parts["fault-dialog"].showModal();
    parts["fault-dialog"].scrollTop = 0;
  }

  async function openFiles(files: File[]) {
    if (!opens)
      return tell("This page has its own games. To open others, run boop study without a file.");
    if (files.reduce((sum, { size }) => sum + size, 0) > opens) {
      return askQuestion(`That is too large: at most ${mostOpened} can be opened here.`, []);
    }
    const names = files.map(({ name }) => name).map(distinctName);
    const reading = files.map(async (file, at) => ({
      name: names[at],
      data: await base64Of(file),
    }));
    const sent = await Promise.all(reading).catch(() => null);
    if (!sent)
      return askQuestion("That cannot be read. If it is a folder, choose the files in it.", []);
    tell("Reading…");
    const opened = await request("read", { files: sent }, (why) => askQuestion(why, []));
    tell("");
    if (opened?.games.length) {
      study.open({ ...opened, files: sent.map((file) => ({ ...file, key: file.name })) });
      scrollTo(0, 0);
      tell(`Opened ${counted(opened.games.length, "game")}.`);
    }
    if (opened?.problems.errors) showProblems(opened.problems);
  }

  function openText(text: string) {
    const position = pastedPosition(text);
    if (position) openPosition(position);
    else openFiles([new File([text], "pasted.txt")]);
  }

  function openGiven(given: DataTransfer | null) {
    const text = given?.getData("text/plain");
    for (const dialog of page.root.querySelectorAll("dialog")) dialog.close();
    if (given?.files.length) openFiles([...given.files]);
    else if (text?.trim()) openText(text);
  }

  function onDrag(event: DragEvent) {
    if (isInField(event) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // or the browser would leave for the file
    if (event.type === "drop" && !isDraggingOurs) openGiven(event.dataTransfer);
  }

  addEventListener("dragover", onDrag, { signal });
  addEventListener("drop", onDrag, { signal });
  addEventListener("dragstart", () => (isDraggingOurs = true), { signal });
  addEventListener("dragend", () => (isDraggingOurs = false), { signal });
  addEventListener("paste", (event) => isInField(event) || openGiven(event.clipboardData), {
    signal,
  });

  parts["most-opened"].textContent = mostOpened;
  parts.open.hidden = !opens;
  parts.open.onclick = () => parts.opener.showModal();
  parts.file.onchange = async () => {
    parts.opener.close();
    await openFiles([...(parts.file.files ?? [])]);
    parts.file.value = "";
  };
  parts["paste-form"].onsubmit = () => openText(parts.pasted.value);
  parts.problems.onclick = () => showProblems(study.games.problems);

  function draw() {
    const { errors, warnings } = study.games.problems;
    const found = [
      errors && counted(errors, "error"),
      warnings && counted(warnings, "warning"),
    ].filter(Boolean);
    say(parts.problems, found.length > 0 && `Show ${found.join(" and ")}`);
    parts.problems.classList.toggle("notice", errors > 0);
  }

  return { draw, showProblems };
}
