// The app's home screen.

import { gameAgainst } from "../core/opponent";
import { newRecord } from "../core/record";
import { counted } from "../core/words";
import { usualGame } from "../study/play-view";
import { partsIn, refill } from "../ui/dom";
import { onPasteOrDrop } from "../ui/files";
import { mountPage } from "../ui/page";
import type { App } from "./app";
import { beginGame, openGiven } from "./boards";
import { gameLink } from "./games";
import { faultCard, drawStorageWarning } from "./keeping";
import { type LibraryEntry, isListed } from "./kept";
import { myMistakes, myReviews } from "./my-reviews";
import { erase } from "./own-game";
import { PlayerProgress } from "./progress";
import { dailyRow, list, mistakesRow } from "./training";
import markup from "./home.html";

const LATEST = 2;
const BLANK_FOR = 86_400_000; // milliseconds, after which a game that was never begun is erased

const OFFLINE = {
  fetching: "Fetching the rest of the app, so that it works offline…",
  ready: "✓ Ready to work offline.",
  failed: "Not ready to work offline: the rest of the app could not be fetched or stored.",
  impossible: "This browser does not let the app work offline.",
};

export function mountHome(parent: Element, app: App) {
  const { library, installation, navigation } = app;
  const page = mountPage(parent, app, "app-page", markup);
  const parts = partsIn(page.root, {
    record: "button",
    play: "button",
    daily: "section",
    count: "span",
    fault: "div",
    others: "nav",
    rows: "div",
    keeping: "div",
    offline: "span",
    "fetch-again": "button",
    update: "p",
    "update-words": "span",
    "take-update": "button",
    version: "span",
  });

  const progress = new PlayerProgress(page.storage);
  parts.version.textContent = `Version ${app.built.version}`;
  parts.daily.append(dailyRow(progress));
  parts.record.onclick = () => beginGame(app, newRecord({}));
  parts.play.onclick = () => {
    const usual = usualGame(page.storage);
    beginGame(app, gameAgainst(usual, usual.rules));
  };
  parts["fetch-again"].onclick = () => installation.register();
  parts["take-update"].onclick = () =>
    installation.takeUpdate(() => page.signal.aborted || navigation.reload());

  function drawInstallation() {
    const { offline, update } = installation;
    parts.offline.textContent = OFFLINE[offline];
    parts["fetch-again"].hidden = offline !== "failed";
    parts.update.hidden = update === "none";
    parts["update-words"].textContent =
      update === "held"
        ? "Close the app's other tabs first."
        : "A new version is ready. Your games stay.";
  }

  /** Draw the latest games. Return all library entries, or [] if they cannot be read. */
  async function drawGames() {
    try {
      const [entries, events] = await Promise.all([library.entries(), app.events.all()]);
      const listed = entries.filter(isListed);
      const kept = [listed.length && "games", events.length && "events"].filter(Boolean);
      parts.fault.replaceChildren();
      parts.count.textContent = listed.length ? counted(listed.length, "game") : "None yet";
      drawLatest(listed);
      drawStorageWarning(parts.keeping, page, app, kept.join(" and "));
      return entries;
    } catch (fault) {
      parts.fault.replaceChildren(faultCard(app, fault as Error));
      drawLatest(
        library
          .unstored()
          .map(({ entry }) => entry)
          .filter(isListed),
      );
      return [];
    }
  }

  function drawLatest(listed: LibraryEntry[]) {
    const latest = listed.slice(0, LATEST);
    refill(parts.rows, latest, () => latest.map(gameLink));
  }

  drawInstallation();
  drawGames().then(async (entries) => {
    const mistakes = myMistakes(await myReviews(app).catch(() => []), progress);
    if (mistakes[0]?.inDays <= 0) parts.others.before(list([mistakesRow(mistakes)]));
    parts.others.hidden = false; // shown last, so that the games cannot shift these links mid-tap
    const stale = entries.filter(
      ({ isBlank, touched }) => isBlank && Date.now() - touched > BLANK_FOR,
    );
    if (stale.length) erase(library, stale).catch(console.warn);
  });
  installation.onChange(drawInstallation, page.signal);
  installation.onChange(drawGames, page.signal);
  library.onChange(drawGames, page.signal);
  onPasteOrDrop((given) => openGiven(app, given), page.signal);
  return page.unmount;
}
