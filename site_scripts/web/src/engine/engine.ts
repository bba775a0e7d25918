import type { Reply } from "./bridge";
import { type Report, type Start, Trouble } from "./protocol";

declare const WORKER: string;

/** How long the worker may be silent, in milliseconds. A killed worker sends no event. */
const PATIENCE = { starting: 20_000, acknowledging: 2_000, working: 30_000 };

/** One run of the engine's worker, which takes one request at a time. */
export class Engine {
  state: "loading" | "ready" | "stopped" = "loading";
  /** Whose game is open in the worker's memory. */
  player?: object;
  readonly started: Promise<unknown>;
  private worker?: Worker;
  private watchdog?: number;
  private waiting?: { resolve(json: string): void; reject(error: Trouble): void };

  constructor(
    cache: RequestCache,
    private readonly onProgress: (fraction: number) => void,
  ) {
    this.started = this.expect(PATIENCE.starting);
    this.launch(cache).catch(() => this.stop("Its script could not be started."));
  }

  async call(request: object): Promise<Reply> {
    if (this.state !== "ready") throw new Trouble("It has stopped.");
    this.worker?.postMessage(JSON.stringify(request));
    return JSON.parse(await this.expect(PATIENCE.acknowledging));
  }

  private async launch(cache: RequestCache): Promise<void> {
    const url = new URL(WORKER, import.meta.url);
    // A worker cannot be told to pass the cache by, so replace a bad copy first.
    if (cache === "reload") await fetch(url, { cache }).then((file) => file.blob(), console.error);
    if (this.state === "stopped") return;
    this.worker = new Worker(url, { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    this.worker.onerror = () =>
      this.stop(
        "Its script is missing, cut off or blocked. Check your connection. If this keeps happening, reload the page.",
      );
    const game = document.querySelector<HTMLElement>("[data-game][data-root]")?.dataset.game;
    const { maxTouchPoints } = navigator;
    this.worker.postMessage({ maxTouchPoints, cache, game } satisfies Start);
  }

  private hear(report: Report): void {
    // The last word on the download can come after the start.
    if (report.kind === "progress" && this.state !== "loading") return;
    clearTimeout(this.watchdog);
    switch (report.kind) {
      case "progress":
        this.watch(PATIENCE.starting);
        this.onProgress(report.fraction);
        break;
      case "ready":
        this.state = "ready";
        this.waiting?.resolve("");
        break;
      case "working":
        this.watch(PATIENCE.working);
        break;
      case "reply":
        this.waiting?.resolve(report.json);
        break;
      case "failed":
        this.stop(report.message);
    }
  }

  private expect(patience: number): Promise<string> {
    this.watch(patience);
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  private watch(patience: number): void {
    const reason = this.state === "loading" ? " Check your connection." : "";
    this.watchdog = window.setTimeout(() => this.stop(`It stopped responding.${reason}`), patience);
  }

  private stop(reason: string): void {
    clearTimeout(this.watchdog);
    this.state = "stopped";
    this.worker?.terminate();
    this.waiting?.reject(new Trouble(reason));
  }
}
