// The poster of the round's pairings, for a screen in the hall or for a printer.

import type { Desk, DeskEvent, DeskMatch } from "../replies";
import { element, onClicks, partsIn, refill, say } from "../ui/dom";
import type { Page } from "../ui/page";
import type { DeskContext } from "./state";

const SIZES = [36, 30, 26, 22, 20, 18]; // font sizes in pixels; if none fits, the poster has pages
const TURN_AFTER = 10_000;

function row({ board, players: [orange, gray], result, is_struck }: DeskMatch) {
  return element(
    "div",
    {},
    element("b", {}, gray ? String(board) : "Bye"),
    element("span", {}, orange),
    element("span", {}, gray),
    element("small", {}, gray || is_struck ? result : ""),
  );
}

/** Set up the poster of pairings, and return the function that draws it. */
export function posterView({ root, state }: DeskContext, page: Page) {
  const parts = partsIn(root, {
    "poster-title": "h2",
    poster: "div",
    whose: "select",
    turn: "button",
    code: "img",
    caption: "figcaption",
  });
  const { poster } = parts;
  let shown = 0;
  let turned = Date.now();

  function layOut() {
    for (const size of SIZES) {
      poster.style.setProperty("--size", `${size}px`);
      if (poster.scrollWidth <= poster.clientWidth) break;
    }
    const gap = parseFloat(getComputedStyle(poster).columnGap) || 0;
    const step = poster.getBoundingClientRect().width + gap;
    const pages = Math.ceil(poster.scrollWidth / step) || 1;
    shown %= pages;
    poster.scrollLeft = shown * step;
    say(parts.turn, pages > 1 && `Page ${shown + 1} of ${pages} ›`);
  }

  function turn() {
    shown++;
    turned = Date.now();
    layOut();
  }

  parts.whose.onchange = () => state.show("poster");
  addEventListener("resize", layOut, { signal: page.signal });
  onClicks(root, { back: () => state.show("desk"), print: () => print(), turn });

  return ({ rounds, settings }: DeskEvent, links: Desk["links"]) => {
    const { title = "No round is paired yet", matches = [] } = rounds.at(-1) ?? {};
    const heading = `${settings.name} · ${title}. The first named is Orange, and starts.`;
    parts["poster-title"].textContent = heading;
    refill(poster, matches, () => matches.map(row));
    const hasResults = matches.some((one) => one.is_struck || (one.players[1] && one.result));
    poster.classList.toggle("has-results", hasResults);
    const [link, picture] = links[parts.whose.value] ?? [];
    parts.whose.hidden = parts.code.parentElement!.hidden = !link;
    if (picture && parts.code.getAttribute("src") !== picture) parts.code.src = picture;
    parts.caption.textContent =
      parts.whose.value === "scorers"
        ? "Scan, and tap your board to score it."
        : `Follow the games at ${link}`;
    if (Date.now() - turned > TURN_AFTER) turn();
    else layOut();
  };
}
