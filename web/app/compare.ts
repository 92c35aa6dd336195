// The screen that compares two score sheets of a game, and suggests what was really played.

import { newRecord } from "../core/record";
import { recordText } from "../core/record-text";
import { detailsOf, titleOf } from "../core/record-words";
import { counted } from "../core/words";
import type { CompareReply, Difference, GameRecord, Repairs } from "../replies";
import { Bed } from "../ui/bed";
import { element, partsIn } from "../ui/dom";
import { onChosen, toSend } from "../ui/files";
import { mountPage } from "../ui/page";
import { questionDialog } from "../ui/question";
import { repairCards } from "../ui/repairs";
import { askPatiently } from "../ui/working";
import type { App, Comparison, GivenSheet } from "./app";
import { keepAndShow } from "./boards";
import { faultCard } from "./keeping";
import { isListed } from "./kept";
import { gameIn, readLink } from "./link";
import markup from "./compare.html";

const MOST_OFFERED = 100; // saved games

const paragraphs = (texts: string[]) => texts.map((text) => element("p", {}, text));

function differenceCard({ headline, scene, moves, details }: Difference) {
  const beds = moves.map(({ caption, square, piece }) => {
    const picture = element("div", { className: "bed labelled" });
    const hints = square && piece ? [{ kind: "better" as const, square, piece }] : [];
    if (scene) new Bed(picture).show(scene, { hints, marked: square ? [square] : [] });
    return element("div", {}, element("b", {}, caption), scene && picture);
  });
  return element(
    "div",
    { className: "card" },
    element("strong", {}, headline),
    beds.length > 0 && element("div", { className: "sides" }, ...beds),
    ...paragraphs(details),
  );
}

/** Return the form field for one score sheet: a file, pasted text or a link, or a saved game. */
function sheetField(app: App, name: string, sheet: GivenSheet) {
  const file = element("input", { type: "file", ariaLabel: `The file of ${name}` });
  const fileName = element("span");
  const own = element("select", { ariaLabel: `One of my games as ${name}`, hidden: true });
  const text = element("textarea", {
    rows: 2,
    placeholder: "Or paste its text, or a link",
    ariaLabel: `The text of ${name}`,
  });
  Object.assign(text, { autocapitalize: "off", spellcheck: false });
  const key = element("label", { className: "button file" }, fileName, file);
  key.dataset.icon = "open";
  const root = element("fieldset", { className: "card" });
  root.append(element("legend", {}, `Sheet ${name}`), key, own, text);

  function take(given: GivenSheet) {
    Object.assign(sheet, { file: undefined, key: "", text: "" }, given);
    fileName.textContent = sheet.file?.name ?? "Choose a file";
    own.value = sheet.key ?? "";
    if (text.value !== sheet.text) text.value = sheet.text ?? "";
  }

  const showFault = (fault: Error) => void root.append(faultCard(app, fault));
  onChosen(file, ([chosen]) => take({ file: chosen }));
  text.oninput = () => take({ text: text.value });
  own.onchange = () =>
    app.library.game(own.value).then((kept) => {
      take({ key: own.value, text: kept ? recordText(kept.record) : "" });
    }, showFault);
  app.library.entries().then((entries) => {
    own.append(new Option("Or one of my games", ""));
    for (const { key, tags, moves } of entries.filter(isListed).slice(0, MOST_OFFERED)) {
      const record = { ...newRecord({}), tags };
      own.append(
        new Option(`${titleOf(record)}, ${counted(moves, "move")} ${detailsOf(record)}`, key),
      );
    }
    own.hidden = own.length < 2;
    take({ ...sheet });
  }, showFault);
  take({ ...sheet });
  return root;
}

/** Return a score sheet as a file to send to Python, or an error message. */
async function sent({ built }: App, name: string, { file, text = "" }: GivenSheet) {
  if (!file) {
    if (!text.trim()) return `Choose or paste sheet ${name}.`;
    const linked = gameIn(text) ? await readLink(text) : undefined;
    if (typeof linked === "string") return linked;
    file = new File([linked ? recordText(linked) : text], `Sheet ${name}`);
  }
  const files = await toSend([file], built.mostBytes);
  return typeof files === "string" ? files : files[0];
}

export function mountCompare(parent: Element, app: App) {
  const page = mountPage(parent, app, "app-page", markup);
  const parts = partsIn(page.root, { records: "form", sides: "div", found: "div" });
  const comparison: Comparison = (app.comparison ??= { A: {}, B: {} });
  parts.sides.append(sheetField(app, "A", comparison.A), sheetField(app, "B", comparison.B));

  function show(...content: Node[]) {
    parts.found.replaceChildren(...content);
    queueMicrotask(() => parts.found.scrollIntoView({ block: "start" }));
  }

  function showFound(compared: CompareReply, repairs?: Repairs) {
    const take = (record: GameRecord) => keepAndShow(app, [record], questionDialog(page.root));
    comparison.found = { compared, repairs };
    show(
      ...paragraphs([compared.summary].filter(Boolean)),
      ...compared.games.map(differenceCard),
      ...(repairs?.games.length ? repairCards(repairs, take) : []),
    );
  }

  const refuse = (why: string) => show(element("p", { className: "notice" }, why));

  parts.records.onsubmit = async (event) => {
    event.preventDefault();
    const [a, b] = await Promise.all([sent(app, "A", comparison.A), sent(app, "B", comparison.B)]);
    if (typeof a === "string") return refuse(a);
    if (typeof b === "string") return refuse(b);
    const compared = await askPatiently(page, "Comparing…", "compare", { a, b });
    if (compared === "stopped" || !compared) return;
    if (!compared.ok) return refuse(compared.error);
    showFound(compared.reply);
    if (!compared.reply.may_repair) return;
    const asked = { files: [a], other: b };
    const repairs = await askPatiently(page, "Looking for the slip…", "repairs", asked);
    if (repairs === "stopped" || !repairs) return;
    if (repairs.ok) showFound(compared.reply, repairs.reply);
    else parts.found.append(element("p", { className: "notice" }, repairs.error));
  };
  if (comparison.found) showFound(comparison.found.compared, comparison.found.repairs);
  return page.unmount;
}
