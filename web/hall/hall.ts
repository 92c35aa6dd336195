// The hall page: the round's boards, and the games that are in progress, finished or removed.

import { titleOf } from "../core/record-words";
import { whyNoScoring } from "../phone/access";
import { heldWords, isUnsaved, unsavedWords } from "../phone/kept-game";
import { Phone } from "../phone/phone";
import type { Hall, HallRound, ShownLoss, Summary } from "../replies";
import type { Answer } from "../service";
import { element, partsIn, refill, say } from "../ui/dom";
import { sayWhenOffline, watchHall } from "../ui/live";
import { lossKeys } from "../ui/losses";
import { type FolderContext, mountPage, type Unmount } from "../ui/page";
import { questionDialog } from "../ui/question";
import { boardCard, gameCards, lossCard, noticeWithLink, removedCard, showCards } from "./cards";
import markup from "./hall.html";

const MOST_LOSSES = 20; // how many lost changes are shown at once

export function mountHall(parent: Element, context: FolderContext): Unmount {
  const page = mountPage(parent, context, "hall-page", markup);
  const { navigation, service } = page;
  const parts = partsIn(page.root, {
    name: "h1",
    desk: "a",
    new: "button",
    offline: "p",
    main: "main",
    access: "p",
    unsaved: "div",
    lost: "div",
    problems: "div",
    round: "section",
    "round-title": "h2",
    seating: "div",
    playing: "div",
    finished: "div",
    bin: "details",
    removed: "div",
  });
  const phone = new Phone(page, context.folder.id, showUnsaved);
  const cardOf = gameCards(navigation);
  const keys = lossKeys(page, questionDialog(page.root));

  function showUnsaved() {
    const waiting = phone.games().filter((game) => isUnsaved(game) || game.draft);
    const lines = waiting.map((game) => ({
      text: `${titleOf(game.record)}, on this phone: ${heldWords(game) || `${unsavedWords(game) || "edits wait for Save"}.`}`,
      href: phone.linkTo(game),
    }));
    refill(parts.unsaved, lines, () =>
      lines.map(({ text, href }) => noticeWithLink("caution", text, "Open", href)),
    );
  }

  function showRound(round: HallRound) {
    const { name, title, winners, boards, byes } = round;
    parts.name.textContent = name;
    parts["round-title"].textContent = winners.length
      ? `Won by ${winners.join(" and ")}`
      : (title ?? "The first round is not paired yet");
    refill(parts.seating, round, () => [
      ...boards.map((board) => boardCard(navigation, board)),
      byes.length > 0 && element("p", { className: "soft" }, `Bye: ${byes.join(", ")}`),
    ]);
  }

  function showHall({ playing, finished, problems, lost, event }: Hall) {
    parts.round.hidden = !event;
    page.root.classList.toggle("event", Boolean(event));
    if (event) showRound(event);
    const started = playing.filter((game) => game.plies || !event);
    showCards(parts.playing, started.map(cardOf), "No game is being played.");
    if (finished) showCards(parts.finished, finished.map(cardOf), "No game has finished yet.");
    refill(parts.problems, problems, () =>
      problems.map((text) => element("p", { className: "notice" }, text)),
    );
    refill(parts.lost, lost, () => lossCards(lost));
  }

  function lossCards(losses: ShownLoss[]) {
    const [own, more] = [losses.filter((loss) => !loss.is_desks), losses.length - MOST_LOSSES];
    return [
      own.length > 1 && keys.forAll(own),
      ...losses.slice(0, MOST_LOSSES).map((loss) => lossCard(loss, keys.forOne(loss))),
      more > 0 && element("p", { className: "notice" }, `There are ${more} more like these.`),
    ];
  }

  function showRemoved(answer: Answer<"removed">) {
    if (!answer.ok) return showCards(parts.removed, [], answer.error);
    const cards = answer.reply.games.map((game) =>
      removedCard(navigation, game, () => bringBack(game)),
    );
    showCards(parts.removed, cards, "No game has been removed.");
  }

  async function bringBack({ revision }: Summary) {
    const answer = await page.insist("bringBack", { revision });
    showRemoved(answer.ok ? answer : await page.insist("removed", {}));
  }

  function showAccess(noScoring: string | null) {
    say(parts.access, noScoring);
    parts.new.hidden = parts.bin.hidden = Boolean(noScoring);
    // If scoring needs no access key, the desk needs none either.
    parts.desk.hidden = Boolean(noScoring) || service.role() === "scorer";
    parts.main.classList.toggle("scorer", !noScoring);
    parts.bin.open = navigation.here().searchParams.has("removed");
  }

  parts.new.onclick = async () => {
    // Wait for the server, or the browser would show its own error page.
    if (!service.isUp()) await page.insist("access", {});
    navigation.go(navigation.linkTo("score", "new"));
  };
  parts.bin.ontoggle = async () => {
    if (parts.bin.open) showRemoved(await page.insist("removed", {}));
  };

  parts.name.textContent = context.folder.name;
  showUnsaved();
  sayWhenOffline(page, parts.offline);
  watchHall(page, showHall);
  phone.keepSending();
  whyNoScoring(page).then(showAccess);
  return page.unmount;
}
