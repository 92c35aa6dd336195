// The study board in the app: on one of my games, a file that is opened, a link's game, or puzzles.

import { renderSVG } from "uqr";
import { isSame } from "../core/merging";
import { today, withTags } from "../core/record";
import { recordText } from "../core/record-text";
import type { GameRecord, GivenGame, StudySetting } from "../replies";
import type { Host, OwnGame } from "../study/host";
import { mountStudy } from "../study/study";
import { element } from "../ui/dom";
import { mountPage, type Page, type Unmount } from "../ui/page";
import { randomId } from "../ui/storage";
import { askPatiently } from "../ui/working";
import { addressOf, type App } from "./app";
import { addGames } from "./importing";
import { type Kept, type Library, revised } from "./library";
import { fragmentFor, gameIn, readLink } from "./link";
import markup from "./message.html";

const MOST_IN_A_CODE = 1000; // characters that a camera still reads from a phone's screen
const GAMES_FOR_PUZZLES = 10;

/** Stores it as one of my games, and shows it. `state` is the end of the board's address. */
export function beginGame({ library, navigation }: App, record: GameRecord, state = "") {
  const key = randomId();
  const dated = record.moves.length ? record : withTags(record, { Date: today(), GameId: key });
  library.put(revised(key, dated));
  navigation.go(`${addressOf("study", { id: key })}#game=1${state}`);
}

