// The first screen.

import { gameAgainst } from "../core/opponent";
import { today } from "../core/record";
import { usualGame } from "../study/play-view";
import { partsIn, refill } from "../ui/dom";
import { onPasteOrDrop } from "../ui/files";
import { mountPage } from "../ui/page";
import { addressOf, type App } from "./app";
import { beginGame, openGiven } from "./boards";
import { gameLink, isListed, keepingAdvice } from "./games";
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
    latest: "section",
    rows: "div",
    keeping: "div",
    offline: "span",
    "fetch-again": "button",
    update: "p",
    "update-words": "span",
    "take-update": "button",
    version: "span",
  });

  parts.version.textContent = `Version ${app.built.version}`;
  parts.record.onclick = () =>
    navigation.go(addressOf("score", { start: JSON.stringify({ Date: today() }) }));
  parts.play.onclick = () => {
    const usual = usualGame(page.storage);
    beginGame(app, gameAgainst(usual, usual.rules), "&play");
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

  async function drawGames() {
    const entries = await library.entries();
    const latest = entries.filter(isListed).slice(0, LATEST);
    parts.latest.hidden = !latest.length;
    refill(parts.rows, latest, () => latest.map(gameLink));
    keepingAdvice(parts.keeping, app, latest.length > 0);
    return entries;
  }

  drawInstallation();
  drawGames().then((entries) => {
    const stale = entries.filter(
      ({ isBlank, touched }) => isBlank && Date.now() - touched > BLANK_FOR,
    );
    if (stale.length) library.erase(stale);
  });
  installation.onChange(drawInstallation, page.signal);
  installation.onChange(drawGames, page.signal);
  library.onChange(drawGames, page.signal);
  onPasteOrDrop((given) => openGiven(app, given), page.signal);
  return page.unmount;
}
