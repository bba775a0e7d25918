import { isAccepted, type Reply, type Tap } from "../engine/bridge";
import type { Engine } from "../engine/engine";
import { button } from "../view/dom";
import { Host } from "../view/host";
import { pageLink } from "../view/page";
import { rememberPlayPage } from "./app-start";
import { readBookmark, writeBookmark } from "./bookmark";
import type { Save } from "./database";
import { showOfflineStatus } from "./offline";
import * as saves from "./saves";
import * as shelves from "./shelves";
import { keepAwake } from "./wake-lock";

const EXPORT = '["export"]';
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const NOT_SAVED =
  "This game is not being saved: the browser’s storage is full or blocked. Export it before you close this page.";
const CUT_OFF =
  "The browser has lost touch with its storage, as can happen after sleep. Reload the page: the game will carry on from here.";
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
    rememberPlayPage();
  }

  private async showLastScreen(): Promise<void> {
    await saves.recover(this.game);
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
    const reply = await this.ask(engine, { op: "open", game: this.game, save, link });
    if (!reply) return this.giveGame(engine, link);
    engine.player = reply.error ? undefined : this;
    return reply;
  }

  protected async answer(engine: Engine, tap: Tap): Promise<boolean> {
    if (engine.player !== this) {
      const reply = await this.giveGame(engine);
      if (reply.error) return this.show(reply).then(() => false);
      if (reply.write && !(await this.store(reply))) return this.giveWay(engine).then(() => false);
    }
    const reply = await this.ask(engine, { op: "play", ...tap });
    if (!reply) return this.answer(engine, tap);
    await this.apply(engine, reply);
    return isAccepted(reply);
  }

  /** Gives nothing if another tab changed the shelf meanwhile: the request must be made again. */
  private async ask(engine: Engine, request: object): Promise<Reply | undefined> {
    const [listed, shelf] = await Promise.all([saves.list(this.game), shelves.read(this.game)]);
    const reply = await engine.call({
      ...request,
      root: this.root,
      seed: saves.randomInteger(),
      shelf,
      saves: listed.map(({ id, label, used }) => ({
        id,
        label,
        day: WHEN.format(used),
        open: id === this.save?.id,
      })),
    });
    if (!reply.shelf || (await shelves.write(this.game, reply.shelf))) return reply;
    engine.player = undefined;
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
    this.reportStorage();
  }

  private reportStorage(): void {
    const trouble = saves.troubleWith(this.save);
    if (trouble === "cut off") {
      this.notices.show(
        "storage",
        CUT_OFF,
        button("Reload", () => location.reload()),
      );
    } else if (trouble === "refused") {
      this.notices.show(
        "storage",
        NOT_SAVED,
        button("Export the game", () => this.send(EXPORT)),
      );
    } else this.notices.clear("storage");
  }

  /** Gives false if another tab has changed this save. */
  private async store({ write, blank, html = "" }: Reply): Promise<boolean> {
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
