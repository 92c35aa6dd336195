// The service of `boop serve` and `boop study`, over a network that comes and goes.

import type { Refusal } from "../replies";
import type { Job, Service, Link } from "../service";

const LEAST_PATIENCE = 4000;
const MOST_PATIENCE = 12000;
const INVALID = [413, 422];

interface Route {
  method: "GET" | "POST";
  path: string;
  /** It may take long, and has no time-out. */
  isSlow?: boolean;
  as?: "text" | "blob";
}

/** The others are asked only in the app. */
const ROUTES: Readonly<Partial<Record<Job, Route>>> = {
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
  repairs: { method: "POST", path: "/api/study/repairs", isSlow: true },
};

export type Key = { role: "organiser" | "scorer"; secret: string };

async function send(route: Route, request: object, key: Key | null, signal: AbortSignal) {
  const { method, path, as = "json" } = route;
  const query = method === "GET" ? String(new URLSearchParams(request as Link)) : "";
  const response = await fetch(query ? `${path}?${query}` : path, {
    method,
    body: method === "POST" ? JSON.stringify(request) : undefined,
    headers: {
      "Content-Type": "application/json",
      ...(key && { Authorization: `Bearer ${key.secret}` }),
    },
    signal,
  });
  if (response.ok)
    return { ok: true as const, reply: response.status === 204 ? null : await response[as]() };
  const { error }: Refusal = await response.json();
  return { ok: false as const, error, isInvalid: INVALID.includes(response.status) };
}

export function httpService(currentKey: () => Key | null): Service {
  const changes = new EventTarget();
  let isUp = true;
  let patience = LEAST_PATIENCE;

  return {
    async ask(name, request, watch) {
      const [route, timeOut, start] = [ROUTES[name], new AbortController(), Date.now()];
      if (!route) throw new Error(`The server has no route for ${name}.`);
      // iOS 15 has no AbortSignal.timeout.
      const timer = route.isSlow ? undefined : setTimeout(() => timeOut.abort(), patience);
      const answer = await send(
        route,
        request,
        currentKey(),
        watch?.signal ?? timeOut.signal,
      ).catch(() => null);
      clearTimeout(timer);
      if (watch?.signal.aborted) return null;
      if (!route.isSlow)
        patience = Math.min(Math.max(2 * (Date.now() - start), LEAST_PATIENCE), MOST_PATIENCE);
      if (isUp !== Boolean(answer)) {
        isUp = Boolean(answer);
        changes.dispatchEvent(new Event("change"));
      }
      return answer;
    },
    isUp: () => isUp,
    onUpOrDown: (listener, signal) => changes.addEventListener("change", listener, { signal }),
    role: () => currentKey()?.role ?? null,
  };
}
