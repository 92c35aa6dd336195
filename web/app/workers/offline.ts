// The service worker, which lets the app work offline. It installs only once every file of its
// version has arrived intact, and takes over only when no page of the old version can be in the
// middle of a game.

import { cacheNames } from "workbox-core";
import { getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";

declare const FILES: { url: string; revision: string; integrity?: string }[];
declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/**
 * Fetch the files that are missing from the cache, which another site on the host may have emptied.
 */
async function fetchWhatIsGone() {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const gone = FILES.filter(({ url }) => !held.has(getCacheKeyForURL(url)!));
  const replies = await Promise.all(gone.map(({ url, integrity }) => fetch(url, { integrity })));
  if (replies.some(({ ok }) => !ok)) throw new Error("A file is missing.");
  // Each response is copied, since a browser will not open a page from a redirected response.
  const plain = replies.map((reply) => new Response(reply.body, reply));
  await Promise.all(gone.map(({ url }, at) => cache.put(getCacheKeyForURL(url)!, plain[at])));
}

// A message with a port asks whether all files are cached. One without asks to activate the update.
self.addEventListener("message", async (event) => {
  const { source, ports } = event;
  const answer = (isWhole: boolean) => () => ports[0].postMessage(isWhole);
  if (ports.length) return event.waitUntil(fetchWhatIsGone().then(answer(true), answer(false)));
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const own = windows.filter(({ url }) => url.startsWith(self.registration.scope));
  if (own.length > 1) source?.postMessage("other tabs");
  else await self.skipWaiting();
});
