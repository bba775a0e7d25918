/** The page's one engine, and the line of jobs that wait for it. */
import { Engine } from "./engine";
import { Trouble } from "./protocol";

export type Job = (engine: Engine) => Promise<unknown>;
export type Status =
  { state: "loading"; fraction: number } | { state: "ready" } | { state: "failed"; reason: string };

let engine: Engine | undefined;
let line: Promise<unknown> = Promise.resolve();
let resume: (() => void) | undefined;

export let status: Status = { state: "loading", fraction: 0 };
export const statusEvents = new EventTarget();

function setStatus(next: Status): void {
  status = next;
  statusEvents.dispatchEvent(new Event("change"));
}

/** Go on with the waiting jobs after a failed start. */
export function retry(): void {
  if (status.state !== "failed") return;
  setStatus({ state: "loading", fraction: 0 });
  resume?.();
}

async function runningEngine(): Promise<Engine> {
  let cache: RequestCache = "default";
  while (engine?.state !== "ready") {
    setStatus({ state: "loading", fraction: 0 });
    engine = new Engine(cache, (fraction) => setStatus({ state: "loading", fraction }));
    try {
      await engine.started;
      setStatus({ state: "ready" });
    } catch (error) {
      await new Promise<void>((resolve) => {
        resume = resolve;
        setStatus({ state: "failed", reason: (error as Trouble).message });
      });
      cache = "reload";
    }
  }
  return engine;
}

/** Run a job after all earlier ones. If the worker dies under it, run it once more on a new one. */
export function enqueue(job: Job): Promise<unknown> {
  retry();
  const attempt = async () => job(await runningEngine());
  const done = line.then(attempt).catch((error) => {
    if (error instanceof Trouble) return attempt();
    throw error;
  });
  line = done.catch(() => {});
  return done;
}
