/* Generated from web/ by `npm run build`. Do not edit. */

// ui/storage.ts
var IN_TAB = "boop ";
function browserStore() {
  const unstored = window.name.startsWith(IN_TAB) ? JSON.parse(window.name.slice(IN_TAB.length)) : {};
  const isAllStored = () => Object.keys(unstored).length === 0;
  return {
    isAllStored,
    tab: tabMemory(),
    recall(name) {
      try {
        return JSON.parse(
          name in unstored ? JSON.stringify(unstored[name]) : localStorage.getItem(name) ?? "null"
        );
      } catch {
        return null;
      }
    },
    remember(name, value) {
      try {
        if (value === null) localStorage.removeItem(name);
        else localStorage.setItem(name, JSON.stringify(value));
        if (!(name in unstored)) return;
        delete unstored[name];
      } catch {
        unstored[name] = value;
      }
      window.name = isAllStored() ? "" : IN_TAB + JSON.stringify(unstored);
    },
    names() {
      try {
        return Object.keys({ ...localStorage, ...unstored });
      } catch {
        return Object.keys(unstored);
      }
    },
    onChange(listener, signal) {
      addEventListener("storage", ({ key }) => listener(key), { signal });
    }
  };
}
function tabMemory() {
  return {
    recall(name) {
      try {
        return JSON.parse(sessionStorage.getItem(name) ?? "null");
      } catch {
        return null;
      }
    },
    remember(name, value) {
      try {
        if (value === null) sessionStorage.removeItem(name);
        else sessionStorage.setItem(name, JSON.stringify(value));
      } catch {
      }
    }
  };
}

// browser/dialogs.ts
var UNDER = "under a dialog";
var OVER = "over a dialog";
var openDialog = () => [...document.querySelectorAll("dialog[open]:not([data-has-address])")].pop();
function closeDialogsOnBack(ifAllowed2) {
  let last = { state: history.state, link: location.href };
  const noteAddress = () => void (last = { state: history.state, link: location.href });
  function guard() {
    if (!openDialog() || history.state === OVER) return;
    ifAllowed2(() => {
      history.replaceState(UNDER, "");
      history.pushState(OVER, "");
    });
    noteAddress();
  }
  new MutationObserver(guard).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  addEventListener("popstate", (event) => {
    if (history.state !== UNDER) return noteAddress();
    event.stopImmediatePropagation();
    if (last.state !== OVER) return history.forward();
    const dialog = openDialog();
    history.replaceState(dialog ? null : UNDER, "", last.link);
    noteAddress();
    if (dialog) dialog.close();
    else history.back();
  });
  return noteAddress;
}

