// The explorer: what the page's games, or in the app my games, played in the position shown.

import { Explorer, type NextMove, nextMoves } from "../core/explorer";
import { isSamePlayer, turnFor } from "../core/record";
import { detailsOf, titleOf } from "../core/record-words";
import { counted } from "../core/words";
import type { GameRecord } from "../replies";
import { button, element, partsIn, refill } from "../ui/dom";
import { recordOf } from "./games";
import type { StudyView } from "./view";

type Source = { record: GameRecord; link: string };

const AT_A_TIME = 25; // games that are read before the page gets its turn
const MOST_LINKED = 20;

export function explorerView(view: StudyView) {
  const { page, study } = view;
  const parts = partsIn(page.root, {
    explore: "button",
    explorer: "section",
    explored: "select",
    unexplore: "button",
    "next-moves": "div",
  });
  let explorer: Explorer<Source> | undefined;
  let left = 0;

  async function open() {
    const own = (explorer = new Explorer<Source>());
    const isOfPage = study.games.all.length > 1 || !study.host;
    const sources = isOfPage
      ? study.games.all.map((game) => ({ record: recordOf(game), link: study.linkToGame(game) }))
      : await study.host!.myGames();
    const names = new Set(
      sources.flatMap(({ record: { tags } }) => [tags.Orange ?? [], tags.Gray ?? []].flat()),
    );
    const players = [...names].sort().map((name) => new Option(`Games of ${name}`, name));
    parts.explored.replaceChildren(
      new Option(isOfPage ? "All games" : "All my games", ""),
      ...players,
    );
    for (const [at, source] of sources.entries()) {
      left = sources.length - at;
      if (at % AT_A_TIME === 0) {
        draw();
        await page.pause(0);
      }
      if (explorer !== own) return;
      own.add(source);
    }
    left = 0;
    draw();
  }

  function show(isShown: boolean) {
    parts.explorer.hidden = !isShown;
    page.storage.tab.remember("exploring", isShown || null);
    if (isShown) open();
    else explorer = undefined;
  }

  function moveKey({ move, games, wins, draws, losses }: NextMove) {
    const turn = turnFor(study.step.position, study.rules, move);
    const key = button("", () => turn && study.play(turn));
    const results = [`${wins} won`, draws && `${draws} drawn`, `${losses} lost`].filter(Boolean);
    key.append(
      element("strong", {}, `${move} `),
      element("span", {}, `${counted(games, "game")} `),
      element("span", { className: "soft" }, results.join(", ")),
    );
    return key;
  }

  function gameLink({ record, link }: Source, ply: number) {
    const words = [titleOf(record), record.tags.Result, detailsOf(record)].join(" ");
    return element("a", { href: `${link}&ply=${ply}` }, words);
  }

  function draw() {
    if (!explorer) return;
    const name = parts.explored.value;
    const isWanted = ({ record: { tags } }: Source) =>
      !name ||
      [tags.Orange, tags.Gray].some((one) => one && (one === name || isSamePlayer(one, name)));
    refill(parts["next-moves"], [study.step.position, name, left, parts.explored.length], () => {
      if (left) return [element("p", {}, `${counted(left, "game")} still to read…`)];
      const visits = explorer!.visitsTo(study.step.position, isWanted);
      if (!visits.length)
        return [element("p", { className: "soft" }, "No game goes on from here.")];
      const links = visits
        .slice(-MOST_LINKED)
        .reverse()
        .map(({ game, ply }) => gameLink(game, ply));
      return [...nextMoves(visits).map(moveKey), ...links];
    });
  }

  parts.explore.onclick = () => show(true);
  parts.unexplore.onclick = () => show(false);
  parts.explored.onchange = draw;
  if (page.storage.tab.recall("exploring")) queueMicrotask(() => show(true));
  return draw;
}
