// Comparing two records of a game, and choosing among the games that they may stand for.

import { newRecord } from "../core/record";
import { recordText } from "../core/record-text";
import { detailsOf, titleOf } from "../core/record-words";
import type { Difference, Pair } from "../replies";
import { pictureOfBed } from "../ui/bed";
import { button, element, partsIn } from "../ui/dom";
import { toSend } from "../ui/files";
import { mountPage } from "../ui/page";
import { repairCards } from "../ui/repairs";
import { askPatiently } from "../ui/working";
import type { App } from "./app";
import { beginGame } from "./boards";
import { isListed } from "./games";
import { gameIn, readLink } from "./link";
import markup from "./compare.html";

const MOST_OFFERED = 100; // of my games

const paragraphs = (texts: string[]) => texts.map((text) => element("p", {}, text));

function differenceCard({ headline, introduction, beds, details }: Difference) {
  const pictures = beds.map(([caption, scene]) =>
    element("div", {}, element("b", {}, caption), pictureOfBed(scene, "bed small")),
  );
  return element(
    "div",
    { className: "card" },
    element("strong", {}, headline),
    ...paragraphs(introduction),
    element("div", { className: "sides" }, ...pictures),
    ...paragraphs(details),
  );
}

/** A record is a file, or else text, which may be a link or come from one of my games. */
function recordField({ library, built }: App, name: string) {
  const file = element("input", { type: "file", ariaLabel: `The file of ${name}` });
  const own = element(
    "select",
    { ariaLabel: `One of my games as ${name}` },
    new Option("Or one of my games", ""),
  );
  const text = element("textarea", {
    rows: 2,
    placeholder: "Or paste its text, or a link",
    ariaLabel: `The text of ${name}`,
  });
  Object.assign(text, { autocapitalize: "off", spellcheck: false });
  file.onchange = () => (text.value = own.value = "");
  text.oninput = () => (file.value = own.value = "");
  own.onchange = async () => {
    const kept = await library.game(own.value);
    text.value = kept ? recordText(kept.record) : "";
    file.value = "";
  };
  library.entries().then((entries) => {
    for (const { key, tags } of entries.filter(isListed).slice(0, MOST_OFFERED)) {
      const record = { ...newRecord({}), tags };
      own.append(new Option(`${titleOf(record)} ${detailsOf(record)}`, key));
    }
    own.hidden = own.length < 2;
  });

  /** Or why there is none. */
  async function chosen() {
    let [given] = file.files ?? [];
    if (!given) {
      if (!text.value.trim()) return `Choose or paste record ${name}.`;
      const linked = gameIn(text.value) ? await readLink(text.value) : undefined;
      if (typeof linked === "string") return linked;
      given = new File([linked ? recordText(linked) : text.value], `record ${name}`);
    }
    const sent = await toSend([given], built.mostBytes);
    return typeof sent === "string" ? sent : sent[0];
  }

  const root = element(
    "fieldset",
    { className: "card" },
    element("legend", {}, `Record ${name}`),
    file,
    own,
    text,
  );
  return { root, chosen };
}

export function mountCompare(parent: Element, app: App) {
  const page = mountPage(parent, app, "app-page", markup);
  const parts = partsIn(page.root, { records: "form", sides: "div", found: "div" });
  const fields = ["A", "B"].map((name) => recordField(app, name));
  parts.sides.append(...fields.map(({ root }) => root));

  function show(...content: (Node | string)[]) {
    parts.found.replaceChildren(...content);
    parts.found.scrollIntoView({ block: "start" });
  }

  const refuse = (why: string) => show(element("p", { className: "notice" }, why));

  async function offerRepairs({ a, b }: Pair, key: HTMLElement) {
    const answer = await askPatiently(page, "Looking for slips…", "repairs", {
      files: [a],
      other: b,
    });
    if (answer === "stopped" || !answer) return;
    if (!answer.ok) return refuse(answer.error);
    const cards = repairCards(answer.reply, (record) => beginGame(app, record));
    if (!answer.reply.games.length)
      cards.push(
        ...paragraphs(["Record A is legal as it stands, and B does not put it in doubt."]),
      );
    key.replaceWith(...cards);
    cards[0].scrollIntoView({ block: "nearest" });
  }

  parts.records.onsubmit = async (event) => {
    event.preventDefault();
    const [a, b] = await Promise.all(fields.map(({ chosen }) => chosen()));
    if (typeof a === "string") return refuse(a);
    if (typeof b === "string") return refuse(b);
    const answer = await askPatiently(page, "Comparing…", "compare", { a, b });
    if (answer === "stopped" || !answer) return;
    if (!answer.ok) return refuse(answer.error);
    const { games, summary, may_repair } = answer.reply;
    const key: HTMLElement = button(
      "Which is right?",
      () => offerRepairs({ a, b }, key),
      "primary",
    );
    show(...paragraphs([summary]), ...games.map(differenceCard), may_repair ? key : "");
  };
  return page.unmount;
}
