// The organiser's desk page, which also shows the pairings for a screen or a printer.

import { partsIn, say } from "../ui/dom";
import { type FolderContext, mountPage, type Unmount } from "../ui/page";
import { questionDialog } from "../ui/question";
import { offerHandingIn } from "./handing-in";
import { playersView } from "./players";
import { posterView } from "./poster";
import { roundsView } from "./rounds";
import { settlingView } from "./settling";
import { setupView } from "./setup";
import { DeskState, type DeskInApp, type DeskContext } from "./state";
import markup from "./desk.html";

export function mountDesk(
  parent: Element,
  context: FolderContext & { device?: DeskInApp },
): Unmount {
  const page = mountPage(parent, context, "desk-page", markup);
  const { root } = page;
  const parts = partsIn(root, {
    name: "h1",
    hall: "a",
    table: "a",
    about: "p",
    fault: "p",
    said: "p",
    event: "div",
    "waiting-for": "div",
    screen: "section",
  });
  const state = new DeskState(page, draw);
  const desk: DeskContext = {
    root,
    state,
    askQuestion: questionDialog(root),
    device: context.device,
  };
  if (desk.device) parts.hall.textContent = "Events";
  offerHandingIn(desk);
  const drawSetup = setupView(desk, context.folder.name, page.storage.tab);
  const drawRounds = roundsView(desk);
  const drawPlayers = playersView(desk);
  const drawSettling = settlingView(desk);
  const drawPoster = posterView(desk, page);

  function draw() {
    const { known, event, screen, said } = state;
    say(parts.fault, state.fault);
    say(parts.said, said.text);
    parts.said.classList.toggle("notice", said.isRefusal);
    // Hide the link but keep its space, or its neighbour would move from under a finger.
    parts.table.style.visibility = desk.device && !event ? "hidden" : "";
    parts["waiting-for"].hidden = Boolean(known || state.fault);
    if (!known) return;
    parts.about.textContent = "";
    drawSetup(known);
    parts.event.hidden = !event || screen !== "desk";
    parts.screen.hidden = !event || screen !== "poster";
    root.classList.toggle("is-poster", !parts.screen.hidden);
    if (!event) return;
    parts.name.textContent = event.settings.name;
    parts.about.textContent = event.about;
    drawSettling(event);
    drawRounds(event);
    drawPlayers(event);
    if (screen === "poster") drawPoster(event, known.links);
  }

  parts.said.onclick = () => state.tell("");
  draw();
  state.keepFresh();
  return page.unmount;
}
