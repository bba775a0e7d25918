/** The page's side of the talk with the service worker. */
import { settings } from "./view/page";

/** "complete": is every file stored? "update": will you take over now? */
export function ask(worker: ServiceWorker, question: "complete" | "update"): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/**
 * Switch to a version that is waiting, as a page opens and before anyone has played on it.
 * Left alone it would wait for every tab to close, which on a phone may be never.
 */
export async function takeUpdate(): Promise<void> {
  if (!settings.offline || !navigator.serviceWorker?.controller) return;
  const waiting = (await navigator.serviceWorker.getRegistration(settings.offline))?.waiting;
  if (!waiting) return;
  const changed = new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = resolve;
  });
  if (await ask(waiting, "update")) await changed.then(() => location.reload());
}
