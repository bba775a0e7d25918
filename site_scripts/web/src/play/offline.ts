/** Installs the site for offline use, and says truthfully how that stands. */
import { ask } from "../updates";
import { ownPart } from "../view/dom";
import { settings } from "../view/page";

const WORDS = {
  saving: "Saving the site for offline use…",
  ready: "Ready offline",
  outdated: "Ready offline · an update is waiting",
  failed: "Not available offline yet",
};

type State = keyof typeof WORDS;

async function stateOf({ installing, waiting, active }: ServiceWorkerRegistration): Promise<State> {
  if (active?.state === "activated" && (await ask(active, "complete"))) {
    return waiting ? "outdated" : "ready";
  }
  return installing || waiting || active?.state === "activating" ? "saving" : "failed";
}

async function install(url: string, show: (state: State) => void): Promise<void> {
  const registration = await navigator.serviceWorker.register(url);
  const refresh = async () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = refresh;
    }
    show(await stateOf(registration));
  };
  registration.onupdatefound = refresh;
  await refresh();
  await registration.update().catch(() => {});
  if (registration.active && (await ask(registration.active, "refill"))) await refresh();
}

export function showOfflineStatus(host: Element, signal: AbortSignal): void {
  const url = settings.offline;
  if (!url || signal.aborted || !("serviceWorker" in navigator)) return;
  const line = ownPart("offline");
  const show = (state: State) => {
    line.dataset.offline = state;
    line.textContent = WORDS[state];
  };
  const attempt = () => install(url, show).catch(() => show("failed"));
  host.append(line);
  addEventListener("online", attempt, { signal });
  attempt();
}
