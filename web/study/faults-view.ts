// Showing what is wrong with a record, and putting a repaired game back into its file.

import { recordText } from "../core/record-text";
import { counted } from "../core/words";
import type { GameRecord, GivenFile, Problem, Problems, Slips } from "../replies";
import { pictureOfBed } from "../ui/bed";
import { button, element, partsIn, say } from "../ui/dom";
import { base64Of, deliver } from "../ui/files";
import { repairCards } from "../ui/repairs";
import type { StudyView } from "./view";

const NEEDS_A_TERMINAL = /`boop | --\w/;

const withCommandLines = (text: string) =>
  text.split(/`(boop [^`]+)`/).map((part, at) => (at % 2 ? element("code", {}, part) : part));

/** Return a problem's excerpt with the fault highlighted. Python's offsets count code points. */
function markedExcerpt({ excerpt, offset, width }: Problem) {
  const part = (from: number, to?: number) => [...excerpt].slice(from, to).join("");
  const mark = element("mark", {}, part(offset, offset + width) || " ");
  return element("pre", {}, part(0, offset), mark, part(offset + width));
}

function problemCard(problem: Problem, hasTerminal: boolean) {
  const { severity, headline, subject, excerpt, message, scene } = problem;
  const hint = hasTerminal || !NEEDS_A_TERMINAL.test(problem.hint ?? "") ? problem.hint : null;
  return element(
    "div",
    { className: `card ${severity}` },
    element("strong", {}, hasTerminal ? headline : subject),
    excerpt.trim() && markedExcerpt(problem),
    element("p", {}, message),
    hint && element("p", {}, "Hint: ", ...withCommandLines(hint)),
    scene && pictureOfBed(scene),
  );
}

export const hasFaultyGame = ({ shown }: Problems) =>
  shown.some(({ severity, game }) => severity === "error" && game);

export function faultsView({ page, study, tell, askQuestion, request }: StudyView) {
  const { games, setting, host } = study;
  const parts = partsIn(page.root, {
    problems: "button",
    "fault-dialog": "dialog",
    faults: "div",
    repair: "button",
  });
  const refuse = (why: string) => void askQuestion(why, []);

  function showCards(cards: HTMLElement[], mayRepair: boolean) {
    parts.repair.hidden = !mayRepair;
    parts.faults.replaceChildren(...cards);
    parts["fault-dialog"].showModal();
    parts["fault-dialog"].scrollTop = 0;
  }

  function showProblems(problems = games.problems) {
    const cards = problems.shown.map((problem) => problemCard(problem, !host));
    showCards(cards, hasFaultyGame(problems) && games.files.length > 0);
  }

  function addAsNew(record: GameRecord) {
    if (host) host.keep([record], askQuestion);
    else study.addGame(record);
  }

  /**
   * Put a repaired game back into its file. Under `boop study` the file is written to disk; a file
   * that was opened in the page is changed in memory, and offered as a download.
   */
  async function putBack(record: GameRecord, { id, number }: Slips, file: GivenFile) {
    const mended = [{ text: recordText(record), id, number, file: file.key }];
    const offerNew = (why: string) =>
      void askQuestion(why, [button("Keep it as a new game", () => addAsNew(record))]);
    if (setting.saves) {
      const reply = await request("save", { place: games.place, games: mended }, offerNew);
      if (reply?.refusals[0]) offerNew(reply.refusals[0]);
      else if (reply) {
        study.takeMended(reply, file.key, number);
        tell(`${file.name} is mended.`);
      }
      return;
    }
    const content = await request("rewrite", { ...file, games: mended }, offerNew);
    if (!content) return;
    const data = await base64Of(content);
    const files = games.files.map((one) => (one === file ? { ...file, data } : one));
    const opened = await request("read", { files }, refuse);
    if (!opened) return;
    study.takeMended({ ...opened, files }, file.key, number);
    askQuestion(`The game is repaired here. To keep it so, download a new ${file.name}.`, [
      button("Download the file", () => deliver(content, file.name), "primary"),
    ]);
  }

  function offerPlaces(record: GameRecord, slips: Slips) {
    const file = games.files[slips.file];
    parts["fault-dialog"].close();
    if (!setting.saves && !setting.opens) return addAsNew(record);
    askQuestion("Where is the repaired game to go?", [
      button(`Back into ${file.name}`, () => putBack(record, slips, file), "primary"),
      button(host ? "To my games" : "Into a new game", () => addAsNew(record)),
    ]);
  }

  parts.problems.onclick = () => showProblems();
  parts.repair.onclick = async () => {
    parts["fault-dialog"].close();
    const found = await request("repairs", { files: games.files }, refuse);
    if (found) showCards(repairCards(found, offerPlaces), false);
  };

  function draw() {
    const { errors, warnings } = games.problems;
    const found = [
      errors && counted(errors, "error"),
      warnings && counted(warnings, "warning"),
    ].filter(Boolean);
    say(parts.problems, found.length > 0 && `Show ${found.join(" and ")}`);
    parts.problems.classList.toggle("notice", errors > 0);
  }

  return { draw, showProblems };
}
