// Opening a record that is dropped, pasted or chosen, and showing what is wrong with it.

import { counted } from "../core/words";
import type { Scene } from "../core/rules";
import type { Problem, Problems } from "../replies";
import { Bed } from "../ui/bed";
import { element, partsIn, say } from "../ui/dom";
import { base64Of } from "../ui/files";
import { isInField, type StudyView } from "./view";

const pastedFile = (text: string) => new File([text], "pasted text");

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

export function openingView({ page, study, tell, askQuestion, request }: StudyView) {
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
    const reading = files.map(async (file) => ({ name: file.name, data: await base64Of(file) }));
    const sent = await Promise.all(reading).catch(() => null);
    if (!sent)
      return askQuestion("That cannot be read. If it is a folder, choose the files in it.", []);
    tell("Reading…");
    const opened = await request("read", { files: sent }, (why) => askQuestion(why, []));
    tell("");
    if (opened?.games.length) {
      study.open(opened);
      scrollTo(0, 0);
      tell(`Opened ${counted(opened.games.length, "game")}.`);
    }
    if (opened?.problems.errors) showProblems(opened.problems);
  }

  function openGiven(given: DataTransfer | null) {
    const text = given?.getData("text/plain");
    if (given?.files.length) openFiles([...given.files]);
    else if (text?.trim()) openFiles([pastedFile(text)]);
  }

  function onDrag(event: DragEvent) {
    if (isInField(event) && !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // or the browser would leave for the file
    if (event.type !== "drop" || isDraggingOurs) return;
    parts.opener.close();
    openGiven(event.dataTransfer);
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
  parts["paste-form"].onsubmit = () => openFiles([pastedFile(parts.pasted.value)]);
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
