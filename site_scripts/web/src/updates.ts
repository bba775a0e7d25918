/** The page's side of the talk with the service worker. */
import type { Question } from "./engine/protocol";
import { settings } from "./view/page";

export function ask(worker: ServiceWorker, question: Question): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/**
 * Switch to a version that is waiting, as a page opens and before anyone has played on it.
 * Left alone it would wait for every tab to close, which on a phone may be never.
 * Settles if the page is to carry on as it is.
 */
export async function takeUpdate(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!settings.offline || !workers?.controller) return;
  const waiting = (await workers.getRegistration(settings.offline))?.waiting;
  // Until ours is installed this finds the worker of any site above ours, which would never answer.
  if (waiting?.scriptURL !== settings.offline) return;

  const reload = () => location.reload();
  workers.oncontrollerchange = reload;
  // The switch can be late. Once the page is in use, reload only when nobody is looking.
  const inUse = () => {
    workers.oncontrollerchange = () => document.addEventListener("visibilitychange", reload);
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, inUse, { once: true });
  // The old worker does not make way while it is serving files, so ask for none just now.
  if (await ask(waiting, "update")) await new Promise((done) => setTimeout(done, 300));
}
