/**
 * The service worker. A new version installs whole or not at all, then waits until no tab runs the
 * old one, so an open game always finds the files that it started with.
 */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";
import type { Question } from "../engine/protocol";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const site = new PrecacheController();
site.precache(self.__WB_MANIFEST);

// Before the routes, because no later listener hears of a request that they answer.
self.addEventListener("fetch", ({ request }) => {
  // Not waited for, or a poor connection would hold up the switch to a new version.
  if (request.mode === "navigate") leaveIfWithdrawn().catch(() => {});
});

registerRoute(
  new PrecacheRoute(site, {
    // Search results link to pages with a query, and people type addresses loosely.
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => [new URL(url.pathname.replace(/index\.html$/, ""), url)],
  }),
);
// A host would add the slash, without which the page's relative links go astray.
registerRoute(
  ({ url }) => site.getCacheKeyForURL(`${url.origin}${url.pathname}/`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
// A file that was thrown away fails its integrity check if the site has moved on. Show the new one.
setCatchHandler(({ request }) => fetch(request));

/** A browser keeps a worker whose script is gone, and would show this version of the site for ever. */
async function leaveIfWithdrawn(): Promise<void> {
  const status = async (url: string) => (await fetch(url, { cache: "no-cache" })).status;
  // If the whole site is gone, this copy is the only way left to the player's saved games.
  if ((await status(location.href)) !== 404 || (await status(self.registration.scope)) !== 200)
    return;
  await self.registration.unregister();
  await caches.delete(site.strategy.cacheName);
}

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
    const integrity = site.getIntegrityForCacheKey(key);
    const response = await fetch(url, { cache: "no-cache", integrity });
    // A copy, because a response that was redirected cannot answer a navigation.
    if (response.ok) await cache.put(key, new Response(response.body, response));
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
