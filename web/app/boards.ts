// The screens that show the study board: for a saved game, an opened file, or a game in a link.

import { renderSVG } from "uqr";
import { seenByOthers, today, withTags } from "../core/record";
import { recordText } from "../core/record-text";
import { stepsOf } from "../core/tree";
import { isContested } from "../core/two-players";
import type { Color, GameRecord, GivenGame, StudySetting } from "../replies";
import type { Coach, Host } from "../study/host";
import { mountStudy } from "../study/study";
import { button, element, partsIn } from "../ui/dom";
import { isInstalled } from "../ui/files";
import { mountPage, type Page, type Unmount } from "../ui/page";
import { type AskQuestion, choose, questionDialog } from "../ui/question";
import { randomId } from "../ui/storage";
import { addGames, twoVersions } from "./adding";
import { addressOf, type App } from "./app";
import { isBackup } from "./backup";
import { receiverOf, takeLink } from "./by-link";
import { isIos } from "./installing";
import { faultCard } from "./keeping";
import { type LibraryEntry, familyOf, idFromText, idOf, isListed, revised } from "./kept";
import { fragmentFor, gameIn, readLink } from "./link";
import { myColorIn } from "./my-reviews";
import { ownGame } from "./own-game";
import { keyOf, MY_NAME, noteTry } from "./progress";
import { runOfTheme } from "./runs";
import markup from "./message.html";

const MOST_IN_A_CODE = 1000; // characters of a QR code that a camera can read off a phone's screen
const MOST_NAMES = 200;
const IN_SAFARI =
  "The installed app keeps its own games: to have this one there, paste the link into its Open a record.";
const LINK_ADVICE = {
  inSafari:
    "You can play here in Safari. The installed app keeps its own games: to play there, paste the link into its Open a record.",
  installed:
    "A link that you tap opens in Safari, where you can play too. To play here, copy it and choose Paste their link.",
};

/** Save a new game and open it for play. My games lists it once something has been entered. */
export function beginGame({ library, navigation }: App, begun: GameRecord) {
  const key = randomId();
  const record = withTags(begun, { Date: today(), GameId: key });
  library.save(revised(key, { record }, { isRecorded: !record.tags.Computer }));
  navigation.go(`${addressOf("game", { id: key })}#play`);
}

/**
 * Import games into My games. Open a single game that was added or already there, and otherwise
 * show a summary of the import.
 */
export async function keepAndShow(app: App, records: GameRecord[], askQuestion: AskQuestion) {
  try {
    const copies = records.map((record) => ({ record }));
    const done = await addGames(app.library, copies, askQuestion);
    if (!done) return;
    const { taken, words, undoButtons } = done;
    const [{ outcome, key }] = taken;
    const show = () => app.navigation.go(`${addressOf("game", { id: key })}#end`);
    if (taken.length > 1 || outcome === "deleted")
      return void askQuestion(words, undoButtons, null, "Done");
    if (outcome !== "added" && outcome !== "known")
      return void askQuestion(
        words,
        [button("Show the game", show, "primary"), ...undoButtons],
        null,
        "Done",
      );
    app.greeting = outcome === "added" ? "Added to My games." : "This is in My games already.";
    show();
  } catch (error) {
    askQuestion(`Nothing was added. ${(error as Error).message}`, []);
  }
}

const linkIn = (given: File[] | string) =>
  typeof given === "string" && given.match(/#\S*\bg\d+=[\w-]*|#ply=\d[^\s]*$/)?.[0];

const holdsBackup = async (given: File[] | string) =>
  typeof given !== "string" && (await Promise.all(given.map(isBackup))).includes(true);

/** Open files or pasted text on the right screen: as a game link, a backup or a game record. */
export async function openGiven(app: App, given: File[] | string) {
  const fragment = linkIn(given);
  if (fragment) return app.navigation.go(addressOf("home") + fragment);
  const screen = (await holdsBackup(given)) ? "games" : "open";
  app.handed = given;
  app.navigation.go(addressOf(screen));
}

const frameFor = ({ href }: URL) =>
  `<iframe src="${href.replaceAll("&", "&amp;")}"\n  title="A game of boop." width="340" height="480" style="border: 0; max-width: 100%" loading="lazy"></iframe>`;

function qrCode(link: string) {
  const src = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`;
  return element("img", { src, alt: "The link as a QR code" });
}

/**
 * Return the names of the human players in the games that are neither blank nor deleted, in the
 * order of `entries` and without repeats.
 */
export function namesIn(entries: LibraryEntry[]) {
  const names = entries
    .filter(isListed)
    .flatMap(({ tags }) =>
      ["Orange", "Gray"].flatMap((color) => (tags.Computer !== color && tags[color]) || []),
    );
  return [...new Set(names)].slice(0, MOST_NAMES);
}

const coachIn = ({ storage, navigation, python }: App): Coach => ({
  colorIn: (record) => myColorIn(record, storage),
  claim: (name) => storage.remember(MY_NAME, name),
  noteTry: (task, outcome) => noteTry(storage, { position: keyOf(task), outcome, run: "review" }),
  practise: (theme) => navigation.go(runOfTheme(theme)),
  prepare: () => python.startWith("review", { text: "1. c3" }),
});

function hostIn(app: App): Host {
  const { library, navigation } = app;
  return {
    coach: coachIn(app),
    linkAdvice: isIos() ? LINK_ADVICE[isInstalled() ? "installed" : "inSafari"] : "",
    async linkForTurn(record, last, to) {
      const GameId = familyOf(idOf({ record })); // drops this device's version suffix
      const { fragment } = await fragmentFor(withTags(record, { GameId }), last, {
        withLines: false,
      });
      return (
        fragment &&
        new URL(`${addressOf("home")}#to=${to}&${fragment.slice(1)}`, navigation.here()).href
      );
    },
    async opensElsewhere(given) {
      await openGiven(app, given);
      return true;
    },
    begin: (record) => beginGame(app, record),
    async show(record) {
      const { fragment } = await fragmentFor(record, stepsOf(record)[0]);
      navigation.go(addressOf("home") + fragment);
    },
    keep: (records, askQuestion) => keepAndShow(app, records, askQuestion),
    // The names are only suggestions, so a storage failure is left for other code to report.
    names: async () => namesIn(await library.entries().catch(() => [])),
    async myGames() {
      const listed = (await library.games()).filter(({ entry }) => isListed(entry));
      return listed.map(({ entry, record }) => ({
        record,
        link: `${addressOf("game", { id: entry.key })}#game=1`,
      }));
    },
    async share(record, shown, withComments) {
      record.tags.GameId ??= await idFromText(record);
      const { fragment, remark } = await fragmentFor(record, shown, { withComments });
      const link = fragment && new URL(addressOf("home") + fragment, navigation.here()).href;
      return {
        link,
        remark,
        embedding: fragment && frameFor(new URL(`embed.html${fragment}`, navigation.here())),
        code: link && link.length <= MOST_IN_A_CODE ? qrCode(link) : undefined,
      };
    },
  };
}

