// Which screen an address shows, and moving between them in one document.

import { browserNavigation } from "../browser/context";
import { mountScore } from "../score/score";
import { controlAt } from "../ui/dom";
import type { Navigation, Unmount } from "../ui/page";
import { browserStore } from "../ui/storage";
import { addressOf, type App, type Screen } from "./app";
import { mountLinked, mountOpened, mountOwn, mountPuzzles } from "./boards";
import type { Built } from "./built";
import { mountCompare } from "./compare";
import { EventStore } from "./event-store";
import { mountEventDesk, mountEvents } from "./events";
import { mountGames } from "./games";
import { mountHome } from "./home";
import { Installation } from "./installing";
import { Jobs } from "./jobs";
import { Library } from "./library";
import { gameIn } from "./link";
import { mountRules } from "./rules";
import { appService } from "./service";
import { mountSheets, mountSite } from "./sites";
import { warnOfUnstored } from "./unstored";

type Mount = (parent: Element, app: App) => Unmount;

const SCREENS: Record<Screen, Mount> = {
  home: (parent, app) =>
    (app.navigation.here().hash.length > 1 ? mountLinked : mountHome)(parent, app),
  games: mountGames,
  score: (parent, app) =>
    mountScore(parent, {
      ...app,
      folder: { id: "app", name: "" },
      device: {
        isStored: () => !app.library.unstored().length,
        onChange: (listener, signal) => app.library.onChange(listener, signal),
      },
    }),
  study: mountOwn,
  open: mountOpened,
  puzzles: mountPuzzles,
  compare: mountCompare,
  rules: mountRules,
  events: mountEvents,
  desk: mountEventDesk,
  site: mountSite,
  sheets: mountSheets,
};

/** Within one place, the screen itself follows the address. */
const placeOf = ({ search, searchParams, hash }: URL) =>
  searchParams.has("page") ? search : (gameIn(hash) ?? hash);

export function startApp(parent: HTMLElement, built: Built) {
  const [storage, browser] = [browserStore(), browserNavigation()];
  const library = new Library(storage);
  let place: string | undefined;
  let unmount: Unmount = () => {};

  function show() {
    const here = browser.here();
    const name = Object.keys(SCREENS).find((one) => one === here.searchParams.get("page"));
    unmount();
    place = placeOf(here);
    browser.setTitle("boopnotation");
    unmount = SCREENS[(name ?? "home") as Screen](parent, app);
    scrollTo(0, 0);
  }

  /** Not at once, so that the screen that asks can finish what it is doing. */
  function go(link: string, isRemembered: boolean) {
    queueMicrotask(() => {
      if (isRemembered) browser.remember();
      browser.rewrite(link);
      show();
    });
  }

  const navigation: Navigation = {
    ...browser,
    linkTo(page, query = {}) {
      if (typeof query === "string") return addressOf("games", { [query]: "" });
      if (page === "score") return addressOf("score", query);
      return page === "replay" ? addressOf("study", query) : addressOf("home");
    },
    go: (link) => go(link, true),
    replace: (link) => go(link, false),
    rewrite(link) {
      const game = link.startsWith("#") && gameIn(browser.here().hash);
      browser.rewrite(game ? `${link}&${game}` : link);
      place = placeOf(browser.here());
    },
  };
  const python = new Jobs("python.js");
  const installation = new Installation(library);
  const app: App = {
    service: appService(library, python),
    python,
    events: new EventStore(),
    storage,
    navigation,
    library,
    installation,
    built,
  };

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
