// The list of my games: searching, deleting, and taking them out and in as a file.

import { fitsWord, wordsIn } from "../core/finding";
import { newRecord, spelledOut, today } from "../core/record";
import { recordText } from "../core/record-text";
import { detailsOf, titleOf, verdictOf } from "../core/record-words";
import { counted } from "../core/words";
import type { Job, RequestFor } from "../service";
import { button, element, partsIn, refill } from "../ui/dom";
import { download, type Format, FORMATS, onPasteOrDrop, toSend } from "../ui/files";
import { mountPage } from "../ui/page";
import { questionDialog } from "../ui/question";
import { askPatiently } from "../ui/working";
import { addressOf, type App } from "./app";
import { openGiven } from "./boards";
import { addGames } from "./importing";
import type { Entry } from "./library";
import markup from "./games.html";

const AT_ONCE = 50; // rows
const SAID_FOR = 10_000; // milliseconds
const SEARCHED_TAGS = ["Orange", "Gray", "Event", "Site", "Round"];

export const isListed = ({ isBlank, isDeleted }: Entry) => !isBlank && !isDeleted;

const titleFor = ({ tags }: Entry) => (tags.WinIn ? "Puzzle" : titleOf({ ...newRecord({}), tags }));

/** To where the game goes on, or else to its replay. */
export function gameLink(entry: Entry) {
  const { key: id, tags, moves, isRecorded } = entry;
  const goesOn = tags.Result === "*" && (isRecorded || Boolean(tags.Computer));
  const href =
    goesOn && isRecorded
      ? addressOf("score", { id })
      : addressOf("study", { id }) + (goesOn ? "#play" : "");
  const record = { ...newRecord({}), tags };
  const time =
    tags.Date === today() && new Date(entry.touched).toLocaleTimeString([], { timeStyle: "short" });
  const facts = [detailsOf(record), time, counted(moves, "move"), verdictOf(record)].filter(
    Boolean,
  );
  return element(
    "a",
    { href },
    element("strong", {}, titleFor(entry)),
    element(
      "b",
      { className: goesOn ? "goes-on" : "" },
      goesOn ? "Continue" : tags.Result?.replace("*", ""),
    ),
    element("small", {}, facts.join(" · ")),
  );
}

/** Each part of what is typed starts a word of the names, or is part of the date, or the result. */
function searchable({ tags }: Entry) {
  let words: string[] | undefined;
  return (typed: string) => {
    if (typed === tags.Result) return true;
    if (tags.Result === "1/2-1/2" && /^(draw|1\/2|½)/i.test(typed)) return true;
    if (/^\d{4}/.test(typed) && tags.Date?.startsWith(typed)) return true;
    if (/^\d+-\d/.test(typed)) return false;
    const parts = wordsIn(typed);
    if (!parts.length)
      return /^\p{P}+$/u.test(typed) || `${tags.Orange} ${tags.Gray}`.includes(typed);
    const own = (words ??= wordsIn(SEARCHED_TAGS.map((name) => tags[name]).join(" ")));
    return parts.every((part) => own.some((word) => fitsWord(part, word)));
  };
}

async function exported({ library }: App) {
  const games = (await library.games()).filter(({ entry }) => isListed(entry));
  return games.map(({ record }) => recordText(record)).join("\n");
}

const exportName = (format: Format) => `my-games-${today()}.${format}`;
const saveCopy = async (app: App) => download(await exported(app), exportName("boop"));

/** Unless the browser has promised to keep the games. */
export function keepingAdvice(parent: Element, app: App, hasGames: boolean) {
  const { library, installation } = app;
  const { isKept, offer } = installation;
  const isApples = "standalone" in navigator;
  const how = isApples
    ? "Safari does after seven days without a visit. Tap Share, then Add to Home Screen, to install the app. It starts empty, so save a copy here and import that."
    : "Install the app from the browser's menu, or save a copy now and then. A private tab forgets them on closing.";
  refill(parent, [library.fault, hasGames, isKept, Boolean(offer)], () => [
    library.fault && element("p", { className: "notice" }, library.fault),
    hasGames &&
      !isKept &&
      element(
        "div",
        { className: "caution" },
        `This browser may erase your games. ${how}`,
        element(
          "div",
          { className: "row" },
          offer && button("Install the app", () => installation.install()),
          button("Save a copy of all", () => saveCopy(app)),
        ),
      ),
  ]);
}