// browser/http-service.ts
var SHORTEST_TIME_LIMIT = 4e3;
var LONGEST_TIME_LIMIT = 12e3;
var INVALID = [413, 422];
var ROUTES = {
  access: { method: "GET", path: "/api/access" },
  hall: { method: "GET", path: "/api/hall" },
  standings: { method: "GET", path: "/standings", isSlow: true, as: "text" },
  game: { method: "GET", path: "/api/game" },
  submit: { method: "POST", path: "/api/game" },
  names: { method: "GET", path: "/api/names" },
  twins: { method: "GET", path: "/api/twins" },
  removed: { method: "GET", path: "/api/removed" },
  bringBack: { method: "POST", path: "/api/removed" },
  settle: { method: "POST", path: "/api/losses" },
  desk: { method: "GET", path: "/api/desk" },
  order: { method: "POST", path: "/api/desk", isSlow: true },
  read: { method: "POST", path: "/api/study/read", isSlow: true },
  count: { method: "POST", path: "/api/study/count", isSlow: true },
  write: { method: "POST", path: "/api/study/write", isSlow: true, as: "blob" },
  rewrite: { method: "POST", path: "/api/study/rewrite", isSlow: true, as: "blob" },
  save: { method: "POST", path: "/api/study/save", isSlow: true },
  move: { method: "POST", path: "/api/study/move", isSlow: true },
  lines: { method: "POST", path: "/api/study/lines", isSlow: true },
  review: { method: "POST", path: "/api/study/review", isSlow: true },
  repairs: { method: "POST", path: "/api/study/repairs", isSlow: true }
};
async function send(route, request, key, signal) {
  const { method, path, as = "json" } = route;
  const query = method === "GET" ? String(new URLSearchParams(request)) : "";
  const response = await fetch(query ? `${path}?${query}` : path, {
    method,
    body: method === "POST" ? JSON.stringify(request) : void 0,
    headers: {
      "Content-Type": "application/json",
      ...key && { Authorization: `Bearer ${key.secret}` }
    },
    signal
  });
  if (response.ok)
    return { ok: true, reply: response.status === 204 ? null : await response[as]() };
  const { error } = await response.json();
  return { ok: false, error, isInvalid: INVALID.includes(response.status) };
}
function httpService(currentKey) {
  const changes = new EventTarget();
  let isUp = true;
  let timeLimit = SHORTEST_TIME_LIMIT;
  return {
    async ask(name, request, watch) {
      const [route, timeOut, start] = [ROUTES[name], new AbortController(), Date.now()];
      if (!route) throw new Error(`The server has no route for ${name}.`);
      const timer = route.isSlow ? void 0 : setTimeout(() => timeOut.abort(), timeLimit);
      const answer = await send(
        route,
        request,
        currentKey(),
        watch?.signal ?? timeOut.signal
      ).catch(() => null);
      clearTimeout(timer);
      if (watch?.signal.aborted) return null;
      if (!route.isSlow)
        timeLimit = Math.min(
          Math.max(2 * (Date.now() - start), SHORTEST_TIME_LIMIT),
          LONGEST_TIME_LIMIT
        );
      if (isUp !== Boolean(answer)) {
        isUp = Boolean(answer);
        changes.dispatchEvent(new Event("change"));
      }
      return answer;
    },
    isUp: () => isUp,
    onUpOrDown: (listener, signal) => changes.addEventListener("change", listener, { signal }),
    role: () => currentKey()?.role ?? null
  };
}

// browser/context.ts
var REMEMBERED = "has a way back";
var PATHS = {
  hall: "/",
  score: "/board",
  replay: "/view",
  study: "/study",
  standings: "/standings",
  desk: "/desk",
  sheets: "/sheets"
};
function ifAllowed(change) {
  try {
    change();
  } catch (error) {
    console.warn(error);
  }
}
function browserNavigation() {
  const noteAddress = closeDialogsOnBack(ifAllowed);
  function changeAddress(change) {
    ifAllowed(change);
    noteAddress();
  }
  return {
    here: () => new URL(location.href),
    linkTo(page, query = "") {
      const text = typeof query === "string" ? query : String(new URLSearchParams(query));
      return text ? `${PATHS[page]}?${text}` : PATHS[page];
    },
    go: (link) => location.assign(link),
    replace: (link) => location.replace(link),
    rewrite(link) {
      if (new URL(link, location.href).href === location.href) return;
      changeAddress(() => history.replaceState(history.state, "", link));
    },
    remember: () => changeAddress(() => history.pushState(REMEMBERED, "")),
    forget: () => history.state === REMEMBERED && history.back(),
    reload: () => location.reload(),
    setTitle: (title) => document.title = title,
    onHashChange(listener, signal) {
      const onChange = ({ newURL }) => newURL === location.href && listener();
      addEventListener("hashchange", onChange, { signal });
    }
  };
}
function browserContext() {
  return {
    service: httpService(() => null),
    storage: browserStore(),
    navigation: browserNavigation()
  };
}

// ui/dom.ts
function partsIn(root, wanted) {
  const parts = Object.entries(wanted).map(([id, tag]) => {
    const part = root.querySelector(`${tag}#${id}`);
    if (!part) throw new Error(`The page has no ${tag}#${id}.`);
    return [id, part];
  });
  return Object.fromEntries(parts);
}
function say(line, text) {
  if (line.textContent !== (text || "")) line.textContent = text || "";
  line.hidden = !text;
}

