// The `Service` that asks `boop serve` or `boop study` over HTTP, on an unreliable network.

import type { Refusal } from "../replies";
import type { Job, Service, GameQuery } from "../service";

const SHORTEST_TIME_LIMIT = 4000;
const LONGEST_TIME_LIMIT = 12000;
const INVALID = [413, 422];

interface Route {
  method: "GET" | "POST";
  path: string;
  /** Whether the request may take long, and so has no time-out. */
  isSlow?: boolean;
  as?: "text" | "blob";
}

/** The HTTP route of each job. The jobs that are missing here are asked only in the app. */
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

export type AccessKey = { role: "organiser" | "scorer"; secret: string };

async function send(route: Route, request: object, key: AccessKey | null, signal: AbortSignal) {
  const { method, path, as = "json" } = route;
  const query = method === "GET" ? String(new URLSearchParams(request as GameQuery)) : "";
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

export function httpService(currentKey: () => AccessKey | null): Service {
  const changes = new EventTarget();
  let isUp = true;
  let timeLimit = SHORTEST_TIME_LIMIT;

  return {
    async ask(name, request, watch) {
      const [route, timeOut, start] = [ROUTES[name], new AbortController(), Date.now()];
      if (!route) throw new Error(`The server has no route for ${name}.`);
      // iOS 15 has no AbortSignal.timeout.
      const timer = route.isSlow ? undefined : setTimeout(() => timeOut.abort(), timeLimit);
      const answer = await send(
        route,
        request,
        currentKey(),
        watch?.signal ?? timeOut.signal,
      ).catch(() => null);
      clearTimeout(timer);
      if (watch?.signal.aborted) return null;
      if (!route.isSlow)
        timeLimit = Math.min(
          Math.max(2 * (Date.now() - start), SHORTEST_TIME_LIMIT),
          LONGEST_TIME_LIMIT,
        );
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
