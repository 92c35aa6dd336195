// The cards that the hall shows for games, boards, and content that an outside save removed.

import { clockFace } from "../core/clock";
import type { Scene } from "../core/rules";
import type { ShownLoss, HallRound, Summary } from "../replies";
import { Bed } from "../ui/bed";
import { button, element } from "../ui/dom";
import { TAKEN_BACK } from "../ui/losses";
import type { Navigation } from "../ui/page";

function aboutGame(game: Summary) {
  const scene: Scene | null = game.scene;
  const progress = game.plies ? `${game.label} ${scene?.notation}` : "Not started";
  const ending = game.result === "*" ? game.verdict : `${game.result} ${game.verdict}`;
  return [
    element("strong", {}, game.title),
    element("p", { className: "soft" }, game.details),
    element("p", {}, scene && game.result === "*" ? progress : ending),
    ...(scene && game.clocks ? [element("p", {}, game.clocks.map(clockFace).join(" – "))] : []),
  ];
}

/**
 * Make a game's card, and return the function that updates and returns it. A game in progress shows
 * its bed, and a finished game has a button to correct it.
 */
function gameCard(navigation: Navigation, hasBed: boolean) {
  const picture = hasBed && element("div", { className: "bed small" });
  const bed = picture ? new Bed(picture) : null;
  const text = element("div");
  const link = element("a", { className: hasBed ? "card" : "" }, picture, text);
  const correct = button("Correct", () => navigation.go(navigation.linkTo("score", shown?.link)));
  const root = hasBed ? link : element("div", { className: "card with-key" }, link, correct);
  let shown: Summary | undefined;

  return (game: Summary) => {
    correct.textContent = game.is_closed ? "Open" : "Correct";
    if (shown?.revision === game.revision && shown.verdict === game.verdict) return root;
    link.href = navigation.linkTo(hasBed ? "score" : "replay", game.link);
    if (game.scene)
      bed?.show(game.scene, { from: shown?.plies === game.plies - 1 ? shown.scene : null });
    text.replaceChildren(...aboutGame(game));
    shown = game;
    return root;
  };
}

/**
 * Return a function that gives the card for a game. Cards are reused and updated, so that none
 * vanishes under a finger.
 */
export function gameCards(navigation: Navigation) {
  const cards: Record<string, (game: Summary) => HTMLElement> = {};
  return (game: Summary) => {
    const name = [game.file, game.game, game.title, !game.scene].join();
    cards[name] ??= gameCard(navigation, Boolean(game.scene));
    return cards[name](game);
  };
}

export function removedCard(navigation: Navigation, game: Summary, bringBack: () => void) {
  const about = element("a", { href: navigation.linkTo("replay", game.link) }, ...aboutGame(game));
  const key = !game.is_closed && button("Bring back", bringBack);
  return element("div", { className: "card with-key" }, about, key);
}

export function boardCard(
  navigation: Navigation,
  { board, players, result, link }: HallRound["boards"][number],
) {
  const className = "card with-key";
  const parts = [
    element("span", { className: "number" }, String(board)),
    element("strong", { className: "names" }, players.join(" – ")),
    element("span", {}, result || "to play"),
  ];
  if (!link) return element("div", { className }, ...parts);
  return element("a", { className, href: navigation.linkTo("score", link) }, ...parts);
}

export const lossCard = ({ title, details, what }: ShownLoss, keys: HTMLElement) =>
  element(
    "div",
    { className: "card loss" },
    element("strong", {}, title),
    element("p", { className: "soft" }, details),
    element("p", {}, `${TAKEN_BACK} ${what}`),
    keys,
  );

export function noticeWithLink(
  kind: "caution" | "notice",
  text: string,
  label: string,
  href: string,
) {
  const link = element("a", { className: "button", href }, label);
  return element("p", { className: `${kind} with-key` }, element("span", {}, text), link);
}

export function showCards(list: HTMLElement, cards: HTMLElement[], whenEmpty: string) {
  const { children } = list;
  if (!cards.length) list.replaceChildren(element("p", { className: "soft" }, whenEmpty));
  else if (cards.length !== children.length || cards.some((card, at) => card !== children[at])) {
    list.replaceChildren(...cards);
  }
}
