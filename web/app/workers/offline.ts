// The service worker. It is installed only once every file of its version has come whole, and takes
// over only when no page of the old version can be in the middle of a game.

import { precacheAndRoute } from "workbox-precaching";

declare const FILES: { url: string; revision: string; integrity?: string }[];
declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// The first screen asks for the update.
self.addEventListener("message", async ({ source }) => {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const own = windows.filter(({ url }) => url.startsWith(self.registration.scope));
  if (own.length > 1) source?.postMessage("other tabs");
  else await self.skipWaiting();
});
