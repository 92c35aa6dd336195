// The app's router: it picks the screen for a URL, and switches screens without loading a new page.

import { browserNavigation, fetchOwnFile } from "../browser/context";
import { controlAt } from "../ui/dom";
import type { Navigation, Unmount } from "../ui/page";
import { browserStore } from "../ui/storage";
import { addressOf, type App, type AppScreen, serviceOf } from "./app";
import { mountLinked, mountOpened, mountOwn, mountSetup } from "./boards";
import type { Built } from "./built";
import { mountCompare } from "./compare";
import { EventStore } from "./event-store";
import { mountEventDesk, mountEvents } from "./events";
import { takeOverFirstVersion } from "./first-version";
import { mountFriend } from "./friend";
import { mountGames } from "./games";
import { mountHome } from "./home";
import { Installation } from "./installing";
import { JobWorker } from "./jobs";
import { warnOfUnstored } from "./keeping";
import { Library } from "./library";
import { gameIn } from "./link";
import { mountProgress } from "./my-progress";
import { puzzlesIn } from "./puzzles";
import { mountRules } from "./rules";
import { mountSheets, mountSite } from "./sites";
import { mountSolving } from "./solving";
import { mountLessons, mountPuzzles } from "./training";

type Mount = (parent: Element, app: App) => Unmount;

const SCREENS: Record<AppScreen, Mount> = {
  home: (parent, app) =>
    (app.navigation.here().hash.length > 1 ? mountLinked : mountHome)(parent, app),
  games: mountGames,
  game: mountOwn,
  friend: mountFriend,
  setup: mountSetup,
  open: mountOpened,
  puzzles: mountPuzzles,
  lessons: mountLessons,
  solve: mountSolving,
  progress: mountProgress,
  compare: mountCompare,
  rules: mountRules,
  events: mountEvents,
  desk: mountEventDesk,
  site: mountSite,
  sheets: mountSheets,
};

/** The first release's names for the game screen, which a tab may still have in its URL. */
const FORMER_SCREENS: Record<string, AppScreen | undefined> = { score: "game", study: "game" };

/**
 * Return the part of a URL that identifies the screen. The screen is mounted again only if this
 * part changes, and handles other changes of the URL itself.
 */
const placeOf = ({ search, searchParams, hash }: URL) =>
  searchParams.has("page") ? search : (gameIn(hash) ?? hash);

export function startApp(parent: HTMLElement, built: Built) {
  const [storage, browser] = [browserStore(), browserNavigation()];
  const otherTabs = new BroadcastChannel("boopnotation");
  const library = new Library(storage, () => otherTabs.postMessage(null));
  otherTabs.onmessage = () => library.announce();
  takeOverFirstVersion(library, storage);
  let place: string | undefined;
  let unmount: Unmount = () => {};

  function show() {
    const here = browser.here();
    const wanted = here.searchParams.get("page") ?? "";
    const name = Object.keys(SCREENS).find((one) => one === (FORMER_SCREENS[wanted] ?? wanted));
    unmount();
    place = placeOf(here);
    browser.setTitle("boopnotation");
    unmount = SCREENS[(name ?? "home") as AppScreen](parent, app);
    scrollTo(0, 0);
  }

  /** Go to a link in a microtask, so that the calling screen can first finish its work. */
  function go(link: string, isRemembered: boolean) {
    queueMicrotask(() => {
      if (isRemembered) browser.remember();
      browser.rewrite(link);
      show();
    });
  }

  const navigation: Navigation = {
    ...browser,
    linkTo: () => addressOf("home"),
    go: (link) => go(link, true),
    replace: (link) => go(link, false),
    rewrite(link) {
      const game = link.startsWith("#") && gameIn(browser.here().hash);
      browser.rewrite(game ? `${link}&${game}` : link);
      place = placeOf(browser.here());
    },
  };
  const [python, engine] = [new JobWorker("python.js"), new JobWorker("engine.js")];
  const installation = new Installation(library);
  const app: App = {
    service: serviceOf((name, ...asked) =>
      (name === "lines" || name === "move" ? engine : python).ask(name, ...asked),
    ),
    python,
    events: new EventStore(),
    storage,
    navigation,
    library,
    installation,
    built,
    fetchPuzzles: () => puzzlesIn(fetchOwnFile("puzzles.json")),
  };

  addEventListener("pageshow", ({ persisted }) => persisted && library.announce());
  addEventListener("popstate", () => place === placeOf(browser.here()) || show());
  addEventListener("click", (event) => {
    const link = controlAt(event.target);
    const isOurs = link instanceof HTMLAnchorElement && link.getAttribute("href")?.startsWith("./");
    if (!isOurs || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    event.preventDefault();
    navigation.go(link.href);
  });
  warnOfUnstored(parent, app);
  show();
}
