// The organiser's desk, and the pairings for a screen or a printer.

import type { Desk, DeskEvent } from "../replies";
import { element, onClicks, partsIn, refill, say } from "../ui/dom";
import { type FolderContext, mountPage, type Unmount } from "../ui/page";
import { questionDialog } from "../ui/question";
import { roundsView } from "./rounds";
import { playersView, setupView } from "./setup";
import { DeskState, type Organising } from "./state";
import markup from "./desk.html";

export function mountDesk(parent: Element, context: FolderContext): Unmount {
  const page = mountPage(parent, context, "desk-page", markup);
  const { root } = page;
  const parts = partsIn(root, {
    name: "h1",
    about: "p",
    fault: "p",
    said: "p",
    event: "div",
    screen: "section",
    whose: "select",
  });
  const state = new DeskState(page, draw);
  const desk: Organising = { root, state, askQuestion: questionDialog(root) };
  const drawSetup = setupView(desk, context.folder.name);
  const drawRounds = roundsView(desk);
  const drawPlayers = playersView(desk);

  function draw() {
    const { known, event, screen, said } = state;
    say(parts.fault, state.fault);
    say(parts.said, said.text);
    parts.said.classList.toggle("notice", said.isRefusal);
    if (!known) return;
    drawSetup(known);
    parts.event.hidden = !event || screen !== "desk";
    parts.screen.hidden = !event || screen !== "poster";
    if (!event) return;
    parts.name.textContent = event.settings.name;
    parts.about.textContent = event.about;
    drawRounds(event);
    drawPlayers(event);
    drawPoster(root, event, known.links, parts.whose.value);
  }

  parts.said.onclick = () => state.tell("");
  parts.whose.onchange = draw;
  onClicks(root, { back: () => state.show("desk"), print: () => print() });
  state.keepFresh();
  return page.unmount;
}

function drawPoster(root: Element, { rounds }: DeskEvent, links: Desk["links"], whose: string) {
  const parts = partsIn(root, {
    "poster-title": "h2",
    poster: "table",
    code: "img",
    caption: "figcaption",
  });
  const { title = "", matches = [] } = rounds.at(-1) ?? {};
  const row = (tag: "th" | "td", cells: string[]) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  parts["poster-title"].textContent = `${title}. Orange starts.`;
  refill(parts.poster, matches, () => [
    row("th", ["Board", "Orange", "Gray", ""]),
    ...matches.map(({ board, players, result }) =>
      row("td", players[1] ? [String(board), ...players, result] : ["Bye", players[0], "", ""]),
    ),
  ]);
  const [link, picture] = links[whose];
  if (parts.code.getAttribute("src") !== picture) parts.code.src = picture;
  parts.caption.textContent =
    whose === "scorers" ? "Scan, and tap your board to score it." : `Follow the games at ${link}`;
}