// ui/live.ts
var OFFLINE = "No connection to the server. Trying again…";
function sayWhenOffline({ service, signal }, line) {
  const show = () => say(line, !service.isUp() && OFFLINE);
  service.onUpOrDown(show, signal);
  show();
}
async function watchHall(page, onChange) {
  for (let known = { revision: "", results: "" }; ; await page.pause(1e3)) {
    const answer = await page.ask("hall", known);
    if (!answer?.ok || !answer.reply) continue;
    try {
      await onChange(answer.reply);
      known = { revision: answer.reply.revision, results: answer.reply.results };
    } catch (error) {
      console.warn(error);
    }
  }
}

// core/drawings.ts
var CIRCLE = "[GRYB][a-f][1-6]";
var ARROW = `${CIRCLE}[a-f][1-6]`;
var DRAWING = new RegExp(
  String.raw` ?\[%(?:csl\s+${CIRCLE}(?:\s*,\s*${CIRCLE})*|cal\s+${ARROW}(?:\s*,\s*${ARROW})*)\s*\]`,
  "g"
);

// core/rules.ts
var BED = [..."abcdef"].flatMap((file) => [..."123456"].map((rank) => file + rank));
function stepFrom(square, files, ranks) {
  const [file, rank] = ["abcdef"[square.charCodeAt(0) - 97 + files], Number(square[1]) + ranks];
  return file && rank >= 1 && rank <= 6 ? file + rank : null;
}
var LINES = BED.flatMap(
  (square) => [
    [0, 1],
    [1, -1],
    [1, 0],
    [1, 1]
  ].map(
    ([files, ranks]) => [0, 1, 2].flatMap((steps) => stepFrom(square, steps * files, steps * ranks) ?? [])
  ).filter((line) => line.length === 3)
);

// core/record.ts
var OVERRULING = ["forfeit", "time", "adjudication"];
var OFF_THE_BED = [...OVERRULING, "resignation", "agreement", "repetition", "bye", "unrecorded"];

// ui/page.ts
var Page = class {
  service;
  storage;
  navigation;
  root;
  #life = new AbortController();
  /** A signal that aborts on unmounting. Pass it to every listener outside `root`. */
  signal = this.#life.signal;
  unmount = () => this.#life.abort();
  constructor(root, context) {
    this.root = root;
    this.service = context.service;
    this.storage = context.storage;
    this.navigation = context.navigation;
  }
  async ask(name, request, watch) {
    const answer = await this.service.ask(name, request, watch);
    return this.signal.aborted ? new Promise(() => {
    }) : answer;
  }
  /** Ask the service, and retry each second until an answer comes. */
  async insist(name, request) {
    for (; ; ) {
      const answer = await this.ask(name, request);
      if (answer) return answer;
      await this.pause(1e3);
    }
  }
  pause(milliseconds) {
    return new Promise((resume) => {
      setTimeout(() => this.signal.aborted || resume(), milliseconds);
    });
  }
  /** Call `listener` when the page is unmounted, and whenever the browser leaves the page. */
  onLeave(listener) {
    addEventListener("pagehide", listener, { signal: this.signal });
    this.signal.addEventListener("abort", listener);
  }
};

// standings/standings.ts
function followStandings(root, context) {
  const page = new Page(root, context);
  let table = "";
  sayWhenOffline(page, partsIn(root, { offline: "p" }).offline);
  watchHall(page, async (hall) => {
    if (hall.table === table) return;
    const answer = await page.ask("standings", {});
    const html = answer?.ok ? answer.reply : "";
    const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("main");
    const shown = root.querySelector("main");
    if (!fresh || !shown) throw new Error("The answer is not the standings.");
    table = hall.table;
    if (!fresh.isEqualNode(shown)) replaceKeepingScroll(shown, fresh);
  });
  return page.unmount;
}
function replaceKeepingScroll(shown, fresh) {
  const across = Array.from(shown.querySelectorAll(".scroll"), (one) => one.scrollLeft);
  const down = scrollY;
  shown.replaceWith(fresh);
  fresh.querySelectorAll(".scroll").forEach((one, index) => one.scrollLeft = across[index] ?? 0);
  scrollTo(scrollX, down);
}

// standings/main.ts
followStandings(document.body, browserContext());