export type BoardContent = {
  place: string;
  games?: GivenGame[];
  host?: Partial<Host>;
  title?: string;
  home?: [link: string, label: string];
};

function mountBoard(
  parent: Element,
  app: App,
  { place, games = [], host, title, home }: BoardContent,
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
  const { greeting } = app;
  app.greeting = undefined;
  return mountStudy(parent, {
    ...app,
    setting,
    games,
    home: home ?? [addressOf("home"), "Home"],
    board: null,
    host: { ...hostIn(app), greeting, ...host },
  });
}

/**
 * Show a waiting screen while `find` runs. If `find` returns games, show them on the study board;
 * if it returns a string, show that as an error; if it returns nothing, it has filled the page
 * itself.
 */
export function mountWhenFound(
  parent: Element,
  app: App,
  title: string,
  find: (page: Page) => Promise<BoardContent | string | void>,
): Unmount {
  const page = mountPage(parent, app, "app-page", markup);
  const parts = partsIn(page.root, { title: "h1", waiting: "div" });
  let { unmount } = page;
  parts.title.textContent = title;
  find(page)
    .catch((fault: Error) => void page.root.append(faultCard(app, fault)))
    .then((found) => {
      parts.waiting.remove();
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

export const mountOwn = (parent: Element, app: App) =>
  mountWhenFound(parent, app, "My game", async () => {
    const { library, navigation } = app;
    const id = navigation.here().searchParams.get("id") ?? "";
    const kept = await library.game(id);
    if (!kept) return "This game is not on this device. To send a game to another, use Share.";
    return { place: `own ${id}`, host: { own: ownGame(library, kept) } };
  });

export const mountSetup = (parent: Element, app: App) =>
  mountBoard(parent, app, { place: "set up" });

export function mountOpened(parent: Element, app: App) {
  const given = app.handed;
  app.handed = undefined;
  async function opensElsewhere(other: File[] | string) {
    const isForOthers = Boolean(linkIn(other)) || (await holdsBackup(other));
    if (isForOthers) await openGiven(app, other);
    return isForOthers;
  }
  return mountBoard(parent, app, { place: "app", host: { given, opensElsewhere } });
}

/**
 * Apply a friend's move link to the saved game and open that game. If the two conflict, the user is
 * asked which to keep; return a message to show if they cancel that question.
 */
async function openTurn(page: Page, app: App, linked: GameRecord, to: Color) {
  const taken = await takeLink(app.library, linked, to, ({ why, labels, own }) =>
    choose(questionDialog(page.root), why, labels, twoVersions(own, linked, "The link")),
  );
  if (!taken) return "Nothing was changed. Open the link again to decide.";
  app.greeting = taken.words;
  if (!page.signal.aborted)
    app.navigation.replace(`${addressOf("game", { id: taken.key })}#play&end`);
}

export const mountLinked = (parent: Element, app: App) =>
  mountWhenFound(parent, app, "A shared game", async (page) => {
    const { hash } = app.navigation.here();
    const linked = await readLink(hash);
    if (typeof linked === "string") return linked;
    const to = receiverOf(hash, linked);
    if (to) return openTurn(page, app, linked, to);
    const record = seenByOthers(linked);
    const id = gameIn(hash)?.slice(-16) ?? ""; // the end holds the game's checksum
    const isFromOutside = Boolean(record.tags.GameId) && isIos() && !isInstalled();
    const greeting = isContested(record)
      ? "This is a copy of a game that goes on. If it is your turn in it, tap Add to my games."
      : "Tap a square to try a move, or play the computer from here in the menu.";
    return {
      place: `link ${id}`,
      host: { greeting, remark: isFromOutside ? IN_SAFARI : "" },
      games: [{ id, record, text: recordText(record), file: null, number: null, explored: null }],
    };
  });
