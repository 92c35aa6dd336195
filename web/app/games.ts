// The My games screen: listing, searching, deleting, backing up, importing and exporting games.

import { fitsWord, wordsIn } from "../core/finding";
import { newRecord, spelledOut, today, withTags } from "../core/record";
import { recordText } from "../core/record-text";
import { detailsOf, titleOf, unusualRules, verdictOf } from "../core/record-words";
import { withReview } from "../core/review-beside";
import { counted } from "../core/words";
import { ABANDONED, linkStanding } from "../core/two-players";
import type { Job, RequestFor } from "../service";
import { button, element, iconButton, partsIn, refill } from "../ui/dom";
import { deliver, type SaveFormat, FORMATS, onChosen, onPasteOrDrop, toSend } from "../ui/files";
import { mountPage } from "../ui/page";
import { questionDialog } from "../ui/question";
import { askPatiently } from "../ui/working";
import { addGames } from "./adding";
import { addressOf, type App } from "./app";
import { isBackup } from "./backup";
import { openGiven } from "./boards";
import { faultCard, drawStorageWarning, restoreBackup, saveBackup, tellingFault } from "./keeping";
import { type LibraryEntry, isListed } from "./kept";
import { erase, setDeleted } from "./own-game";
import markup from "./games.html";

const AT_ONCE = 50; // rows
const SAID_FOR = 10_000; // milliseconds
const SEARCHED_TAGS = ["Orange", "Gray", "Event", "Site", "Round"];

const LINK_TURNS = { mine: "Your turn", unsent: "Not sent yet", theirs: "Their turn", over: "" };

const titleFor = ({ tags }: LibraryEntry) =>
  tags.WinIn ? "Puzzle" : titleOf({ ...newRecord({}), tags });

/** Return the list row for a saved game, as a link that resumes the game or else replays it. */
export function gameLink(entry: LibraryEntry) {
  const { key: id, tags, moves, isRecorded } = entry;
  const turn = LINK_TURNS[linkStanding(tags, moves) ?? "over"];
  const isOpen =
    tags.Result === "*" && tags.Played !== ABANDONED && (isRecorded || Boolean(tags.Computer));
  const goesOn = !entry.isDeleted && (turn || (isOpen && "Continue"));
  const href = addressOf("game", { id }) + (goesOn ? "#play" : "");
  const record = { ...newRecord({}), tags };
  const time = new Date(entry.touched).toLocaleTimeString([], { timeStyle: "short" });
  // Non-breaking characters keep the date on one line.
  const date = tags.Date === today() ? `Today\u00a0${time}` : tags.Date?.replaceAll("-", "\u2011");
  const details = detailsOf(withTags(record, { Date: date }));
  const facts = [
    verdictOf(record).slice(0, -1),
    counted(moves, "move"),
    unusualRules(record),
    details,
  ];
  return element(
    "a",
    { href },
    element("strong", {}, titleFor(entry)),
    element("b", { className: "goes-on" }, goesOn),
    element("small", {}, facts.filter(Boolean).join(" · ")),
  );
}

/**
 * Return a function that tests one search term against a game. A term matches the result, the start
 * of the date, or the start of a word in the players, event, site or round.
 */
