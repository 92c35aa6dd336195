// Protecting the user's data: saving and restoring backups, and warnings about the storage.

import { today } from "../core/record";
import { recordText } from "../core/record-text";
import { withReview } from "../core/review-beside";
import { counted } from "../core/words";
import { button, element, refill } from "../ui/dom";
import { deliver } from "../ui/files";
import type { Page } from "../ui/page";
import { questionDialog } from "../ui/question";
import { addGames } from "./adding";
import { addEvent, type EventOutcome } from "./adding-events";
import type { App } from "./app";
import { backupText, readBackup, restoreProgress } from "./backup";
import { isIos } from "./installing";

const RETRY_EVERY = 5000; // milliseconds
const FAULTS_TOLD = 3;
const DONE_WITH_EVENTS = {
  added: "Added",
  theirs: "Replaced",
  mine: "Kept your version of",
  declined: "Left out",
};

/** Return a Reload button. On an iPhone, failed storage may not recover until the page reloads. */
const reloadKey = ({ navigation }: App) => button("Reload", () => navigation.reload());

export const faultCard = (app: App, { message }: Error) =>
  element(
    "p",
    { className: "notice offer", role: "alert" },
    element("span", {}, `This could not be shown, but nothing is erased. ${message}`),
    reloadKey(app),
  );

/** Return an error handler that shows `outcome` and the error's message in a dialog. */
export const tellingFault =
  (page: Page, app: App, outcome: string) =>
  ({ message }: Error) =>
    void questionDialog(page.root)(`${outcome} ${message}`, [reloadKey(app)]);

export async function saveBackup(page: Page, app: App) {
  const text = await backupText(app.library, app.events, app.storage).catch(
    tellingFault(page, app, "No backup was made."),
  );
  const name = `boop-backup-${today()}.txt`;
  return text && (await deliver(text, name)) ? name : undefined;
}

/** Restore a backup and show a summary. Reject at the first part that cannot be stored. */
export async function restoreBackup(page: Page, app: App, file: Blob) {
  const [backup, askQuestion] = [readBackup(await file.text()), questionDialog(page.root)];
  if (typeof backup === "string") return askQuestion(backup, []);
  const games = await addGames(app.library, backup.games, askQuestion);
  if (!games) return;
  restoreProgress(app.storage, backup);
  const outcomes: (EventOutcome | "declined")[] = [];
  for (const event of backup.events)
    outcomes.push((await addEvent(page, app, event))?.outcome ?? "declined");
  await app.library.replace([], backup.erased);
  const ofEvents = Object.entries(DONE_WITH_EVENTS).map(([outcome, words]) => {
    const { length } = outcomes.filter((one) => one === outcome);
    return length && `${words} ${counted(length, "event")}.`;
  });
  const { faults } = backup;
  const isWhole = !faults.length && !outcomes.includes("declined");
  const sentences = [
    isWhole ? "The backup is restored." : "The backup is restored in part.",
    games.words,
    ...ofEvents,
    ...faults.slice(0, FAULTS_TOLD),
    faults.length > FAULTS_TOLD && `In all, ${faults.length} games are faulty.`,
  ];
  // Undo takes back only games, so it would mislead where events have changed too.
  const undoButtons =
    outcomes.includes("added") || outcomes.includes("theirs") ? [] : games.undoButtons;
  return askQuestion(sentences.filter(Boolean).join(" "), undoButtons, null, "Done");
}

/**
 * Show a warning in `parent` that the browser may erase the user's `what`, such as "games". Show
 * nothing if `what` is empty or the storage is persistent.
 */
export function drawStorageWarning(parent: Element, page: Page, app: App, what: string) {
  const { isPersistent, offer } = app.installation;
  const how = isIos()
    ? "Safari does after seven days without a visit. To install the app, tap Share, then Add to Home Screen. It starts empty, so back up here and restore that."
    : "Install the app from the browser's menu, or back up now and then. A private tab forgets them on closing.";
  refill(parent, [what, isPersistent, Boolean(offer)], () => [
    what &&
      !isPersistent &&
      element(
        "div",
        { className: "caution" },
        `This browser may erase your ${what}. ${how}`,
        element(
          "div",
          { className: "row" },
          offer && button("Install the app", () => app.installation.install()),
          button("Back up now", () => saveBackup(page, app)),
        ),
      ),
  ]);
}

/** Show a warning above every screen while any game could not be stored, and keep retrying. */
export function warnOfUnstored(parent: Element, app: App) {
  const { library, storage } = app;
  const atRisk = () => library.unstored().filter(({ entry }) => !entry.isDeleted);
  const saveCopy = () =>
    deliver(atRisk().map(withReview).map(recordText).join("\n"), "not-stored.boop");
  const [words, reload] = [element("span"), reloadKey(app)];
  const warning = element("p", { className: "notice offer unstored", role: "alert", hidden: true });
  warning.append(words, button("Save a copy", saveCopy), reload);
  parent.append(warning);

  function draw() {
    const count = library.fault ? atRisk().length : 0;
    const risk = storage.isAllStored() ? "may be lost" : "will be lost when this tab is closed";
    warning.hidden = !count;
    reload.hidden = !storage.isAllStored() || !library.fault.includes("eload");
    words.textContent = `${library.fault} ${counted(count, "game")} ${risk}.`;
  }

  const retry = () => library.unstored().length && library.flush();
  library.onChange(draw);
  setInterval(retry, RETRY_EVERY);
  retry();
  // An iPhone may kill a hidden page without notice, so this may be the last chance to save.
  addEventListener("pagehide", () => library.setAside());
  document.addEventListener("visibilitychange", () =>
    document.hidden ? library.setAside() : library.announce(),
  );
  addEventListener("beforeunload", (event) => {
    if (!storage.isAllStored() && atRisk().some(({ entry }) => !entry.isBlank))
      event.preventDefault();
  });
}
