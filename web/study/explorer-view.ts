// The opening explorer: the moves played from the shown position in the page's games, the user's
// saved games, or the engine's opening book.

import { bookMoves } from "../core/book";
import { asItStands, type CountedGame, Explorer, type NextMove, nextMoves } from "../core/explorer";
import { isSamePlayer, turnFor } from "../core/record";
import { recordText } from "../core/record-text";
import { detailsOf, titleOf } from "../core/record-words";
import { COLORS } from "../core/rules";
import { counted } from "../core/words";
import { isContested } from "../core/two-players";
import type { Explored, GameRecord } from "../replies";
import { button, element, partsIn, refill } from "../ui/dom";
import { recordOf, type StudyGame } from "./games";
import type { StudyView } from "./view";

type Uncounted = { record: GameRecord; link: string; explored?: Explored | null };
type Source = CountedGame & { link: string };

const AT_A_TIME = 25; // games to index before yielding to the browser
const MOST_LINKED = 20;
const NO_GAME = "No game goes on from here.";

const isSameName = (one: string, other: string) =>
  one === other || (Boolean(one && other) && isSamePlayer(one, other));

/**
 * Return the players and result under which the explorer counts a game, as Python decided them.
 * Return null if those are out of date, because the user has changed its names or result.
 */
function exploredOf({ original, changed }: StudyGame) {
  if (!original?.explored?.counts || !changed) return original?.explored;
  const isAsCounted = ["Orange", "Gray", "Result"].every(
    (name) => changed.tags[name] === original.record.tags[name],
  );
  return isAsCounted ? original.explored : null;
}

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
  let bookOption: HTMLOptionElement | undefined;
  let waiting = "";
  const exploringName = `exploring ${study.games.place}`;

  function wait(words: string) {
    waiting = words;
    draw();
  }

  /**
   * Return the games with the players and result under which the explorer counts each. If there are
   * several games and none came with those, ask the page's service for them, and return null if
   * that fails.
   */
  async function withCount(games: Uncounted[]): Promise<Source[] | null> {
    let count: (Explored | null | undefined)[] = games.map(({ explored }) => explored);
    if (games.length > 1 && study.setting.place && !count.some(Boolean)) {
      wait(`Counting ${counted(games.length, "game")}…`);
      const text = games.map(({ record }) => recordText(record)).join("\n");
      const reply = await view.request("count", { text }, wait);
      if (!reply) return null;
      count = reply.games;
    }
    return games.map((game, at) => ({ ...game, explored: count[at] ?? asItStands(game.record) }));
  }

  async function open() {
    const own = (explorer = new Explorer<Source>());
    const games = study.games.all.filter((game) => !study.isLeftOver(game));
    const usesPageGames = games.length > 1 || !study.host;
    const sources = await withCount(
      usesPageGames
        ? games.map((game) => ({
            record: recordOf(game),
            link: study.linkToGame(game),
            explored: exploredOf(game),
          }))
        : await study.host!.myGames(),
    );
    if (!sources || explorer !== own) return;
    const names = new Set(sources.flatMap(({ explored }) => [explored.orange, explored.gray]));
    const players = [...names]
      .filter(Boolean)
      .sort(new Intl.Collator().compare)
      .filter((name, at, sorted) => !at || !isSameName(name, sorted[at - 1]))
      .map((name) => new Option(`Games of ${name}`, name));
    bookOption = new Option("The engine's book", "");
    parts.explored.replaceChildren(
      new Option(usesPageGames ? "All games" : "All my games", ""),
      bookOption,
      ...players,
    );
    for (const [at, source] of sources.entries()) {
      if (at % AT_A_TIME === 0) {
        wait(`${counted(sources.length - at, "game")} still to read…`);
        await page.pause(0);
      }
      if (explorer !== own) return;
      own.add(source);
    }
    wait("");
  }

  function show(isShown: boolean) {
    parts.explorer.hidden = !isShown;
    page.storage.tab.remember(exploringName, isShown || null);
    if (isShown) open().catch(({ message }: Error) => wait(message));
    else explorer = undefined;
  }

  function moveKey({
    move,
    games,
    wins,
    draws,
    losses,
    own,
    percent,
  }: NextMove & { percent?: number }) {
    const turn = turnFor(study.step.position, study.rules, move);
    const key = button("", () => turn && study.play(turn, true));
    const results = [`${wins} won`, draws && `${draws} drawn`, `${losses} lost`].filter(Boolean);
    const chance = percent === undefined ? "" : ` · ${percent}%`;
    const whose = own === null ? chance : ` · ${own} their own move`;
    key.append(
      element("strong", {}, `${move} `),
      element("span", {}, `${counted(games, "game")} `),
      element("span", { className: "soft" }, results.join(", ") + whose),
    );
    return key;
  }

  function gameLink({ record, link, explored }: Source, ply: number) {
    const words = [titleOf(record), explored.result, detailsOf(record)].join(" ");
    return element("a", { href: `${link}&ply=${ply}` }, words);
  }

  const note = (words: string) => element("p", { className: "soft" }, words);

  /**
   * Return the opening book's rows for the shown position. `isAsked` is false if the book is shown
   * only because no game continues from the position.
   */
  function bookRows(isAsked: boolean) {
    const rows = bookMoves(study.step.position, study.rules);
    if (!rows.length) return [note(isAsked ? "The book does not have this position." : NO_GAME)];
    const about = "The book's games are the engine's, and the chance is the mover's.";
    return [...rows.map(moveKey), note(isAsked ? about : `${NO_GAME} ${about}`)];
  }

  function draw() {
    if (explorer && isContested(study.record)) show(false);
    if (!explorer) return;
    const name = parts.explored.value;
    const isBookChosen = Boolean(bookOption?.selected);
    const colorIn = ({ explored }: Source) =>
      COLORS.find((color) => name && isSameName(explored[color], name));
    const { position } = study.step;
    refill(parts["next-moves"], [position, study.rules, name, isBookChosen, waiting], () => {
      if (waiting) return [element("p", {}, waiting)];
      if (isBookChosen) return bookRows(true);
      const visits = explorer!.visitsTo(position, study.rules, (game) => !name || !!colorIn(game));
      if (!visits.length) return name ? [note(NO_GAME)] : bookRows(false);
      const links = visits
        .slice(-MOST_LINKED)
        .reverse()
        .map(({ game, ply }) => gameLink(game, ply));
      return [...nextMoves(visits, colorIn).map(moveKey), ...links];
    });
  }

  parts.explore.onclick = () => {
    study.stopPlaying();
    show(true);
  };
  parts.unexplore.onclick = () => show(false);
  parts.explored.onchange = draw;
  if (page.storage.tab.recall(exploringName))
    queueMicrotask(() => show(!isContested(study.record)));
  return draw;
}