/** Shows a link's game, or else opens it as a record. */
export function openGiven(app: App, given: File[] | string) {
  const fragment =
    typeof given === "string" && given.match(/#\S*\bg\d+=[\w-]*|#ply=\d[^\s]*$/)?.[0];
  if (!fragment) app.handed = given;
  app.navigation.go(fragment ? addressOf("home") + fragment : addressOf("open"));
}

function qrCode(link: string) {
  const src = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;
  return element("img", { src, alt: "The link as a QR code" });
}

function hostIn(app: App): Host {
  return {
    opensElsewhere(given) {
      openGiven(app, given);
      return true;
    },
    begin: (record, state) => beginGame(app, record, state),
    keep: (records) => addGames(app.library, records),
    async myGames() {
      const listed = (await app.library.games()).filter(({ entry }) => !entry.isDeleted);
      return listed.map(({ entry, record }) => ({
        record,
        link: `${addressOf("study", { id: entry.key })}#game=1`,
      }));
    },
    async share(record, shown, withComments) {
      const { fragment, remark } = await fragmentFor(record, shown, withComments);
      const link = fragment && new URL(addressOf("home") + fragment, app.navigation.here()).href;
      return {
        link,
        remark,
        code: link && link.length <= MOST_IN_A_CODE ? qrCode(link) : undefined,
      };
    },
  };
}

export type Board = {
  place: string;
  games?: GivenGame[];
  host?: Partial<Host>;
  board?: string;
  title?: string;
  home?: [link: string, label: string];
};

function mountBoard(
  parent: Element,
  app: App,
  { place, games = [], host, board, title, home }: Board,
) {
  const setting: StudySetting = {
    place,
    files: [],
    problems: { shown: [], errors: 0, warnings: 0 },
    opens: app.built.mostBytes,
    saves: false,
    has_engine: true,
    is_linkable: false,
    title: title ?? null,
    log_odds: app.built.logOdds,
  };
  return mountStudy(parent, {
    ...app,
    setting,
    games,
    home: home ?? [addressOf("home"), "Home"],
    board: board ?? null,
    host: { ...hostIn(app), ...host },
  });
}

/** Mounts the board once `find` has its games, or shows why there are none. Or `find` fills the page. */
export function mountWhenFound(
  parent: Element,
  app: App,
  find: (page: Page) => Promise<Board | string | void>,
): Unmount {
  const page = mountPage(parent, app, "app-page", markup);
  let { unmount } = page;
  find(page).then((found) => {
    if (page.signal.aborted || !found) return;
    if (typeof found === "string") {
      page.root.append(element("p", { className: "card", role: "alert" }, found));
      return;
    }
    page.unmount();
    unmount = mountBoard(parent, app, found);
  });
  return () => unmount();
}

/** If two tabs change it at the same moment, each version is kept, as a game of its own. */
function ownGame(library: Library, kept: Kept, onParted: (key: string) => void): OwnGame {
  let latest = kept;
  return {
    record: () => structuredClone(latest.record),
    async keep(record) {
      if (isSame(record, latest.record)) return;
      const { entry } = latest;
      const next = (latest = revised(entry.key, structuredClone(record), {
        ...entry,
        isDeleted: false,
      }));
      if ((await library.put(next, entry.revision)) || latest !== next) return;
      latest = revised(randomId(), next.record);
      library.put(latest);
      onParted(latest.entry.key);
    },
    onChange(listener, signal) {
      library.onChange(async () => {
        const before = latest;
        const now = await library.game(before.entry.key);
        if (
          !now ||
          latest !== before ||
          now.entry.revision === before.entry.revision ||
          signal.aborted
        )
          return;
        latest = now;
        listener();
      }, signal);
    },
  };
}

export const mountOwn = (parent: Element, app: App) =>
  mountWhenFound(parent, app, async () => {
    const { library, navigation } = app;
    const id = navigation.here().searchParams.get("id") ?? "";
    const kept = await library.game(id);
    if (!kept)
      return `${library.fault || "This game is not on this device."} To send a game to another, use Share position.`;
    const own = ownGame(library, kept, (key) => {
      const { searchParams, hash } = navigation.here();
      if (searchParams.get("id") === id) navigation.replace(addressOf("study", { id: key }) + hash);
    });
    const board = kept.record.tags.Computer ? undefined : addressOf("score", { id });
    return { place: `own ${id}`, host: { own }, board };
  });

export function mountOpened(parent: Element, app: App) {
  const given = app.handed;
  app.handed = undefined;
  function opensElsewhere(other: File[] | string) {
    const isLink = typeof other === "string" && Boolean(gameIn(other));
    if (isLink) openGiven(app, other);
    return isLink;
  }
  return mountBoard(parent, app, { place: "app", host: { given, opensElsewhere } });
}

export const mountLinked = (parent: Element, app: App) =>
  mountWhenFound(parent, app, async () => {
    const { hash } = app.navigation.here();
    const record = await readLink(hash);
    if (typeof record === "string") return record;
    const id = gameIn(hash)?.slice(-16) ?? ""; // which has its checksum
    return {
      place: `link ${id}`,
      host: { isLinked: true },
      games: [{ id, record, text: recordText(record), file: null, number: null, explored: null }],
    };
  });

export const mountPuzzles = (parent: Element, app: App) =>
  mountWhenFound(parent, app, async (page) => {
    const played = (await app.library.entries()).filter(
      ({ moves, tags, isDeleted }) => moves && !isDeleted && !tags.WinIn,
    );
    const latest = played.slice(0, GAMES_FOR_PUZZLES);
    const source = latest.map(({ revision }) => revision).join();
    let found = page.storage.tab.recall<{ source: string; games: GivenGame[] }>("puzzles");
    if (found?.source !== source) {
      const kept = await Promise.all(latest.map(({ key }) => app.library.game(key)));
      const text = kept.flatMap((one) => (one ? recordText(one.record) : [])).join("\n");
      if (!text) return "Puzzles come from your own games. Record or play one first.";
      const answer = await askPatiently(page, "Looking for puzzles…", "puzzles", { text });
      if (answer === "stopped" || !answer?.ok)
        return (answer !== "stopped" && answer?.error) || "Stopped.";
      found = { source, games: answer.reply.games };
      page.storage.tab.remember("puzzles", found);
    }
    if (!found.games.length)
      return "Your latest games have no position with just one way to a forced win. Play some more!";
    return { place: "puzzles", games: found.games, title: "Puzzles from my games" };
  });
