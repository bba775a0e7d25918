/**
 * The service worker. A new version installs whole or not at all, then waits until no tab runs the
 * old one, so an open game always finds the files that it started with.
 */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import type { Question } from "../engine/protocol";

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

const openCache = () => caches.open(site.strategy.cacheName);

/** The address and cache key of each file that the browser has thrown away. */
async function missing(): Promise<[string, string][]> {
  const stored = new Set((await (await openCache()).keys()).map(({ url }) => url));
  return [...site.getURLsToCacheKeys()].filter(([, key]) => !stored.has(key));
}

async function isComplete(): Promise<boolean> {
  // The tab that installed us, or one that was force-reloaded, is not yet served from here.
  await self.clients.claim();
  return !(await missing()).length;
}

async function refill(): Promise<boolean> {
  const cache = await openCache();
  for (const [url, key] of await missing()) {
    const response = await fetch(url, { cache: "no-cache" });
    if (response.ok) await cache.put(key, response);
  }
  return isComplete();
}

async function updateIfAlone(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (alone) self.skipWaiting();
  return alone;
}

const ANSWERS = { complete: isComplete, refill, update: updateIfAlone };

self.addEventListener("message", (event) => {
  const answer = ANSWERS[event.data as Question]().catch(() => false);
  event.waitUntil(answer.then((result) => event.ports[0]?.postMessage(result)));
});
