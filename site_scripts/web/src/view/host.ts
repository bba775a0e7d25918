import { MORE, type Reply, type Tap } from "../engine/bridge";
import type { Engine } from "../engine/engine";
import { enqueue, type Job, retry, status, statusEvents } from "../engine/queue";
import { announce } from "./announce";
import { watchCopying } from "./copy";
import { button, FIELD, follow, foreground, QUICK } from "./dom";
import { answerDrawn } from "./double-taps";
import { download } from "./download";
import { Focus } from "./focus";
import { refreshMaps, watchMaps } from "./maps";
import { morph, rememberDetails } from "./morph";
import { Notices } from "./notices";
import { absolute } from "./page";
import { Progress } from "./progress";
import { watchRules } from "./rules";
import { showSheets, watchSheets } from "./sheets";
import { type Control, controlFor, watchTaps } from "./taps";
import { Typing } from "./typing";

/** An element whose content the engine draws. */
export abstract class Host extends HTMLElement {
  protected root = "";
  protected readonly notices = new Notices(this);
  private readonly progress = new Progress(this);
  private readonly focusKeeper = new Focus(this);
  private readonly typing = new Typing(this);
  /** The taps that have yet to be answered. */
  private readonly waiting = new Set<string | undefined>();
  private visit?: AbortController;
  private jobs = 0;
  private searching: "no" | "wanted" | "called off" = "no";

  /** Give a tap to the engine, show what comes of it, and tell whether it was accepted. */
  protected abstract answer(engine: Engine, tap: Tap): Promise<boolean>;

  /** Called on joining a page. `signal` aborts on leaving it, as with instant navigation. */
  protected abstract arrive(signal: AbortSignal): void;

  connectedCallback(): void {
    if (!this.visit) this.setUp();
    this.visit = new AbortController();
    const { signal } = this.visit;
    statusEvents.addEventListener("change", () => this.jobs && this.showStatus(), { signal });
    this.arrive(signal);
  }

  disconnectedCallback(): void {
    this.visit?.abort();
  }

  private setUp(): void {
    this.root = absolute(this.dataset.root ?? "");
    this.typing.watch();
    watchTaps(this, (control, tap) => {
      const accepted = this.tapped(control, tap);
      if (control.matches(FIELD)) this.typing.sent(accepted);
    });
    watchSheets(this, (tap) => this.send(tap));
    watchRules(this, this.root);
    watchCopying(this, this.notices, this.typing);
    watchMaps(this);
    this.enliven();
  }

  protected async send(tap: string): Promise<void> {
    if ((await this.typing.finish()) === false) return;
    await this.work((engine) => this.answer(engine, { tap }));
  }

  private async tapped(control: Control, reading: Promise<Tap>): Promise<boolean> {
    const { tap } = control.dataset;
    const quick = control.closest(QUICK);
    // Pressing again because the engine is slow is not a second move.
    if (this.waiting.has(tap) && !quick && !control.matches(FIELD)) return false;
    // A stepper's tap names the figure that it leads to, which each step before it changes.
    const redrawn = quick && control.matches("button") ? follow(this, control) : undefined;
    const docked = control.closest(".ec-dock");
    let accepted = false;
    this.focusKeeper.tapped(control);
    this.waiting.add(tap);
    control.toggleAttribute("data-waiting", true);
    await this.work(async (engine) => {
      this.notices.clear("tap");
      // A tap that waited in line must not be taken as the answer to something else.
      const offered = redrawn?.() ?? controlFor(this, tap);
      if (offered && !offered.matches(":disabled")) {
        const now = offered.dataset.tap ?? "";
        accepted = await this.answer(engine, { ...(await reading), tap: now });
      }
      // The dock is always in reach, but what to do next is at the top.
      if (docked && foreground(this) === this) this.scrollIntoView();
      answerDrawn();
    });
    this.waiting.delete(tap);
    control.removeAttribute("data-waiting");
    return accepted;
  }

  protected async work(job: Job): Promise<void> {
    this.jobs += 1;
    const done = enqueue(job);
    this.showStatus();
    try {
      await done;
    } catch (error) {
      console.error(error);
      this.notices.show("tap", `The engine could not do that. ${(error as Error).message}`);
    }
    this.jobs -= 1;
    this.showStatus();
  }

  private showStatus(): void {
    const starting = this.jobs > 0 && status.state !== "ready";
    // Not "ready" until the taps that were kept have been answered.
    if (starting) this.dataset.engine = status.state;
    else if (!this.jobs) this.dataset.engine = "ready";
    if (this.jobs && status.state !== "failed") this.setAttribute("aria-busy", "true");
    else this.removeAttribute("aria-busy");

    if (starting && status.state === "loading") this.progress.show(status.fraction);
    else this.progress.hide();
    if (starting && status.state === "failed") {
      const text = `The engine did not start. ${status.reason}`;
      this.notices.show("engine", text, button("Retry", retry));
    } else this.notices.clear("engine");
  }

  protected async show({ html, say, error, more, download: file }: Reply): Promise<void> {
    if (html !== undefined) {
      this.focusKeeper.keepThrough(() => {
        morph(this, html);
        this.enliven();
      });
    }
    this.searchOn(Boolean(more));
    if (error) this.notices.show("tap", error);
    else if (say) announce(say);
    if (file) await download(file, this.notices);
  }

  /** One slice waits in line at a time, so that a tap is never behind more than one. */
  private searchOn(more: boolean): void {
    const queued = this.searching !== "no";
    if (!queued && !more) return;
    this.searching = more ? "wanted" : "called off";
    if (queued) return;
    this.work(async (engine) => {
      const wanted = this.searching === "wanted" && this.isConnected;
      this.searching = "no";
      if (wanted) await this.answer(engine, MORE);
    });
  }

  private enliven(): void {
    rememberDetails(this);
    if (this.isConnected) showSheets(this);
    refreshMaps(this);
    this.notices.place();
  }
}
