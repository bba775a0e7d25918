import type { Reply, Tap } from "../engine/bridge";
import type { Engine } from "../engine/engine";
import { button } from "../view/dom";
import { Host } from "../view/host";
import { pageLink } from "../view/page";
import { readBookmark, writeBookmark } from "./bookmark";
import type { Save } from "./database";
import { showOfflineStatus } from "./offline";
import * as saves from "./saves";
import { keepAwake } from "./wake-lock";

const EXPORT = '["export"]';
const NOT_SAVED =
  "This game is not being saved: the browser’s storage is full or blocked. Export it before you close this page.";
const OVERTAKEN =
  "This game was played on in another tab, so your tap was not made. This is where the game stands now.";

/** `<empty-chair-play>`: a whole game, stored after every tap. */
export class Play extends Host {
  /** The open game as last written, from which a new worker can carry on. */
  private save?: Save;
  private askedToPersist = false;

  private get game(): string {
    return this.dataset.game ?? "";
  }

  protected arrive(signal: AbortSignal): void {
    const shown = this.showLastScreen();
    // Read now: by the time the engine is ready the address may be another page's.
    const link = pageLink();
    this.work(async (engine) => {
      await shown;
      await this.open(engine, link);
    }).then(() => showOfflineStatus(this, signal));

    const followLink = () => pageLink() && this.work((engine) => this.open(engine, pageLink()));
    addEventListener("hashchange", followLink, { signal });
    document.addEventListener("visibilitychange", () => this.catchUp(), { signal });
    saves.changes.addEventListener("message", () => this.catchUp(), { signal });
    keepAwake(signal);
  }

  private async showLastScreen(): Promise<void> {
    const bookmark = readBookmark(this.game);
    if (bookmark === "") return;
    const listed = await saves.list(this.game);
    const last = listed.find(({ id }) => id === bookmark) ?? listed[0];
    this.save = last && (await saves.read(last.id));
    if (this.save?.html) await this.show({ html: this.save.html });
  }

  /** Follow what another tab has played. */
  private async catchUp(): Promise<void> {
    if (document.hidden) return;
    const stored = (await saves.list(this.game)).find(({ id }) => id === this.save?.id);
    if (!stored || stored.revision === this.save?.revision) return;
    await this.work((engine) => this.load(engine, this.save?.id ?? stored.id));
  }

  private async load(engine: Engine, id: string): Promise<void> {
    this.save = (await saves.read(id)) ?? this.save;
    await this.open(engine);
  }

  private async open(engine: Engine, link?: string): Promise<void> {
    const reply = await this.giveGame(engine, link);
    await this.apply(engine, reply);
    const kept = reply.write?.fresh && this.save && !saves.isUnsaved(this.save);
    // Or every reload would add another copy.
    if (link && kept && link === pageLink()) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
  }

  private async giveGame(engine: Engine, link?: string): Promise<Reply> {
    const save = this.save ? { head: this.save.head, entries: this.save.entries } : null;
    const shelf = await saves.readShelf(this.game);
    const reply = await this.ask(engine, { op: "open", game: this.game, save, link, shelf });
    engine.player = reply.error ? undefined : this;
    return reply;
  }

  protected async answer(engine: Engine, tap: Tap): Promise<void> {
    if (engine.player !== this) {
      const reply = await this.giveGame(engine);
      if (reply.error) return this.show(reply);
      if (reply.write && !(await this.store(reply))) return this.giveWay(engine);
    }
    await this.apply(engine, await this.ask(engine, { op: "play", ...tap }));
  }

  private async ask(engine: Engine, request: object): Promise<Reply> {
    const listed = await saves.list(this.game);
    return engine.call({
      ...request,
      root: this.root,
      seed: saves.randomInteger(),
      saves: listed.map(({ id, label, used }) => ({
        id,
        label,
        day: new Date(used).toDateString(),
        open: id === this.save?.id,
      })),
    });
  }

  /** Stores before it shows, so that whatever the player has seen is safe. */
  private async apply(engine: Engine, reply: Reply): Promise<void> {
    if (!(await this.store(reply))) return this.giveWay(engine);
    if (reply.remove) await saves.remove(reply.remove);
    if (reply.load) return this.load(engine, reply.load);
    // A fault may have left the worker's copy half changed.
    if (reply.error) engine.player = undefined;
    await this.show(reply);

    if (this.save) writeBookmark(this.game, this.save.id);
    if (this.save ? saves.isUnsaved(this.save) : saves.blocked) {
      const exporter = button("Export the game", () => this.send(EXPORT));
      this.notices.show("storage", NOT_SAVED, exporter);
    } else this.notices.clear("storage");
  }

  /** Gives false if another tab has changed this save. */
  private async store({ write, blank, html = "", shelf }: Reply): Promise<boolean> {
    if (blank && this.save) {
      this.save = undefined;
      writeBookmark(this.game, "");
    }
    if (write) {
      const save = await saves.write(this.game, this.save, write, html);
      if (!save) return false;
      this.save = save;
      if (!this.askedToPersist) navigator.storage?.persist?.().catch(console.error);
      this.askedToPersist = true;
    }
    if (shelf) await saves.writeShelf(this.game, shelf);
    return true;
  }

  private async giveWay(engine: Engine): Promise<void> {
    const stored = this.save && (await saves.read(this.save.id));
    this.save = stored ?? this.save;
    const reply = await this.giveGame(engine);
    await this.store(reply);
    await this.show({ ...reply, error: OVERTAKEN });
  }
}