export function mountGames(parent: Element, app: App) {
  const { library, navigation } = app;
  const page = mountPage(parent, app, "app-page", markup);
  const askQuestion = questionDialog(page.root);
  const parts = partsIn(page.root, {
    search: "input",
    export: "button",
    "save-as": "button",
    import: "button",
    file: "input",
    count: "p",
    rows: "div",
    more: "button",
    keeping: "div",
    bin: "details",
    "bin-title": "summary",
    deleted: "div",
    erase: "button",
    said: "p",
  });
  let listed: { entry: Entry; fits: ReturnType<typeof searchable> }[] = [];
  let deleted: Entry[] = [];
  let shown = AT_ONCE;

  async function tell(text: string, wayOut?: HTMLElement) {
    const words = element("span", {}, text);
    parts.said.replaceChildren(words, wayOut ?? "");
    parts.said.hidden = false;
    await page.pause(SAID_FOR);
    if (words.isConnected) parts.said.hidden = true;
  }

  async function request<Name extends Job>(words: string, name: Name, asked: RequestFor<Name>) {
    const answer = await askPatiently(page, words, name, asked);
    if (answer === "stopped" || !answer) return null;
    if (!answer.ok) askQuestion(answer.error, []);
    return answer.ok ? answer.reply : null;
  }

  function bringBack({ key }: Entry) {
    parts.said.hidden = true;
    library.setDeleted(key, false);
  }

  function rowFor(entry: Entry) {
    const remove = button("", () => {
      library.setDeleted(entry.key, true);
      tell(
        `Deleted ${titleFor(entry)}.`,
        button("Undo", () => bringBack(entry)),
      );
    });
    Object.assign(remove, {
      className: "quiet",
      ariaLabel: `Delete ${titleFor(entry)}`,
      title: "Delete",
    });
    remove.dataset.icon = "delete";
    const action = entry.isDeleted ? button("Bring back", () => bringBack(entry)) : remove;
    const link = gameLink(entry);
    if (entry.isDeleted) link.removeAttribute("href");
    return element("div", {}, link, action);
  }

  function draw() {
    const typed = parts.search.value.split(/\s+/).filter(Boolean);
    const found = listed.filter(({ fits }) => typed.every(fits)).map(({ entry }) => entry);
    const all = counted(listed.length, "game");
    const count = typed.length ? `${found.length.toLocaleString("en")} of ${all}` : all;
    parts.count.textContent = listed.length
      ? count
      : "No games yet. Those that you record or play are kept here.";
    refill(parts.rows, found.slice(0, shown), () => found.slice(0, shown).map(rowFor));
    parts.more.hidden = found.length <= shown;
    parts.export.disabled = parts["save-as"].disabled = !listed.length;
    parts.bin.hidden = !deleted.length;
    parts["bin-title"].textContent = `Deleted: ${counted(deleted.length, "game")}`;
    refill(parts.deleted, deleted, () => deleted.map(rowFor));
    keepingAdvice(parts.keeping, app, listed.length > 0);
  }

  async function load() {
    const entries = await library.entries();
    listed = entries.filter(isListed).map((entry) => ({ entry, fits: searchable(entry) }));
    deleted = entries.filter(({ isBlank, isDeleted }) => isDeleted && !isBlank);
    draw();
  }

  async function saveAs(to: Format) {
    const text = await exported(app);
    const content = to === "boop" ? text : await request("Writing…", "write", { text, to });
    if (!content) return;
    download(content, exportName(to));
    tell(`Downloading ${exportName(to)}.`);
  }

  async function importFiles(given: File[]) {
    const files = await toSend(given, app.built.mostBytes);
    if (typeof files === "string") return askQuestion(files, []);
    const opened = await request("Reading…", "read", { files });
    if (!opened) return;
    const outcome = await addGames(
      library,
      opened.games.map(({ record }) => spelledOut(record)),
    );
    const { errors } = opened.problems;
    if (!errors) return tell(outcome);
    askQuestion(`${outcome} Left out: what has ${counted(errors, "error")}.`, [
      button("Show the errors", () => openGiven(app, given), "primary"),
    ]);
  }

  parts.search.value = navigation.here().searchParams.get("search") ?? "";
  parts.search.oninput = () => {
    shown = AT_ONCE;
    navigation.rewrite(addressOf("games", { search: parts.search.value }));
    draw();
  };
  parts.more.onclick = () => {
    shown += 4 * AT_ONCE;
    draw();
  };
  parts.export.onclick = () => saveAs("boop");
  parts["save-as"].onclick = () =>
    askQuestion(
      `Save ${counted(listed.length, "game")} as`,
      FORMATS.map(([to, label]) => button(label, () => saveAs(to))),
    );
  parts.import.onclick = () => parts.file.click();
  parts.file.onchange = () => {
    const given = [...(parts.file.files ?? [])];
    parts.file.value = ""; // so that the same file can be chosen again
    parts.said.hidden = true;
    if (given.length) importFiles(given);
  };
  parts.erase.onclick = () =>
    askQuestion(`Erase ${counted(deleted.length, "deleted game")}? There is no way back.`, [
      button("Erase", () => library.erase(deleted)),
    ]);
  parts.bin.open = navigation.here().searchParams.has("removed");

  load();
  library.onChange(load, page.signal);
  app.installation.onChange(draw, page.signal);
  onPasteOrDrop(
    (given) => (typeof given === "string" ? openGiven(app, given) : importFiles(given)),
    page.signal,
  );
  return page.unmount;
}
