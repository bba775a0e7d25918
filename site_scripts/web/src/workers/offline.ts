/**
 * The service worker. A new version installs whole or not at all, then waits until no tab runs the
 * old one, so an open game always finds the files that it started with.
 */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const site = new PrecacheController();
site.precache(self.__WB_MANIFEST);
registerRoute(
  new PrecacheRoute(site, {
    // Search results link to pages with a query, and people type addresses loosely.
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => [new URL(url.pathname.replace(/index\.html$/, ""), url)],
  }),
);

async function isComplete(): Promise<boolean> {
  const cache = await caches.open(site.strategy.cacheName);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  // The tab that installed us, or one that was force-reloaded, is not yet served from here.
  await self.clients.claim();
  return [...site.getURLsToCacheKeys().values()].every((key) => stored.has(key));
}

async function updateIfAlone(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (alone) self.skipWaiting();
  return alone;
}

self.addEventListener("message", (event) => {
  const answer = event.data === "update" ? updateIfAlone() : isComplete();
  event.waitUntil(answer.then((result) => event.ports[0]?.postMessage(result)));
});