function searchTestFor({ tags }: LibraryEntry) {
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

export function mountGames(parent: Element, app: App) {
  const { library, navigation } = app;
  const page = mountPage(parent, app, "app-page", markup);
  const askQuestion = questionDialog(page.root);
  const parts = partsIn(page.root, {
    search: "input",
    backup: "button",
    fault: "div",
    "save-as": "button",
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
  let listed: { entry: LibraryEntry; fits: ReturnType<typeof searchTestFor> }[] = [];
  let deleted: LibraryEntry[] = [];
  let shown = AT_ONCE;

  const unchanged = tellingFault(page, app, "Nothing was changed.");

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

  function bringBack({ key }: LibraryEntry) {
    parts.said.hidden = true;
    setDeleted(library, key, false).catch(unchanged);
  }

  function rowFor(entry: LibraryEntry) {
    const remove = iconButton("delete", `Delete ${titleFor(entry)}`, () => {
      const undo = button("Undo", () => bringBack(entry));
      setDeleted(library, entry.key, true).then(
        () => tell(`Deleted ${titleFor(entry)}.`, undo),
        unchanged,
      );
    });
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
    parts["save-as"].disabled = !listed.length;
    parts.bin.hidden = !deleted.length;
    parts["bin-title"].textContent = `Deleted: ${counted(deleted.length, "game")}`;
    refill(parts.deleted, deleted, () => deleted.map(rowFor));
    drawStorageWarning(parts.keeping, page, app, listed.length ? "games and events" : "");
  }

  async function load() {
    const entries = await library.entries().catch((fault: Error) => {
      parts.fault.replaceChildren(faultCard(app, fault));
      parts.count.textContent = "";
    });
    if (!entries) return;
    parts.fault.replaceChildren();
    listed = entries.filter(isListed).map((entry) => ({ entry, fits: searchTestFor(entry) }));
    deleted = entries.filter(({ isBlank, isDeleted }) => isDeleted && !isBlank);
    draw();
  }

  async function saveAs(to: SaveFormat) {
    const games = (await library.games()).filter(({ entry }) => isListed(entry));
    const text = games.map(withReview).map(recordText).join("\n");
    const content = to === "boop" ? text : await request("Writing…", "write", { text, to });
    const name = `my-games-${today()}.${to}`;
    if (content && (await deliver(content, name))) tell(`Saved as ${name}.`);
  }

  async function importRecords(given: File[]) {
    const files = await toSend(given, app.built.mostBytes);
    if (typeof files === "string") return askQuestion(files, []);
    const opened = await request("Reading…", "read", { files });
    if (!opened) return;
    const copies = opened.games.map(({ record }) => ({ record: spelledOut(record) }));
    const added = await addGames(library, copies, askQuestion);
    if (!added) return;
    const { words, undoButtons } = added;
    const { errors, shown } = opened.problems;
    if (!errors && undoButtons.length < 2)
      return void tell(words || "That holds no games.", undoButtons[0]);
    const first = shown.find(({ severity }) => severity === "error");
    const others = errors > 1 ? ` In all there are ${errors} errors.` : "";
    const leftOut = first ? `${first.subject}, which was left out: ${first.message}${others}` : "";
    if (errors > 1 || first?.game)
      undoButtons.unshift(button("Show the errors", () => openGiven(app, given), "primary"));
    await askQuestion(`${words} ${leftOut}`.trim(), undoButtons, null, "Done");
  }

  async function importFiles(given: File[]) {
    const records: File[] = [];
    parts.said.hidden = true;
    try {
      for (const file of given) {
        if (await isBackup(file)) await restoreBackup(page, app, file);
        else records.push(file);
      }
      if (records.length) await importRecords(records);
    } catch (fault) {
      tellingFault(page, app, "The import stopped, and can be made again.")(fault as Error);
    }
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
  parts.backup.onclick = async () => {
    const name = await saveBackup(page, app);
    if (name) tell(`Saved as ${name}. Import restores it.`);
  };
  parts["save-as"].onclick = () => {
    const unsaved = tellingFault(page, app, "Nothing was saved.");
    const keys = FORMATS.map(([to, label]) => button(label, () => saveAs(to).catch(unsaved)));
    askQuestion(`Save ${counted(listed.length, "game")} as`, keys);
  };
  onChosen(parts.file, importFiles);
  parts.erase.onclick = () =>
    askQuestion(`Erase ${counted(deleted.length, "deleted game")}? There is no way back.`, [
      button("Erase", () => erase(library, deleted).catch(unchanged)),
    ]);
  if (Array.isArray(app.handed)) importFiles(app.handed);
  app.handed = undefined;

  load();
  library.onChange(load, page.signal);
  app.installation.onChange(load, page.signal);
  onPasteOrDrop(
    (given) => (typeof given === "string" ? openGiven(app, given) : importFiles(given)),
    page.signal,
  );
  return page.unmount;
}
